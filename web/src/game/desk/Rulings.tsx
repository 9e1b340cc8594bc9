import { type ReactElement, type ReactNode, useState } from 'react';
import type { Rulings } from '../../../../src/protocol/api/games.ts';
import { LONGEST_LETTER, PAGE_SIZE } from '../../../../src/protocol/api/limits.ts';
import { pmFeed } from '../../../../src/protocol/feeds.ts';
import type { Phase } from '../../../../src/protocol/notice.ts';
import type { RoleCard } from '../../../../src/protocol/rulebook.ts';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { livingAt } from '../../../../src/view/table.ts';
import { Button } from '../../ui/Button.tsx';
import { Card, Fold } from '../../ui/Card.tsx';
import { Select } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/States.tsx';
import { LocalTime } from '../../ui/Time.tsx';
import { useGame } from '../context.ts';
import { nameOf } from '../names.ts';
import { Markup } from '../thread/Markup.tsx';
import { usePosts } from '../thread/posts.ts';
import { DeskButton } from './DeskButton.tsx';

const EFFECTS = [
  { effect: 'block', label: 'Block', icon: 'lock', does: 'None of their orders works tonight.' },
  { effect: 'protect', label: 'Protect', icon: 'shield', does: 'Every kill on them tonight is cancelled.' },
  { effect: 'kill', label: 'Kill', icon: 'skull', does: 'They die tonight, whatever protects them. They still act.' },
] as const;

type RulingsProps = { rulings: Rulings; phase: Phase };

/** It starts shut, as it names who holds each role. */
export function RulingsCard({ rulings, phase }: RulingsProps): ReactElement {
  const { game } = useGame();
  const [shown, setShown] = useState(false);
  const holders = livingAt(game.table).flatMap((seat) => {
    const role = game.rulebook.roles.find(({ id }) => id === game.hands?.[seat]?.role);
    return role?.isRuledByHost ? { seat, role } : [];
  });
  return (
    <Card title="Your own roles" level={3}>
      <p className="muted">
        {rulings.wait
          ? `Rule on what they sent before you publish ${phase.label}. The rest resolves around your rulings.`
          : 'You can write to a player now. Blocks, protections and kills are ruled at night.'}
      </p>
      {shown ? (
        <>
          {holders.map((holder) => (
            <Holder key={holder.seat} {...holder} phase={phase} />
          ))}
          {holders.length === 0 && <p>No holder of one is alive.</p>}
          <RulingButtons rulings={rulings} phase={phase} />
          <StandingRulings rulings={rulings} phase={phase} />
        </>
      ) : (
        <div className="row">
          <Button icon="eye" onClick={() => setShown(true)}>
            Read and rule
          </Button>
        </div>
      )}
    </Card>
  );
}

function Holder({ seat, role, phase }: { seat: SeatId; role: RoleCard; phase: Phase }): ReactElement {
  const { game } = useGame();
  const feed = pmFeed(seat);
  const length = game.feeds.find(({ id }) => id === feed)?.posts ?? 0;
  const start = Math.max(0, length - PAGE_SIZE);
  return (
    <div className="stack stack-tight">
      <Fold title={`${nameOf(game, seat)}, ${role.name}`}>
        <p className="role-text">{role.card}</p>
      </Fold>
      <Loaded query={usePosts(feed, start, null)}>
        {(posts) => {
          const sent = posts.filter((post) => post.kind === 'post' && post.phase === phase.label);
          return (
            <>
              {start > 0 && posts[0]?.phase === phase.label && (
                <p className="muted small">Earlier PMs are under Private.</p>
              )}
              {sent.length === 0 && <p className="muted small">Nothing sent in {phase.label}.</p>}
              {sent.map(({ number, time, text }) => (
                <div key={number} className="letter">
                  <span className="muted small">
                    <LocalTime time={time} />
                  </span>
                  <Markup text={text} />
                </div>
              ))}
            </>
          );
        }}
      </Loaded>
    </div>
  );
}

function RulingButtons({ rulings, phase }: RulingsProps): ReactElement {
  const { game } = useGame();
  const ruling = { action: 'rule', phase: phase.number } as const;
  const player = (seats: SeatId[]): ReactElement => (
    <Select name="seat" label="Player" required>
      <option value="">Choose…</option>
      {seats.map((seat) => (
        <option key={seat} value={seat}>
          {nameOf(game, seat)}
        </option>
      ))}
    </Select>
  );
  return (
    <div className="row">
      {EFFECTS.map(({ effect, label, icon, does }) => (
        <DeskButton
          key={effect}
          label={label}
          icon={icon}
          offered={rulings.wait}
          explain={`${does} The recap shows it as your ruling.`}
          action={({ reason, field }) => ({ ...ruling, seat: Number(field('seat')), effect, reason })}
        >
          {player(livingAt(game.table))}
        </DeskButton>
      ))}
      <DeskButton
        label="Write"
        icon="mail"
        passage={{ label: 'Message', most: LONGEST_LETTER }}
        explain={`It goes to their PMs ${rulings.wait ? `when ${phase.label} is published` : 'at once'}, as from the host.`}
        action={({ reason, field }) => ({
          ...ruling,
          seat: Number(field('seat')),
          effect: 'write',
          text: field('text'),
          reason,
        })}
      >
        {player([...game.table.seats.keys()])}
      </DeskButton>
    </div>
  );
}

function StandingRulings({ rulings: { standing }, phase }: RulingsProps): ReactNode {
  const { game } = useGame();
  const seats = [...new Set(standing.map(({ seat }) => seat))];
  if (seats.length === 0) return null;
  const inWords = (seat: SeatId): string =>
    standing
      .filter((ruling) => ruling.seat === seat)
      .map(({ effect, letter }) => (effect === 'write' ? `write “${letter}”` : effect))
      .join(', ');
  return (
    <ul className="plain-list stack stack-tight" aria-label="Your rulings">
      {seats.map((seat) => (
        <li key={seat} className="row row-apart">
          <span>
            <strong>{nameOf(game, seat)}</strong>: {inWords(seat)}
          </span>
          <DeskButton
            label="Take back"
            explain={`Every ruling on ${nameOf(game, seat)} in ${phase.label} is taken back.`}
            action={({ reason }) => ({ action: 'rule', phase: phase.number, seat, effect: 'withdraw', reason })}
          />
        </li>
      ))}
    </ul>
  );
}
