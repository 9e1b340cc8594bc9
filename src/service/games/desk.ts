import { isDeepStrictEqual } from 'node:util';
import type { Account } from '../../protocol/api/accounts.ts';
import type { HostAction } from '../../protocol/api/desk.ts';
import type { Hosting } from '../../protocol/api/games.ts';
import type { RecapPhase } from '../../protocol/picture.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { listed } from '../../protocol/wording.ts';
import { recapOf } from '../../view/recap.ts';
import type { Context } from '../context.ts';
import { countAgain } from '../relay/desk.ts';
import { admit } from './access.ts';
import { endPhase, moveDeadline, pause, resume } from './clock.ts';
import { deal, fillSeats, redeal } from './dealing.ts';
import { type Draft, tryCommand } from './draft.ts';
import { checkHosting, setupFrom } from './founding.ts';
import { type Game, hasSightedHost, type Member } from './game.ts';
import { addHost, handOver, removeHost, takeSight } from './hosts.ts';
import { visitGame } from './loading.ts';
import { announce, livingHolderOf, mute, removePost, removeSignUp, replacePlayer, warn } from './moderation.ts';
import { advance } from './phases.ts';
import { callForReplacement, prod } from './prods.ts';
import { isRetry } from './retries.ts';
import { changeGame } from './writing.ts';

const AFTER_THE_END: readonly HostAction['action'][] = ['edit', 'announce', 'remove-post', 'hand-over', 'remove-host'];

const SETTING_NAMES: Record<keyof Hosting, string> = {
  title: 'the title',
  description: 'the description',
  visibility: 'who may see the game',
  cap: 'the cap',
  startsAt: 'the scheduled start',
  prodAfterHours: 'the time before a prod',
  deadlineClock: 'the time of day of deadlines',
  holdForReview: 'whether results are reviewed',
  allowSpoilers: 'whether the dead may be spoiled',
};

type Act<Name extends HostAction['action']> = Extract<HostAction, { action: Name }>;

async function edit(draft: Draft, asked: Act<'edit'>): Promise<void> {
  const { stage, hosting, setup: old } = draft.sheet;
  const changes = Object.entries(asked.hosting ?? {}).filter(
    ([name, value]) => !isDeepStrictEqual(value, hosting[name as keyof Hosting]),
  );
  const setup = asked.setup ? setupFrom(asked.setup) : old;
  const isNewSetup = ![old, draft.play.table.setup].some((known) => isDeepStrictEqual(known, setup));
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
  draft.amend({ hosting: { ...hosting, ...changed }, setup: isNewSetup ? setup : old });
  checkHosting(draft, changed);
  if (stage === 'sign-ups') fillSeats(draft);
  if (isNewSetup && stage === 'confirming') await redeal(draft, 'The setup has changed.');
  const names = [
    ...changes.map(([name]) => SETTING_NAMES[name as keyof Hosting]),
    ...(isNewSetup ? ['the setup'] : []),
  ];
  draft.note('edit', `The host changed ${listed(names)}.`);
}

function enter(draft: Draft, host: Member, { action: type, ...entry }: Act<'enter'>): void {
  const isVote = draft.play.table.counts.some(({ ballot }) => ballot.id === entry.act);
  if (!isVote && host.host !== 'sighted') {
    throw new Refusal('forbidden', 'A blind host can enter only a vote on an open ballot. For an order, take sight.');
  }
  draft.run({ type, ...entry });
}

function requireReview({ sheet }: Game): void {
  if (sheet.clock.halt !== 'review') throw new Refusal('conflict', 'No result is being held for review.');
}

function publish(draft: Draft, host: Member, { phase, story }: Act<'publish'>): Promise<void> {
  requireReview(draft);
  if (host.host !== 'sighted' && (story || hasSightedHost(draft.sheet))) {
    throw new Refusal('forbidden', 'Only a sighted host can publish a held result.');
  }
  return advance(draft, { type: 'close', phase, story });
}

function perform(draft: Draft, host: Member, act: HostAction): void | Promise<void> {
  switch (act.action) {
    case 'edit':
      return edit(draft, act);
    case 'remove-sign-up':
      return removeSignUp(draft, act.name, act.reason);
    case 'deal':
      return deal(draft);
    case 'redeal':
      return redeal(draft, act.reason);
    case 'begin':
      return advance(draft, { type: 'begin' });
    case 'add-host':
      return addHost(draft, host, act.name);
    case 'remove-host':
      return removeHost(draft, host, act.name);
    case 'hand-over':
      return handOver(draft, host, act.name);
    case 'take-sight':
      return takeSight(draft, host, act.reason);
    case 'pause':
      return pause(draft, act.reason);
    case 'resume':
      return resume(draft, act.reason);
    case 'move-deadline':
      return moveDeadline(draft, act.phase, act.minutes, act.reason);
    case 'end-phase':
      return endPhase(draft, act.phase, act.reason);
    case 'publish':
      return publish(draft, host, act);
    case 'call-off':
      return advance(draft, { type: 'call-off', reason: act.reason });
    case 'prod':
      return prod(draft, livingHolderOf(draft, act.seat), act.reason);
    case 'call-for-replacement':
      return callForReplacement(draft, livingHolderOf(draft, act.seat), 'missed', act.reason);
    case 'replace':
      return replacePlayer(draft, act.seat, act.name, act.reason);
    case 'warn':
      return warn(draft, act.seat, act.reason);
    case 'mute':
      return mute(draft, act.seat, act.muted, act.reason);
    case 'remove-post':
      return removePost(draft, act.post, act.reason);
    case 'modkill':
      return advance(draft, { type: 'modkill', seat: act.seat, reason: act.reason });
    case 'enter':
      return enter(draft, host, act);
    case 'nickname':
      return draft.run({ type: 'nickname', seat: act.seat, nickname: act.nickname, reason: act.reason });
    case 'announce':
      return announce(draft, host, act.text);
  }
}

export function actAsHost(context: Context, account: Account, id: string, act: HostAction, key: string): Promise<void> {
  return changeGame(context, id, async (draft) => {
    const member = admit(draft, { account });
    const { kind, stage } = draft.sheet;
    if (isRetry(draft, account, key)) return;
    if (!member || !(member.host || (kind === 'practice' && act.action === 'end-phase'))) {
      throw new Refusal('forbidden', 'Only a host of this game can do this.');
    }
    if (stage === 'over' && !AFTER_THE_END.includes(act.action)) throw new Refusal('conflict', 'The game is over.');
    await perform(draft, member, act);
    if (draft.sheet.relay) await countAgain(draft);
  });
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
