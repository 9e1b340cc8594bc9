import { nextRound } from '../../engine/phases.ts';
import { cardOfPower } from '../../engine/ruleset.ts';
import { livingSeats } from '../../engine/state.ts';
import { passage, tellOpening } from '../../engine/stories.ts';
import type { Ruleset, Turn } from '../../engine/turn.ts';
import type { Phrase } from '../../protocol/declaration.ts';
import type { Room } from '../../protocol/notice.ts';
import type { Options, SeatId } from '../../protocol/setup.ts';
import { counted } from '../../protocol/wording.ts';
import { LEADER, LOSER, seatLeader, sittingLeader } from './ballots.ts';
import { defaultRoles } from './default-roles.ts';
import { options } from './options.ts';
import { isRobot } from './robots.ts';
import { powers, rolesWith } from './roles.ts';
import { round } from './round.ts';
import { rulesPage } from './rules-page.ts';
import { endingFor, openings } from './stories/bookends.ts';
import { WORDS } from './wording.ts';

const votesFor = (office: string): string[] => [
  `{author} votes for {target} for ${office}`,
  `I vote for {target} for ${office}`,
];

const grammar: Phrase[] = [
  { form: 'sentence', act: LEADER, patterns: votesFor('Team Leader') },
  { form: 'sentence', act: LOSER, patterns: [...votesFor('Team Loser'), ...votesFor('lynch')] },
  { form: 'keyword', act: LOSER, words: ['unvote'], choice: 'withdraw', loose: false },
  ...powers.flatMap(({ phrases }) => phrases),
];

export const deathmatch: Ruleset = {
  book: {
    id: 'deathmatch',
    name: 'Prisoner Deathmatch',
    blurb: WORDS.blurb,
    organizer: WORDS.narrator,
    players: { min: 7, max: 30 },
    sides: [
      { id: 'criminals', name: WORDS.sides.criminals },
      { id: 'robots', name: WORDS.sides.robots },
    ],
    roles: rolesWith(Object.fromEntries(options.map((spec) => [spec.id, spec.default]))),
    abilities: powers.map(cardOfPower),
    options,
    phases: [{ id: 'round', label: 'Round', minutes: 72 * 60 }],
  },
  grammar,
  lynchWords: WORDS.lynch,
  compose: (setup) => ({ book: { ...deathmatch.book, roles: rolesWith(setup.options) } }),
  phases: { round },
  defaultRoles,
  rulesPage,
  teams(turn: Turn): Room[] {
    const seats = livingSeats(turn.state);
    const heisters = seats.filter((seat) => turn.seat(seat).role === 'heister');
    const robots = turn.options.robotsStartAsTeam ? seats.filter((seat) => isRobot(turn, seat)) : [];
    return [
      { id: 'heisters', name: WORDS.rooms.heisters, members: heisters },
      { id: 'robots', name: WORDS.rooms.robots, members: robots },
    ];
  },
  begin(turn: Turn): void {
    const robots = livingSeats(turn.state).filter((seat) => isRobot(turn, seat)).length;
    const cast = { contestants: counted(turn.state.seats.length, 'contestant'), robots: counted(robots, 'robot') };
    tellOpening(turn, WORDS.opening, openings, cast);
    nextRound(turn, 'round');
  },
  reveals: ({ deathsShow }) => (deathsShow === 'role' || deathsShow === 'side' ? deathsShow : 'nothing'),
  afterlife: () => ({ lastWords: false, haunts: false }),
  afterDeath(turn: Turn, seat: SeatId): void {
    if (sittingLeader(turn.state) === seat) seatLeader(turn, null);
  },
  winner(living: readonly string[], { robotsWin }: Options): string | null {
    const robots = living.filter((side) => side === 'robots').length;
    if (robots === 0) return 'criminals';
    const needed = robotsWin === 'when-alone' ? living.length : living.length / 2;
    return robots >= needed ? 'robots' : null;
  },
  epilogue(turn: Turn, winner: string): { title: string; text: string } {
    const { title, deck } = endingFor(winner);
    return { title, text: passage(turn, deck) };
  },
};
