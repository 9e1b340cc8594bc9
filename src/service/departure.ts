import type { Account } from '../protocol/api/accounts.ts';
import { Refusal } from '../protocol/refusal.ts';
import { listed } from '../protocol/wording.ts';
import { gamesOf } from '../store/games.ts';
import type { Context } from './context.ts';
import type { Draft } from './games/draft.ts';
import { memberOf, type Sheet, UNFINISHED } from './games/game.ts';
import { removeHost } from './games/hosts.ts';
import { withdraw } from './games/membership.ts';
import { changeGame } from './games/writing.ts';

function leave(draft: Draft, account: Account): void {
  const host = memberOf(draft.sheet, account);
  if (host?.host) removeHost(draft, host, host.name);
  const member = memberOf(draft.sheet, account);
  if (member) withdraw(draft, member, 'They deleted their account.');
}

/** Frees an account's sign-ups and calls for replacements in its seats, so that no game waits for it. */
export async function leaveAllGames(context: Context, account: Account): Promise<void> {
  const listings = await gamesOf(context.store.db, account.id, UNFINISHED, Number.MAX_SAFE_INTEGER);
  const games = listings
    .map(({ game, sheet }): Sheet & { id: string } => ({ id: game, ...JSON.parse(sheet) }))
    .filter(({ kind, clock }) => kind !== 'practice' && clock.halt !== 'broken');
  const owned = games.filter(({ owner }) => owner === account.id).map(({ hosting }) => `"${hosting.title}"`);
  if (owned.length > 0) {
    throw new Refusal('conflict', `You are the main host of ${listed(owned)}. Hand over or call off each game first.`);
  }
  for (const { id } of games) await changeGame(context, id, (draft) => leave(draft, account));
}
