import { eliminate, obituary } from '../../engine/deaths.ts';
import type { Marks } from '../../engine/facts.ts';
import { livingSeats } from '../../engine/state.ts';
import { type Deck, deathPassage, type Story } from '../../engine/stories.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { groupedBy } from './acts.ts';
import { awakeOf, has, isSameSide, isTraitor, MARKS, mark } from './holdings.ts';
import type { Held } from './roles/ability.ts';
import { abilitiesInWords } from './roles/read-role.ts';
import { WORDS } from './wording.ts';

/** Those who are dying, with the Traitors whose team goes with them, in seat order. */
export function withTraitors(turn: Turn, dying: Iterable<SeatId>): SeatId[] {
  const dead = new Set(dying);
  const left = livingSeats(turn.state).filter((seat) => !dead.has(seat));
  const standing = new Set(left.filter((seat) => !isTraitor(turn, seat)).map((seat) => turn.role(seat).side));
  const struck = new Set([...dead].map((seat) => turn.role(seat).side));
  for (const seat of left) {
    const { side } = turn.role(seat);
    if (standing.has(side) || !struck.has(side)) continue;
    turn.explainBy(seat, WORDS.kills.traitor, { victim: turn.name(seat) });
    dead.add(seat);
  }
  return [...dead].sort((a, b) => a - b);
}

function legacyOf(turn: Turn, seat: SeatId): Held[] {
  return awakeOf(turn, seat)
    .filter(({ ability }) => ability.power)
    .map(({ ability, modifiers }) => ({ ability, modifiers: modifiers.filter((id) => id !== 'backup') }));
}

/** Settles what each Universal Backup is due. They get it when the next phase opens. */
function bequeath(turn: Turn, dead: readonly SeatId[]): void {
  const heirs = livingSeats(turn.state).filter(
    (seat) => has(turn, seat, 'universal-backup') && turn.state.marks[MARKS.due(seat)] === undefined,
  );
  if (heirs.length === 0) return;
  const donors = groupedBy(
    dead.filter((seat) => legacyOf(turn, seat).length > 0),
    (seat) => turn.role(seat).side,
  );
  const due: Marks = {};
  for (const heir of heirs) {
    const among = donors.get(turn.role(heir).side) ?? [];
    if (among[0] === undefined || !isSameSide(turn, heir, among[0])) continue;
    const donor = among[turn.roll({ purpose: `heir:${heir}`, sides: among.length })] ?? among[0];
    if (among.length > 1)
      turn.report(turn.words(WORDS.heir, { name: turn.name(heir) }), turn.name(donor), `1/${among.length}`);
    due[MARKS.due(heir)] = abilitiesInWords(legacyOf(turn, donor));
  }
  mark(turn, due);
}

/** Takes a set of deaths, in seat order. Gives those that it announced: one voted out or modkilled already was. */
export function bury(turn: Turn, dead: readonly SeatId[]): SeatId[] {
  const killed = dead.filter((seat) => turn.seat(seat).fate === null);
  for (const seat of killed) eliminate(turn, seat, 'killed');
  bequeath(turn, dead);
  return killed;
}

/** Each death is told from the same deck and in seat order, so the story says nothing of its cause. */
export function storyOfDeaths(
  turn: Turn,
  dead: readonly SeatId[],
  deck: Deck,
  title: string = WORDS.death.title,
): Story {
  return {
    title: turn.words(title, { victims: turn.names(dead) }),
    text: dead.map((seat) => deathPassage(turn, deck, seat)).join('\n\n'),
    summary: dead.map((seat) =>
      turn.words(WORDS.death.summary, { victim: turn.name(seat), obituary: obituary(turn, seat) }),
    ),
  };
}
