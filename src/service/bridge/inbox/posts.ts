import type { Checked } from '../../../protocol/api/index.ts';
import type { Message } from '../../../protocol/carrying.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { readCommands } from '../../../reader/commands.ts';
import { declaringPosts, type MessageRow, messagesAmong, updateMessage } from '../../../store/carried-messages.ts';
import { carriedGame, updateCarriedGame } from '../../../store/couriers.ts';
import { publicParcels } from '../../../store/parcels.ts';
import type { Context } from '../../context.ts';
import { noSuchGame } from '../../games/state/access.ts';
import type { GameChange } from '../../games/state/change.ts';
import { hostsOf, nameInGame } from '../../games/state/game.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import { tokenHash } from '../../tokens.ts';
import { postBoardIfDue } from '../outbox/board.ts';
import { noteActivity } from '../people.ts';
import { amendBridge, bridgeOf, type Carrier, memberFor, placeOf } from '../state.ts';
import { declarationsIn, proseIn } from './sayings.ts';
import { catchUp, keep } from './turns.ts';

type Reading = Checked<'POST /courier/games/:game/posts', 'body'>;

const keyOf = ({ id: game }: GameChange, { id }: Pick<Message, 'id'>): string => `${game} ${id}`;

/** A hash of the votes and orders in a player's post, or null if it has none. */
function declaredIn(change: GameChange, post: Message): string | null {
  if ((memberFor(change, post.author)?.seat ?? null) === null) return null;
  const found = declarationsIn(change, post.author, proseIn(change, post), 'thread');
  return found.length > 0 ? tokenHash(JSON.stringify(found.map(({ said, bold }) => [said, bold]))) : null;
}

/** The platform's own number where that rises, which after deletions it may not. */
export function numberPost(change: GameChange, shown = 0): number {
  const lastPost = Math.max(shown, bridgeOf(change).lastPost + 1);
  amendBridge(change, { lastPost });
  return lastPost;
}

function tellAll(change: GameChange, text: string): void {
  change.note('changed-post', text);
  change.notify(hostsOf(change.info), 'host', text, '/desk');
}

async function takeNew(change: GameChange, post: Message): Promise<void> {
  const { id, author, time, body, format, url = null } = post;
  const number = numberPost(change, post.number);
  noteActivity(change, author, time);
  const prose = proseIn(change, post);
  const declared = declaredIn(change, post);
  const voice = change.play.hands[memberFor(change, author)?.seat ?? -1]?.voice;
  const commands = readCommands(prose, 'thread');
  const mayCount =
    (voice === 'last-words' && commands.length === 0) || declarationsIn(change, author, prose, 'thread').length > 0;
  const saying = { author, time, body, format, channel: 'thread', post: { id, number } } as const;
  const digest = tokenHash(body);
  await keep(change, { id: keyOf(change, post), number, digest, declared, url }, time, mayCount ? saying : null);
  for (const [index, typed] of commands.entries()) {
    await keep(change, { id: `${keyOf(change, post)} ${index}`, number, digest }, time, { id, author, time, ...typed });
  }
  if (declared && post.edited)
    tellAll(change, `Post #${number} was edited before it was first read, and counts as it was then.`);
}

async function checkEdit(change: GameChange, post: Message, row: MessageRow): Promise<void> {
  const digest = tokenHash(post.body);
  if (digest === row.digest) return;
  const declared = declaredIn(change, post);
  await updateMessage(change.tx.db, row, { digest, declared });
  const member = memberFor(change, post.author);
  if (declared === row.declared || !member) return;
  tellAll(
    change,
    `${nameInGame(change, member)} edited post #${row.number}. Its votes stand as they were first seen: a change takes a new post.`,
  );
}

/** The run is unbroken, so a post that was seen within its reach and is not in it has been deleted. */
async function checkDeletions(change: GameChange, known: readonly MessageRow[], isToTheEnd: boolean): Promise<void> {
  if (known.length === 0) return;
  const numbers = known.map(({ number }) => number);
  const last = isToTheEnd ? bridgeOf(change).lastPost : Math.max(...numbers);
  for (const row of await declaringPosts(change.tx.db, change.id, Math.min(...numbers), last)) {
    if (numbers.includes(row.number)) continue;
    await updateMessage(change.tx.db, row, { declared: null });
    tellAll(change, `Post #${row.number} was deleted. Its votes stand as they were first seen.`);
  }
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
  await checkDeletions(change, known, !more);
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
