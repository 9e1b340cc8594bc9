import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frozen, frozenText } from '../../test/support/archives.ts';
import { FRAGMENTS } from '../../test/support/fragments.ts';
import { damaged, expectLinearWork, fuzz, soupOf } from '../../test/support/fuzz.ts';
import { parseMarkup } from '../reader/markup.ts';
import { verifyArchive } from './checks/verify.ts';
import { writeHtml } from './page/html.ts';
import { markup } from './page/markup.ts';
import { readArchive } from './parse.ts';

const LINK = `[url=http://example.org/${'a'.repeat(1900)}]`;
const ODD_VALUES = [null, -1, 0, 99, 2 ** 31, '', '__proto__', 'all', true, [], {}];

function drawn(text: string): string {
  let page = '';
  writeHtml(markup(text, Infinity), (source) => (page += source));
  return page;
}

/** A stretch of markup, and another that is repeated after it. */
const repeated = fc
  .tuple(soupOf([...FRAGMENTS, LINK], 8), soupOf([...FRAGMENTS, 'a\n\n'], 5))
  .map(([opening, again]) => opening + again.repeat(300));

test('markup gives a tree and a page in proportion to it', () => {
  fuzz(soupOf(FRAGMENTS), drawn, { times: 30, plus: 100 });
  fuzz(repeated, parseMarkup, { runs: 150, times: 100, plus: 4000 });
  fuzz(repeated, drawn, { runs: 150, times: 8, plus: 10_000 });
});

test.each(['a\n\n', '[*]a', '[b]a[/b]\n> '])('a long link is not written out again for each %j', (again) => {
  const text = `[list]${LINK}`.padEnd(20_000, again);
  expect(JSON.stringify(parseMarkup(text)).split('example.org').length).toBeLessThan(5);
});

test('a link still spans a few paragraphs', () => {
  expect(drawn('[url=http://example.org/]a\n\nb\n\nc').match(/<a /g)).toHaveLength(3);
});

test.each([
  '[',
  '[quote]',
  '[quote="',
  '[url=',
  '[code]',
  '[b][i]',
  '**a',
  '`',
  '```\n',
  '[a](',
  '> ',
  '>!',
  '\n- ',
  'a\n\n',
])('the work on %j repeated is linear', (piece) => expectLinearWork((size) => piece.repeat(size), drawn, 1000));

test.each(['classic-v1', 'deathmatch-v1'])('%s, damaged, is judged or refused', (name) => {
  fuzz(damaged(frozenText(name), ['[', '{', '"', ',', '0', 'null']), verifyArchive, {
    runs: 30,
    times: 0,
    plus: 20_000,
  });
  const places = (holder, path = []) =>
    Object.entries(holder ?? {}).flatMap(([key, value]) => [
      [...path, key],
      ...(typeof value === 'object' ? places(value, [...path, key]) : []),
    ]);
  const paths = places(frozen(name));
  const withOddValue = fc
    .tuple(fc.noBias(fc.nat(paths.length - 1)), fc.constantFrom(...ODD_VALUES))
    .map(([at, value]) => {
      const archive = frozen(name);
      paths[at].slice(0, -1).reduce((holder, key) => holder[key], archive)[paths[at].at(-1)] = value;
      return JSON.stringify(archive);
    });
  fuzz(withOddValue, verifyArchive, { runs: 60, times: 0, plus: 20_000 });
});

test('the work on an archive is linear in its posts and in its faults', () => {
  const archive = frozen('classic-v1');
  const post = archive.feeds[0].posts.find(({ kind }) => kind === 'post');
  const postsOf = (size) => Array.from({ length: size }, (_, place) => ({ ...post, number: place + 1 }));
  const bare = { ...archive, journal: [], rulesPage: [] };
  expectLinearWork(
    (size) => JSON.stringify({ ...bare, feeds: [{ id: 'thread', posts: postsOf(size) }] }),
    verifyArchive,
    200,
  );
  expectLinearWork(
    (size) => JSON.stringify({ ...bare, feeds: [], journal: Array(size).fill({}) }),
    readArchive,
    10_000,
  );
});
