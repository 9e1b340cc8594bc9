import type { Account } from '../../protocol/api/accounts.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { listed } from '../../protocol/wording.ts';
import { gamesOf } from '../../store/games.ts';
import type { Context } from '../context.ts';
import { removeHost } from '../games/hosting/hosts.ts';
import { withdraw } from '../games/lobby/leaving.ts';
import type { GameChange } from '../games/state/change.ts';
import { type GameInfo, memberOf, UNFINISHED } from '../games/state/game.ts';
import { changeGame } from '../games/writing/change-game.ts';

function leave(change: GameChange, account: Account): void {
  const host = memberOf(change.info, account);
  if (host?.host) removeHost(change, host, host.name);
  const member = memberOf(change.info, account);
  if (member) withdraw(change, member, 'They deleted their account.');
}

/** Frees an account's sign-ups and calls for replacements in its seats, so that no game waits for it. */
export async function leaveAllGames(context: Context, account: Account): Promise<void> {
  const listings = await gamesOf(context.store.db, account.id, UNFINISHED, Number.MAX_SAFE_INTEGER);
  const games = listings
    .map(({ game, sheet }): GameInfo & { id: string } => ({ id: game, ...JSON.parse(sheet) }))
    .filter(({ kind, clock }) => kind !== 'practice' && clock.halt !== 'broken');
  const owned = games.filter(({ owner }) => owner === account.id).map(({ hosting }) => `"${hosting.title}"`);
  if (owned.length > 0) {
    throw new Refusal('conflict', `You are the main host of ${listed(owned)}. Hand over or call off each game first.`);
  }
  for (const { id } of games) await changeGame(context, id, (change) => leave(change, account));
}
