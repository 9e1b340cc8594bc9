import type { Visit } from '../../engine/orders.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { WORDS } from './wording.ts';

/** A robot that both scans and votes is one visitor. */
export function visitorsOf(visits: readonly Visit[], subject: SeatId): SeatId[] {
  return [...new Set(visits.filter(({ target }) => target === subject).map(({ by }) => by))];
}

export function reportVisitors(turn: Turn, { by, target }: Visit, visits: readonly Visit[]): void {
  const visitors = visitorsOf(visits, target).filter((visitor) => visitor !== by);
  const subject = turn.name(target);
  const seen = turn.words(WORDS.watch.seen, { visitors: turn.names(visitors) || WORDS.watch.nobody, subject });
  turn.tell(by, { type: 'saw', round: turn.state.phase.round, saw: { target, visitors } });
  turn.write(by, turn.words(WORDS.watch.title, { subject }), turn.words(WORDS.watch.letter, { seen }));
  turn.explainBy(by, WORDS.watch.why, { burglar: turn.name(by), seen });
}

export function reportRole(turn: Turn, { by, target }: Visit): void {
  const role = turn.role(target);
  const values = { by: turn.name(by), subject: turn.name(target), role: role.name };
  const percent = Number(turn.options.investigationPercent);
  const found = turn.succeeds(`result:${by}`, turn.words(WORDS.result.question, values), percent);
  const learned = { about: target, is: found ? role.id : null, by: 'investigation' } as const;
  turn.tell(by, { type: 'learned', round: turn.state.phase.round, learned });
  turn.write(
    by,
    turn.words(WORDS.result.title, values),
    turn.words(found ? WORDS.result.found : WORDS.result.empty, values),
  );
}
