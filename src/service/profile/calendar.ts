import type { Account } from '../../protocol/api/accounts.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { accountBy, updateAccount } from '../../store/accounts.ts';
import { gamesOf } from '../../store/games.ts';
import type { Context } from '../context.ts';
import { type GameInfo, memberOf } from '../games/state/game.ts';
import { type Appointment, icalendar } from '../icalendar.ts';
import { siteName } from '../site.ts';
import { newToken, tokenHash } from '../tokens.ts';

const MOST_GAMES = 1000;

/** The token of a new calendar address, which replaces the last. */
export async function renewCalendar({ store }: Context, account: Account): Promise<string> {
  const token = newToken();
  await store.write((tx) => updateAccount(tx.db, account.id, { calendarHash: tokenHash(token) }));
  return token;
}

export async function hasCalendar({ store }: Context, account: Account): Promise<boolean> {
  return Boolean((await accountBy(store.db, 'id', account.id))?.calendarHash);
}

export function stopCalendar({ store }: Context, account: Account): Promise<void> {
  return store.write((tx) => updateAccount(tx.db, account.id, { calendarHash: null }));
}

/** Only public deadlines, the same for every role: a calendar is often shared. `link` makes a page's full address. */
export async function calendarFeed(context: Context, token: string, link: (path: string) => string): Promise<string> {
  const { db } = context.store;
  const account = await accountBy(db, 'calendarHash', tokenHash(token));
  if (!account)
    throw new Refusal('not-found', 'This calendar address has stopped. Make a new one on your account page.');
  const appointments = (await gamesOf(db, account.id, ['playing'], MOST_GAMES)).flatMap((listing): Appointment[] => {
    const info: GameInfo = JSON.parse(listing.sheet);
    const { kind, hosting, phase, clock } = info;
    const member = memberOf(info, account);
    const takesPart = member?.standing === 'player' || member?.host;
    if (!takesPart || kind === 'practice' || clock.deadline === null || clock.halt) return [];
    const id = `${listing.game}-${phase}`.replace(/\W+/g, '-');
    const summary = `${hosting.title}: ${phase} ends`;
    return [{ id, revision: clock.revision ?? 0, time: clock.deadline, summary, url: link(`/games/${listing.game}`) }];
  });
  return icalendar(await siteName(db), appointments, context.clock.now());
}
