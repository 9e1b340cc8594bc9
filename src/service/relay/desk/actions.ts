import type { Account } from '../../../protocol/api/accounts.ts';
import type { RelayAction } from '../../../protocol/api/relay.ts';
import type { Context } from '../../context.ts';
import { checkZone } from '../../games/clock/time-of-day.ts';
import type { GameChange } from '../../games/state/change.ts';
import type { Member } from '../../games/state/game.ts';
import { readGame } from '../../games/state/loading.ts';
import { isRetry } from '../../games/state/retries.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import { editCopy, type Step, trialChange } from '../copy/editing.ts';
import { countOn } from '../count/counting.ts';
import { readingsFor } from '../count/post-judge.ts';
import { amendRelay, refuseIfOver, requireRelayHost } from '../hosting.ts';
import { enterPm, markSent } from '../outbox/letters.ts';
import { markPosted } from '../outbox/notices.ts';
import { revokeLink } from '../seats/links.ts';
import { addPlayers } from '../seats/roster.ts';
import { type Answering, chooseOpening, identify, interpret, settleTiming, skipGap } from './answers.ts';
import { confirm, reopen } from './closing.ts';
import { type Planning, planCountAnyway, planDiscard, planUndo, planVoteSettings } from './corrections.ts';

type CountAction = Exclude<RelayAction, { action: 'mark-posted' | 'mark-sent' }>;
type Correction = Extract<CountAction, { action: 'undo-import' | 'count-anyway' | 'set-votes' | 'discard-unread' }>;

function setZone(change: GameChange, zone: string | null): void {
  if (zone !== null) checkZone(zone);
  amendRelay(change, { zone });
}

function perform(answering: Answering, host: Member, act: Exclude<CountAction, Correction>): void | Promise<void> {
  const { change, posts } = answering;
  switch (act.action) {
    case 'add-players':
      return addPlayers(change, act.players);
    case 'set-thread':
      return amendRelay(change, { threadUrl: act.url });
    case 'set-zone':
      return setZone(change, act.zone);
    case 'revoke-link':
      return revokeLink(change, act.name, act.reason);
    case 'open-at':
      return chooseOpening(answering, act);
    case 'skip-gap':
      return skipGap(answering, act);
    case 'identify':
      return identify(change, act);
    case 'interpret':
      return interpret(answering, act);
    case 'settle-timing':
      return settleTiming(answering, act);
    case 'reopen':
      return reopen(change, act);
    case 'confirm':
      return confirm(change, posts, act);
    case 'enter-pm':
      return enterPm(change, host, act);
  }
}

async function plan(planning: Planning, account: Account, act: CountAction): Promise<Step<void>> {
  switch (act.action) {
    case 'undo-import':
      return planUndo(planning, act);
    case 'count-anyway':
      return planCountAnyway(planning, act);
    case 'set-votes':
      return planVoteSettings(planning, act);
    case 'discard-unread':
      return planDiscard(planning);
    default: {
      const { posts } = planning.copy;
      const readings = await readingsFor(planning.game, posts);
      return (change) => perform({ change, posts, readings }, requireRelayHost(change, account), act);
    }
  }
}

export async function actOnRelay(
  context: Context,
  account: Account,
  id: string,
  act: RelayAction,
  key: string,
): Promise<void> {
  // The last deathpost and letters go out after the end, and marking them twice does no harm.
  if (act.action === 'mark-posted' || act.action === 'mark-sent') {
    return changeGame(context, id, (change) => {
      const host = requireRelayHost(change, account);
      return act.action === 'mark-posted' ? markPosted(change, act) : markSent(change, host, act);
    });
  }
  requireRelayHost(await readGame(context, id), account);
  return editCopy(context, id, async (edit) => {
    await edit(async (game, copy) => {
      if (isRetry(trialChange(context, game), account, key)) return () => {};
      refuseIfOver(game);
      const step = await plan({ db: context.store.db, game, copy }, account, act);
      return (change) => {
        requireRelayHost(change, account);
        refuseIfOver(change);
        return isRetry(change, account, key) ? undefined : step(change);
      };
    });
    await countOn(edit);
  });
}
