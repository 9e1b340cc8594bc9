import type { HostAction } from '../../../protocol/api/desk.ts';
import { listed } from '../../../protocol/wording.ts';
import type { GameChange } from '../../games/state/change.ts';
import { deathsThatClearedVotes } from '../../games/state/ending.ts';
import { hostsOf } from '../../games/state/game.ts';
import type { VenueHooks } from '../../games/state/venue.ts';
import { countAgain } from '../count/counting.ts';
import { amendRelay, amendWindow, relayOf } from '../hosting.ts';
import { passOnAnnouncement } from '../outbox/notices.ts';
import { checkRelaySetup, replaceListed, setUpRelay } from '../seats/roster.ts';
import { newWindow } from '../state.ts';

function openWindow(change: GameChange): void {
  const before = { through: relayOf(change).through, cursor: change.play.table.cursor };
  amendRelay(change, { window: { ...newWindow(change.now), before }, list: undefined });
}

/** The phase has had its time, but its last posts are still on the forum. */
function waitForThread(change: GameChange): boolean {
  const { deadline, halt, remindAt, ended } = change.info.clock;
  if (halt === 'relay') return false;
  const stopped = change.play.state.decided && !ended ? { deadline, halt, remindAt } : undefined;
  amendWindow(change, { closed: Math.min(deadline ?? change.now, change.now), last: null, stopped });
  change.amendClock({ halt: 'relay', deadline: null, remindAt: null });
  const news = `${change.play.state.phase.label} has closed. Bring the thread up to date, and confirm it.`;
  change.notify(hostsOf(change.info), 'host', news, '/desk');
  return true;
}

function followHost(change: GameChange, act: HostAction): void {
  if (act.action === 'announce') passOnAnnouncement(change);
  if (act.action !== 'enter' || !change.play.table.counts.some(({ ballot }) => ballot.id === act.act)) return;
  const others = relayOf(change).window.entered?.filter((entry) => entry.seat !== act.seat || entry.act !== act.act);
  amendWindow(change, { entered: [...(others ?? []), { seat: act.seat, act: act.act, at: change.now }] });
}

async function followDeaths(change: GameChange): Promise<void> {
  const dead = deathsThatClearedVotes(change);
  if (dead.length === 0) return;
  amendWindow(change, { cleared: { names: listed(dead), at: change.now } });
  // The organizer says so only if it knew of a vote, and the forum may have some that are not here yet.
  if (change.before.play.table.counts.every(({ votes }) => votes.length === 0))
    change.note('clear-votes', 'Every vote is cleared. Those posted before this death do not count.');
  change.notify(hostsOf(change.info), 'host', 'A death has yet to be told on the forum. Post it now.', '/desk');
}

export const relayVenue: VenueHooks = {
  setUp: setUpRelay,
  checkSetup: checkRelaySetup,
  threadUrl: ({ relay }) => relay?.threadUrl ?? null,
  phaseOpened: openWindow,
  holdsClose: waitForThread,
  hostActed: followHost,
  beforeSave: followDeaths,
  afterHostAction: countAgain,
  replace: replaceListed,
};
