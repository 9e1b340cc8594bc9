import type { Account } from '../../../protocol/api/accounts.ts';
import type { Checked } from '../../../protocol/api/index.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { notesOf, saveBookmark, saveNote } from '../../../store/notes.ts';
import type { FeedKey } from '../../../store/posts.ts';
import type { Context } from '../../context.ts';
import { requireFeed } from '../state/access.ts';
import { visitGame } from '../state/loading.ts';

export async function setBookmark(context: Context, account: Account, key: FeedKey, read: number): Promise<void> {
  const { game, member } = await visitGame(context, key.game, { account });
  const { sealed, last } = requireFeed(game, member, key.feed);
  const bookmark = { ...key, account: account.id, read: Math.min(sealed + read, last) };
  await context.store.write(({ db }) => saveBookmark(db, bookmark));
}

export async function readNotes(context: Context, account: Account, id: string): Promise<Record<string, string>> {
  await visitGame(context, id, { account });
  const notes = await notesOf(context.store.db, id, account.id);
  return Object.fromEntries(notes.filter(({ text }) => text).map(({ seat, text }) => [seat, text]));
}

export async function writeNote(
  context: Context,
  account: Account,
  id: string,
  on: string,
  { text, replaces }: Checked<'PUT /games/:game/notes/:seat', 'body'>,
): Promise<void> {
  const { game } = await visitGame(context, id, { account });
  const seat = game.play.table.seats.findIndex((_, known) => String(known) === on);
  if (seat < 0) throw new Refusal('not-found', 'This game has no such seat.');
  await context.store.write(async (tx) => {
    await tx.lock(`notes of ${account.id}`);
    const held = (await notesOf(tx.db, id, account.id)).find((note) => note.seat === seat)?.text ?? '';
    if (replaces !== undefined && held !== replaces && held !== text) {
      throw new Refusal('conflict', 'This note was changed elsewhere, so yours was not saved. Read that one first.');
    }
    await saveNote(tx.db, { game: id, account: account.id, seat, text });
  });
}
