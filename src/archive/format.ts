import * as z from 'zod';
import { digestOf, JournalEntry } from '../engine/journal.ts';
import { Post } from '../protocol/api/posts.ts';
import { Rulebook, RulesSection } from '../protocol/rulebook.ts';
import { Setup } from '../protocol/setup.ts';

export const FORMAT = 'deathpost-archive';
/** A version only adds optional fields and new types to the one before, so one schema reads them all. */
export const VERSION = 2;

/** In UTC and to the millisecond, so that it comes back from any store as it went in. */
const time = z.iso.datetime({ precision: 3 });

/** Private messages to the host have an id that an archive cannot hold. */
const ArchivedFeed = z.object({
  id: z.string().regex(/^(thread|graveyard|pm-\d\d?|room-[\w-]{1,60})$/),
  posts: z
    .array(Post.extend({ time, edited: time.optional() }))
    .refine((posts) => posts.every(({ number }, place) => number === place + 1)),
});
export type ArchivedFeed = z.infer<typeof ArchivedFeed>;

/** The roster, the roles, the entropy and the outcome are in the journal alone. */
export const Archive = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1).max(VERSION),
  title: z.string(),
  description: z.string(),
  kind: z.enum(['hosted', 'practice', 'relay']),
  hosts: z.array(z.string()),
  setup: Setup,
  /** With `rulesPage`, all that it takes to show the game where its rules are not installed. */
  rulebook: Rulebook,
  rulesPage: z.array(RulesSection),
  commitment: z.string(),
  seed: z.string(),
  journal: z.array(JournalEntry.extend({ time })),
  feeds: z.array(ArchivedFeed).refine((feeds) => new Set(feeds.map(({ id }) => id)).size === feeds.length),
  /** The chain's last link: a hash of everything else in the file. */
  seal: z.string(),
});
export type Archive = z.infer<typeof Archive>;

export type Contents = Omit<Archive, 'format' | 'version' | 'seal'>;

export function sealOf({ journal, seal: _, ...rest }: Omit<Archive, 'seal'> & { seal?: string }): string {
  return digestOf(journal.at(-1)?.hash ?? rest.commitment, rest);
}

/** Whatever the format does not declare is dropped, and the keys take the format's order. An import keeps its version. */
export function sealed(contents: Contents): Archive {
  const archive = Archive.parse({ version: VERSION, ...contents, format: FORMAT, seal: '' });
  return { ...archive, seal: sealOf(archive) };
}

/** JSON with a line for each journal entry and each post, so that it can be searched and compared by line. */
export function archiveText(archive: Archive): string {
  const lines = (items: readonly string[]): string => `[\n${items.join(',\n')}\n]`;
  const each = (items: readonly unknown[]): string => lines(items.map((item) => JSON.stringify(item)));
  const long: Record<string, string> = {
    journal: each(archive.journal),
    feeds: lines(archive.feeds.map(({ id, posts }) => `{"id":"${id}","posts":${each(posts)}}`)),
  };
  const fields = Object.entries(archive).map(([key, value]) => `"${key}": ${long[key] ?? JSON.stringify(value)}`);
  return `{\n${fields.join(',\n')}\n}\n`;
}
