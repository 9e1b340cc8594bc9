import type { Command } from '../../protocol/command.ts';
import { rulesetOf } from '../../rulesets/registry.ts';
import { newWindow } from '../relay/state.ts';
import { waitForThread } from '../relay/waiting.ts';
import { letBotsSpeak } from './bots.ts';
import { startClock } from './clock.ts';
import type { Draft } from './draft.ts';
import { hasSightedHost, isPlaying, type Member, STOPPED_CLOCK } from './game.ts';

export function followersOf({ sheet }: Draft): Member[] {
  return sheet.members.filter(({ standing, host }) => standing !== 'replaced' || host);
}

function finish(draft: Draft): void {
  const { winner } = draft.play.state;
  draft.amend({ stage: 'over', phase: null, winner, clock: STOPPED_CLOCK });
  const side = rulesetOf(draft.sheet.setup.rules).book.sides.find(({ id }) => id === winner);
  const ending = side ? `The ${side.name} win.` : winner ? 'It is a draw.' : 'It was called off.';
  draft.notify(followersOf(draft), 'phase', `The game is over. ${ending}`);
}

/** Runs a command that may kill a player, open a phase or end the game, and does what follows from that. */
export async function advance(draft: Draft, command: Command): Promise<void> {
  const before = draft.play.state;
  draft.run(command);
  const { stage, phase } = draft.play.state;
  for (const member of draft.sheet.members) {
    if (member.vacancy && !isPlaying(draft, member)) draft.amendMember(member, { vacancy: null });
  }
  if (stage === 'over') finish(draft);
  if (phase.number === before.phase.number || stage === 'over') return;
  const wasHeard = before.stage === 'playing' && before.threadOpen && draft.sheet.clock.halt === null;
  draft.amend({ stage: 'playing', phase: phase.label });
  if (!wasHeard) draft.amendClock({ listeningSince: draft.now });
  if (before.stage !== 'playing') {
    draft.amend({ members: draft.sheet.members.map((member) => ({ ...member, seatedAt: draft.now })) });
  }
  if (draft.sheet.relay) draft.amend({ relay: { ...draft.sheet.relay, window: newWindow(draft.now) } });
  startClock(draft);
  draft.notify(followersOf(draft), 'phase', `${phase.label} has begun.`);
  await letBotsSpeak(draft);
}

/** The open phase has had its time: its result is published, or held for the host. */
export async function closePhase(draft: Draft): Promise<void> {
  const { sheet, play } = draft;
  if (sheet.relay && sheet.clock.halt !== 'relay') {
    waitForThread(draft);
    return;
  }
  if (!sheet.hosting.holdForReview || !hasSightedHost(sheet)) {
    await advance(draft, { type: 'close', phase: play.state.phase.number });
    return;
  }
  draft.amendClock({ halt: 'review', deadline: null, remindAt: null });
  const reviewers = sheet.members.filter(({ host }) => host === 'sighted');
  draft.notify(reviewers, 'host', `${play.state.phase.label} has closed, and waits for your review.`, '/desk');
}
