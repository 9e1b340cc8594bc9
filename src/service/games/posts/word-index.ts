import type { Db } from '../../../store/database.ts';
import type { FeedKey, Span } from '../../../store/posts.ts';
import { type Block, placesOf, type WordRow } from '../../../store/words.ts';

/**
 * A word has one row for each volume of 64 blocks of 64 posts. Each block that holds the word adds an entry to the row:
 * a byte for the block, and a bit for each of its posts. So a search reads few rows even when it finds nothing, and a
 * write touches only the newest volume. docs/performance.md says why it is not the databases' own full-text search.
 */
export const BLOCK = 64;
const VOLUME = 64 * BLOCK;
/** A multiple of three, so that entries can be joined as base64. */
const ENTRY_BYTES = 1 + BLOCK / 8;
const VOLUMES_AT_ONCE = 32;

/** A post must hold at least one of a term's words. */
type Term = string[];

const volumeOf = (number: number): number => Math.floor((number - 1) / VOLUME);

export const blockOf = (number: number): number => Math.floor((number - 1) / BLOCK);

/** `posts` holds the words of each post in the block. Adding the rows twice does no harm. */
export function rowsOfBlock({ game, feed, block }: Block, posts: readonly Set<string>[]): WordRow[] {
  const entries = new Map<string, Buffer>();
  for (const [place, words] of posts.entries()) {
    const byte = 1 + (place >> 3);
    for (const word of words) {
      const entry = entries.get(word) ?? Buffer.allocUnsafe(ENTRY_BYTES).fill(0);
      entry[0] = block % (VOLUME / BLOCK);
      entry[byte] = (entry[byte] ?? 0) | (1 << (place & 7));
      entries.set(word, entry);
    }
  }
  const volume = volumeOf(block * BLOCK + 1);
  return [...entries].map(([word, entry]) => ({ game, feed, volume, word, places: entry.toString('base64') }));
}

/** A bit for each post of a volume, set where any of the rows names it. */
function bitsOf(rows: readonly { places: string }[]): number[] {
  const bits = new Array<number>(VOLUME / 32).fill(0);
  for (const { places } of rows) {
    const entries = Buffer.from(places, 'base64');
    for (let at = 0; at < entries.length; at += ENTRY_BYTES) {
      const low = 2 * entries.readUInt8(at);
      bits[low] = (bits[low] ?? 0) | entries.readInt32LE(at + 1);
      bits[low + 1] = (bits[low + 1] ?? 0) | entries.readInt32LE(at + 5);
    }
  }
  return bits;
}

function numbersIn(volume: number, bits: readonly number[]): number[] {
  const numbers: number[] = [];
  bits.forEach((group, index) => {
    for (let rest = group, number = volume * VOLUME + index * 32 + 1; rest !== 0; rest >>>= 1, number++) {
      if (rest & 1) numbers.push(number);
    }
  });
  return numbers;
}

/** The numbers of the posts that hold every term or are in an unindexed block, in the span's order, a volume at a time. */
export async function* postsThatMayHold(
  db: Db,
  key: FeedKey,
  terms: Term[],
  span: Span,
  unindexed: ReadonlySet<number>,
): AsyncGenerator<number[]> {
  const { first, last, order } = span;
  if (first > last) return;
  const unread = Array.from({ length: volumeOf(last) - volumeOf(first) + 1 }, (_, step) =>
    order === 'asc' ? volumeOf(first) + step : volumeOf(last) - step,
  );
  while (unread.length > 0) {
    const volumes = unread.splice(0, VOLUMES_AT_ONCE);
    const rows = await placesOf(db, key, volumes, terms.flat());
    for (const volume of volumes) {
      const shared = terms
        .map((term) => bitsOf(rows.filter((row) => row.volume === volume && term.includes(row.word))))
        .reduce((all, bits) => all.map((group, index) => group & (bits[index] ?? 0)))
        .map((group, index) => (unindexed.has(blockOf(volume * VOLUME + index * 32 + 1)) ? ~0 : group));
      const numbers = numbersIn(volume, shared).filter((number) => number >= first && number <= last);
      if (numbers.length > 0) yield order === 'asc' ? numbers : numbers.reverse();
    }
  }
}
