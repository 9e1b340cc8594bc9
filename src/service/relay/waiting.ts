import type { GameChange } from '../games/state/change.ts';
import { hostsOf } from '../games/state/game.ts';
import { amendWindow } from './hosting.ts';

/** The phase has had its time, but its last posts are still on the forum. */
export function waitForThread(change: GameChange): void {
  const { deadline } = change.info.clock;
  amendWindow(change, { closed: Math.min(deadline ?? change.now, change.now), last: null });
  change.amendClock({ halt: 'relay', deadline: null, remindAt: null });
  const news = `${change.play.state.phase.label} has closed. Bring the thread up to date, and confirm it.`;
  change.notify(hostsOf(change.info), 'host', news, '/desk');
}
