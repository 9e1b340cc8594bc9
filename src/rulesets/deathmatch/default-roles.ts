import { FIRST_REVISION, REVISION } from '../../engine/revision.ts';
import { playersIn } from '../../engine/setup.ts';
import type { RoleCounts } from '../../protocol/setup.ts';

/** Each row holds from its number of players up to the next row's. They are tuned with human bots: see docs/balance.md. */
const SIZES = [
  { from: 7, deathbot: 1, sneakbot: 0, heister: 0, itchy: 1, burglar: 1 },
  { from: 9, deathbot: 1, sneakbot: 1, heister: 0, itchy: 1, burglar: 1 },
  { from: 11, deathbot: 2, sneakbot: 1, heister: 2, itchy: 1, burglar: 1 },
  { from: 13, deathbot: 3, sneakbot: 1, heister: 2, itchy: 1, burglar: 1 },
  { from: 18, deathbot: 4, sneakbot: 1, heister: 2, itchy: 1, burglar: 1 },
  { from: 21, deathbot: 4, sneakbot: 1, heister: 3, itchy: 1, burglar: 1 },
  { from: 24, deathbot: 5, sneakbot: 1, heister: 3, itchy: 1, burglar: 1 },
] as const;

const FIRST_SIZES = [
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

export function defaultRoles(players: number, revision: number = REVISION): RoleCounts {
  const sizes = revision === FIRST_REVISION ? FIRST_SIZES : SIZES;
  const { deathbot, sneakbot, heister, itchy, burglar } = sizes.findLast(({ from }) => from <= players) ?? sizes[0];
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
