import type { PublicNotice, Room } from '../protocol/notice.ts';
import type { Hand, Table } from '../protocol/picture.ts';
import type { Rulebook } from '../protocol/rulebook.ts';
import type { SeatId } from '../protocol/setup.ts';
import { tradeOf } from './bots/book-knowledge.ts';
import { claimsToMake, untold } from './bots/claiming.ts';
import { createListener, type Heard } from './bots/hearing.ts';
import { BLUFFS, HUDDLES, LAST_WORDS, PLOTS } from './bots/lines.ts';
import { Memory } from './bots/memory.ts';
import { bluffToPost, isSidesKill, ordersToGive } from './bots/orders.ts';
import { replyTo } from './bots/replies.ts';
import { bestOf, hashOf, seededRandom } from './bots/seeded.ts';
import { claimWords, freshLine, line, moveWords, type Speaker, voteWords } from './bots/speech.ts';
import { SMART } from './bots/styles.ts';
import type { Intent } from './bots/types.ts';
import { alliesOf, deadlyCount, isGuilty, ownJob } from './bots/view.ts';
import { votesToCast } from './bots/voting.ts';

/** Enough for the largest Deathmatch. None is an everyday word, or close to another. */
export const BOT_NAMES: readonly string[] = (
  'Agnes Bruno Clara Dmitri Edith Felix Greta Hugo Imelda Jasper Kiko Lionel Mabel Nestor Odette ' +
  'Percy Quentin Rosalind Silas Tabitha Ulric Velma Wendell Ximena Yusuf Zelda Ambrose Beatrix Conrad Dolores'
).split(' ');

export type BotPost = { seat: SeatId; text: string; room?: string | null };

type BotSituation = {
  rulebook: Rulebook;
  table: Table;
  hand: Hand;
  /** Every public notice so far. */
  notices: readonly PublicNotice[];
  seed: string;
  /** The seats that bots do not hold. */
  people: readonly SeatId[];
  /** Oldest first: the thread's posts by players and, marked with `room`, those of this seat's rooms. */
  posts: readonly BotPost[];
  /** Whether the day is about to close. */
  isDeadline?: boolean;
};

export type BotMessage = { channel: 'thread' | 'pm'; text: string } | { channel: 'room'; room: string; text: string };

/** Reading every post would be most of a bot's work, and other bots' posts matter only if they claim something. */
const BOT_CLAIM = /I am (?:the|an?) |I saw | is (?:not )?(?:Mafia|a robot|guilty|innocent)/;
/** A first game should last long enough to teach something. */
const ROUNDS_OF_GRACE = 2;

type HeardPost = BotPost & Heard;
type Bot = Speaker & { people: readonly SeatId[] };

/**
 * What one bot would write now; nothing if it has nothing new to do. Bots answer one another, so ask each in turn,
 * with what the others have just written, until all are quiet. They remember claims only from the posts given.
 */
export function botMessages(situation: BotSituation): BotMessage[] {
  const { rulebook, table, hand, notices, seed, people, posts, isDeadline = false } = situation;
  if (!table.phase || (hand.voice !== 'living' && hand.voice !== 'last-words' && hand.moves.length === 0)) return [];
  const memory = new Memory(rulebook);
  for (const notice of notices) memory.hear(notice);
  const spared = table.phase.round <= ROUNDS_OF_GRACE ? people : [];
  const transcript = posts.map(({ text }) => text).join('\n');
  const view = { memory, hand, people, spared, seed: hashOf(seed), style: SMART, transcript };
  const listen = createListener(memory);
  const heard = posts
    .filter(({ seat, text }) => !isBot(view, seat) || seat === hand.seat || BOT_CLAIM.test(text))
    .map((post) => ({ ...post, ...listen(post.seat, post.text) }));
  const thread = heard.filter(({ room }) => !room);
  for (const claim of thread.flatMap(({ claims }) => claims)) memory.hearClaim(claim);

  const ordersFor = (): Intent[] =>
    ordersToGive(view)
      .filter((order) => !isInAPersonsHands(view, order))
      .map((order) => heeding(view, order, heard))
      .filter(({ act, target }) => hand.standing[act] !== target);
  const sent = (order: Intent): BotMessage => ({ channel: 'pm', text: moveWords(view, hand.moves, order) });
  if (hand.voice !== 'living') {
    const farewell: BotMessage[] = hand.voice === 'last-words' ? [{ channel: 'thread', text: lastWords(view) }] : [];
    return [...farewell, ...ordersFor().map(sent)];
  }
  const isFirstVote = !deadlyCount(memory)?.votes.some(({ voter }) => voter === hand.seat);
  const { paragraphs, votes } = table.threadOpen ? speak(view, thread, isDeadline) : { paragraphs: [], votes: [] };
  const orders = isDeadline ? [] : ordersFor();

  const messages: BotMessage[] = [];
  if (paragraphs.length > 0) messages.push({ channel: 'thread', text: paragraphs.join('\n\n') });
  messages.push(...orders.map(sent));
  const room = hand.rooms.findLast((each) => isAmongFriends(view, each));
  const aside = roomTalk(view, orders, isFirstVote ? votes[0] : undefined);
  if (room && aside) messages.push({ channel: 'room', room: room.id, text: aside });
  return messages;
}

/** Neighbors share a room too, and may be anything. */
function isAmongFriends(view: Bot, { members, closed }: Room): boolean {
  const living = members.filter((seat) => view.memory.isAlive(seat));
  return !closed && living.length > 1 && living.every((seat) => alliesOf(view).includes(seat));
}

function speak(
  view: Bot,
  thread: readonly HeardPost[],
  isDeadline: boolean,
): { paragraphs: string[]; votes: Intent[] } {
  const { memory } = view;
  const claims = claimsToMake(view);
  const claimed = claimWords(view, claims);
  for (const claim of claims) memory.hearClaim(claim);
  const votes = votesToCast(view, isDeadline);
  const bluff = bluffToPost(view);
  const paragraphs = [
    claimed || (votes.length === 0 && reply(view, thread)),
    ...votes.map((vote) => voteWords(view, vote)),
    bluff && `${freshLine(view, BLUFFS)}\n${moveWords(view, memory.table.moves, bluff)}`.trim(),
  ];
  return { paragraphs: paragraphs.flatMap((paragraph) => paragraph || []), votes };
}

function isBot({ people }: Bot, seat: SeatId): boolean {
  return !people.includes(seat);
}

/** Only people are answered, and only once, or the bots would talk for ever. */
function reply(view: Bot, thread: readonly HeardPost[]): string | null {
  const { memory, hand } = view;
  const post = thread.findLast(({ seat }) => seat === hand.seat || !isBot(view, seat));
  if (!post || post.seat === hand.seat || !memory.isAlive(post.seat)) return null;
  const bots = memory.living.filter((seat) => isBot(view, seat) && !post.named.includes(seat));
  return replyTo(view, post.seat, post, bestOf(bots, seededRandom(0, post.text)) === hand.seat);
}

function isKill(view: Speaker, { act }: Intent): boolean {
  return view.hand.moves.some((move) => move.act === act && isSidesKill(view, move));
}

/** A team has one kill, and a bot does not take it from a person who has sent it. */
function isInAPersonsHands(view: Bot, order: Intent): boolean {
  return (
    isKill(view, order) && Object.values(view.hand.details ?? {}).some(({ by }) => by !== undefined && !isBot(view, by))
  );
}

/** A person who names a mark in the team's room gets their way. */
function heeding(view: Bot, order: Intent, posts: readonly HeardPost[]): Intent {
  if (!isKill(view, order)) return order;
  const allies = alliesOf(view);
  const wish = posts.findLast(
    ({ room, seat }) => room && !isBot(view, seat) && allies.includes(seat) && view.memory.isAlive(seat),
  );
  const target = wish?.named.findLast((seat) => view.memory.isAlive(seat) && !allies.includes(seat));
  return target === undefined ? order : { ...order, target, reason: { why: 'accused' } };
}

function roomTalk(view: Speaker, orders: readonly Intent[], firstVote: Intent | undefined): string | null {
  if (!isGuilty(view)) return firstVote ? freshLine(view, HUDDLES, { target: firstVote.target }) : null;
  const hit = orders.find((order) => isKill(view, order));
  return hit ? line(view, PLOTS[hit.reason.why] ?? PLOTS.hunch, { target: hit.target }) : null;
}

function lastWords(view: Speaker): string {
  const secrets = !isGuilty(view) && tradeOf(ownJob(view)) ? untold(view) : [];
  return `${line(view, LAST_WORDS)} ${claimWords(view, secrets)}`.trim();
}
