import { type ReactElement, useState } from 'react';
import type { RelayDesk } from '../../../src/protocol/api/relay-desk.ts';
import { counted } from '../../../src/protocol/wording.ts';
import { useGame } from '../game/context.ts';
import { Card, Fold } from '../ui/Card.tsx';
import { Select, Switch } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { NumberField } from '../ui/NumberField.tsx';
import { Callout } from '../ui/States.tsx';
import { LocalTime } from '../ui/Time.tsx';
import { useRelayAct } from './acting.ts';
import { ZoneField } from './ForumSettings.tsx';
import { PostLine, PostOptions, QuotedPost } from './PostLine.tsx';

type ClosingProps = { desk: RelayDesk; closing: NonNullable<RelayDesk['closing']> };

export function Closing({ desk, closing }: ClosingProps): ReactElement {
  const { deadline, deadlineShown, choices, suggested, firstLate, missing } = closing;
  const { table, you } = useGame().game;
  const { number: phase = 0, label = '' } = table.phase ?? {};
  const [picked, setPicked] = useState('');
  const last = choices.find(({ number }) => String(number) === (picked || String(suggested)));
  const [checked, setChecked] = useState<string | null>(null);
  const [refused, setRefused] = useState(false);
  const act = useRelayAct();
  const anyway = missing !== null && checked === missing;
  const isUnchecked = missing !== null && !anyway;
  const countable = desk.flags.filter((flag) => flag.countable).length;

  function confirm(): void {
    setRefused(isUnchecked);
    if (!isUnchecked) act.mutate({ action: 'confirm', phase, last: last?.number ?? null, anyway });
  }

  const error =
    refused && isUnchecked ? new Error('Add the last page first, or say that you have checked the forum.') : act.error;
  return (
    <Card title={`Close ${label}`} level={3} className="relay-urgent">
      <Form
        action={{ isPending: act.isPending, error }}
        submit={last ? `Confirm #${last.number} as the last` : `Close ${label}`}
        onSubmit={confirm}
      >
        <p>
          It closed on{' '}
          <strong>
            <LocalTime time={deadline} />
          </strong>
          , your time. {choices.length === 0 && whyNoChoice(desk, table.moves.length > 0)}
        </p>
        {deadlineShown && <ForumDeadline shown={deadlineShown} zone={desk.zone} />}
        {choices.length > 1 && (
          <Select
            label="The last post that counts"
            hint={
              suggested === null
                ? 'Their times do not settle it. Check them against the forum.'
                : `By their times, it is #${suggested}.`
            }
            required
            value={last?.number ?? ''}
            onChange={setPicked}
          >
            <option value="">Choose…</option>
            <PostOptions posts={choices} />
          </Select>
        )}
        {last && <QuotedPost post={last} />}
        {firstLate && (
          <p className="small">
            Too late: <PostLine post={firstLate} />, and all after it.
          </p>
        )}
        {missing && (
          <>
            <Callout tone="warn">{missing} Save the thread’s last page now, and add it above.</Callout>
            <Switch
              label="I have checked the forum, and no post is missing"
              checked={anyway}
              onChange={(on) => setChecked(on ? missing : null)}
            />
          </>
        )}
        {countable > 0 && <p className="small">Not counted, and flagged above: {counted(countable, 'vote')}.</p>}
        <p className="small muted">
          {!missing &&
            last &&
            last.number === desk.latest?.number &&
            'No later post is here. Make sure that you miss none. '}
          {you?.host === 'sighted' && 'First enter any PMs that reached you in time. '}
          This cannot be undone.
        </p>
      </Form>
      <Reopening phase={phase} />
    </Card>
  );
}

type ForumDeadlineProps = { shown: { earliest: string; latest: string }; zone: string | null };

/** The posts' times are the forum's own, so the deadline is given on that clock too. */
function ForumDeadline({ shown: { earliest, latest }, zone }: ForumDeadlineProps): ReactElement {
  if (earliest === latest) {
    return (
      <p>
        On the forum’s clock, which the posts below go by, that is <strong>{earliest}</strong>.
      </p>
    );
  }
  return (
    <>
      <p>
        The posts below go by the forum’s clock, whose zone the pages do not name. On that clock it closed between{' '}
        <strong>{earliest}</strong> and <strong>{latest}</strong>.
      </p>
      <ZoneField zone={zone} />
    </>
  );
}

function Reopening({ phase }: { phase: number }): ReactElement {
  const [hours, setHours] = useState<number | null>(12);
  const act = useRelayAct();
  const reopen = (): void => act.mutate({ action: 'reopen', phase, minutes: (hours ?? 0) * 60, reason: '' });
  return (
    <Fold title="Give it more time instead" hint="If the forum, or this site, was down">
      <Form action={act} submit="Reopen it" onSubmit={reopen}>
        <NumberField label="Hours from now" required min={1} max={720} value={hours} onChange={setHours} />
      </Form>
    </Fold>
  );
}

function whyNoChoice({ countedTo, questions }: RelayDesk, hasVotes: boolean): string {
  if (!hasVotes) return 'Nothing in the thread counts in this phase, so no pages are needed.';
  if (countedTo !== null) return `A majority ended the vote, and the count stops at #${countedTo}.`;
  return questions.length > 0
    ? 'First say where it begins.'
    : 'None of its posts is here. If you close it now, no vote in the thread counts.';
}
