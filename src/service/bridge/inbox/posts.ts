import type { Checked } from '../../../protocol/api/index.ts';
import type { Message } from '../../../protocol/carrying.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { readCommands } from '../../../reader/commands.ts';
import { messagesAmong } from '../../../store/carried-messages.ts';
import { carriedGame, updateCarriedGame } from '../../../store/couriers.ts';
import { publicParcels } from '../../../store/parcels.ts';
import type { Context } from '../../context.ts';
import { noSuchGame } from '../../games/state/access.ts';
import type { GameChange } from '../../games/state/change.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import { tokenHash } from '../../tokens.ts';
import { postBoardIfDue } from '../outbox/board.ts';
import { noteActivity } from '../people.ts';
import { amendBridge, bridgeOf, type Carrier, memberFor, placeOf } from '../state.ts';
import { checkDeletions, checkEdit, declaredIn, reportEarlyEdit } from './changed-posts.ts';
import { declarationsIn, proseIn } from './sayings.ts';
import { slipIn } from './slips.ts';
import { catchUp, keep } from './turns.ts';

type Reading = Checked<'POST /courier/games/:game/posts', 'body'>;

const keyOf = ({ id: game }: GameChange, { id }: Pick<Message, 'id'>): string => `${game} ${id}`;

/** The platform's own number where that rises, which after deletions it may not. */
export function numberPost(change: GameChange, shown = 0): number {
  const lastPost = Math.max(shown, bridgeOf(change).lastPost + 1);
  amendBridge(change, { lastPost });
  return lastPost;
}

async function takeNew(change: GameChange, post: Message): Promise<void> {
  const { id, author, time, body, format, url = null } = post;
  const number = numberPost(change, post.number);
  noteActivity(change, author, time);
  const prose = proseIn(change, post);
  const declared = declaredIn(change, post);
  const voice = change.play.hands[memberFor(change, author)?.seat ?? -1]?.voice;
  const commands = readCommands(prose, 'thread');
  const declares = declarationsIn(change, author, prose, 'thread').length > 0;
  const mayCount = declares || (voice === 'last-words' && commands.length === 0);
  const asked = declares || commands.length > 0 ? commands : slipIn(change, author, prose);
  const saying = { author, time, body, format, channel: 'thread', post: { id, number } } as const;
  const digest = tokenHash(body);
  await keep(change, { id: keyOf(change, post), number, digest, declared, url }, time, mayCount ? saying : null);
  for (const [index, typed] of asked.entries()) {
    await keep(change, { id: `${keyOf(change, post)} ${index}`, number, digest }, time, { id, author, time, ...typed });
  }
  if (declared && post.edited) await reportEarlyEdit(change, post, declared);
}

async function takeIn(change: GameChange, { courier, self }: Carrier, reading: Reading): Promise<void> {
  const { db } = change.tx;
  const { messages, cursor, more, time, isRoutine } = reading;
  const carried = await carriedGame(db, change.id);
  if (carried?.courier !== courier) throw noSuchGame();
  if (placeOf(change).thread !== reading.thread) throw new Refusal('conflict', 'The game has moved to another thread.');
  const posts = messages.filter((post) => post.author.id !== self && post.time >= carried.since);
  const known = await messagesAmong(
    db,
    courier,
    posts.map((post) => keyOf(change, post)),
  );
  const rows = new Map(known.map((row) => [row.id, row]));
  await checkDeletions(change, messages, known, !more);
  for (const post of posts) {
    const row = rows.get(keyOf(change, post));
    await (row ? checkEdit(change, post, row) : takeNew(change, post));
  }
  const readTo = Math.max(carried.readTo, more ? 0 : time, ...messages.map((post) => post.time - Number(more)));
  const isWell = (await publicParcels(db, courier, change.id)).every(({ tried }) => tried === null);
  await updateCarriedGame(db, change.id, { cursor, readTo, readAt: change.now, ...(isWell && { trouble: null }) });
  if (isRoutine) change.amendClock({ heardTo: Math.min(readTo, change.now) }, []);
}

/** The posts and the cursor are stored in one write, so each post is taken once. */
export async function bringPosts(context: Context, carrier: Carrier, id: string, reading: Reading): Promise<void> {
  await changeGame(context, id, (change) => takeIn(change, carrier, reading));
  await catchUp(context, id);
  if (reading.isRoutine && !reading.more) await changeGame(context, id, postBoardIfDue);
}
