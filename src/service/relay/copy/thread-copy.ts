import { Refusal } from '../../../protocol/refusal.ts';
import type { Db } from '../../../store/database.ts';
import {
  dropForumPosts,
  dropThreadParts,
  forumPostsFrom,
  heardInParts,
  insertThreadPart,
  threadPart,
} from '../../../store/relay.ts';
import type { Context } from '../../context.ts';
import type { GameChange } from '../../games/state/change.ts';
import type { Game } from '../../games/state/game.ts';
import { readGame } from '../../games/state/loading.ts';
import { newId } from '../../tokens.ts';
import { createPause } from '../../workers/slices.ts';
import { amendRelay, relayOf } from '../hosting.ts';
import { type CopiedPost, partsOf, takeAmended } from './post.ts';

const OLD_ROWS_AT_ONCE = 200;
/** In characters. More than this is stored in several writes, so that none holds up another game's. */
const LARGEST_WRITE = 1_000_000;
const MOST_TRIES = 20;

/** `id` is null until it is stored. */
type Part = { id: string | null; json: string; posts: CopiedPost[] };
type Heard = [number: number, url: string | null];

export function busyCopy(): Refusal {
  return new Refusal('unavailable', 'Another change to the thread is under way. Try again in a moment.');
}

const partOf = (id: string | null, json: string): Part => ({ id, json, posts: JSON.parse(json) });
const heardIn = (posts: readonly CopiedPost[]): Heard[] =>
  posts.filter(({ heard }) => heard).map(({ number, url }) => [number, url ?? null]);

async function oldParts(db: Db, game: string): Promise<Part[]> {
  const pause = createPause();
  const parts: Part[] = [];
  for (;;) {
    const rows = await forumPostsFrom(db, game, parts.length * OLD_ROWS_AT_ONCE, OLD_ROWS_AT_ONCE);
    if (rows.length === 0) return parts;
    parts.push(partOf(null, `[${rows.join()}]`));
    await pause();
  }
}

/**
 * A relay game's copy of its thread, in the forum's order. It is stored in parts that never change, so a large change
 * is written bit by bit beforehand, and takes effect at once when the game's info lists the new parts.
 */
export class ThreadCopy {
  /** Change a post through `amendPost`. To add or remove posts, put another array here. */
  posts: readonly CopiedPost[];
  #parts: Part[];
  /** Stored, but not yet listed. */
  #staged: string[] = [];

  private constructor(
    private readonly game: string,
    parts: Part[],
  ) {
    this.#parts = parts;
    this.posts = parts.flatMap(({ posts }) => posts);
  }

  /** A game and its copy, of one moment. */
  static async load(context: Context, id: string): Promise<{ game: Game; copy: ThreadCopy }> {
    const { db } = context.store;
    const pause = createPause();
    const found = new Map<string, Part>();
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const game = await readGame(context, id);
      const ids = relayOf(game).parts;
      for (const part of ids?.filter((part) => !found.has(part)) ?? []) {
        const json = await threadPart(db, id, part);
        if (json !== undefined) found.set(part, partOf(part, json));
        await pause();
      }
      const parts = ids?.flatMap((part) => found.get(part) ?? []) ?? (await oldParts(db, id));
      // A write meanwhile drops what it replaces.
      const isWhole = ids ? parts.length === ids.length : !relayOf(await readGame(context, id)).parts;
      if (isWhole) return { game, copy: new ThreadCopy(id, parts) };
    }
    throw busyCopy();
  }

  /** The JSON of its parts, for a worker. */
  async toJson(): Promise<string[]> {
    await this.#pack();
    return this.#parts.map(({ json }) => json);
  }

  async replaceWith(jsons: readonly string[]): Promise<void> {
    const pause = createPause();
    const known = new Map(this.#parts.map((part) => [part.json, part]));
    this.#parts = [];
    for (const json of jsons) {
      this.#parts.push(known.get(json) ?? partOf(null, json));
      await pause();
    }
    this.posts = this.#parts.flatMap(({ posts }) => posts);
  }

  /** Stores all but the last little of what has changed. Call it before the game is locked. */
  async stage({ store }: Context): Promise<void> {
    await this.#pack();
    let [batch, size]: [Part[], number] = [[], 0];
    for (const part of this.#parts.filter(({ id }) => id === null)) {
      batch.push(part);
      size += part.json.length;
      if (size < LARGEST_WRITE) continue;
      await store.write((tx) => this.#insert(tx.db, batch));
      [batch, size] = [[], 0];
    }
  }

  /** For a change that was not saved. The copy is of no more use. */
  async abandon(context: Context): Promise<void> {
    if (this.#staged.length === 0) return;
    // A commit whose answer was lost may have listed them after all.
    const listed = relayOf(await readGame(context, this.game)).parts ?? [];
    const unlisted = this.#staged.filter((id) => !listed.includes(id));
    await context.store.write((tx) => dropThreadParts(tx.db, this.game, unlisted));
  }

  async save(change: GameChange): Promise<void> {
    const { db } = change.tx;
    await this.#pack();
    await this.#insert(db, this.#parts);
    const parts = this.#parts.flatMap(({ id }) => id ?? []);
    const before = relayOf(change).parts;
    if (before?.join() === parts.join()) return;
    if (!before) await dropForumPosts(db, this.game);
    const dropped = [...(before ?? []), ...this.#staged].filter((id) => !parts.includes(id));
    await dropThreadParts(db, this.game, dropped);
    amendRelay(change, { parts }, []);
    change.tx.afterCommit(() => this.#staged.splice(0));
  }

  async #insert(db: Db, parts: readonly Part[]): Promise<void> {
    for (const part of parts.filter(({ id }) => id === null)) {
      const id = newId();
      await insertThreadPart(db, { game: this.game, id, heard: JSON.stringify(heardIn(part.posts)), posts: part.json });
      part.id = id;
      this.#staged.push(id);
    }
  }

  async #pack(): Promise<void> {
    const pause = createPause();
    const known = new Map(this.#parts.map((part) => [part.posts[0], part]));
    this.#parts = [];
    for (const posts of partsOf(this.posts)) {
      const part = known.get(posts[0]);
      const isAmended = posts.filter(takeAmended).length > 0;
      const isSame = part?.posts.length === posts.length && posts.every((post, index) => post === part.posts[index]);
      this.#parts.push(isSame && !isAmended ? part : { id: null, json: JSON.stringify(posts), posts });
      await pause();
    }
  }
}

type HeardPost = { url: string | null; load(): Promise<CopiedPost | undefined> };

/** The posts that held a vote or an order, by number, without loading the rest of the copy. */
export async function heardPosts(db: Db, game: Game): Promise<Map<number, HeardPost>> {
  const { parts } = relayOf(game);
  const heard = new Map<number, HeardPost>();
  const add = (listed: readonly Heard[], posts: () => Promise<readonly CopiedPost[]>): void => {
    for (const [number, url] of listed) {
      heard.set(number, {
        url,
        load: async () => (await posts()).find((post) => post.heard && post.number === number),
      });
    }
  };
  for (const { posts } of parts ? [] : await oldParts(db, game.id)) add(heardIn(posts), async () => posts);
  for (const row of parts ? await heardInParts(db, game.id) : []) {
    const posts = async (): Promise<CopiedPost[]> => JSON.parse((await threadPart(db, game.id, row.id)) ?? '[]');
    if (parts?.includes(row.id)) add(JSON.parse(row.heard), posts);
  }
  return heard;
}
