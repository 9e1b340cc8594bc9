import { gamesOf } from '../../../store/games.ts';
import { accountNamed } from '../../accounts.ts';
import type { Context } from '../../context.ts';
import { isMasked } from '../state/anonymity.ts';
import { type GameInfo, memberOf, UNFINISHED } from '../state/game.ts';
import { changeGame } from './change-game.ts';

/** Whoever holds the link can see all that the account sees, so each game in which it takes part is told. */
export async function announceRecoveryLink(context: Context, name: string): Promise<void> {
  const account = await accountNamed(context.store.db, name);
  for (const listing of await gamesOf(context.store.db, account.id, UNFINISHED, Number.MAX_SAFE_INTEGER)) {
    const info: GameInfo = JSON.parse(listing.sheet);
    const member = memberOf(info, account);
    const takesPart = member?.host || member?.standing === 'player' || member?.standing === 'reserve';
    // A game that a fault has halted may take no write, and must not keep its host from getting back in.
    if (!takesPart || info.clock.halt === 'broken') continue;
    const whose = isMasked(info) && !member.host ? 'a player' : member.name;
    await changeGame(context, listing.game, (change) =>
      change.note('recovery-link', `The site's admin has made a link that opens ${whose}'s account.`),
    );
  }
}
