import { isDeepStrictEqual } from 'node:util';
import type { HostAction } from '../../../protocol/api/desk.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { type Seen, seenFor } from '../../../view/desk.ts';
import { sharedPicture } from '../lobby/picture.ts';
import type { GameChange } from '../state/change.ts';
import type { Member } from '../state/game.ts';

function newsOf({ info }: GameChange, now: Seen): Record<keyof Seen, string> {
  return {
    holder: `That seat is now ${now.holder ? `${now.holder}'s` : 'gone'}`,
    turn: 'A new player has taken that seat',
    target: `The target's seat is now ${now.target ? `${now.target}'s` : 'gone'}`,
    phase: info.phase ? `It is now ${info.phase}` : 'The game has moved on',
    clock: 'The clock has been changed',
    votes: 'A vote or order has changed',
    rulings: 'A ruling has changed',
    players: 'The players have changed',
    standing: 'Their place on the list has changed',
    setup: 'The setup has been changed',
    settings: 'Another host has changed the same setting',
    hosts: 'The hosts have changed',
  };
}

/** A part that the request leaves out is not checked. */
export function refuseIfStale(change: GameChange, host: Member, act: HostAction, seen: Seen): void {
  // Through JSON, as the request's copy has been.
  const now: Seen = JSON.parse(JSON.stringify(seenFor(sharedPicture(change, host, change.now), act)));
  const parts = Object.keys(now) as (keyof Seen)[];
  const changed = parts.find((part) => part in seen && !isDeepStrictEqual(seen[part], now[part]));
  if (changed) throw new Refusal('conflict', `${newsOf(change, now)[changed]}, so nothing was done. Look again first.`);
}
