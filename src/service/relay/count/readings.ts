import { type Author, identifyAuthors } from '../../../forums/count/authors.ts';
import type { Declaration } from '../../../protocol/declaration.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import { type ReadingContext, readProse } from '../../../reader/declarations.ts';
import { createNameMatcher, type NamedPlayer } from '../../../reader/names.ts';
import { inWorker } from '../../workers/pool.ts';
import { type CopiedPost, proseOf } from '../copy/post.ts';

/** Work this small costs less than its trip to a worker. */
const FEW = 100;
const FEW_LETTERS = 20_000;

/** All that the reading of a thread depends on. `most` is how many declarations of a post are worth keeping. */
export type ReadingRules = Omit<ReadingContext, 'author' | 'channel'> & { nonPlayers: string[]; most: number };
type Text = Pick<CopiedPost, 'author' | 'words' | 'bold'> & { seat: SeatId | null };

/** Those who are left out are strangers. */
export function findAuthors(
  players: readonly NamedPlayer[],
  nonPlayers: string[],
  names: string[],
): [string, Author][] {
  const matcher = createNameMatcher(players);
  const hosts = nonPlayers.filter((name) => !matcher.names.some(({ lowered }) => lowered === name.toLowerCase()));
  const posts = names.map((author, number) => ({ number, author, text: '' }));
  return [...identifyAuthors({ players: [...players], hosts, posts }, matcher)].filter(
    ([, { kind }]) => kind !== 'outsider',
  );
}

export function readTexts({ nonPlayers, most, ...context }: ReadingRules, texts: readonly Text[]): Declaration[][] {
  return texts.map((text) => {
    // A sentence names its own author, so a stranger's is read as if they had a seat.
    const players = text.seat === null ? [...context.players, { name: text.author }] : context.players;
    const author = text.seat ?? context.players.length;
    return readProse(proseOf(text), { ...context, players, author, channel: 'thread' }).slice(0, most);
  });
}

const findAuthorsInWorker = inWorker(import.meta.url, findAuthors);
const readTextsInWorker = inWorker(import.meta.url, readTexts);

/** Who wrote each post of a copy, and what it declares. Each is worked out once, and off the main thread. */
export class Readings {
  static readonly #kept = new WeakMap<readonly CopiedPost[], { key: string; readings: Readings }>();
  readonly #declared = new Map<CopiedPost, Declaration[]>();

  private constructor(
    private readonly rules: ReadingRules,
    private readonly authors: ReadonlyMap<string, Author>,
  ) {}

  static async of(rules: ReadingRules, posts: readonly CopiedPost[]): Promise<Readings> {
    const key = JSON.stringify(rules);
    const kept = Readings.#kept.get(posts);
    if (kept?.key === key) return kept.readings;
    const names = [...new Set(posts.map(({ author }) => author))];
    const find = names.length > FEW ? findAuthorsInWorker : findAuthors;
    const readings = new Readings(rules, new Map(await find(rules.players, rules.nonPlayers, names)));
    Readings.#kept.set(posts, { key, readings });
    return readings;
  }

  authorOf({ author }: CopiedPost): Author {
    return this.authors.get(author) ?? { kind: 'outsider' };
  }

  /** The living player who surely wrote a post. */
  seatOf(post: CopiedPost): SeatId | null {
    const author = this.authorOf(post);
    return author.kind === 'player' && !author.guessed ? author.seat : null;
  }

  async readAhead(posts: readonly CopiedPost[]): Promise<void> {
    const unread = posts.filter((post) => !this.#declared.has(post) && this.authorOf(post).kind !== 'voteless');
    const isSmall = unread.length <= FEW && unread.reduce((sum, { words }) => sum + words.length, 0) <= FEW_LETTERS;
    const found = await (isSmall ? readTexts : readTextsInWorker)(this.rules, unread.map(this.#textOf));
    for (const [index, post] of unread.entries()) this.#declared.set(post, found[index] ?? []);
  }

  /** A post that was not read ahead is read now. */
  declarationsIn(post: CopiedPost): Declaration[] {
    if (this.authorOf(post).kind === 'voteless') return [];
    const declarations = this.#declared.get(post) ?? readTexts(this.rules, [this.#textOf(post)]).flat();
    this.#declared.set(post, declarations);
    return declarations;
  }

  readonly #textOf = (post: CopiedPost): Text => {
    const { author, words, bold } = post;
    return { author, words, bold, seat: this.seatOf(post) };
  };
}
