import type { Work } from '../../../protocol/api/couriers.ts';
import type { Errand } from '../../../protocol/carrying.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { type CourierRow, carriedGames } from '../../../store/couriers.ts';
import { deleteParcel, nextParcels } from '../../../store/parcels.ts';
import type { Context } from '../../context.ts';
import type { Game } from '../../games/state/game.ts';
import { readGame } from '../../games/state/loading.ts';
import { bridgeOf, knownAs, placeOf } from '../state.ts';
import type { Parcel } from './parcels.ts';

/** A game that cannot be read is left out, and holds up no other. */
export function readOrSkip(context: Context, id: string): Promise<Game | undefined> {
  return readGame(context, id).catch((fault) => void context.log.fault('game not read', fault, { game: id }));
}

export async function gamesCarried(context: Context, courier: string): Promise<Game[]> {
  const rows = await carriedGames(context.store.db, courier);
  return (await Promise.all(rows.map(({ game }) => readOrSkip(context, game)))).filter((game) => game !== undefined);
}

/** Null for a change to a room that is not there. */
function errandOf(parcel: Parcel, game: Game | undefined): Errand | null {
  if (parcel.type === 'letter') {
    const { person, message } = parcel;
    const conversation = (game && knownAs(game, person)?.conversation) ?? null;
    return { type: 'send', to: { kind: 'letter', person, conversation }, message };
  }
  if (!game) return null;
  const { thread } = placeOf(game);
  const { board, rooms } = bridgeOf(game);
  const conversation = ('room' in parcel && rooms[parcel.room]?.conversation) || null;
  switch (parcel.type) {
    case 'post':
    case 'board': {
      const { message, locked } = parcel;
      const post = parcel.type === 'board' && board.kept?.posts[parcel.part];
      return post
        ? { type: 'edit', thread, post, message }
        : { type: 'send', to: { kind: 'thread', thread, locked }, message };
    }
    case 'pin':
      return { ...parcel, thread };
    case 'lock':
      return { ...parcel, place: { thread } };
    case 'room-post':
      return {
        type: 'send',
        to: { kind: 'room', thread, members: parcel.members, conversation },
        message: parcel.message,
      };
    case 'room-members':
      return conversation === null ? null : { ...parcel, type: 'members', conversation };
    case 'room-lock':
      return conversation === null ? null : { type: 'lock', place: { conversation }, locked: parcel.locked };
  }
}

async function parcelsDue(context: Context, courier: string): Promise<Work['parcels']> {
  const due: Work['parcels'] = [];
  for (const { id, game: gameId, lane, tried, content } of await nextParcels(context.store.db, courier)) {
    const game = gameId ? await readOrSkip(context, gameId) : undefined;
    if (gameId && !game) continue;
    const errand = errandOf(JSON.parse(content), game);
    if (!errand) {
      await context.store.write((tx) => deleteParcel(tx.db, id));
      return parcelsDue(context, courier);
    }
    due.push({ id, isPublic: lane === 'public', tried, errand });
  }
  return due;
}

export async function describeWork(context: Context, courier: CourierRow, run: string): Promise<Work> {
  if (run !== courier.run)
    throw new Refusal('conflict', 'Another bridge has started with this token, so this one stops.');
  return {
    inbox: courier,
    threads: await carriedGames(context.store.db, courier.id),
    parcels: await parcelsDue(context, courier.id),
  };
}

export async function listConversations(context: Context, courier: CourierRow): Promise<string[]> {
  const places = (await gamesCarried(context, courier.id))
    .map(bridgeOf)
    .flatMap(({ people, rooms }) => [...people, ...Object.values(rooms)]);
  return [...new Set(places.flatMap(({ conversation }) => conversation ?? []))];
}
