import { closeBallot } from '../../src/engine/ballots.ts';
import { eliminate } from '../../src/engine/deaths.ts';
import { collectVisits } from '../../src/engine/orders.ts';
import { endIfWon, nextRound } from '../../src/engine/phases.ts';
import { labelledPower, type PhaseRules } from '../../src/engine/ruleset.ts';
import { sharedRules } from '../../src/engine/shared-rules.ts';
import { tellStory } from '../../src/engine/stories.ts';
import type { Ruleset, Turn } from '../../src/engine/turn.ts';
import type { Ballot } from '../../src/protocol/ballot.ts';

const push = labelledPower({ act: 'push', label: 'Push', purpose: 'attack', text: 'Kills.' });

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
  powers: [push],
  threadOpen: () => true,
  outOfPhase: 'That does not count now.',
  close(turn) {
    const { elected, tied } = closeBallot(turn, maroon.id);
    const straws = tied.filter((candidate) => candidate !== 'nobody');
    const marooned = straws.length > 0 ? turn.drawSeat('straws', 'Who draws the short straw?', straws) : elected;
    if (typeof marooned === 'number') eliminate(turn, marooned, 'voted-out');
    const [pushed] = collectVisits(turn);
    if (pushed) eliminate(turn, pushed.target, 'killed');
    const text = pushed ? `${turn.name(pushed.target)} is found on the rocks.` : 'The lamp burns until morning.';
    tellStory(turn, { title: 'The tide turns', text, summary: [] });
    if (!endIfWon(turn)) nextRound(turn, 'tide');
  },
};

/** A third book, with one kind of phase and ties drawn by straws. The engine has never heard of it. */
export const lighthouse: Ruleset = {
  book: {
    id: 'lighthouse',
    name: 'Lighthouse',
    blurb: 'One of the keepers wants the light out.',
    organizer: 'The Harbormaster',
    players: { min: 4, max: 30 },
    sides: [
      { id: 'keepers', name: 'Keepers' },
      { id: 'wreckers', name: 'Wreckers' },
    ],
    roles: [
      { id: 'keeper', name: 'Keeper', side: 'keepers', powers: [], card: 'Keep the light burning.' },
      { id: 'wrecker', name: 'Wrecker', side: 'wreckers', powers: [push], card: 'Each tide, PM me "Push: name".' },
    ],
    options: [],
    phases: [{ id: 'tide', label: 'Tide', minutes: 12 * 60 }],
  },
  grammar: [
    { form: 'labelled', act: maroon.id, labels: ['maroon'], nobody: [] },
    { form: 'labelled', act: push.act, labels: ['push'], nobody: ['nobody'] },
  ],
  phases: { tide },
  defaultRoles: (players) => ({ keeper: players - 1, wrecker: 1 }),
  rulesPage: (setup) => [sharedRules(setup)],
  teams: () => [],
  begin: (turn) => nextRound(turn, 'tide'),
  reveals: () => 'side',
  afterlife: () => ({ lastWords: true, haunts: false }),
  winner: (living) => (living.includes('wreckers') ? (living.length <= 2 ? 'wreckers' : null) : 'keepers'),
  epilogue: (_, winner) => ({ title: 'Relief arrives', text: `The boat finds the ${winner} waiting.` }),
};
