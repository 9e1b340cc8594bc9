import { type ReactElement, useState } from 'react';
import type { RelayDesk } from '../../../src/protocol/api/relay.ts';
import { useGame } from '../game/context.ts';
import { Card, Fold } from '../ui/Card.tsx';
import { Select } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { NumberField } from '../ui/NumberField.tsx';
import { LocalTime } from '../ui/Time.tsx';
import { useRelayAct } from './acting.ts';
import { PostLine, PostOptions, QuotedPost } from './PostLine.tsx';

type ClosingProps = { desk: RelayDesk; closing: NonNullable<RelayDesk['closing']> };

export function Closing({ desk, closing: { deadline, choices, suggested, firstLate } }: ClosingProps): ReactElement {
  const { table, you } = useGame().game;
  const { number: phase = 0, label = '' } = table.phase ?? {};
  const [picked, setPicked] = useState('');
  const last = choices.find(({ number }) => String(number) === (picked || String(suggested)));
  const act = useRelayAct();
  const confirm = (): void => act.mutate({ action: 'confirm', phase, last: last?.number ?? null });
  return (
    <Card title={`Close ${label}`} level={3} className="relay-urgent">
      <Form action={act} submit={last ? `Confirm #${last.number} as the last` : `Close ${label}`} onSubmit={confirm}>
        <p>
          It closed on{' '}
          <strong>
            <LocalTime time={deadline} />
          </strong>
          , your time. {choices.length === 0 && whyNoChoice(desk, table.moves.length > 0)}
        </p>
        {choices.length > 1 && (
          <Select
            label="The last post that counts"
            hint="Their times do not settle it for certain. Check them against the forum."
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
        <p className="small muted">
          {last && last.number === desk.latest?.number && 'No later post is here. Make sure that you miss none. '}
          {you?.host === 'sighted' && 'First enter any PMs that reached you in time. '}
          This cannot be undone.
        </p>
      </Form>
      <Reopening phase={phase} />
    </Card>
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
