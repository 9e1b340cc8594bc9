import { expect, test } from 'vitest';
import { classicGrammar } from '../../../../test/support/grammars.ts';
import { declarationsIn, readAhead } from './read-ahead.ts';

const among = (...names) =>
  ({ grammar: classicGrammar, players: names.map((name) => ({ name })), author: 0, channel: 'thread' }) as const;

test('what was read ahead is used, unless the players have changed since', async () => {
  const text = '[b]Vote: Cal[/b]';
  const read = await readAhead(text, among('Ann', 'Bob', 'Cal'));
  expect(read.declarations).toEqual(declarationsIn({ text }, among('Ann', 'Bob', 'Cal')));
  expect(declarationsIn({ text, read }, among('Ann', 'Bob', 'Cal'))).toBe(read.declarations);
  expect(declarationsIn({ text, read }, among('Ann', 'Cal', 'Bob'))).toMatchObject([{ choice: 1 }]);
});
