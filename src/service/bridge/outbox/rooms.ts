import { isDeepStrictEqual } from 'node:util';
import { GRAVEYARD, roomFeed } from '../../../protocol/feeds.ts';
import { listed } from '../../../protocol/wording.ts';
import type { GameChange } from '../../games/state/change.ts';
import { type Game, isPlaying, type Member, nameInGame } from '../../games/state/game.ts';
import { passage } from '../../rendering/paragraphs.ts';
import { amendRoom, bridgeOf, isChat, type Known, personBehind, placeOf } from '../state.ts';
import { enqueue, messagesOf } from './parcels.ts';
import { howTo } from './wording.ts';

type Room = { name: string; closed: boolean; inside: { name: string; person: Known }[] };

/** By feed. The living are in the rooms that they were told of, and the dead who have no more to say in the graveyard. */
function roomsOf(game: Game): Map<string, Room> {
  const rooms = new Map<string, Room>();
  const admit = (member: Member, id: string, name: string, closed = false): void => {
    const person = personBehind(game, member);
    // A forum's room is a private message, which one who takes none would keep from all.
    if (!person || person.gone || (person.unreachable && !isChat(placeOf(game)))) return;
    const room = rooms.get(id) ?? { name, closed, inside: [] };
    room.inside.push({ name: nameInGame(game, member), person });
    rooms.set(id, room);
  };
  for (const hand of game.play.hands) {
    const member = game.info.members.find(({ seat }) => seat === hand.seat);
    if (!member) continue;
    if (isPlaying(game, member))
      for (const { id, name, closed } of hand.rooms) admit(member, roomFeed(id), name, closed);
    else if (hand.voice === 'silent' && hand.moves.length === 0) admit(member, GRAVEYARD, 'The graveyard');
  }
  return rooms;
}

async function bringIntoLine(change: GameChange, id: string, { name, closed, inside }: Room): Promise<void> {
  const was = bridgeOf(change).rooms[id];
  const members = inside.map(({ person }) => ({ id: person.id, name: person.name }));
  const ids = members.map((person) => person.id);
  const isNewCompany = !isDeepStrictEqual(was?.members, ids) || was?.failedIn !== undefined;
  if (was ? was.failedIn === change.play.state.phase.number : ids.length < 2) return;
  if (!isNewCompany && was?.closed === closed) return;
  amendRoom(change, id, { members: ids, closed, failedIn: undefined });
  const leaving = was?.members.filter((one) => !ids.includes(one)) ?? [];
  if (was && isNewCompany) await enqueue(change, { type: 'room-members', room: id, members, leaving });
  if (ids.length === 0) return;
  if (was?.closed) await enqueue(change, { type: 'room-lock', room: id, locked: false });
  const news = `${name}: ${listed(inside.map((member) => member.name))}.\n${closed ? 'This room is closed for now. Do not write in it.' : `This room is open. ${howTo(placeOf(change)).room}`}`;
  // Whoever runs the platform may see a room's subject, so all of a game's rooms have the same.
  for (const message of messagesOf(placeOf(change), 'private', `Room: ${change.info.hosting.title}`, (markup) =>
    passage(news, markup),
  )) {
    await enqueue(change, { type: 'room-post', room: id, members, message });
  }
  if (closed) await enqueue(change, { type: 'room-lock', room: id, locked: true });
}

/** Opens, fills, empties and locks the platform's rooms to match the game's. At the end they are left as they are. */
export async function arrangeRooms(change: GameChange): Promise<void> {
  if (change.info.stage !== 'playing') return;
  const rooms = roomsOf(change);
  for (const id of new Set([...Object.keys(bridgeOf(change).rooms), ...rooms.keys()])) {
    await bringIntoLine(change, id, rooms.get(id) ?? { name: '', closed: false, inside: [] });
  }
}
