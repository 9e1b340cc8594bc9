import { closingTime, makeGoodOutages } from './clock.ts';
import { startAsScheduled } from './dealing.ts';
import type { Draft } from './draft.ts';
import { movesOwed } from './duties.ts';
import type { Game } from './game.ts';
import { closePhase } from './phases.ts';
import { chaseTheSilent, lapseOf } from './prods.ts';

function startingTime({ sheet: { stage, hosting, clock } }: Game): number | null {
  return stage === 'sign-ups' && hosting.startsAt && !clock.halt ? Date.parse(hosting.startsAt) : null;
}

function reminderTime({ sheet: { clock } }: Game): number | null {
  return clock.halt ? null : clock.remindAt;
}

/** When the game next has something to do by itself. */
export function nextDue(game: Game): number | null {
  const lapses = game.sheet.members.map((member) => lapseOf(game, member)?.at ?? null);
  const times = [startingTime(game), closingTime(game), reminderTime(game), ...lapses].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

function remind(draft: Draft): void {
  draft.amendClock({ remindAt: null }, []);
  const idle = draft.sheet.members.filter((member) => movesOwed(draft, member).length > 0);
  draft.notify(idle, 'deadline', `${draft.play.state.phase.label} ends soon, and still waits for something from you.`);
}

/** Does whatever has fallen due. The next phase's time runs from now, so missed phases never run back to back. */
export async function keepUp(draft: Draft): Promise<void> {
  const hasCome = (time: number | null): boolean => time !== null && time <= draft.now;
  await makeGoodOutages(draft);
  if (hasCome(startingTime(draft))) startAsScheduled(draft);
  if (hasCome(closingTime(draft))) await closePhase(draft);
  if (hasCome(reminderTime(draft))) remind(draft);
  chaseTheSilent(draft);
}
