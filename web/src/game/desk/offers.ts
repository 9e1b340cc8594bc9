import type { HostAction } from '../../../../src/protocol/api/desk.ts';
import type { Game } from '../../../../src/protocol/api/games.ts';

/** Whether the server would take this act now: on the game, or on the member named. */
export function isOffered({ desk }: Game, action: HostAction['action'], member?: string): boolean {
  const acts = member === undefined ? desk?.acts : desk?.members.find(({ name }) => name === member)?.acts;
  return acts?.includes(action) ?? false;
}
