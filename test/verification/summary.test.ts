import { expect, test } from 'vitest';
import { verifyArchive } from '../../src/index.ts';
import { altered, frozen, rechained } from '../support/archives.ts';

const facts = ({ journal }, type) => journal.flatMap((entry) => entry.facts).find((fact) => fact.type === type);
const thread = ({ feeds }) => feeds.find(({ id }) => id === 'thread').posts;
const vote = ({ journal }) => journal.find((entry) => entry.facts[0]?.type === 'vote-cast');
const COSMO = 2;

test.each([
  ["Dee Dee's Day 1 vote was for Barnaby, not Cosmo", (game) => (vote(game).notices[0].notice.vote.choice = COSMO)],
  ["Dee Dee's Day 1 vote was for Barnaby, not Cosmo", (game) => (facts(game, 'vote-cast').vote.choice = COSMO)],
  [
    "Dee Dee's Day 1 vote was for Barnaby, not Cosmo",
    (game) => (thread(game).find(({ notice }) => notice?.votes).notice.votes[0].choice = COSMO),
  ],
  [
    "Dee Dee's Day 1 post #6 holds a vote for Barnaby, but the game counted a vote for Cosmo",
    (game) => (vote(game).command.declarations[0].choice = COSMO),
  ],
  [
    "Dee Dee's Day 1 post #6 holds a vote for Barnaby, but the game counted no vote or order",
    (game) => game.journal.splice(game.journal.indexOf(vote(game)), 1),
  ],
  ["Dee Dee's Night 1 order was on Agnes, not Cosmo", (game) => (facts(game, 'order-given').order.target = COSMO)],
  ["Agnes's role was Citizen, not Mafia", (game) => (facts(game, 'dealt').seats[0].role = 'mafia')],
  [
    'the ending was a win for the Townsfolk, not a win for the Mafia',
    (game) => (facts(game, 'ended').winner = 'mafia'),
  ],
  ['the seed of its dice is not the one that was sealed before sign-ups', (game) => (game.seed = 'another')],
  [
    "the dice in the deal do not follow from the seed and the players' random values",
    (game) => game.journal[0].draws[0].value++,
  ],
  ['the setup that it shows is not the one that was played', (game) => (game.setup.options.cluePercent = 0)],
  [
    'it shows post #6 as removed, which the host never did',
    (game) => Object.assign(thread(game)[5], { text: '', removed: 'Rude' }),
  ],
  ['a part of it is missing, added or damaged', (game) => delete game.hosts],
])('with the hashes redone, it says: %s', (gist, change) => {
  expect(verifyArchive(rechained(altered('classic-v1', change))).summary).toBe(`This file was altered: ${gist}.`);
});

test('what only a hash gives away is put in words too, and a sound file has no summary', () => {
  const summaryAfter = (change) => verifyArchive(altered('classic-v1', change)).summary;
  expect(summaryAfter((game) => (game.title = 'Another'))).toMatch(
    /the title, a post or some other wording was changed/,
  );
  expect(summaryAfter((game) => (vote(game).hash = 'f00'))).toMatch(/its record of Day 1 was changed/);
  expect(verifyArchive(frozen('classic-v1')).summary).toBeUndefined();
});
