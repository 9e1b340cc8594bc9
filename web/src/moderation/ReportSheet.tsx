import type { ReactElement } from 'react';
import type { Reported } from '../../../src/protocol/api/moderation.ts';
import { THREAD } from '../../../src/protocol/feeds.ts';
import { useTyped } from '../api/device.ts';
import { useAction } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { TextArea } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Callout } from '../ui/States.tsx';
import { toast } from '../ui/Toasts.tsx';

type ReportSheetProps = { about: Reported; label: string; onDone?: () => void; onClose: () => void };

export function ReportSheet({ about, label, onDone, onClose: leave }: ReportSheetProps): ReactElement {
  // A private room is sealed, and this dialog with it, as soon as its reader looks at another window.
  const [typed, setNote] = useTyped<string>(`report ${JSON.stringify(about)}`);
  const note = typed ?? '';
  const hasRules = useSession().data?.site.hasRules;
  const report = useAction('POST /reports', {
    onSuccess: () => {
      onClose();
      onDone?.();
      toast('Reported. A moderator will look at it.');
    },
  });

  function onClose(): void {
    setNote(null);
    leave();
  }

  return (
    <Sheet title={label} unsaved={note.trim() !== ''} onClose={onClose}>
      <Form action={report} submit="Send the report" onSubmit={() => report.mutate({ body: { about, note } })}>
        <p>
          Only the site’s moderators read this. For a ruling in a game, write to its host instead.{' '}
          {hasRules && (
            <a href="/site-rules" target="_blank" rel="noreferrer">
              The site’s rules
            </a>
          )}
        </p>
        {about.type === 'post' && about.feed !== THREAD && (
          <Callout icon="lock">
            They will see this message and who wrote it, but not where. Moderators who play in this game see nothing
            until it ends.
          </Callout>
        )}
        <TextArea
          label="What is wrong?"
          hint="Give away no role: a moderator may be playing."
          required
          maxLength={1000}
          value={note}
          onChange={setNote}
        />
      </Form>
    </Sheet>
  );
}
