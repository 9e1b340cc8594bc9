import type { Command } from '../../../protocol/command.ts';
import { startClock } from '../clock/clock.ts';
import { prodForMinimum } from '../posts/post-minimum.ts';
import type { GameChange } from '../state/change.ts';
import { noteDeaths } from '../state/ending.ts';
import { followersOf, hasSightedHost } from '../state/game.ts';
import { hooksOf } from '../state/venue.ts';
import { letBotsSpeak } from './bots.ts';

/** Runs a command that may kill a player, open a phase or end the game, and does what follows from that. */
export async function advance(change: GameChange, command: Command): Promise<void> {
  const before = change.play.state;
  const closed = { ...change, counters: { ...change.counters } };
  change.run(command);
  const { stage, phase } = change.play.state;
  noteDeaths(change);
  if (phase.number === before.phase.number || stage === 'over') return;
  const wasHeard = before.stage === 'playing' && before.threadOpen && change.info.clock.halt === null;
  change.amend({ stage: 'playing', phase: phase.label });
  if (!wasHeard) change.amendClock({ listeningSince: change.now });
  if (before.stage !== 'playing') {
    change.amend({ members: change.info.members.map((member) => ({ ...member, seatedAt: change.now })) });
  }
  hooksOf(change.context, change).phaseOpened?.(change);
  startClock(change);
  change.counters.phase = { since: change.now, posts: {} };
  if (command.type === 'close') prodForMinimum(change, closed);
  change.notify(followersOf(change.info), 'phase', `${phase.label} has begun.`);
  await letBotsSpeak(change);
}

/** The open phase has had its time: its result is published, or held for the host. */
export async function closePhase(change: GameChange): Promise<void> {
  if (hooksOf(change.context, change).holdsClose?.(change)) return;
  const { info, play } = change;
  // Release 1.0 kept no time of a pause, and the wait that may follow takes the halt's place.
  if (info.clock.halt === 'paused') change.amendClock({ pausedAt: info.clock.pausedAt ?? change.now });
  if (!info.hosting.holdForReview || !hasSightedHost(info)) {
    await advance(change, { type: 'close', phase: play.state.phase.number });
    return;
  }
  change.amendClock({ halt: 'review', deadline: null, remindAt: null });
  const reviewers = info.members.filter(({ host }) => host === 'sighted');
  change.notify(reviewers, 'host', `${play.state.phase.label} has closed, and waits for your review.`, '/desk');
}
