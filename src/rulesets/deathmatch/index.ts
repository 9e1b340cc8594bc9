import { nextRound } from '../../engine/phases.ts';
import { livingSeats } from '../../engine/state.ts';
import { passage, tellStory } from '../../engine/stories.ts';
import type { Ruleset, Turn } from '../../engine/turn.ts';
import type { Phrase } from '../../protocol/declaration.ts';
import type { Room } from '../../protocol/notice.ts';
import type { Options, SeatId } from '../../protocol/setup.ts';
import { counted } from '../../protocol/wording.ts';
import { LEADER, LOSER, seatLeader, sittingLeader } from './ballots.ts';
import { defaultRoles } from './default-roles.ts';
import { options } from './options.ts';
import { isRobot } from './robots.ts';
import { investigate, lockOn, protect, roles, scan, stalk, watch } from './roles.ts';
import { round } from './round.ts';
import { rulesPage } from './rules-page.ts';
import { endingFor, openings } from './stories/bookends.ts';

const votesFor = (office: string): string[] => [
  `{author} votes for {target} for ${office}`,
  `I vote for {target} for ${office}`,
];

const grammar: Phrase[] = [
  { form: 'sentence', act: LEADER, patterns: votesFor('Team Leader') },
  { form: 'sentence', act: LOSER, patterns: [...votesFor('Team Loser'), ...votesFor('lynch')] },
  { form: 'keyword', act: LOSER, words: ['unvote'], choice: 'withdraw', loose: false },
  { form: 'sentence', act: protect.act, patterns: [protect.words, 'I protect {target}'] },
  { form: 'sentence', act: watch.act, patterns: [watch.words, 'I watch {target}'] },
  { form: 'sentence', act: investigate.act, patterns: [investigate.words, 'I investigate {target}'] },
  { form: 'sentence', act: scan.act, patterns: [scan.words] },
  { form: 'sentence', act: stalk.act, patterns: [stalk.words] },
  { form: 'sentence', act: lockOn.act, patterns: [lockOn.words, 'Deathbot has locked on to {target}'] },
];

export const deathmatch: Ruleset = {
  book: {
    id: 'deathmatch',
    name: 'Prisoner Deathmatch',
    blurb:
      "Meowselsworth's game show. Convicts elect a Leader and a Loser each round, while killer robots hunt them, and each other.",
    organizer: 'Mittens von Meowselsworth III',
    players: { min: 7, max: 30 },
    sides: [
      { id: 'criminals', name: 'Criminals' },
      { id: 'robots', name: 'Robots' },
    ],
    roles,
    options,
    phases: [{ id: 'round', label: 'Round', minutes: 72 * 60 }],
  },
  grammar,
  phases: { round },
  defaultRoles,
  rulesPage,
  teams(turn: Turn): Room[] {
    const seats = livingSeats(turn.state);
    const heisters = seats.filter((seat) => turn.seat(seat).role === 'heister');
    const robots = turn.options.robotsStartAsTeam ? seats.filter((seat) => isRobot(turn, seat)) : [];
    return [
      { id: 'heisters', name: 'The Hideout', members: heisters },
      { id: 'robots', name: 'The Charging Bay', members: robots },
    ];
  },
  begin(turn: Turn): void {
    const robots = livingSeats(turn.state).filter((seat) => isRobot(turn, seat)).length;
    tellStory(turn, {
      title: 'We are live!',
      text: passage(turn, openings),
      summary: [
        `The show begins with ${counted(turn.state.seats.length, 'contestant')}, among them ${counted(robots, 'robot')}.`,
      ],
    });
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
