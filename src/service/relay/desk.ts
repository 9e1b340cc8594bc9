import type { Account } from '../../protocol/api/accounts.ts';
import type { RelayAction } from '../../protocol/api/relay.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Context } from '../context.ts';
import type { Draft } from '../games/draft.ts';
import type { Member } from '../games/game.ts';
import { isRetry } from '../games/retries.ts';
import { changeGame } from '../games/writing.ts';
import { type CopiedPost, ThreadCopy } from './copy.ts';
import { countOn } from './counting.ts';
import { amendRelay, requireRelayHost } from './hosting.ts';
import { enterPm } from './letters.ts';
import { addPlayers } from './roster.ts';
import { revokeLink } from './seat-links.ts';
import { chooseOpening, confirm, discardUnread, identify, interpret, reopen, skipGap } from './settling.ts';

function perform(draft: Draft, host: Member, posts: CopiedPost[], act: RelayAction): void | Promise<void> {
  switch (act.action) {
    case 'add-players':
      return addPlayers(draft, act.players);
    case 'set-thread':
      return amendRelay(draft, { threadUrl: act.url });
    case 'revoke-link':
      return revokeLink(draft, act.name, act.reason);
    case 'open-at':
      return chooseOpening(draft, posts, act);
    case 'skip-gap':
      return skipGap(draft, posts, act);
    case 'identify':
      return identify(draft, act);
    case 'interpret':
      return interpret(draft, posts, act);
    case 'discard-unread':
      return discardUnread(draft, posts);
    case 'reopen':
      return reopen(draft, act);
    case 'confirm':
      return confirm(draft, posts, act);
    case 'enter-pm':
      return enterPm(draft, host, act);
  }
}

export function actOnRelay(
  context: Context,
  account: Account,
  id: string,
  act: RelayAction,
  key: string,
): Promise<void> {
  return changeGame(context, id, async (draft) => {
    const host = requireRelayHost(draft, account);
    const { stage } = draft.sheet;
    if (isRetry(draft, account, key)) return;
    if (stage === 'over') throw new Refusal('conflict', 'The game is over.');
    const copy = await ThreadCopy.load(draft.tx.db, id);
    await perform(draft, host, copy.posts, act);
    await countOn(draft, copy.posts);
    await copy.save(draft.tx.db);
  });
}

/** For the ordinary desk, where a nickname, a replacement or a modkill may have settled what the count waited for. */
export async function countAgain(draft: Draft): Promise<void> {
  const copy = await ThreadCopy.load(draft.tx.db, draft.id);
  await countOn(draft, copy.posts);
  await copy.save(draft.tx.db);
}
