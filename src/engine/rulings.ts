import type { CommandOf } from '../protocol/command.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { SeatId } from '../protocol/setup.ts';
import { note } from './host.ts';
import { type Answer, uncounted } from './message.ts';
import type { Turn } from './turn.ts';

const RULED = {
  block: 'The host blocks {name}.',
  protect: 'The host protects {name}.',
  kill: 'The host kills {name}.',
  write: 'The host writes to {name}: {text}',
  withdraw: 'The host takes back every ruling on {name}.',
};

/** A sighted host's ruling. It stays secret, and takes effect when the phase closes. */
export function rule(turn: Turn, { seat, effect, text = '', reason }: CommandOf<'rule'>): void {
  const { name, fate } = turn.seat(seat);
  const waits = turn.phaseRules().takesRulings === true;
  if (effect === 'write' && text.trim() === '') throw new Refusal('invalid', `Write something to send to ${name}.`);
  if (effect !== 'write' && !waits) {
    throw new Refusal(
      'conflict',
      `${turn.state.phase.label} takes no ruling but a letter. To remove a player now, modkill them.`,
    );
  }
  if (effect === 'withdraw' && !turn.state.rulings.some((ruling) => ruling.seat === seat)) {
    throw new Refusal('conflict', `No ruling on ${name} stands.`);
  }
  if (fate && effect !== 'write' && effect !== 'withdraw') throw new Refusal('conflict', `${name} is already dead.`);
  if (effect === 'withdraw') turn.record({ type: 'rulings-withdrawn', seat });
  else if (waits) turn.record({ type: 'ruled', ruling: { seat, effect, letter: text } });
  else writeForHost(turn, seat, text);
  note(turn, { to: 'backstage', action: 'rule', text: turn.words(RULED[effect], { name, text }), reason });
}

export function writeForHost(turn: Turn, seat: SeatId, text: string): void {
  turn.write(seat, 'From the host', text);
}

/** For a PM that gives no order, from the holder of a role of the host's own. */
export function passToHost(turn: Turn, seat: SeatId, { mends }: Answer): Answer {
  turn.explain(
    seat,
    `${turn.name(seat)} sent a message for the host to rule on.`,
    "A host's own role is ruled by hand.",
  );
  return uncounted('for-host', 'This waits for the host, who rules on your role by hand.', mends);
}
