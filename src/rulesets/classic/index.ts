import { nextRound } from '../../engine/phases.ts';
import { cardOfPower } from '../../engine/ruleset.ts';
import { passage, tellOpening } from '../../engine/stories.ts';
import type { Ruleset, Turn } from '../../engine/turn.ts';
import type { Phrase } from '../../protocol/declaration.ts';
import { counted } from '../../protocol/wording.ts';
import { dealTraits } from './clues.ts';
import { day, extension, LYNCH } from './day.ts';
import { drawLeader, livingMafia, MAFIA_LEADER } from './mafia.ts';
import { night } from './night.ts';
import { faultIn, options } from './options.ts';
import { abilities, defaultRoles, roles } from './roles.ts';
import { rulesPage } from './rules-page.ts';
import { endingFor, openings } from './stories/bookends.ts';
import { WORDS } from './wording.ts';

const HOUR = 60;
const nobody = ['nobody', 'no one', 'no-one'];

const grammar: Phrase[] = [
  { form: 'labelled', act: LYNCH, labels: ['vote'], nobody: ['no vote', 'no lynch', ...nobody] },
  { form: 'keyword', act: LYNCH, words: ['unvote'], choice: 'withdraw', loose: true },
  { form: 'keyword', act: LYNCH, words: ['no vote'], choice: 'nobody', loose: false },
  ...abilities.flatMap(({ phrases }) => phrases),
  { form: 'bare-name' },
];

export const classic: Ruleset = {
  book: {
    id: 'classic',
    name: 'Classic',
    blurb: WORDS.blurb,
    organizer: WORDS.narrator,
    players: { min: 5, max: 100 },
    sides: [
      { id: 'town', name: WORDS.sides.town },
      { id: 'mafia', name: WORDS.sides.mafia },
    ],
    roles,
    abilities: abilities.map(cardOfPower),
    options,
    phases: [
      { id: 'night', label: 'Night', minutes: 24 * HOUR },
      { id: 'day', label: 'Day', minutes: 76 * HOUR },
      { id: 'extension', label: 'Extension after a tie', minutes: 24 * HOUR },
    ],
  },
  grammar,
  lynchWords: WORDS.lynch,
  phases: { night, day, extension },
  defaultRoles,
  rulesPage,
  faultIn,
  teams: (turn) => [{ id: 'mafia', name: WORDS.room, members: livingMafia(turn) }],
  afterDeal(turn: Turn): void {
    dealTraits(turn);
    drawLeader(turn, `leader:${turn.state.deals}`);
  },
  begin(turn: Turn): void {
    const players = counted(turn.state.seats.length, 'player');
    const mafia = String(turn.state.setup.roles?.mafia ?? 0);
    tellOpening(turn, WORDS.opening, openings, { players, mafia });
    nextRound(turn, String(turn.options.opening));
  },
  reveals: (options, how) => (how === 'voted-out' && !options.showLynchedRole ? 'nothing' : 'role'),
  afterlife: ({ haunting }, how) => ({
    lastWords: how === 'voted-out',
    haunts: how === 'voted-out' ? haunting !== 'none' : how === 'killed' && haunting === 'all',
  }),
  afterDeath(turn: Turn, seat: number): void {
    if (turn.state.offices[MAFIA_LEADER] === seat) drawLeader(turn, `successor:${seat}`);
  },
  winner(living: readonly string[]): string | null {
    const mafia = living.filter((side) => side === 'mafia').length;
    if (mafia === 0) return 'town';
    return mafia * 2 >= living.length ? 'mafia' : null;
  },
  epilogue(turn: Turn, winner: string): { title: string; text: string } {
    const { title, deck } = endingFor(winner);
    return { title, text: passage(turn, deck) };
  },
};
