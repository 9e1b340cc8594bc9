import { playersIn } from '../engine/setup.ts';
import { classic } from '../rulesets/classic/index.ts';
import type { DealtSetup } from './trial.ts';

/** The town's chance of winning under the textbook model. */
export type ExactOdds = { town: number; mafia: number; fraction: string };

/** For Classic without power roles; null for any other setup. */
export function exactOdds({ rules, roles, options }: DealtSetup): ExactOdds | null {
  const { citizen = 0, mafia = 0 } = roles;
  if (rules !== classic.book.id || citizen + mafia !== playersIn(roles)) return null;

  const winner = (town: number, guilty: number): string | null =>
    classic.winner([...Array<string>(town).fill('town'), ...Array<string>(guilty).fill('mafia')], options);
  const known = new Map<string, bigint>();

  /** Of the `waysFrom(town + guilty)` equally likely runs of lynches from this morning on, how many the town wins. */
  function winsFrom(town: number, guilty: number): bigint {
    const settled = winner(town, guilty);
    if (settled) return settled === 'town' ? waysFrom(town + guilty) : 0n;
    const key = `${town} ${guilty}`;
    const afterLynch = (left: number, guiltyLeft: number): bigint => winsFrom(left - 1, guiltyLeft);
    const wins =
      known.get(key) ?? BigInt(guilty) * afterLynch(town, guilty - 1) + BigInt(town) * afterLynch(town - 1, guilty);
    known.set(key, wins);
    return wins;
  }

  const town = options.opening === 'night' ? citizen - 1 : citizen;
  const wins = winsFrom(town, mafia);
  const ways = waysFrom(town + mafia);
  const common = greatestCommonDivisor(wins, ways);
  const chance = Number(wins) / Number(ways);
  return { town: chance, mafia: 1 - chance, fraction: `${wins / common}/${ways / common}` };
}

/** Each round takes two players: one lynched and one murdered. */
function waysFrom(living: number): bigint {
  return living <= 1 ? 1n : BigInt(living) * waysFrom(living - 2);
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestCommonDivisor(b, a % b);
}
