import type { Account } from '../../../protocol/api/accounts.ts';
import type { RelayAction } from '../../../protocol/api/relay.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { Context } from '../../context.ts';
import type { GameChange } from '../../games/state/change.ts';
import type { Member } from '../../games/state/game.ts';
import { isRetry } from '../../games/state/retries.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import { type CopiedPost, ThreadCopy } from '../copy/post.ts';
import { countOn } from '../count/counting.ts';
import { amendRelay, requireRelayHost } from '../hosting.ts';
import { enterPm } from '../outbox/letters.ts';
import { revokeLink } from '../seats/links.ts';
import { addPlayers } from '../seats/roster.ts';
import { chooseOpening, confirm, discardUnread, identify, interpret, reopen, skipGap } from './answers.ts';

function perform(change: GameChange, host: Member, posts: CopiedPost[], act: RelayAction): void | Promise<void> {
  switch (act.action) {
    case 'add-players':
      return addPlayers(change, act.players);
    case 'set-thread':
      return amendRelay(change, { threadUrl: act.url });
    case 'revoke-link':
      return revokeLink(change, act.name, act.reason);
    case 'open-at':
      return chooseOpening(change, posts, act);
    case 'skip-gap':
      return skipGap(change, posts, act);
    case 'identify':
      return identify(change, act);
    case 'interpret':
      return interpret(change, posts, act);
    case 'discard-unread':
      return discardUnread(change, posts);
    case 'reopen':
      return reopen(change, act);
    case 'confirm':
      return confirm(change, posts, act);
    case 'enter-pm':
      return enterPm(change, host, act);
  }
}

export function actOnRelay(
  context: Context,
  account: Account,
  id: string,
  act: RelayAction,
  key: string,
): Promise<void> {
  return changeGame(context, id, async (change) => {
    const host = requireRelayHost(change, account);
    const { stage } = change.info;
    if (isRetry(change, account, key)) return;
    if (stage === 'over') throw new Refusal('conflict', 'The game is over.');
    const copy = await ThreadCopy.load(change.tx.db, id);
    await perform(change, host, copy.posts, act);
    await countOn(change, copy.posts);
    await copy.save(change.tx.db);
  });
}

/** For the ordinary desk, where a nickname, a replacement or a modkill may have settled what the count waited for. */
export async function countAgain(change: GameChange): Promise<void> {
  const copy = await ThreadCopy.load(change.tx.db, change.id);
  await countOn(change, copy.posts);
  await copy.save(change.tx.db);
}
