import type { Step } from '../../../engine/decide.ts';
import { countsInRoom } from '../../../engine/orders.ts';
import { warnInLastWords, warnInRoom } from '../../../engine/reminders.ts';
import { rosterOf } from '../../../engine/state.ts';
import { Turn } from '../../../engine/turn.ts';
import type { Post } from '../../../protocol/api/posts.ts';
import type { CommandOf } from '../../../protocol/command.ts';
import type { Declaration } from '../../../protocol/declaration.ts';
import { roomFeed, THREAD } from '../../../protocol/feeds.ts';
import type { Receipt } from '../../../protocol/notice.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import { venueOf } from '../../../protocol/venue.ts';
import type { ReadingContext } from '../../../reader/declarations.ts';
import { readSaying } from '../../../reader/saying.ts';
import { rulesetFor } from '../../../rulesets/registry.ts';
import type { Context } from '../../context.ts';
import { isHeld } from '../clock/clock.ts';
import { keepSeat } from '../clock/prods.ts';
import { type FeedAccess, numberedFor, requireFeed } from '../state/access.ts';
import { signatureOf } from '../state/anonymity.ts';
import { type GameChange, tryCommand } from '../state/change.ts';
import { noteDeaths } from '../state/ending.ts';
import type { Game, Member } from '../state/game.ts';
import { headOf } from '../state/hydras.ts';
import { alertReaders } from './alerts.ts';
import { refuseAllButVotes } from './muting.ts';
import { countPost, refuseOverCap } from './post-cap.ts';
import { declarationsIn, LONGEST_READ_IN_PLACE, type ReadAhead, readAhead } from './read-ahead.ts';

/** Each one is journaled, answered and sent to everyone who is watching. */
export const MOST_DECLARATIONS = 50;

export type Message = { feed: string; text: string; phase: number; read?: ReadAhead };
export type Posted = { post: Post; receipts: Receipt[] };

type Hearing = {
  access: FeedAccess;
  kind: Post['kind'];
  receipts: Receipt[];
  ruling?: { command: CommandOf<'say'>; step: Step };
};

export function refuseExcess({ length }: readonly Declaration[]): void {
  if (length <= MOST_DECLARATIONS) return;
  const limit = `A post can hold ${MOST_DECLARATIONS} votes and orders, and this has ${length}.`;
  throw new Refusal('too-large', `${limit} Keep those that you mean, and put the rest in a quote.`);
}

function whyUnwritable({ kind }: FeedAccess, member: Member | undefined): string {
  if (kind !== 'thread') return 'You can read this, but not write in it.';
  return member ? 'Only players and hosts post here until the game is over.' : 'Sign up or follow the game to post.';
}

/** Whatever is not the thread is read as a PM would be. */
function readingContext({ play: { state } }: Game, author: SeatId, feed: string): ReadingContext {
  const { grammar } = rulesetFor(state.setup);
  return { grammar, players: rosterOf(state), author, channel: feed === THREAD ? 'thread' : 'pm' };
}

/** The message, with its declarations if it is long enough to be worth reading before the game is locked. */
export async function withReading(game: Game, member: Member | undefined, message: Message): Promise<Message> {
  const seat = member?.seat ?? null;
  if (seat === null || message.text.length <= LONGEST_READ_IN_PLACE) return message;
  return { ...message, read: await readAhead(message.text, readingContext(game, seat, message.feed)) };
}

/** Once the game is over anyone may talk, and a vote that crossed with the end would pass for talk, unanswered. */
function refuseIfOvertaken(game: Game, author: SeatId, message: Message): void {
  if (game.play.state.stage !== 'over' || message.phase === 0) return;
  if (declarationsIn(message, readingContext(game, author, THREAD)).length === 0) return;
  throw new Refusal('too-late', 'The game has ended, so this was not sent. Read how before you send it again.');
}

/** The room's id, if the message holds an order that its author's team may give there. */
function roomThatCounts(game: Game, author: SeatId | null, access: FeedAccess, message: Message): string | undefined {
  const { state, hands } = game.play;
  const room = author === null ? undefined : hands[author]?.rooms.find(({ id }) => roomFeed(id) === access.id)?.id;
  if (author === null || room === undefined || !access.writable) return undefined;
  const turn = new Turn(rulesetFor(state.setup), state, () => 0);
  const counts = ({ act, doubt }: Declaration): boolean => !doubt && countsInRoom(turn, author, room, act);
  return declarationsIn(message, readingContext(game, author, message.feed)).some(counts) ? room : undefined;
}

/** Otherwise a room is read only to warn that nothing in it counts, and so are last words. */
function warningsIn(game: Game, author: SeatId, message: Message): Receipt[] {
  const { state } = game.play;
  const ruleset = rulesetFor(state.setup);
  const found = declarationsIn(message, readingContext(game, author, message.feed));
  const warn = message.feed === THREAD ? warnInLastWords : warnInRoom;
  return warn(new Turn(ruleset, state, () => 0), author, found.slice(0, MOST_DECLARATIONS));
}

/** What a message would be and do, or a refusal. Nothing is changed. */
export function hear(context: Context, game: Game, member: Member | undefined, message: Message): Hearing {
  const { feed, text, phase } = message;
  const { state } = game.play;
  const access = requireFeed(game, member, feed);
  const seat = state.stage === 'over' ? null : (member?.seat ?? null);
  const room = roomThatCounts(game, seat, access, message);
  const channel = feed === THREAD ? 'thread' : room || (access.kind === 'pm' && access.writable) ? 'pm' : null;
  const { threadIsHere } = venueOf(game.info);
  if (!threadIsHere && channel === 'thread' && state.stage !== 'over') {
    throw new Refusal('forbidden', "This game's thread is on its forum. Post there.");
  }
  if (!member || seat === null || channel === null) {
    if (!access.writable) throw new Refusal('forbidden', whyUnwritable(access, member));
    if (channel === 'thread' && typeof member?.seat === 'number') refuseIfOvertaken(game, member.seat, message);
    const isFromHost = channel === 'thread' && (state.stage === 'dealt' || state.stage === 'playing');
    const receipts = access.kind === 'room' && seat !== null ? warningsIn(game, seat, message) : [];
    return { access, kind: isFromHost ? 'announcement' : 'post', receipts };
  }

  const voice = channel === 'thread' ? state.seats[seat]?.voice : 'living';
  const kind = voice === 'last-words' || voice === 'ghost' ? voice : 'post';
  const reading = readingContext(game, seat, feed);
  const post = channel === 'thread' || room ? access.last + 1 : null;
  const place = { phase, post, ...(!threadIsHere && { writtenAt: context.clock.now() }) };
  const saying = readSaying(text, reading, place, declarationsIn(message, reading));
  const command = voice === 'living' ? { ...saying, ...(room && { room }) } : { ...saying, declarations: [] };
  const { declarations } = command;
  refuseExcess(declarations);
  if (declarations.length > 0 && game.info.clock.halt === 'broken') {
    throw new Refusal('conflict', 'A fault has halted the game, so this was not sent. Wait for the host to resume it.');
  }
  if (declarations.length > 0 && (isHeld(game) || game.info.clock.awaitsPosts)) {
    throw new Refusal('too-late', `${state.phase.label} has closed, so this was not sent. Wait for its result.`);
  }
  const step = tryCommand(context, game, command);
  const receipts = step.notices.flatMap(({ notice }) => (notice.type === 'receipt' ? [notice.receipt] : []));
  const sent = { text, author: seat, declarations, receipts };
  if (voice === 'last-words') receipts.push(...warningsIn(game, seat, message));
  if (channel === 'thread' && member.muted) refuseAllButVotes(state, reading.grammar, sent);
  if (channel === 'thread') refuseOverCap(game, member, context.clock.now(), reading.grammar, sent);
  return { access, kind, receipts, ruling: { command, step } };
}

/** The one way that a person or a bot posts. A refusal leaves the change as it was. */
export function speak(change: GameChange, member: Member | undefined, message: Message, request?: string): Posted {
  const { feed, text } = message;
  const { access, kind, receipts, ruling } = hear(change.context, change, member, message);
  if (!member || !text) throw new Refusal('invalid', 'This post is empty. Write something first.');
  const said = { kind, ...signatureOf(change, member, access), text, notice: null };
  const post = change.addPost(feed, said, request ? { id: request, receipts } : undefined);
  if (ruling) change.run(ruling.command, ruling.step);
  if (ruling?.step.facts.some(({ type }) => type === 'eliminated')) noteDeaths(change);
  if (feed === THREAD) {
    const { activity } = change.counters;
    activity[headOf(member)] = { posts: (activity[headOf(member)]?.posts ?? 0) + 1, last: change.now };
    countPost(change, member);
    if (member.vacancy === 'missed') keepSeat(change, member);
  }
  alertReaders(change, member, access, post);
  return { post: numberedFor(access, post), receipts };
}
