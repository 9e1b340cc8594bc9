import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { Intake, RelayDesk } from '../../../src/protocol/api/relay.ts';
import { counted } from '../../../src/protocol/wording.ts';
import { call } from '../api/client.ts';
import { refresh } from '../api/queries.ts';
import { useGame } from '../game/context.ts';
import { Button } from '../ui/Button.tsx';
import { Card, Fold } from '../ui/Card.tsx';
import { TextArea, TextField } from '../ui/Field.tsx';
import { FileDrop } from '../ui/FileDrop.tsx';
import { Form } from '../ui/Form.tsx';
import { NumberField } from '../ui/NumberField.tsx';
import { Callout, Problem } from '../ui/States.tsx';
import { AFTER_AN_ACT, useRelayAct } from './acting.ts';
import { PostLine } from './PostLine.tsx';

type Paste = { text: string; from?: number; fresh?: boolean };
type Importing = UseMutationResult<Intake[], Error, File[] | Paste>;

/** The bytes go as they are, since only the server's reader knows a page's charset. */
function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split('base64,')[1] ?? '');
    reader.onerror = () =>
      reject(new Error(`${file.name} could not be opened. If it is a folder, add the pages in it.`));
    reader.readAsDataURL(file);
  });
}

function useImporting(): Importing {
  const { params } = useGame().address;
  return useMutation({
    async mutationFn(given: File[] | Paste) {
      const sources = Array.isArray(given)
        ? await Promise.all(given.map(async (file) => ({ name: file.name, base64: await base64Of(file) })))
        : [{ name: 'The paste', ...given }];
      return call('POST /games/:game/relay/posts', { params, body: { sources } });
    },
    onSuccess: () => refresh(...AFTER_AN_ACT),
  });
}

export function ThreadCard({ desk }: { desk: RelayDesk }): ReactElement {
  const { phase } = useGame().game.table;
  return (
    <Card title="Posts in" level={3} aside={<span className="muted small">{counted(desk.posts, 'post')} here</span>}>
      {desk.latest && (
        <p className="small">
          The latest is <PostLine post={desk.latest} />.
          {desk.countedTo !== null && ` ${phase?.label} is counted up to #${desk.countedTo}.`}
        </p>
      )}
      <Inlets key={phase?.number} />
      {desk.flags.length > 0 && (
        <ul className="plain-list relay-rows small" aria-label="Flagged posts">
          {desk.flags.map(({ post, text }) => (
            <li key={`${post.number} ${post.author} ${text}`}>
              <PostLine post={post} />: {text}
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

function Inlets(): ReactElement {
  const importing = useImporting();
  return (
    <>
      <FileDrop
        label={importing.isPending ? 'Reading…' : 'Add saved pages'}
        hint="Save the thread’s pages with Ctrl+S. Any order will do, and no post is taken twice."
        multiple
        onFiles={importing.mutate}
      />
      <div className="stack stack-tight">
        <PasteFold importing={importing} />
        <Housekeeping />
      </div>
      <Problem error={importing.error} />
      <Intakes importing={importing} />
    </>
  );
}

function PasteFold({ importing }: { importing: Importing }): ReactElement {
  const [text, setText] = useState('');
  const [from, setFrom] = useState<number | null>(null);
  function add(): void {
    importing.mutate(
      { text, from: from ?? undefined },
      {
        onSuccess([intake]) {
          if (intake?.refusal) return;
          setText('');
          setFrom(null);
        },
      },
    );
  }
  return (
    <Fold title="Paste posts" hint="Lines of “Name: text”, or a page’s source">
      <Form action={{ isPending: importing.isPending, error: null }} submit="Add the posts" onSubmit={add}>
        <TextArea label="Posts" placeholder="Ann: [b]Vote: Cal[/b]" value={text} onChange={setText} />
        <NumberField
          label="Number of the first post"
          hint="Optional, for lines that follow one another on the forum."
          min={1}
          max={1_000_000}
          value={from}
          onChange={setFrom}
        />
      </Form>
    </Fold>
  );
}

function Intakes({ importing: { data = [], variables, mutate } }: { importing: Importing }): ReactElement {
  const paste = Array.isArray(variables) ? undefined : variables;
  return (
    <div className="stack stack-tight relay-intakes" role="status">
      {[...data.entries()].map(([place, { name, added, known, edited, refusal }]) => (
        <Callout key={place} tone={refusal ? 'bad' : edited > 0 ? 'warn' : 'good'}>
          <p>
            <bdi>{name}</bdi>: {refusal ?? counted(added, 'new post')}
            {known > 0 && `, ${known} here already`}
            {edited > 0 && `, ${edited} of them edited`}
          </p>
          {paste && paste.from === undefined && added === 0 && known > 0 && (
            <Button small onClick={() => mutate({ ...paste, fresh: true })}>
              They were posted again: add them
            </Button>
          )}
        </Callout>
      ))}
    </div>
  );
}

function Housekeeping(): ReactElement {
  const [url, setUrl] = useState(useGame().game.threadUrl ?? '');
  const [moving, discarding] = [useRelayAct(), useRelayAct()];
  return (
    <Fold title="Wrong page, or a new thread?">
      <Form
        action={discarding}
        submit="Discard the uncounted posts"
        danger
        onSubmit={() => discarding.mutate({ action: 'discard-unread' })}
      >
        <p className="small">Posts that wait to be counted are forgotten, and can be added again.</p>
      </Form>
      <Form action={moving} submit="Save it" onSubmit={() => moving.mutate({ action: 'set-thread', url: url || null })}>
        <TextField label="Address of the thread" type="url" maxLength={500} value={url} onChange={setUrl} />
      </Form>
    </Fold>
  );
}
