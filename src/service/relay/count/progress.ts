import { type Author, identifyAuthors } from '../../../forums/count/authors.ts';
import type { Question } from '../../../protocol/api/relay.ts';
import type { Declaration } from '../../../protocol/declaration.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import { readProse } from '../../../reader/declarations.ts';
import { createNameMatcher, type NamedPlayer } from '../../../reader/names.ts';
import { rulesetOf } from '../../../rulesets/registry.ts';
import { MOST_DECLARATIONS } from '../../games/posts/speech.ts';
import { type Game, hostsOf } from '../../games/state/game.ts';
import { type CopiedPost, pictureOf, proseOf } from '../copy/post.ts';
import { relayOf } from '../hosting.ts';
import { openingLine } from '../rendering.ts';
import { estimateOf, isSurelyAfter, isSurelyBefore } from './timing.ts';

type Gap = Extract<Question, { type: 'gap' }>;
export type Saying = { seat: SeatId; declarations: Declaration[] };

/**
 * How a game's copy of its thread stands at one moment. It looks only at the public table, so that nothing
 * which the host is asked or shown can follow from a role.
 */
export class CountProgress {
  readonly #players: NamedPlayer[];
  readonly #authors: Map<string, Author>;

  constructor(
    private readonly game: Game,
    private readonly posts: readonly CopiedPost[],
  ) {
    const { info, play } = game;
    this.#players = play.table.seats.map(({ name, aliases, death }) => ({ name, aliases, out: death !== null }));
    const matcher = createNameMatcher(this.#players);
    const hosts = [...relayOf(game).outsiders, ...hostsOf(info).map(({ name }) => name)].filter(
      (name) => !matcher.names.some(({ lowered }) => lowered === name.toLowerCase()),
    );
    const authored = posts.map(({ number, author }) => ({ number, author, text: '' }));
    this.#authors = identifyAuthors({ players: this.#players, hosts, posts: authored }, matcher);
  }

  placeOf(serial: number | null): number {
    return this.posts.findIndex((post) => post.serial === serial);
  }

  /** The place of the first post that is neither read nor known to be older than the open phase. */
  get start(): number {
    const { through, window } = relayOf(this.game);
    const phase = this.game.play.state.phase.number;
    const older = this.posts.findLastIndex(({ arrivedIn }) => arrivedIn < phase);
    return Math.max(this.placeOf(through) + 1, window.first === null ? older + 1 : this.placeOf(window.first));
  }

  /** Whether anything in the thread can still count in this phase. At night nothing can. */
  get isListening(): boolean {
    const { info, play } = this.game;
    const isHeld = info.clock.halt === 'review' || info.clock.halt === 'broken';
    return info.stage === 'playing' && play.table.moves.length > 0 && !play.state.decided && !isHeld;
  }

  get unread(): CopiedPost[] {
    return this.isListening ? this.posts.slice(this.start) : [];
  }

  /** The unread posts that were made before the deadline, as far as times or the host's word tell. */
  get due(): CopiedPost[] {
    const { closed, last } = relayOf(this.game).window;
    const { unread } = this;
    if (closed === null) return unread;
    const isDue = (post: CopiedPost): boolean => post.serial === last || isSurelyBefore(post, closed);
    return unread.slice(0, unread.findLastIndex(isDue) + 1);
  }

  /** The unread posts that may have been made before the deadline. */
  get possible(): CopiedPost[] {
    const { closed } = relayOf(this.game).window;
    const { unread } = this;
    const due = this.due.length;
    const late = unread.findIndex((post, index) => index >= due && closed !== null && isSurelyAfter(post, closed));
    return late < 0 ? unread : unread.slice(0, late);
  }

  /** The unread posts that may have been made since the phase opened. */
  get openings(): CopiedPost[] {
    const { opened } = relayOf(this.game).window;
    const { possible } = this;
    return possible.slice(possible.findLastIndex((post) => isSurelyBefore(post, opened)) + 1);
  }

  /** The organizer's own words, posted by someone who is no player, or who hosts. */
  get deathpost(): CopiedPost | undefined {
    const { info, play } = this.game;
    const line = openingLine(play.state.phase.label);
    const mayOpen = ({ author }: CopiedPost): boolean => {
      const known = this.#authors.get(author);
      return known?.kind !== 'player' || hostsOf(info).some(({ seat }) => seat === known.seat);
    };
    return this.unread.find((post) => post.words.replace(/\s+/g, ' ').includes(line) && mayOpen(post));
  }

  /** What a post declares that could count now, with the host's rulings applied. */
  #declarationsIn(post: CopiedPost, author: SeatId): Declaration[] {
    const { grammar } = rulesetOf(this.game.info.setup.rules);
    const found = readProse(proseOf(post), { grammar, players: this.#players, author, channel: 'thread' });
    return found
      .filter(({ act }) => this.game.play.table.moves.some((move) => move.act === act))
      .map((declaration) => {
        const seat = post.rulings?.find(({ said }) => said === declaration.said)?.seat ?? null;
        const { act, bold, said, choice } = declaration;
        return choice === 'unclear' && seat !== null ? { act, bold, said, choice: seat } : declaration;
      });
  }

  #isReplaced(post: CopiedPost): boolean {
    const { window } = relayOf(this.game);
    const madeAt = estimateOf(post, window) ?? window.opened;
    return this.game.info.members.some(
      ({ name, standing, seatedAt }) =>
        standing === 'replaced' && seatedAt <= madeAt && name.toLowerCase() === post.author.toLowerCase(),
    );
  }

  /** The living player who surely wrote a post. */
  seatOf(post: CopiedPost): SeatId | undefined {
    const author = this.#authors.get(post.author);
    return author?.kind === 'player' && !author.guessed ? author.seat : undefined;
  }

  sayingIn(post: CopiedPost): Saying | null {
    const seat = this.seatOf(post);
    if (seat === undefined || this.#isReplaced(post)) return null;
    const declarations = this.#declarationsIn(post, seat);
    return declarations.length > 0 ? { seat, declarations } : null;
  }

  #questionOnAuthor(post: CopiedPost): Question[] {
    const author = this.#authors.get(post.author);
    if (!author || author.kind === 'voteless' || (author.kind === 'player' && !author.guessed)) return [];
    // A sentence names its own author, so it is read as if the stranger had a seat.
    const { grammar } = rulesetOf(this.game.info.setup.rules);
    const players = [...this.#players, { name: post.author }];
    const found = readProse(proseOf(post), { grammar, players, author: players.length - 1, channel: 'thread' });
    const candidates = author.kind === 'player' ? [author.seat] : [];
    return found.length > 0 ? [{ type: 'author', post: pictureOf(post), candidates }] : [];
  }

  /** `previous` is the post held just before it. */
  gapBefore(post: CopiedPost | undefined, previous: CopiedPost | undefined): Gap | undefined {
    if (!post || !previous || post.joined || post.serial === relayOf(this.game).window.first) return undefined;
    const [from, to] = [previous.shown + 1, post.shown - 1];
    return from <= to ? { type: 'gap', post: pictureOf(post), from, to } : undefined;
  }

  /** What must be settled before a post can be read. */
  questionsOn(post: CopiedPost, previous: CopiedPost | undefined): Question[] {
    const gap = this.gapBefore(post, previous);
    const isInDoubt = ({ act, choice, bold, said }: Declaration): boolean =>
      choice === 'unclear' &&
      !post.rulings?.some((ruling) => ruling.said === said) &&
      (bold || !this.game.play.table.counts.some(({ ballot }) => ballot.id === act && ballot.needsBold));
    const declarations = this.sayingIn(post)?.declarations ?? [];
    const unclear = declarations.length > MOST_DECLARATIONS ? [] : declarations.filter(isInDoubt);
    return [
      ...(gap ? [gap] : []),
      ...this.#questionOnAuthor(post),
      ...unclear.map(
        ({ said, candidates = [] }) => ({ type: 'name', post: pictureOf(post), said, candidates }) as const,
      ),
    ];
  }
}
