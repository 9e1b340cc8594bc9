import { nextRound, openPhase } from '../../engine/phases.ts';
import { isAlive } from '../../engine/state.ts';
import { passage, tellOpening } from '../../engine/stories.ts';
import type { Ruleset, Turn } from '../../engine/turn.ts';
import type { Phrase } from '../../protocol/declaration.ts';
import type { SeatId, Setup } from '../../protocol/setup.ts';
import { counted } from '../../protocol/wording.ts';
import { day, ELIMINATION, twilight } from './day.ts';
import { dieAtOnce } from './daylight.ts';
import { has } from './holdings.ts';
import { abilitiesLeft } from './moves.ts';
import { night } from './night.ts';
import { afterDeal, afterOpening } from './openings.ts';
import { options, paces, phases } from './options.ts';
import { COMMON_ROLES, PRESETS, usualRoles } from './presets.ts';
import { abilityCards, modifierCards, roleNamed } from './roles/cards.ts';
import { MOST_PLAYERS } from './roles/role-list.ts';
import { SIDES, sideOf } from './roles/sides.ts';
import { rulesPage } from './rules-page.ts';
import { faultInRoles, prepare, presetOf, rolesIn } from './setups.ts';
import { endingFor, openings } from './stories/bookends.ts';
import { WORDS } from './wording.ts';

const NO_ELIMINATION = ['no elimination', 'no lynch', 'no elim', 'sleep', 'skip', 'nobody', 'no one', 'no-one'];

const grammar: Phrase[] = [
  { form: 'labelled', act: ELIMINATION, labels: ['vote'], nobody: NO_ELIMINATION },
  { form: 'keyword', act: ELIMINATION, words: ['unvote'], choice: 'withdraw', loose: true },
  ...night.powers.flatMap(({ phrases }) => phrases),
  { form: 'bare-name' },
];

const book: Ruleset['book'] = {
  id: 'standard',
  name: 'Standard',
  blurb: WORDS.blurb,
  organizer: WORDS.narrator,
  players: { min: 3, max: MOST_PLAYERS },
  sides: SIDES.map(({ id, name, kind, singular }) => ({ id, name, kind, ...(singular && { singular }) })),
  roles: COMMON_ROLES.map(roleNamed),
  options,
  phases,
  abilities: abilityCards,
  modifiers: modifierCards,
  secretSetups: true,
  presets: PRESETS.map(({ id, name, text, players }) => ({ id, name, text, players })),
  paces,
};

function compose(setup: Setup): Pick<Ruleset, 'book' | 'defaultRoles'> {
  const preset = setup.preset === undefined ? undefined : presetOf(setup.preset);
  return {
    book: { ...book, players: preset?.players ?? book.players, roles: rolesIn(setup) },
    defaultRoles: preset?.rolesFor ?? usualRoles,
  };
}

/** A threat is a team or a Serial Killer with anyone alive. */
function winner(living: readonly string[]): string | null {
  const dangerous = living.filter((side) => sideOf(side).kind === 'threat');
  const [threat] = dangerous;
  if (threat === undefined) return living.includes('town') ? 'town' : 'draw';
  const isAlone = sideOf(threat).isTeam ? dangerous.every((side) => side === threat) : dangerous.length === 1;
  return isAlone && dangerous.length * 2 >= living.length ? threat : null;
}

function hasWon(turn: Turn, seat: SeatId, winningSide: string): boolean {
  const { side } = turn.role(seat);
  if (side === 'jester') return turn.seat(seat).fate === 'voted-out';
  if (side === 'survivor') return isAlive(turn.state, seat);
  return side === winningSide && (side !== 'serial-killer' || isAlive(turn.state, seat));
}

export const standard: Ruleset = {
  book,
  grammar,
  phases: { day, twilight, night },
  lynchWords: WORDS.lynch,
  compose,
  roleId: (written) => roleNamed(written).id,
  prepare,
  defaultRoles: usualRoles,
  rulesPage,
  faultInRoles,
  secretOptions: ['peek'],
  // Its rooms grow and close, and not all in them know each other's roles, so openings.ts sees to them.
  teams: () => [],
  afterDeal,
  begin(turn: Turn): void {
    const players = counted(turn.state.seats.length, 'player');
    tellOpening(turn, WORDS.opening, openings, { players });
    if (turn.options.opening === 'night') openPhase(turn, 'night');
    else nextRound(turn, 'day');
  },
  afterOpening,
  abilitiesLeft,
  voteWeight: (turn, seat) => (has(turn, seat, 'doublevoter') ? 2 : 1),
  reveals: ({ reveal }) => (reveal === 'role' || reveal === 'side' ? reveal : 'nothing'),
  afterlife: (_, how) => ({ lastWords: how === 'voted-out', haunts: false }),
  afterModkill: dieAtOnce,
  winner,
  hasWon,
  epilogue(turn: Turn, winningSide: string): { title: string; text: string } {
    const { title, deck } = endingFor(winningSide);
    return { title, text: passage(turn, deck) };
  },
};
