import type { Account } from '../../../protocol/api/accounts.ts';
import type { Checked } from '../../../protocol/api/index.ts';
import { THREAD } from '../../../protocol/feeds.ts';
import { imagesNamedIn } from '../../../protocol/images.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { addUses } from '../../../store/images.ts';
import { type PostRow, postByRequest } from '../../../store/posts.ts';
import type { Context } from '../../context.ts';
import { storable } from '../../storable.ts';
import { letBotsSpeak } from '../play/bots.ts';
import { OverCap, postsLeft } from '../posts/post-cap.ts';
import { postOfRow } from '../posts/post-rows.ts';
import { LONGEST_READ_IN_PLACE } from '../posts/read-ahead.ts';
import { hear, type Message, type Posted, speak, withReading } from '../posts/speech.ts';
import { withinSuspension } from '../posts/suspension.ts';
import { admit, numberedFor, requireFeed } from '../state/access.ts';
import type { GameChange } from '../state/change.ts';
import type { Game, Member } from '../state/game.ts';
import { visitGame } from '../state/loading.ts';
import type { Arrival } from './arrivals.ts';
import { changeGame } from './change-game.ts';

type Preview = Checked<'POST /games/:game/feeds/:feed/preview', 'response'>;

function requestOf(account: Account, key: string): string {
  return `${account.id} ${key}`;
}

function postedOf(game: Game, member: Member | undefined, row: PostRow): Posted {
  const post = numberedFor(requireFeed(game, member, row.feed), postOfRow(row));
  return { post, receipts: JSON.parse(row.receipts ?? '[]') };
}

/** For a sender who got no answer. Unlike a retry, asking never posts. */
export async function findSent(context: Context, account: Account, id: string, key: string): Promise<Posted | null> {
  const { game, member } = await visitGame(context, id, { account });
  const row = await postByRequest(context.store.db, id, requestOf(account, key));
  return row ? postedOf(game, member, row) : null;
}

/** A retry with the same key is answered as the first try was, even after the phase has closed. */
export async function submitPost(
  context: Context,
  account: Account,
  id: string,
  sent: Message,
  key: string,
  arrival?: Arrival,
): Promise<Posted> {
  let message = { ...sent, text: storable(sent.text) };
  if (message.text.length > LONGEST_READ_IN_PLACE) {
    const { game, member } = await visitGame(context, id, { account });
    message = await withReading(game, member, message);
  }
  const request = requestOf(account, key);
  const submit = async (change: GameChange, isShared: boolean): Promise<Posted> => {
    const member = admit(change, { account });
    // In a shared change a retry is refused, by the rules or by the key's unique index, and is then tried by itself.
    const earlier = isShared ? undefined : await postByRequest(change.tx.db, id, request);
    if (earlier) {
      const { post, receipts } = postedOf(change, member, earlier);
      if (
        earlier.feed === message.feed &&
        (earlier.text === message.text || (earlier.removed ?? earlier.edited) !== null)
      ) {
        return { post, receipts };
      }
      throw new Refusal('conflict', `An earlier form of this was posted, as #${post.number}. Send it as a new post.`);
    }
    const say = (speaker: Member | undefined): Posted => speak(change, speaker, message, request);
    const place = { game: id, feed: message.feed, post: change.nextNumber(message.feed) };
    const written = change.posts.length;
    const posted = withinSuspension(change, { account, member }, message.feed, say);
    await addUses(change.tx.db, place, account.id, imagesNamedIn(message.text));
    // Bots hear a PM only by what it has made public, such as a shot by day.
    if (change.posts.slice(written).some(({ feed }) => !feed.startsWith('pm-'))) await letBotsSpeak(change);
    return posted;
  };
  return changeGame(context, id, submit, arrival);
}

export async function previewPost(
  context: Context,
  account: Account,
  id: string,
  { feed, text }: Omit<Message, 'phase'>,
): Promise<Preview> {
  const { game, member } = await visitGame(context, id, { account });
  requireFeed(game, member, feed);
  // Or else trying out drafts would tell whether others' votes by PM have left a tie to break.
  const secretVotes = game.play.state.secretVotes.filter(({ voter }) => voter === member?.seat);
  const state = { ...game.play.state, secretVotes };
  const phase = game.play.table.phase?.number ?? 0;
  const message = await withReading(game, member, { feed, text: storable(text), phase });
  const left = feed === THREAD ? postsLeft(game, member, context.clock.now()) : null;
  try {
    return {
      receipts: withinSuspension(game, { account, member }, feed, (speaker) =>
        hear(context, { ...game, play: { ...game.play, state } }, speaker, message),
      ).receipts,
      refusal: null,
      ...(left !== null && { cap: { left } }),
    };
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    return {
      receipts: [],
      refusal: fault.message,
      ...(fault instanceof OverCap && { cap: { left: 0, votes: fault.votes } }),
    };
  }
}
