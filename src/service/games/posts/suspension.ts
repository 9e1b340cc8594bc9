import type { Account } from '../../../protocol/api/accounts.ts';
import { THREAD } from '../../../protocol/feeds.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { refuseSuspended } from '../../standing.ts';
import { requireFeed } from '../state/access.ts';
import { type Game, isPlaying, type Member } from '../state/game.ts';
import { MUTED } from './muting.ts';

type Sender = { account: Account; member: Member | undefined };

/** A suspended player speaks as a muted one would, so that no game loses a vote or an order by it. */
export function withinSuspension<Result>(
  game: Game,
  { account, member }: Sender,
  feed: string,
  say: (member: Member | undefined) => Result,
): Result {
  if (!account.suspension || game.info.kind === 'practice') return say(member);
  const { kind } = requireFeed(game, member, feed);
  if (kind === 'pm' || kind === 'host') return say(member);
  if (feed !== THREAD || !isPlaying(game, member)) refuseSuspended(account);
  try {
    return say(member && { ...member, muted: true });
  } catch (fault) {
    if (fault instanceof Refusal && fault.message === MUTED) refuseSuspended(account);
    throw fault;
  }
}
