import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY, xenForoPage } from '../../test/support/forum-pages.ts';
import { mergeThreads } from './merging.ts';
import { readThread } from './sources/read-thread.ts';

const merged = (...contents) => mergeThreads(contents.map((content) => readThread(content)));
const post = (id, number, text = 'hi') => ({ id: String(id), number, author: 'Ann', text });
const part = (...posts) => ({ source: 'JSON', posts });

it('makes one thread of pages in any order, overlapping or repeated', () => {
  const pages = [DAY.slice(0, 2), DAY.slice(1, 4), DAY.slice(1, 4), DAY.slice(4)].map((posts) => xenForoPage(posts));
  const { posts } = readThread(xenForoPage(DAY));
  const property = fc.property(fc.shuffledSubarray(pages, { minLength: pages.length }), (shuffled) => {
    expect(merged(...shuffled).posts).toEqual(posts);
  });
  fc.assert(property, { seed: 4, numRuns: 25 });
});

it('keeps the later copy of a post that was edited', () => {
  expect(mergeThreads([part(post(1, 1, 'old')), part(post(1, 1, 'new'))]).posts).toEqual([post(1, 1, 'new')]);
});

it('orders parts that each count from 1 by their ids', () => {
  const { posts } = mergeThreads([part(post(30, 1), post(40, 2)), part(post(9, 1), post(20, 2), post(30, 3))]);
  expect(posts).toEqual([post(9, 1), post(20, 2), post(30, 3), post(40, 4)]);
});

it('loses no post when a deletion has moved the numbers between two saves', () => {
  const { posts } = mergeThreads([part(post(10, 1), post(20, 2)), part(post(30, 2), post(40, 3))]);
  expect(posts).toEqual([post(10, 1), post(20, 2), post(30, 3), post(40, 4)]);
});

it('joins logs where they overlap, in either order', () => {
  const logs = ['Ann: a\nCal: b\nAnn: a', 'Cal: b\nAnn: a\nDot: c'];
  for (const order of [logs, logs.toReversed()]) {
    expect(merged(...order).posts.map(({ text }) => text)).toEqual(['a', 'b', 'a', 'c']);
  }
});

it('puts a log after the pages', () => {
  expect(merged('Dot: late', xenForoPage(DAY)).posts.at(-1)).toEqual({ number: 6, author: 'Dot', text: 'late' });
});

it('has a next page only if its last page has', () => {
  const [opening, closing] = [xenForoPage(DAY.slice(0, 2), 'page-2'), xenForoPage(DAY.slice(2))];
  expect(merged(opening).next).toBe('https://forum.example/threads/sea.1/page-2');
  expect(merged(closing, opening).next).toBeUndefined();
});
