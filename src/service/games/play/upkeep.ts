import { ORDER_OWED, ORDER_REMINDER } from '../../../protocol/wording.ts';
import { closingTime, makeGoodOutages } from '../clock/clock.ts';
import { chaseTheSilent, lapseOf } from '../clock/prods.ts';
import { warnOfMinimum } from '../posts/post-minimum.ts';
import type { GameChange } from '../state/change.ts';
import type { Game } from '../state/game.ts';
import { letBotsAgree } from './bots.ts';
import { beginIfAllConfirmed, isReadyToBegin, startAsScheduled } from './dealing.ts';
import { movesOwed } from './duties.ts';
import { closePhase } from './phases.ts';

function startingTime({ info: { stage, hosting, clock } }: Game): number | null {
  return stage === 'sign-ups' && hosting.startsAt && !clock.halt ? Date.parse(hosting.startsAt) : null;
}

function reminderTime({ info: { clock } }: Game): number | null {
  return clock.halt ? null : clock.remindAt;
}

/** When the game next has something to do by itself. */
export function nextDue(game: Game): number | null {
  if (isReadyToBegin(game.info) && !game.info.clock.halt) return 0;
  let soonest = Math.min(startingTime(game) ?? Infinity, closingTime(game) ?? Infinity, reminderTime(game) ?? Infinity);
  for (const member of game.info.members) soonest = Math.min(soonest, lapseOf(game, member)?.at ?? Infinity);
  return soonest < Infinity ? soonest : null;
}

function remind(change: GameChange): void {
  change.amendClock({ remindAt: null }, []);
  const idle = change.info.members.filter((member) => movesOwed(change, member).length > 0);
  // Anyone may owe a vote. To owe only an order tells of a role, so that reminder is one that pages cover.
  const voters = idle.filter((member) => movesOwed(change, member).some((move) => move !== ORDER_OWED));
  const others = idle.filter((member) => !voters.includes(member));
  const opening = `${change.play.state.phase.label} ends soon, and still`;
  change.notify(voters, 'deadline', `${opening} waits for your vote.`);
  change.notify(others, 'deadline', `${opening} ${ORDER_REMINDER}`, '/private');
  warnOfMinimum(change);
}

/** Does whatever has fallen due. The next phase's time runs from now, so missed phases never run back to back. */
export async function keepUp(change: GameChange): Promise<void> {
  const hasCome = (time: number | null): boolean => time !== null && time <= change.now;
  await makeGoodOutages(change);
  if (hasCome(startingTime(change))) startAsScheduled(change);
  await beginIfAllConfirmed(change);
  if (hasCome(closingTime(change))) {
    await letBotsAgree(change);
    await closePhase(change);
  }
  if (hasCome(reminderTime(change))) remind(change);
  chaseTheSilent(change);
}
