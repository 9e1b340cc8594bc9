import { playersIn } from '../../engine/setup.ts';
import type { RoleCounts } from '../../protocol/setup.ts';

/** Each row holds from its number of players up to the next row's. */
const SIZES = [
  { from: 7, deathbot: 1, sneakbot: 0, heister: 0 },
  { from: 9, deathbot: 1, sneakbot: 1, heister: 0 },
  { from: 11, deathbot: 1, sneakbot: 1, heister: 2 },
  { from: 12, deathbot: 2, sneakbot: 1, heister: 2 },
  { from: 16, deathbot: 3, sneakbot: 1, heister: 2 },
  { from: 21, deathbot: 4, sneakbot: 1, heister: 3 },
  { from: 26, deathbot: 5, sneakbot: 1, heister: 3 },
] as const;

export function defaultRoles(players: number): RoleCounts {
  const { deathbot, sneakbot, heister } = SIZES.findLast(({ from }) => from <= players) ?? SIZES[0];
  const special = {
    'hired-muscle': 1,
    'cat-burglar': 1,
    snitch: 1,
    heister,
    'itchy-trigger-finger': 1,
    deathbot,
    scanbot: 1,
    sneakbot,
  };
  return { criminal: players - playersIn(special), ...special };
}
