import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FRAGMENTS } from '../../test/support/fragments.ts';
import { classicGrammar, deathmatchGrammar } from '../../test/support/grammars.ts';
import { readDeclarations, readProse } from './declarations.ts';
import { proseOfHtml } from './html.ts';
import { escapeMarkup, type MarkupNode, parseMarkup } from './markup.ts';

const readHtmlDeclarations = (html, context) => readProse(proseOfHtml(html), context);

const players = ['Pip', 'Ann', 'Ann Marie', 'May', '小明'].map((name) => ({ name }));
const soup = fc
  .array(
    fc.oneof({ arbitrary: fc.constantFrom(...FRAGMENTS), weight: 9 }, fc.string({ unit: 'binary', maxLength: 3 })),
    {
      maxLength: 60,
      size: 'max',
    },
  )
  .map((pieces) => pieces.join(''));

const depthOf = (nodes: MarkupNode[]): number =>
  nodes.reduce((most, node) => Math.max(most, 'children' in node ? 1 + depthOf(node.children) : 1), 0);

describe('broken markup', () => {
  test('never makes the reader throw, or name a seat that is not there', () => {
    const reading = fc.record({
      read: fc.constantFrom(readDeclarations, readHtmlDeclarations),
      grammar: fc.constantFrom(classicGrammar, deathmatchGrammar),
      channel: fc.constantFrom('thread', 'pm'),
    });
    fc.assert(
      fc.property(soup, reading, (text, { read, grammar, channel }) => {
        for (const { choice } of read(text, { grammar, players, author: 0, channel })) {
          expect([0, 1, 2, 3, 4, 'nobody', 'withdraw', 'unclear']).toContain(choice);
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  test.each([
    '[quote]',
    '[spoiler]',
    '[list][*]',
    '> ',
    '[b][i]',
    '[quote][spoiler][list][*][url=https://a.example]\n> - ',
  ])('%j, nested 20,000 deep, gives a shallow tree', (opener) => {
    expect(depthOf(parseMarkup(`${opener.repeat(20_000)}deep`))).toBeLessThan(80);
  });

  test.each([
    [readDeclarations, '[quote]', '[/quote]', '[b]Vote: Ann[/b]'],
    [readDeclarations, '[spoiler]', '[/spoiler]', '[b]Vote: Ann[/b]'],
    [readDeclarations, '[s]', '[/s]', '[b]Vote: Ann[/b]'],
    [readHtmlDeclarations, '<blockquote>', '</blockquote>', '<b>Vote: Ann</b>'],
  ])('a vote is hidden until the last of 5,000 levels closes (%#)', (read, open, close, vote) => {
    const context = { grammar: classicGrammar, players, author: 0, channel: 'thread' } as const;
    const inside = open.repeat(5000) + close.repeat(4999);
    expect(read(inside + vote + close, context)).toEqual([]);
    expect(read(inside + close + vote, context)).toMatchObject([{ choice: 1, bold: true }]);
  });
});

describe('an escaped name stays a name', () => {
  const name = soup.map((text) => text.replace(/[\s\ufeff]+/g, ' ').trim()).filter((text) => text !== '');
  const text = (words: string) => ({ type: 'text', text: words });

  test.each([
    ['alone', (words: string) => words, (words: string) => [text(words)]],
    ['in a line', (words: string) => `So ${words} left`, (words: string) => [text(`So ${words} left`)]],
    [
      'in BBCode bold',
      (words: string) => `[b]${words}[/b]`,
      (words: string) => [{ type: 'bold', children: [text(words)] }],
    ],
    [
      'in Markdown bold',
      (words: string) => `**${words}**`,
      (words: string) => [{ type: 'bold', children: [text(words)] }],
    ],
  ])('%s', (_, write, expected) => {
    fc.assert(
      fc.property(name, (words) => {
        expect(parseMarkup(write(escapeMarkup(words)))).toEqual([{ type: 'paragraph', children: expected(words) }]);
      }),
      { seed: 2, numRuns: 1000 },
    );
  });
});
