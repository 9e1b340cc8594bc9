import { isDeepStrictEqual } from 'node:util';
import type { Account } from '../../../protocol/api/accounts.ts';
import type { HostAction } from '../../../protocol/api/desk.ts';
import type { Hosting } from '../../../protocol/api/games.ts';
import type { Checked } from '../../../protocol/api/index.ts';
import type { RecapPhase } from '../../../protocol/picture.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { listed } from '../../../protocol/wording.ts';
import { recapOf } from '../../../view/recap.ts';
import type { Context } from '../../context.ts';
import { acceptableNickname } from '../../names.ts';
import { refuseSuspended } from '../../standing.ts';
import { endPhase, moveDeadline, pause, resume } from '../clock/clock.ts';
import { callForReplacement, prod } from '../clock/prods.ts';
import { checkHosting, setupFrom } from '../lobby/creating.ts';
import { AFTER_THE_END } from '../lobby/offers.ts';
import { deal, fillSeats, redeal } from '../play/dealing.ts';
import { advance } from '../play/phases.ts';
import { admit } from '../state/access.ts';
import { type GameChange, tryCommand } from '../state/change.ts';
import { type Game, hasSightedHost, type Member } from '../state/game.ts';
import { visitGame } from '../state/loading.ts';
import { isRetry } from '../state/retries.ts';
import { hooksOf } from '../state/venue.ts';
import { changeGame } from '../writing/change-game.ts';
import { checkAnonymity } from './anonymity.ts';
import { editAnnouncement } from './editing.ts';
import { enter } from './entering.ts';
import { addHost, handOver, removeHost, takeSight } from './hosts.ts';
import { announce, livingHolderOf, modkill, mute, readmit, removeSignUp, replacePlayer, warn } from './moderation.ts';
import { removePost } from './removing.ts';
import { rule } from './ruling.ts';
import { refuseIfStale } from './staleness.ts';

const SETTING_NAMES: Record<keyof Hosting, string> = {
  title: 'the title',
  description: 'the description',
  visibility: 'who may see the game',
  cap: 'the cap',
  startsAt: 'the scheduled start',
  prodAfterHours: 'the time before a prod',
  postCap: 'the cap on posts',
  capLiftMinutes: 'when the cap on posts is lifted',
  postMinimum: 'the minimum of posts',
  deadlineClock: 'the time of day of deadlines',
  holdForReview: 'whether results are reviewed',
  anonymous: 'whether the game is anonymous',
  seatNames: 'the aliases',
  hydras: 'whether a seat may be shared',
  allowSpoilers: 'whether the dead may be spoiled',
};

type Act<Name extends HostAction['action']> = Extract<HostAction, { action: Name }>;

async function edit(change: GameChange, host: Member, asked: Act<'edit'>): Promise<void> {
  const { stage, hosting, setup: old } = change.info;
  const changes = Object.entries(asked.hosting ?? {}).filter(
    ([name, value]) => !isDeepStrictEqual(value, hosting[name as keyof Hosting]),
  );
  if (asked.setup && (old.closed || asked.setup.closed) && host.host !== 'sighted') {
    throw new Refusal('forbidden', 'Only a sighted host can write or change a closed setup.');
  }
  // Whether it may be turned off would tell whether the setup has roles that are ruled by hand.
  if (old.closed && host.host !== 'sighted' && changes.some(([name]) => name === 'holdForReview')) {
    throw new Refusal('forbidden', 'With a closed setup, only a sighted host can change whether results are reviewed.');
  }
  checkAnonymity(change.info, asked.hosting?.anonymous);
  const setup = asked.setup ? setupFrom(asked.setup) : old;
  const isNewSetup = ![old, change.play.table.setup].some((known) => isDeepStrictEqual(known, setup));
  if (isNewSetup && (stage === 'playing' || stage === 'over')) {
    throw new Refusal('conflict', 'Play has begun, so the rules are fixed. You can still move a deadline.');
  }
  if (isNewSetup && stage === 'confirming' && setup.rules !== old.rules) {
    throw new Refusal(
      'conflict',
      'The roles are dealt, so the rulebook is fixed. Call this game off and make another.',
    );
  }
  if (changes.length === 0 && !isNewSetup) return;
  const changed: Partial<Hosting> = Object.fromEntries(changes);
  change.amend({ hosting: { ...hosting, ...changed }, setup: isNewSetup ? setup : old });
  checkHosting(change, changed);
  if (stage === 'sign-ups') fillSeats(change);
  if (isNewSetup && stage === 'confirming') await redeal(change, 'The setup has changed.');
  const names = [
    ...changes.map(([name]) => SETTING_NAMES[name as keyof Hosting]),
    ...(isNewSetup ? ['the setup'] : []),
  ];
  change.note('edit', `The host changed ${listed(names)}.`);
}

function requireReview({ info }: Game): void {
  if (info.clock.halt !== 'review') throw new Refusal('conflict', 'No result is being held for review.');
}

function publish(change: GameChange, host: Member, { phase, story }: Act<'publish'>): Promise<void> {
  requireReview(change);
  if (host.host !== 'sighted' && (story || hasSightedHost(change.info))) {
    throw new Refusal('forbidden', 'Only a sighted host can publish a held result.');
  }
  return advance(change, { type: 'close', phase, story });
}

/** For a member who is known to be a host. */
export function perform(change: GameChange, host: Member, act: HostAction): void | Promise<void> {
  switch (act.action) {
    case 'edit':
      return edit(change, host, act);
    case 'remove-sign-up':
      return removeSignUp(change, host, act.name, act.reason, act.bar ?? true);
    case 'readmit':
      return readmit(change, host, act.name);
    case 'deal':
      return deal(change);
    case 'redeal':
      return redeal(change, act.reason);
    case 'begin':
      return advance(change, { type: 'begin' });
    case 'add-host':
      return addHost(change, host, act.name);
    case 'remove-host':
      return removeHost(change, host, act.name);
    case 'hand-over':
      return handOver(change, host, act.name);
    case 'take-sight':
      return takeSight(change, host, act.reason);
    case 'pause':
      return pause(change, act.reason);
    case 'resume':
      return resume(change, act.reason);
    case 'move-deadline':
      return moveDeadline(change, act.phase, act.minutes, act.reason);
    case 'end-phase':
      return endPhase(change, act.phase, act.reason);
    case 'publish':
      return publish(change, host, act);
    case 'call-off':
      return advance(change, { type: 'call-off', reason: act.reason });
    case 'prod':
      return prod(change, livingHolderOf(change, act.seat), act.reason);
    case 'call-for-replacement':
      return callForReplacement(change, livingHolderOf(change, act.seat), 'missed', act.reason);
    case 'replace':
      return replacePlayer(change, host, act.seat, act.name, act.reason);
    case 'warn':
      return warn(change, act.seat, act.reason);
    case 'mute':
      return mute(change, act.seat, act.muted, act.reason);
    case 'remove-post':
      return removePost(change, act.post, act.reason);
    case 'edit-post':
      return editAnnouncement(change, host, act);
    case 'modkill':
      return modkill(change, act.seat, act.reason);
    case 'enter':
      return enter(change, host, act);
    case 'rule':
      return rule(change, host, act);
    case 'nickname': {
      const { seat, nickname, reason } = act;
      return change.run({ type: 'nickname', seat, nickname: acceptableNickname(nickname), reason });
    }
    case 'announce':
      return announce(change, host, act.text);
  }
}

export async function actAsHost(
  context: Context,
  account: Account,
  id: string,
  request: Checked<'POST /games/:game/desk', 'body'>,
): Promise<Checked<'POST /games/:game/desk', 'response'>> {
  const { do: act, key, seen } = request;
  const { hooks, repeated } = await changeGame(context, id, async (change) => {
    const member = admit(change, { account });
    const hooks = hooksOf(context, change);
    const { kind, stage } = change.info;
    if (isRetry(change, account, key)) return { hooks, repeated: true };
    if (!member || !(member.host || (kind === 'practice' && act.action === 'end-phase'))) {
      throw new Refusal('forbidden', 'Only a host of this game can do this.');
    }
    if (stage === 'over' && !AFTER_THE_END.includes(act.action)) throw new Refusal('conflict', 'The game is over.');
    if (['announce', 'edit', 'edit-post'].includes(act.action)) refuseSuspended(account);
    if (seen) refuseIfStale(change, member, act, seen);
    await perform(change, member, act);
    hooks.hostActed?.(change, act);
    return { hooks, repeated: false };
  });
  await hooks.afterHostAction?.(context, id);
  return { done: true, ...(repeated && { repeated }) };
}

/** The dice are keyed, so looking, correcting and looking again rerolls nothing. */
export async function reviewResult(context: Context, account: Account, id: string): Promise<RecapPhase> {
  const { game, member } = await visitGame(context, id, { account });
  if (member?.host !== 'sighted') throw new Refusal('forbidden', 'Only a sighted host can review a result.');
  requireReview(game);
  const { phase } = game.play.state;
  const [result] = recapOf(tryCommand(context, game, { type: 'close', phase: phase.number }).notices, phase);
  if (!result) throw new Error('A recap always has its opening phase.');
  return result;
}
