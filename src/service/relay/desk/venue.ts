import type { GameChange } from '../../games/state/change.ts';
import { hostsOf } from '../../games/state/game.ts';
import type { VenueHooks } from '../../games/state/venue.ts';
import { amendRelay, amendWindow } from '../hosting.ts';
import { checkRelaySetup, replaceListed, setUpRelay } from '../seats/roster.ts';
import { newWindow } from '../state.ts';
import { countAgain } from './actions.ts';

/** The phase has had its time, but its last posts are still on the forum. */
function waitForThread(change: GameChange): boolean {
  const { deadline, halt } = change.info.clock;
  if (halt === 'relay') return false;
  amendWindow(change, { closed: Math.min(deadline ?? change.now, change.now), last: null });
  change.amendClock({ halt: 'relay', deadline: null, remindAt: null });
  const news = `${change.play.state.phase.label} has closed. Bring the thread up to date, and confirm it.`;
  change.notify(hostsOf(change.info), 'host', news, '/desk');
  return true;
}

export const relayVenue: VenueHooks = {
  setUp: setUpRelay,
  checkSetup: checkRelaySetup,
  threadUrl: ({ relay }) => relay?.threadUrl ?? null,
  phaseOpened: (change) => amendRelay(change, { window: newWindow(change.now) }),
  holdsClose: waitForThread,
  afterHostAction: countAgain,
  replace: replaceListed,
};
