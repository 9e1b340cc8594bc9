import { pmFeed, roomFeed, THREAD } from '../../../protocol/feeds.ts';
import type { PublicNotice } from '../../../protocol/notice.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { type BotMessage, type BotPost, botMessages } from '../../../simulation/practice.ts';
import { journalAfter } from '../../../store/games.ts';
import { postsIn } from '../../../store/posts.ts';
import { tokenHash } from '../../tokens.ts';
import { speak } from '../posts/speech.ts';
import { accessTo } from '../state/access.ts';
import type { GameChange } from '../state/change.ts';
import type { Member } from '../state/game.ts';
import { publicNoticesIn } from '../state/journal.ts';
import { bookFor } from '../state/setups.ts';

const MOST_SWEEPS = 6;
/** These bound the work that one post can cause. */
const POSTS_REMEMBERED = 150;
const CHARACTERS_HEARD = 1000;

type Stored = { notices: PublicNotice[]; posts: { feed: string; seat: number | null; text: string }[] };

async function storedSoFar({ id, tx, play, before }: GameChange): Promise<Stored> {
  const feeds = new Set([THREAD, ...play.hands.flatMap(({ rooms }) => rooms.map((room) => roomFeed(room.id)))]);
  const posts: Stored['posts'] = [];
  for (const feed of feeds) {
    const span = { first: 1, last: before.counters.feeds[feed] ?? 0, order: 'desc' } as const;
    posts.push(...(await postsIn(tx.db, { game: id, feed }, span, POSTS_REMEMBERED)).reverse());
  }
  return { notices: publicNoticesIn(await journalAfter(tx.db, id, 'number', 0)), posts };
}

/** A bot is given what a person in its seat would see, and no more. */
function messagesOf(change: GameChange, bot: Member, stored: Stored, isDeadline: boolean): BotMessage[] {
  const hand = change.play.hands.find(({ seat }) => seat === bot.seat);
  if (!hand) return [];
  const written = [...stored.posts, ...change.posts.map(({ feed, post }) => ({ feed, ...post }))];
  const posts = written.flatMap(({ feed, seat, text }): BotPost[] => {
    const room = hand.rooms.find(({ id }) => roomFeed(id) === feed)?.id;
    const isHeard = seat !== null && (feed === THREAD || (room && accessTo(change, bot, feed)?.writable));
    return isHeard ? [{ seat, text: text.slice(0, CHARACTERS_HEARD), room }] : [];
  });
  const notices = [
    ...stored.notices,
    ...change.events.flatMap((event) => (event.type === 'table' ? event.notice : [])),
  ];
  const rulebook = bookFor(change, bot);
  return botMessages({
    rulebook,
    table: change.play.table,
    hand,
    notices,
    people: change.info.members.flatMap(({ bot, seat }) => (bot || seat === null ? [] : seat)),
    posts,
    isDeadline,
    seed: tokenHash(`bots ${change.seed}`),
  });
}

function send(change: GameChange, bot: Member, message: BotMessage): void {
  const own = message.channel === 'pm' ? pmFeed(bot.seat ?? 0) : THREAD;
  const feed = message.channel === 'room' ? roomFeed(message.room) : own;
  try {
    speak(change, bot, { feed, text: message.text, phase: change.play.state.phase.number });
  } catch (fault) {
    // A bot can be too late like anyone else, which is no reason to lose the person's post.
    if (!(fault instanceof Refusal)) throw fault;
  }
}

/** Asks each bot in turn, with what the others have just written, until all are quiet. */
export async function letBotsSpeak(change: GameChange, isDeadline = false): Promise<void> {
  const bots = change.info.members.filter(({ bot }) => bot);
  if (bots.length === 0 || change.info.stage !== 'playing') return;
  const stored = await storedSoFar(change);
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    const written = change.posts.length;
    for (const bot of bots)
      for (const message of messagesOf(change, bot, stored, isDeadline)) send(change, bot, message);
    if (change.posts.length === written) return;
  }
}

/** As a day that takes a majority is about to close without one, the bots settle on somebody. */
export async function letBotsAgree(change: GameChange): Promise<void> {
  const { counts, decided } = change.play.state;
  if (!decided && counts.some(({ ballot }) => ballot.majorityDecides)) await letBotsSpeak(change, true);
}
