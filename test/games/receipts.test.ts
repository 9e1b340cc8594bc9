import { expect, test } from 'vitest';
import { fill } from '../../src/protocol/wording.ts';
import { classic } from '../../src/rulesets/classic/index.ts';
import { deathmatch } from '../../src/rulesets/deathmatch/index.ts';
import { TestGame } from '../support/game.ts';
import { Rehearsal } from '../support/rehearsal.ts';
import { serverForEachTest } from './server.ts';

const server = serverForEachTest({});

const town = { Polly: 'police-officer', Ann: 'citizen', Bob: 'citizen', Cal: 'citizen', Eve: 'citizen' };
const night = (more = {}) => new Rehearsal(classic, { Lou: 'mafia', ...town, ...more });

/** Sends what a fix would write, and says whether all of it counted. */
function counts(game, author, { words, target, channel }) {
  const receipts = game.say(author, channel, fill(words, { author, target: game.names[target] ?? '' }));
  return receipts.length > 0 && receipts.every(({ counted }) => counted);
}

test('a PM with no order in it is told what stands and how to give one', () => {
  const game = night();
  expect(game.pm('Lou', 'Who is left?')).toMatchObject([
    { counted: false, code: 'no-order', text: expect.stringMatching(/No order of yours stands.*"Kill: name"/) },
  ]);
  game.pm('Lou', 'Kill: Ann\nActually, please kill Bob tonight');
  expect(game.pm('Lou', 'Maybe kill Cal?')[0].text).toContain('What stands is Kill: Bob.');
  expect(game.pm('Ann', 'Hello?')[0].text).toContain('You have none to give in Night 1.');
  game.close();
  expect(game.pm('Bob', 'Why me?')[0].code).toBe('dead-author');
  expect(game.pm('Polly', 'Hello?')[0].text).toContain('Votes go in the thread.');
});

test("that answer does not depend on others' roles or orders", () => {
  const [one, other] = [night(), night({ Lou: 'citizen', Eve: 'mafia' })];
  one.pm('Lou', 'Kill: Polly');
  expect(one.pm('Polly', 'Is Lou out there?')).toEqual(other.pm('Polly', 'Is Lou out there?'));
});

test.each([
  ['[b]Lynch: Bob[/b]', 'other-word'],
  ['[quote]Hm.\n[b]Vote: Bob[/b]', 'broken-quote'],
  ['I vote Bob', 'not-bold'],
  ['[b]Vote: Ansel[/b]', 'look-alike'],
  ['[b]Vote: no lynch[/b]', 'look-alike'],
])('in Classic %j changes nothing, and each fix counts', (text, code) => {
  for (let fix = 0, fixes = 1; fix < fixes; fix++) {
    const game = night({ Ansel: 'citizen', AnseI: 'citizen', 'No lynch!': 'citizen' }).close();
    game.post('Ann', '[b]Vote: Cal[/b]');
    const { counts: before } = game.state;
    const [receipt] = game.post('Ann', text);
    expect([receipt.counted, receipt.code, game.state.counts]).toEqual([false, code, before]);
    fixes = receipt.mends.length;
    expect(counts(game, 'Ann', receipt.mends[fix])).toBe(true);
  }
});

test.each([
  ['[b]Vote: Bob[/b]', ['Vote for Team Loser', 'Vote for Team Leader']],
  ['I vote for Bob for Leader', ['Vote for Team Leader']],
  ['Scanbot has locked onto Bob', ['Make it an order']],
])('in Deathmatch %j is offered %j, and shows nobody else a thing', (text, labels) => {
  const criminals = Object.fromEntries(['Ann', 'Bob', 'Cal', 'Eve', 'Gus', 'Ida'].map((name) => [name, 'criminal']));
  const game = new Rehearsal(deathmatch, { Sue: 'scanbot', ...criminals });
  const [receipt] = game.post('Sue', text);
  expect(game.steps.at(-1)).toMatchObject({ facts: [], notices: [{ to: 0 }] });
  expect(game.post('Ann', text)).toEqual([receipt]);
  expect(receipt.mends.map(({ label }) => label)).toEqual(labels);
  for (const mend of receipt.mends) expect(counts(game, 'Sue', mend)).toBe(true);
});

test('an order in a room draws a warning, and gives no order', async () => {
  const game = await TestGame.start(server(), { players: 10 });
  const [mafioso] = await game.living('mafia');
  const [victim] = await game.living('citizen');
  const { name } = (await game.view()).table.seats[game.seatOf(victim)];
  const feed = (await game.view(mafioso)).feeds.find(({ kind }) => kind === 'room').id;
  expect((await game.post(mafioso, `Kill: ${name}`, { feed })).receipts).toMatchObject([
    { counted: false, code: 'in-room', mends: [{ channel: 'pm', target: game.seatOf(victim) }] },
  ]);
  expect((await game.post(mafioso, `${name} worries me`, { feed })).receipts).toEqual([]);
  expect((await game.pm(mafioso, 'Did that count?')).receipts[0].text).toContain('No order of yours stands.');
});
