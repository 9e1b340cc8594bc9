import type { ReactElement } from 'react';
import { DEFAULT_SITE_NAME, LONGEST_SITE_PAGE } from '../../../src/protocol/api/limits.ts';
import type { SitePages } from '../../../src/protocol/api/people.ts';
import { useAction, useAnswer } from '../api/queries.ts';
import { Markup } from '../game/thread/Markup.tsx';
import { Card, Fold } from '../ui/Card.tsx';
import { TextArea, TextField } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { Loaded } from '../ui/States.tsx';
import { useStored } from '../ui/stored.ts';
import { toast } from '../ui/Toasts.tsx';

type Words = SitePages & { name: string };

export function SiteCard({ name }: { name: string }): ReactElement {
  return (
    <Card title="Name, front page and rules">
      <Loaded query={useAnswer('GET /site/pages')}>{(pages) => <SiteForm saved={{ ...pages, name }} />}</Loaded>
    </Card>
  );
}

function SiteForm({ saved }: { saved: Words }): ReactElement {
  const [edits, setEdits] = useStored<Partial<Words>>('draft:site', {});
  const { name, front, rules } = { ...saved, ...edits };
  const save = useAction('PUT /admin/pages', {
    refreshes: ['GET /session', 'GET /site/pages'],
    onSuccess: () => {
      setEdits(undefined);
      toast('Saved.');
    },
  });
  return (
    <Form action={save} submit="Save the site’s pages" onSubmit={() => save.mutate({ body: edits })}>
      <TextField
        label="Site name"
        hint="On the masthead, and in each window’s title."
        placeholder={DEFAULT_SITE_NAME}
        maxLength={40}
        value={name}
        onChange={(typed) => setEdits({ ...edits, name: typed })}
      />
      <PageField
        label="Front page"
        hint="Visitors read it in place of the usual welcome, and members beside their games."
        value={front}
        onChange={(typed) => setEdits({ ...edits, front: typed })}
      />
      <PageField
        label="Site rules"
        hint="Linked from the menu, the form to register, and each report."
        value={rules}
        onChange={(typed) => setEdits({ ...edits, rules: typed })}
      />
    </Form>
  );
}

type PageFieldProps = { label: string; hint: string; value: string; onChange: (text: string) => void };

function PageField({ label, hint, value, onChange }: PageFieldProps): ReactElement {
  return (
    <div className="stack stack-tight">
      <TextArea
        label={label}
        hint={`${hint} BBCode or Markdown.`}
        maxLength={LONGEST_SITE_PAGE}
        rows={6}
        value={value}
        onChange={onChange}
      />
      {value && value.length <= LONGEST_SITE_PAGE && (
        <Fold title={`Preview the ${label.toLowerCase()}`}>
          <Markup text={value} />
        </Fold>
      )}
    </div>
  );
}
