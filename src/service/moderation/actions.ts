import type { Account } from '../../protocol/api/accounts.ts';
import type { Checked } from '../../protocol/api/index.ts';
import type { ModeratorAction } from '../../protocol/api/moderation.ts';
import { PENALTIES } from '../../protocol/api/standing.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { logEntry } from '../../store/moderation.ts';
import type { Context } from '../context.ts';
import { storable } from '../storable.ts';
import { keyedId } from '../tokens.ts';
import { ban, clearProfile, limitHosts, reinstate, rename, setHosting, setModerator, suspend } from './accounts.ts';
import { leaveGamesOfBanned, renameInGames } from './aftermath.ts';
import type { Deed } from './deed.ts';
import { appointHost, closeReport, removeFromThread, removeReported, setGameHidden, unseat } from './games.ts';

function perform(deed: Deed, act: ModeratorAction): Promise<void> {
  switch (act.action) {
    case 'close-report':
      return closeReport(deed, act);
    case 'remove-reported-post':
      return removeReported(deed, act);
    case 'unseat':
      return unseat(deed, act);
    case 'remove-post':
      return removeFromThread(deed, act);
    case 'hide-game':
    case 'show-game':
      return setGameHidden(deed, act);
    case 'appoint-host':
      return appointHost(deed, act);
    case 'rename':
      return rename(deed, act);
    case 'clear-profile':
      return clearProfile(deed, act);
    case 'suspend':
      return suspend(deed, act);
    case 'ban':
      return ban(deed, act);
    case 'reinstate':
      return reinstate(deed, act);
    case 'set-hosting':
      return setHosting(deed, act);
    case 'limit-hosts':
      return limitHosts(deed, act);
    case 'set-moderator':
      return setModerator(deed, act);
  }
}

export async function actAsModerator(
  context: Context,
  moderator: Account,
  { key, do: act, reason }: Checked<'POST /moderation/actions', 'body'>,
): Promise<void> {
  if (!reason && PENALTIES.includes(act.action)) throw new Refusal('invalid', 'Give a reason. It goes in the log.');
  const id = keyedId(moderator.id, key);
  if (!(await logEntry(context.store.db, id))) await perform({ context, id, moderator, reason: storable(reason) }, act);
  // Each game is a write of its own, so a retry finishes those that the first try did not reach.
  if (act.action === 'ban') await leaveGamesOfBanned(context, act.name);
  if (act.action === 'rename') await renameInGames(context, act.to);
}
