import type { Account } from '../../protocol/api/accounts.ts';
import { gamesOf } from '../../store/games.ts';
import { deleteJottingsOf } from '../../store/jottings.ts';
import type { Context } from '../context.ts';
import type { Draft } from './draft.ts';
import { hostsOf, type Member, memberOf, type Sheet } from './game.ts';
import { withdraw } from './membership.ts';
import { advance } from './phases.ts';
import { UNFINISHED } from './picture.ts';
import { changeGame } from './writing.ts';

const MOST_GAMES = 1000;

export type Deadline = { game: string; title: string; phase: string; time: number };

/** The deadline of each running game that the account plays, hosts or follows. */
export async function deadlinesOf({ store }: Context, account: Pick<Account, 'id'>): Promise<Deadline[]> {
  const listings = await gamesOf(store.db, account.id, ['playing'], MOST_GAMES);
  return listings.flatMap((listing) => {
    const sheet: Sheet = JSON.parse(listing.sheet);
    const { kind, hosting, phase, clock } = sheet;
    const member = memberOf(sheet, account);
    const hasLeft = member?.standing === 'replaced' && !member.host;
    if (kind === 'practice' || hasLeft || phase === null || clock.deadline === null || clock.halt) return [];
    return { game: listing.game, title: hosting.title, phase, time: clock.deadline };
  });
}

/** The desk passes to a co-host, or else to a player. A game with neither is called off. */
async function vacateDesk(draft: Draft, host: Member): Promise<void> {
  draft.amendMember(host, { host: null });
  if (draft.sheet.owner !== host.account) return;
  const stays = ({ account, standing, vacancy, spoiled }: Member): boolean =>
    account !== host.account && standing === 'player' && !vacancy && !spoiled;
  const heir = hostsOf(draft.sheet)[0] ?? draft.sheet.members.find(stays);
  draft.amend({ owner: heir?.account ?? null });
  if (!heir) return advance(draft, { type: 'call-off', reason: 'The host deleted their account.' });
  draft.amendMember(heir, { host: heir.host ?? 'blind' });
  draft.note('hand-over', `${heir.name} takes the game over from ${host.name}.`, 'The host deleted their account.');
  draft.notify([heir], 'host', `${host.name} has left, and you are now the game's host.`);
}

/** For an account that is deleted. Its posts and votes stay, under the name that it had. */
export async function leaveAllGames(context: Context, account: Account): Promise<void> {
  await context.store.write((tx) => deleteJottingsOf(tx.db, account.id));
  for (const { game } of await gamesOf(context.store.db, account.id, UNFINISHED, MOST_GAMES)) {
    await changeGame(context, game, async (draft) => {
      const member = memberOf(draft.sheet, account);
      if (!member) return;
      if (member.host) await vacateDesk(draft, member);
      withdraw(draft, { ...member, host: null }, 'They deleted their account.');
    }).catch((fault) => context.log.fault('game not left', fault, { game }));
  }
}
