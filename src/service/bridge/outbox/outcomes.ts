import type { Outcome, Sent } from '../../../protocol/carrying.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { duration } from '../../../protocol/wording.ts';
import { updateMessage } from '../../../store/carried-messages.ts';
import { type CourierRow, updateCarriedGame } from '../../../store/couriers.ts';
import type { Db } from '../../../store/database.ts';
import { deleteParcel, type ParcelRow, parcelOf, setTried } from '../../../store/parcels.ts';
import { type Context, HOUR, MINUTE } from '../../context.ts';
import { runUntil } from '../../games/clock/clock.ts';
import { withdraw } from '../../games/lobby/leaving.ts';
import type { GameChange } from '../../games/state/change.ts';
import { hostsOf, nameInGame } from '../../games/state/game.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import { passage } from '../../rendering/paragraphs.ts';
import {
  amendBoard,
  amendPerson,
  amendRoom,
  amendWindow,
  bridgeOf,
  isChat,
  knownAs,
  linkTo,
  memberFor,
  placeOf,
} from '../state.ts';
import { lettersSoFar, tell } from './letters.ts';
import { enqueue, type Parcel, post } from './parcels.ts';
import { howTo } from './wording.ts';

type Letter = Extract<Parcel, { type: 'letter' }>;
type Failure = Extract<Outcome, { trouble: string }>;

const SHORT_DELAY = 5 * MINUTE;
const LAST_POSTS_KEPT = 72 * HOUR;

async function letterArrived(change: GameChange, { person, isCommon }: Letter, sent: Sent): Promise<void> {
  const known = knownAs(change, person);
  if (!known) return;
  // What hosts are shown moves only with a letter that they know of.
  amendPerson(change, person, {
    conversation: sent.conversation ?? null,
    missed: false,
    ...(isCommon && { unreachable: false, gone: false }),
  });
  const seat = memberFor(change, person)?.seat ?? null;
  if (known.missed && seat !== null) tell(change, person, await lettersSoFar(change.tx.db, change, seat));
}

function keepPost(change: GameChange, part: number, id: string): void {
  const { kept } = bridgeOf(change).board;
  if (kept) amendBoard(change, { kept: { ...kept, posts: Object.assign([...kept.posts], { [part]: id }) } });
}

/** Nobody could play in a phase before its post was out, so a long wait for that is given back. */
function phaseAnnounced(change: GameChange, opener: string): void {
  amendWindow(change, { opener });
  const { deadline } = change.info.clock;
  const lost = change.now - (bridgeOf(change).window?.began ?? change.now);
  if (deadline === null || (lost < SHORT_DELAY && change.now < deadline)) return;
  runUntil(change, deadline + lost);
  change.note(
    'move-deadline',
    `The post that opened ${change.info.phase} was ${duration(Math.round(lost / MINUTE))} late, so it gets that time back.`,
  );
}

async function arrived(change: GameChange, parcel: Parcel, sent: Sent): Promise<void> {
  if (parcel.type === 'letter') await letterArrived(change, parcel, sent);
  else if (parcel.type === 'room-post') amendRoom(change, parcel.room, { conversation: sent.conversation ?? null });
  else if (parcel.type === 'board') {
    keepPost(change, parcel.part, sent.id);
    if (parcel.part > 0) return;
    await enqueue(change, { type: 'pin', post: sent.id, earlier: bridgeOf(change).board.pinned ?? null });
    amendBoard(change, { pinned: sent.id });
  } else if (parcel.type === 'post') {
    if (parcel.opens === change.play.state.phase.number) phaseAnnounced(change, sent.id);
    const { courier } = placeOf(change);
    if (parcel.shows) await updateMessage(change.tx.db, { courier, ...parcel.shows }, { url: sent.url ?? null });
  }
}

/** A blind host hears only of a letter that every player was sent. Any other would tell of a role or an order. */
async function letterFailed(change: GameChange, letter: Letter, { outcome, trouble }: Failure): Promise<void> {
  const { person, isCommon, otherwise } = letter;
  if (otherwise) await post(change, (markup) => passage(otherwise, markup));
  const [known, member] = [knownAs(change, person), memberFor(change, person)];
  if (!known || !member) return;
  amendPerson(change, person, { missed: true });
  if (isCommon && outcome === 'person-gone') {
    amendPerson(change, person, { gone: true });
    return withdraw(change, member, 'They have left the community.');
  }
  if (isCommon ? known.unreachable : known.missed) return;
  const name = nameInGame(change, member);
  const hosts = hostsOf(change.info).filter((host) => host !== member && (isCommon || host.host === 'sighted'));
  change.notify(hosts, 'host', `A letter to ${name} could not be delivered. ${trouble}`, '/desk');
  if (!isCommon) return;
  amendPerson(change, person, { unreachable: true });
  const place = placeOf(change);
  await post(change, (markup) => [
    [markup.escape(`${name}, I cannot send you a private message. ${howTo(place).letters}`)],
    isChat(place) ? [] : [`Or ${markup.link('read them on the web', linkTo(change, 'letters'))}.`],
  ]);
}

async function failed(change: GameChange, parcel: Parcel, failure: Failure): Promise<void> {
  if (parcel.type === 'letter') await letterFailed(change, parcel, failure);
  else if (parcel.type === 'lock') {
    change.notify(
      hostsOf(change.info),
      'host',
      `The thread could not be ${parcel.locked ? 'locked' : 'unlocked'}. ${failure.trouble}`,
      '/desk',
    );
  } else if (parcel.type === 'room-post') {
    amendRoom(change, parcel.room, { failedIn: change.play.state.phase.number });
    const text = `I could not write in a room of yours, and will try again in the next phase. ${failure.trouble}`;
    for (const person of parcel.members) tell(change, person, [{ title: 'Your room', text }]);
  }
}

/** True if the parcel is to go again, to the new place. */
function reopen(change: GameChange, parcel: Parcel): boolean {
  if (parcel.type === 'letter') amendPerson(change, parcel.person, { conversation: null });
  else if (parcel.type === 'board') keepPost(change, parcel.part, '');
  else if ('room' in parcel) amendRoom(change, parcel.room, { conversation: null });
  return 'message' in parcel;
}

async function settle(change: GameChange, { id, lane, content, tried }: ParcelRow, report: Outcome): Promise<void> {
  const { db } = change.tx;
  const parcel: Parcel = JSON.parse(content);
  if (report.outcome === 'reopen' && reopen(change, parcel)) return setTried(db, id, null);
  // A game waits until its posts can be made. One that has ended cannot move, so its last are given up in time.
  const isGivenUp = change.info.stage === 'over' && change.now - (tried ?? change.now) > LAST_POSTS_KEPT;
  if ('trouble' in report && ['post', 'board'].includes(parcel.type) && !isGivenUp)
    return updateCarriedGame(db, change.id, { trouble: report.trouble });
  await deleteParcel(db, id);
  if ('trouble' in report) return failed(change, parcel, report);
  if (lane === 'public') await updateCarriedGame(db, change.id, { trouble: null });
  if (report.outcome === 'done' && report.sent) await arrived(change, parcel, report.sent);
}

async function requireParcel(db: Db, courier: CourierRow, id: string): Promise<ParcelRow> {
  const row = await parcelOf(db, courier.id, id);
  if (!row) throw new Refusal('not-found', 'That parcel has been delivered, or withdrawn.');
  return row;
}

/** Gives the game whose messages may now have their turn, if any. */
export async function recordOutcome(
  context: Context,
  courier: CourierRow,
  id: string,
  report: Outcome,
): Promise<string | null> {
  const { store, clock } = context;
  const { game, tried, lane } = await requireParcel(store.db, courier, id);
  if (!game) {
    await store.write((tx) =>
      report.outcome === 'begun' ? setTried(tx.db, id, tried ?? clock.now()) : deleteParcel(tx.db, id),
    );
    return null;
  }
  await changeGame(context, game, async (change) => {
    const row = await requireParcel(change.tx.db, courier, id);
    await (report.outcome === 'begun' ? setTried(change.tx.db, id, tried ?? clock.now()) : settle(change, row, report));
  });
  return lane === 'public' && report.outcome === 'done' ? game : null;
}
