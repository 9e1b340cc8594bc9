import { expect, it } from 'vitest';
import { proseOfMarkup } from '../../../../src/reader/prose.ts';
import { completionsOf, mended, quoteOf, repicked, unsentPart, worded } from './writing.ts';

it.each([
  ['So. Vote: Ann, then.', 'So. WORDS, then.'],
  ['**Vote: Ann**', 'WORDS'],
  ['[b]Vote:[/b] Ann', 'WORDS'],
  ['[B]Vote: Ann[/B]', 'WORDS'],
  ['[i]I say vote:  ann[/i]', '[i]I say WORDS[/i]'],
  ['Vote: Ann\n[quote]Vote: Ann[/quote]\n> Vote: Ann', 'WORDS\n[quote]Vote: Ann[/quote]\n> Vote: Ann'],
  ['[vote]Ann[/vote] now', 'WORDS now'],
  ['Something else', 'Something else\nWORDS'],
])('mends %j in place', (draft, expected) => {
  expect(mended(draft, 'Vote: Ann', 'WORDS')).toBe(expected);
});

it.each([
  '[b]Vote: Ann[/b]',
  '[/quote][b]Vote: Ann[/b]',
  '[/qu[/quote]ote] [b]Vote: Ann[/b]',
  '[quote]a[quote]b[/quote][/quote] Vote: Ann',
  'an open [code]block',
  '```\nan open fence',
  'an open [spoiler]secret',
])('quotes %j so that none of it is the quoter’s word, and all that follows is', (text) => {
  const reply = `${quoteOf({ author: 'Bo"b]', number: 4, text }, true, '')}Mine.`;
  expect(proseOfMarkup(reply).text.trim()).toBe('Mine.');
});

it('writes a name that looks like markup as plain text', () => {
  expect(proseOfMarkup(worded('[b]Vote: {target}[/b]', 'Ann', '*Star*')).text.trim()).toBe('Vote: *Star*');
});

it.each([
  ['hello @', ['Ann', 'Dee Dee', 'Dot']],
  ['Vote: d', ['Dee Dee', 'Dot']],
  ['I think dee d', ['Dee Dee']],
  ['I d', []],
  ['band', []],
  ['Vote: Dee Dee', []],
])('completes %j', (typed, names) => {
  expect(completionsOf(typed, ['Ann', 'Dee Dee', 'Dot']).map(({ name }) => name)).toEqual(names);
});

it.each([
  ['Hm.', [], 'Hm.\nWORDS'],
  ['Hm.\n[b]Vote: Ann[/b]', ['[b]Vote: Ann[/b]'], 'Hm.\nWORDS'],
  ['[b]Unvote[/b]\n[b]Vote: Ann[/b]\nI never unvote.', ['Unvote', 'Vote: Ann'], 'WORDS\nI never unvote.'],
  ['So **Vote: Ann** it is.', ['Vote: Ann'], 'So WORDS it is.'],
  ['Kill: Ann\n[quote]\nKill: Ann\n[/quote]', ['Kill: Ann'], 'WORDS\n[quote]\nKill: Ann\n[/quote]'],
  ['Deleted since.', ['Unvote', 'Vote: Ann'], 'Deleted since.\nWORDS'],
])('puts a second pick in place of the first in %j', (draft, replaced, expected) => {
  expect(repicked(draft, replaced, 'WORDS')).toBe(expected);
});

it.each([
  ['It is Bob. ', ''],
  ['It  is\nBob.', ''],
  ['', ''],
  ['It is Bob. And Cal ', 'And Cal '],
  ['Well. It is Bob.', 'Well. '],
  ['It is Cal.', null],
])('keeps of %j only what was not posted', (draft, expected) => {
  expect(unsentPart(draft, 'It is Bob.')).toBe(expected);
});
