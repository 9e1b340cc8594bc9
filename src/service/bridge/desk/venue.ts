import { lastWaiting } from '../../../store/carried-messages.ts';
import { deleteCarriedGame, updateCarriedGame } from '../../../store/couriers.ts';
import type { GameChange } from '../../games/state/change.ts';
import type { VenueHooks } from '../../games/state/venue.ts';
import { readingOwed } from '../inbox/turns.ts';
import { sendLetters } from '../outbox/letters.ts';
import { arrangeRooms } from '../outbox/rooms.ts';
import { tellThread } from '../outbox/thread.ts';
import { replaceFromReserve } from '../people.ts';
import { amendBridge, amendWindow, bridgeOf, isChat, newBridge } from '../state.ts';

/** The phase waits until `inbox/turns.ts` has taken everything up to its close. */
function awaitPosts(change: GameChange): boolean {
  const { window } = bridgeOf(change);
  if (!window || window.isRead) return false;
  if (change.play.state.decided || change.info.clock.ended)
    amendWindow(change, { closed: window.closed ?? change.now });
  change.amendClock({ awaitsPosts: true, remindAt: null });
  return true;
}

/** On a forum a private message asks for no early read, which would show in when the thread's votes are counted. */
async function askForReading(change: GameChange, isLive: boolean): Promise<void> {
  const times = [readingOwed(change), await lastWaiting(change.tx.db, change.id, !isLive)].filter(
    (time) => time !== null,
  );
  await updateCarriedGame(change.tx.db, change.id, { wanted: times.length > 0 ? Math.max(...times) : null });
}

async function fillOutbox(change: GameChange): Promise<void> {
  const { place } = bridgeOf(change);
  if (!place) return;
  await tellThread(change);
  await sendLetters(change);
  await arrangeRooms(change);
  await (change.info.stage === 'over'
    ? deleteCarriedGame(change.tx.db, change.id)
    : askForReading(change, isChat(place)));
}

export const bridgedVenue: VenueHooks = {
  setUp: (change) => change.amend({ bridge: newBridge() }),
  threadUrl: ({ bridge }) => bridge?.place?.url ?? null,
  phaseOpened: (change) =>
    amendBridge(change, {
      window: { began: change.now - (change.now % 1000), opener: null, closed: null, isRead: false },
    }),
  holdsClose: awaitPosts,
  beforeSave: fillOutbox,
  replace: replaceFromReserve,
};
