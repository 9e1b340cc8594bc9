import { closeBallot } from '../../src/engine/ballots.ts';
import { eliminate } from '../../src/engine/deaths.ts';
import { collectVisits } from '../../src/engine/orders.ts';
import { endIfWon, nextRound } from '../../src/engine/phases.ts';
import { cardOfPower, labelledPower, type PhaseRules } from '../../src/engine/ruleset.ts';
import { sharedRules } from '../../src/engine/shared-rules.ts';
import { isAlive } from '../../src/engine/state.ts';
import { tellStory } from '../../src/engine/stories.ts';
import type { Ruleset, Turn } from '../../src/engine/turn.ts';
import type { Ballot } from '../../src/protocol/ballot.ts';

const push = labelledPower({
  act: 'push',
  label: 'Push',
  purpose: 'attack',
  text: 'The target falls from the gallery.',
});
const swap = labelledPower({ act: 'swap', label: 'Swap', targets: 2, text: 'A push on either falls on the other.' });
const powers = [push, swap];

const maroon: Ballot = {
  id: 'maroon',
  label: 'Maroon',
  eliminates: true,
  words: { vote: 'Maroon: {target}' },
  needsBold: false,
  needsUnvote: false,
  nobodyCanWin: false,
  majorityEnds: false,
  byPm: 'ignored',
  selfIsNull: true,
  nullFor: [],
  doubled: [],
};

const tide: PhaseRules<Turn> = {
  label: (round) => `Tide ${round}`,
  ballots: () => [maroon],
  powers,
  threadOpen: () => true,
  outOfPhase: 'That does not count now.',
  close(turn) {
    const { elected, tied } = closeBallot(turn, maroon.id);
    const straws = tied.filter((candidate) => candidate !== 'nobody');
    const marooned = straws.length > 0 ? turn.drawSeat('straws', 'Who draws the short straw?', straws) : elected;
    if (typeof marooned === 'number') eliminate(turn, marooned, 'voted-out');
    const visits = collectVisits(turn);
    const { target: one, second: other = one } = visits.find(({ power }) => power === swap) ?? {};
    const falls = visits
      .filter(({ power }) => power === push)
      .map(({ target }) => (target === one ? other : target === other ? one : target));
    const fallen = [...turn.state.seats.keys()].filter((seat) => falls.includes(seat) && isAlive(turn.state, seat));
    for (const seat of fallen) eliminate(turn, seat, 'killed');
    const text = fallen.length > 0 ? `On the rocks: ${turn.names(fallen)}.` : 'The lamp burns until morning.';
    tellStory(turn, { title: 'The tide turns', text, summary: [] });
    if (!endIfWon(turn)) nextRound(turn, 'tide');
  },
};

/** A book with three sides, secret setups, one kind of phase and ties drawn by straws. The engine has never heard of it. */
export const lighthouse: Ruleset = {
  book: {
    id: 'lighthouse',
    name: 'Lighthouse',
    blurb: 'One of the keepers wants the light out.',
    organizer: 'The Harbormaster',
    players: { min: 4, max: 30 },
    secretSetups: true,
    sides: [
      { id: 'keepers', name: 'Keepers' },
      { id: 'wreckers', name: 'Wreckers' },
      { id: 'sea', name: 'Sea', singular: true },
    ],
    roles: [
      { id: 'keeper', name: 'Keeper', side: 'keepers', powers: [], card: 'Keep the light burning.' },
      {
        id: 'steward',
        name: 'Steward',
        side: 'keepers',
        powers: [swap],
        card: 'Each tide, PM me "Swap: name and name".',
      },
      { id: 'wrecker', name: 'Wrecker', side: 'wreckers', powers: [push], card: 'Each tide, PM me "Push: name".' },
      { id: 'siren', name: 'Siren', side: 'sea', powers: [push], card: 'Sing. Each tide, PM me "Push: name".' },
    ],
    abilities: powers.map(cardOfPower),
    options: [],
    phases: [{ id: 'tide', label: 'Tide', minutes: 12 * 60 }],
  },
  grammar: [
    { form: 'labelled', act: maroon.id, labels: ['maroon'], nobody: [] },
    ...powers.flatMap(({ phrases }) => phrases),
  ],
  phases: { tide },
  defaultRoles: (players) => ({ keeper: players - 2, wrecker: 1, siren: 1 }),
  rulesPage: (setup) => [sharedRules(setup)],
  teams: () => [],
  begin: (turn) => nextRound(turn, 'tide'),
  reveals: () => 'side',
  afterlife: () => ({ lastWords: true, haunts: false }),
  winner(living) {
    const [threat, another] = new Set(living.filter((side) => side !== 'keepers'));
    if (!threat) return living.length > 0 ? 'keepers' : 'draw';
    return !another && living.length <= 2 ? threat : null;
  },
  epilogue: (_, winner) => ({ title: 'Relief arrives', text: `The boat finds the ${winner} waiting.` }),
};
