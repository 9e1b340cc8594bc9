import { hash as digest } from 'node:crypto';
import { decide, type Step } from '../../../engine/decide.ts';
import { textToHash } from '../../../engine/journal.ts';
import type { State } from '../../../engine/state.ts';
import { unquotedCommand, unquotedNotice } from '../../../engine/unquoted.ts';
import type { NotificationKind } from '../../../protocol/api/notifications.ts';
import type { GameEvent, Post } from '../../../protocol/api/posts.ts';
import type { Command } from '../../../protocol/command.ts';
import { feedOfNotice, roomFeed, THREAD } from '../../../protocol/feeds.ts';
import type { Addressed, Receipt } from '../../../protocol/notice.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import { rulesetFor, rulesetOf } from '../../../rulesets/registry.ts';
import type { JournalRow } from '../../../store/games.ts';
import type { Tx } from '../../../store/transaction.ts';
import { type Context, isoTime } from '../../context.ts';
import type { News } from '../../notify.ts';
import type { Counters, Game, GameInfo, Member, PhaseClock, Play } from './game.ts';
import { withPatch } from './hydras.ts';
import { withNotice } from './journal.ts';
import type { Audience } from './live.ts';

export type NewPost = { feed: string; post: Post; request?: { id: string; receipts: Receipt[] } };

/** What a command would lead to. Nothing is changed. */
export function tryCommand({ chance }: Context, game: Game, command: Command, state: State = game.play.state): Step {
  const entropy = command.type === 'deal' ? command.entropy : game.play.table.entropy;
  let dice: ReturnType<typeof chance.dice> | undefined;
  return decide(rulesetOf(game.info.setup.rules), state, command, (request) => {
    dice ??= chance.dice(game.seed, entropy);
    return dice(request);
  });
}

/** A game in the middle of one write, with all that the write will store and send. */
export class GameChange implements Game {
  readonly id: string;
  readonly seed: string;
  now: number;
  readonly counters: Counters;
  info: GameInfo;
  play: Play;
  readonly entries: JournalRow[] = [];
  readonly posts: NewPost[] = [];
  readonly events: GameEvent[] = [];
  readonly news: News[] = [];
  /** Those whose picture has changed in a way that no other event tells. */
  stale: Audience = [];

  constructor(
    public context: Context,
    readonly tx: Tx,
    readonly before: Game,
  ) {
    const { id, seed, info, play, counters } = before;
    this.id = id;
    this.seed = seed;
    this.info = info;
    this.play = play;
    this.counters = { ...counters, feeds: { ...counters.feeds }, activity: { ...counters.activity } };
    this.now = Math.max(context.clock.now(), counters.time);
  }

  /** For the next of several posts that share this change, each of which has its own time. */
  carryOn(context: Context): void {
    this.context = context;
    this.now = Math.max(context.clock.now(), this.counters.time);
  }

  /** `seenBy` must be no wider than those who may know of the change, for it wakes them. */
  amend(patch: Partial<GameInfo>, seenBy: Audience = 'all'): void {
    this.info = { ...this.info, ...patch };
    this.stale = seenBy === 'all' || this.stale === 'all' ? 'all' : [...this.stale, ...seenBy];
  }

  amendClock(patch: Partial<PhaseClock>, seenBy?: Audience): void {
    this.amend({ clock: { ...this.info.clock, ...patch } }, seenBy);
  }

  amendMember({ account }: Member, patch: Partial<Member>, seenBy?: Audience): void {
    this.amend({ members: withPatch(this.info.members, account, patch) }, seenBy);
  }

  nextNumber(feed: string): number {
    return (this.counters.feeds[feed] ?? 0) + 1;
  }

  addPost(
    feed: string,
    said: Pick<Post, 'kind' | 'author' | 'seat' | 'text' | 'notice'>,
    request?: NewPost['request'],
  ): Post {
    const number = this.nextNumber(feed);
    const phase = this.play.table.phase?.label ?? null;
    const post = { number, ...said, time: isoTime(this.now), phase, removed: null };
    this.counters.feeds[feed] = number;
    if (feed === THREAD) this.counters.time = this.now;
    this.posts.push({ feed, post, request });
    this.events.push({ type: 'post', feed, post });
    return post;
  }

  /** `page` follows the game's own path. The text must hold no secret. */
  notify(members: readonly Pick<Member, 'account'>[], kind: NotificationKind, text: string, page = ''): void {
    if (this.info.kind === 'practice' || members.length === 0) return;
    const accounts = members.map(({ account }) => account);
    const game = { id: this.id, title: this.info.hosting.title };
    this.news.push({ accounts, kind, game, text, path: `/games/${this.id}${page}`, time: this.now });
  }

  /** Puts a command to the rules and journals what comes of it. `step` is for a caller who has tried it already. */
  run(command: Command, step: Step = tryCommand(this.context, this, command)): void {
    const { state, facts, notices, draws } = step;
    if (facts.length === 0 && notices.length === 0) return;
    const kept = notices.map((sent) =>
      typeof sent.to === 'number' ? { to: sent.to, notice: unquotedNotice(sent.notice) } : sent,
    );
    const content = { time: isoTime(this.now), command: unquotedCommand(command), facts, notices: kept, draws };
    const hash = digest('sha256', textToHash(this.play.head, content));
    this.play = { ...this.play, entries: this.play.entries + 1, head: hash, state };
    for (const addressed of notices) this.#deliver(addressed);
    const { entries: number, table } = this.play;
    const entry = JSON.stringify(Object.assign(content, { hash }));
    this.entries.push({ game: this.id, number, cursor: table.cursor, entry });
  }

  /** Puts an act that the rules do not care about on record, and in the thread. */
  note(action: string, text: string, reason = ''): void {
    this.run({ type: 'note', to: 'all', action, text, reason });
  }

  #deliver(addressed: Addressed): void {
    this.play = withNotice(this.play, addressed);
    const { to, notice } = addressed;
    if (to === 'backstage') return;
    if (to === 'all') {
      this.events.push({ type: 'table', cursor: this.play.table.cursor, notice });
      if (notice.type === 'eliminated') this.#shutRooms(notice.seat);
    } else {
      this.events.push({ type: 'hand', seat: to, cursor: this.play.hands[to]?.cursor ?? 0, notice });
      if (notice.type === 'receipt' && this.#showsInCount(notice.receipt)) return;
    }
    const feed = feedOfNotice(addressed);
    if (feed) this.#organizerSays(feed, notice);
  }

  #showsInCount({ counted, channel, act }: Receipt): boolean {
    return counted && channel === 'thread' && this.play.table.counts.some(({ ballot }) => ballot.id === act);
  }

  #organizerSays(feed: string, notice: Post['notice']): void {
    const author = rulesetFor(this.info.setup).book.organizer;
    this.addPost(feed, { kind: 'organizer', author, seat: null, text: '', notice });
  }

  #shutRooms(seat: SeatId): void {
    const feeds = this.play.hands[seat]?.rooms.map(({ id }) => roomFeed(id)) ?? [];
    const lengths = Object.fromEntries(feeds.map((feed) => [feed, this.counters.feeds[feed] ?? 0]));
    this.amend({ roomExits: { ...this.info.roomExits, [seat]: lengths } });
  }
}
