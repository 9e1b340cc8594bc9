import { readFileSync } from 'node:fs';
import type { Archive } from '../../src/archive/format.ts';
import { LONGEST_POST } from '../../src/protocol/api/limits.ts';
import { DEFAULT_LIMITS } from '../../src/service/settings.ts';
import { range } from '../figures.ts';

const FROZEN = new URL('../../../../test/archives/classic-v1.json', import.meta.url);
const AUTHORS = ['Ann', 'Bram', 'Cleo', 'Dash', 'Edie', 'Finn', 'Gwen'];

/** Leaves room for what goes around it. */
export const LARGEST_UPLOAD = DEFAULT_LIMITS.uploadBytes - 500_000;
export const LONG_LINK = `[url=http://example.org/${'a'.repeat(1900)}]`.padEnd(LONGEST_POST, 'a\n\n');
export const TALK = 'I have read the thread again, and I still think that the herring did it.';

export const frozenArchive = (): Archive => JSON.parse(readFileSync(FROZEN, 'utf8'));

/** The frozen Classic game, with more posts at the end of its thread. */
export function archiveWith(count: number, textOf: (post: number) => string): Archive {
  const archive = frozenArchive();
  const posts = archive.feeds[0]?.posts ?? [];
  const model = posts.findLast(({ kind, seat }) => kind === 'post' && seat !== null);
  if (!model) throw new Error('The frozen archive has no post by a player.');
  for (const post of range(count)) posts.push({ ...model, number: posts.length + 1, text: textOf(post) });
  return archive;
}

/** A post of the greatest length, with no word of any other. */
export function distinctWords(post: number): string {
  const words = range(LONGEST_POST / 6).map((word) => (36 ** 4 + word * 2000 + post).toString(36));
  return words.join(' ').slice(0, LONGEST_POST);
}

/** Thread JSON, in which one post in eleven is a vote. */
export function thread(count: number, talk = TALK): string {
  const posts = range(count).map((post) => ({
    number: post + 1,
    author: AUTHORS[post % AUTHORS.length],
    text: post % 11 === 10 ? `[b]Vote: ${AUTHORS[(post + 1) % AUTHORS.length]}[/b]` : `${talk} ${post}`,
  }));
  // Nothing is counted until the day's opening has been found.
  const opening = { number: 1, author: 'Mittens', text: 'Day 1 is open, and counts from this post on.' };
  return JSON.stringify({ posts: posts.with(0, opening) });
}

export const zeros = (count: number): string => `[${'0,'.repeat(count - 1)}0]`;
export const emptyJournal = (count: number): object => ({ ...frozenArchive(), journal: Array(count).fill({}) });
