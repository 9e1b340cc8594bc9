import { keepPreviousData } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { LONGEST_POST } from '../../../src/protocol/api/limits.ts';
import type { RelayDesk } from '../../../src/protocol/api/relay-desk.ts';
import { useAnswer } from '../api/queries.ts';
import { useGame } from '../game/context.ts';
import { mayMove } from '../game/moves.ts';
import { nameOf } from '../game/names.ts';
import { Card, Fold } from '../ui/Card.tsx';
import { fromLocalInput } from '../ui/clock.ts';
import { Select, TextArea, TextField } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { Loaded } from '../ui/States.tsx';
import { toast } from '../ui/Toasts.tsx';
import { useZone } from '../ui/zone.ts';
import { useRelayAct } from './acting.ts';
import { CopyBox, FormatButtons, type Formatted } from './CopyBox.tsx';

/** For a sighted host, who carries the PMs of those who have claimed no link. */
export function Letters({ format, onFormat, links }: Formatted & Pick<RelayDesk, 'links'>): ReactElement {
  const { game, address } = useGame();
  const input = { params: address.params, query: { format } };
  const query = useAnswer('GET /games/:game/relay/letters', input, { placeholderData: keepPreviousData });
  const [entered, setEntered] = useState(0);
  const unlinked = [...game.table.seats.entries()].filter(([, { name }]) =>
    links.some((link) => link.name === name && link.url),
  );
  return (
    <Card title="PMs" level={3} aside={<FormatButtons format={format} onFormat={onFormat} />}>
      {game.summary.stage === 'playing' && (
        <Fold title="Enter a PM that you received">
          <PmForm key={entered} onEntered={() => setEntered(entered + 1)} />
        </Fold>
      )}
      {unlinked.length === 0 && <p className="muted">Every player reads their PMs by their own link.</p>}
      <Loaded query={query}>
        {(letters) => (
          <div className="stack stack-tight">
            {unlinked.map(([seat, { name }]) => {
              const all = letters.filter((letter) => letter.seat === seat);
              const due = all.filter(({ sent }) => !sent);
              const last = due.at(-1)?.number;
              return (
                <Fold key={name} title={`To ${name}`} hint={last ? <strong>Something to send</strong> : 'All sent'}>
                  <CopyBox
                    title={last ? `PM for ${name}` : `All that ${name} was sent`}
                    text={(last ? due : all).map(({ text }) => text).join('\n\n')}
                    done={
                      last
                        ? { label: 'I have sent it', action: { action: 'mark-sent', name, number: last } }
                        : undefined
                    }
                  />
                </Fold>
              );
            })}
          </div>
        )}
      </Loaded>
    </Card>
  );
}

function PmForm({ onEntered }: { onEntered: () => void }): ReactElement {
  const { game } = useGame();
  const [seat, setSeat] = useState('');
  const [text, setText] = useState('');
  const zone = useZone();
  const [sent, setSent] = useState('');
  const act = useRelayAct(() => {
    toast('Entered. The organizer’s answer is among the PMs to send.');
    onEntered();
  });
  const phase = game.table.phase?.number ?? 0;
  const enter = (): void =>
    act.mutate({ action: 'enter-pm', phase, seat: Number(seat), text, sent: fromLocalInput(sent, zone) ?? undefined });
  return (
    <Form action={act} submit="Enter it" onSubmit={enter}>
      <Select label="From" required value={seat} onChange={setSeat}>
        <option value="">Choose…</option>
        {game.hands?.filter(mayMove).map((hand) => (
          <option key={hand.seat} value={hand.seat}>
            {nameOf(game, hand.seat)}
          </option>
        ))}
      </Select>
      <TextArea label="What it says" required rows={3} maxLength={LONGEST_POST} value={text} onChange={setText} />
      <TextField
        label="When it was sent"
        hint="Optional, in your own time zone. Without a time it is the player’s latest word."
        type="datetime-local"
        value={sent}
        onChange={setSent}
      />
    </Form>
  );
}
