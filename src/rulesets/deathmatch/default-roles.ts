import { playersIn } from '../../engine/setup.ts';
import type { RoleCounts } from '../../protocol/setup.ts';

/**
 * Each row holds from its number of players up to the next row's. They are tuned with smart bots: see docs/balance.md.
 * At a small table one robot more is too big a step, or would let the first vote end the game, so the criminals give
 * up a special role instead.
 */
const SIZES = [
  { from: 7, deathbot: 1, sneakbot: 0, heister: 0, itchy: 0, burglar: 0 },
  { from: 8, deathbot: 2, sneakbot: 0, heister: 0, itchy: 1, burglar: 1 },
  { from: 9, deathbot: 1, sneakbot: 1, heister: 0, itchy: 0, burglar: 1 },
  { from: 10, deathbot: 2, sneakbot: 1, heister: 0, itchy: 1, burglar: 1 },
  { from: 11, deathbot: 2, sneakbot: 1, heister: 0, itchy: 0, burglar: 1 },
  { from: 12, deathbot: 3, sneakbot: 1, heister: 2, itchy: 1, burglar: 1 },
  { from: 13, deathbot: 3, sneakbot: 1, heister: 0, itchy: 1, burglar: 1 },
  { from: 14, deathbot: 3, sneakbot: 1, heister: 0, itchy: 0, burglar: 1 },
  { from: 15, deathbot: 4, sneakbot: 1, heister: 2, itchy: 1, burglar: 1 },
  { from: 16, deathbot: 4, sneakbot: 1, heister: 0, itchy: 1, burglar: 1 },
  { from: 17, deathbot: 5, sneakbot: 1, heister: 2, itchy: 1, burglar: 1 },
  { from: 20, deathbot: 6, sneakbot: 1, heister: 2, itchy: 1, burglar: 1 },
  { from: 21, deathbot: 6, sneakbot: 1, heister: 3, itchy: 1, burglar: 1 },
] as const;

export function defaultRoles(players: number): RoleCounts {
  const { deathbot, sneakbot, heister, itchy, burglar } = SIZES.findLast(({ from }) => from <= players) ?? SIZES[0];
  const special = {
    'hired-muscle': 1,
    'cat-burglar': burglar,
    snitch: 1,
    heister,
    'itchy-trigger-finger': itchy,
    deathbot,
    scanbot: 1,
    sneakbot,
  };
  return { criminal: players - playersIn(special), ...special };
}
