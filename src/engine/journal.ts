import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod';
import { Command } from '../protocol/command.ts';
import { Addressed } from '../protocol/notice.ts';
import { Fact } from './facts.ts';

const FEW_KEYS = 16;

export const Drawn = z.object({
  phase: z.int(),
  purpose: z.string(),
  sides: z
    .int()
    .min(1)
    .max(2 ** 32),
  cosmetic: z.boolean(),
  value: z.int(),
});
export type Drawn = z.infer<typeof Drawn>;

export const JournalEntry = z.object({
  time: z.string(),
  command: Command,
  facts: z.array(Fact),
  notices: z.array(Addressed),
  draws: z.array(Drawn),
  hash: z.string(),
});
export type JournalEntry = z.infer<typeof JournalEntry>;

/**
 * Chains an entry to the one before it; the first is chained to the seed's commitment. The hash is
 * as secret as the entry, since a short order could be guessed from it.
 */
export function hashOf(previous: string, { time, command, facts, notices, draws }: Omit<JournalEntry, 'hash'>): string {
  return digestOf(previous, { time, command, facts, notices, draws });
}

export function digestOf(previous: string, content: object): string {
  return bytesToHex(sha256(utf8ToBytes(textToHash(previous, content))));
}

/** For a caller that has a quicker SHA-256 than the one that runs everywhere. */
export function textToHash(previous: string, content: object): string {
  return previous + JSON.stringify(withSortedKeys(content));
}

/** `sort` takes a kilobyte of scratch for even the shortest list, and an entry has a dozen objects. */
function sortedKeys(value: object): string[] {
  const keys = Object.keys(value);
  if (keys.length > FEW_KEYS) return keys.sort();
  for (let next = 1; next < keys.length; next++) {
    const key = keys[next] as string;
    let place = next;
    for (; place > 0 && (keys[place - 1] as string) > key; place--) keys[place] = keys[place - 1] as string;
    keys[place] = key;
  }
  return keys;
}

/** The hash must not depend on the order in which a store or a parser hands back an object's keys. */
function withSortedKeys(value: unknown): unknown {
  if (value === null || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  let sorted: Record<string, unknown> = {};
  for (const key of sortedKeys(value)) {
    const field = withSortedKeys((value as Record<string, unknown>)[key]);
    // Assigning to this one key would leave it out of the hash.
    if (key === '__proto__') sorted = { ...sorted, [key]: field };
    else sorted[key] = field;
  }
  return sorted;
}
