import type { Draft } from '../games/draft.ts';
import { hostsOf } from '../games/game.ts';
import { amendWindow } from './hosting.ts';

/** The phase has had its time, but its last posts are still on the forum. */
export function waitForThread(draft: Draft): void {
  const { deadline } = draft.sheet.clock;
  amendWindow(draft, { closed: Math.min(deadline ?? draft.now, draft.now), last: null });
  draft.amendClock({ halt: 'relay', deadline: null, remindAt: null });
  const news = `${draft.play.state.phase.label} has closed. Bring the thread up to date, and confirm it.`;
  draft.notify(hostsOf(draft.sheet), 'host', news, '/desk');
}
