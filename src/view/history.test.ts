import { expect, it } from 'vitest';
import { countAsOf, countsOf, historyOf, votersAt } from './history.ts';

const vote = (voter, choice, post) => ({ voter, choice, post, weight: 1 });
const voted = (voter, choice, post) => ({
  type: 'voted',
  ballot: 'lynch',
  voter,
  post,
  vote: choice === null ? null : vote(voter, choice, post),
});
const opened = (label, votes = []) => ({
  type: 'phase-opened',
  phase: { label },
  counts: [{ ballot: { id: 'lynch' }, votes }],
});

const [day, extension] = historyOf([
  { type: 'dealt', players: ['Ann', 'Bob', 'Cal', 'Dee'].map((name) => ({ name, aliases: [] })) },
  { type: 'eliminated', seat: 3, how: 'killed' },
  opened('Day 1'),
  voted(0, 1, 4),
  voted(0, null, 9),
  voted(0, 2, 9),
  voted(1, 0, null),
  voted(2, 1, 15),
  opened('Day 1 extension', [vote(0, 2, 9)]),
  voted(1, 2, 20),
  { type: 'counted', ballot: 'lynch', votes: [vote(0, 2, 9), vote(1, 0, null)], elected: null },
]);

it('gives the count as of a post, with every change in that post', () => {
  expect(countAsOf(day, 3).votes).toEqual([]);
  expect(countAsOf(day, 8)).toEqual({ votes: [vote(0, 1, 4)], unsure: false });
  expect(countAsOf(day, 9).votes).toEqual([vote(0, 2, 9)]);
});

it('keeps for a closed ballot the name that a seat had then, through later replacements', () => {
  const renamed = (name) => ({ type: 'renamed', seat: 0, player: { name, aliases: [] } });
  const histories = historyOf([
    { type: 'dealt', players: [{ name: 'Ann', aliases: [] }] },
    opened('Day 1'),
    opened('Day 2'),
    renamed('Ivy'),
    { type: 'counted', ballot: 'lynch', votes: [], elected: null },
    renamed('Zed'),
    opened('Day 3'),
  ]);
  expect(histories.map(({ heldBy }) => heldBy)).toEqual([{ 0: 'Ann' }, { 0: 'Ivy' }, undefined]);
});

it('is unsure of an entry by the host until a later vote places it', () => {
  expect(countAsOf(day, 14)).toEqual({ votes: [vote(0, 2, 9)], unsure: true });
  expect(countAsOf(day, 15)).toEqual({ votes: [vote(0, 2, 9), vote(1, 0, null), vote(2, 1, 15)], unsure: false });
});

it('starts an extension from the votes carried over, and keeps its closing count apart', () => {
  expect(countsOf(extension)).toEqual([[vote(0, 2, 9)], [vote(0, 2, 9), vote(1, 2, 20)]]);
  expect(extension.final.votes).toContainEqual(vote(1, 0, null));
  expect(extension.voters).toEqual([0, 1, 2]);
});

it('tells a vote that a death cleared from one that the host voided, and counts the living at each step', () => {
  const [history] = historyOf([
    { type: 'dealt', players: ['Ann', 'Bob', 'Cal', 'Dee'].map((name) => ({ name, aliases: [] })) },
    { ...opened('Day 1'), counts: [{ ballot: { id: 'lynch', clearedByDeath: true }, votes: [] }] },
    voted(0, 1, 4),
    { type: 'eliminated', seat: 3, how: 'killed' },
    voted(0, null, null),
    voted(0, 1, 6),
    voted(0, null, null),
    { type: 'counted', ballot: 'lynch', votes: [], elected: 1 },
    { type: 'eliminated', seat: 1, how: 'voted-out' },
  ]);
  expect(history.changes.map(({ clearedBy }) => clearedBy)).toEqual([undefined, 3, undefined, undefined]);
  expect([1, 2, 4].map((step) => votersAt(history, step).length)).toEqual([4, 3, 3]);
});
