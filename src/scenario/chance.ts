/** An exact fraction, in lowest terms. */
export type Chance = readonly [numerator: bigint, denominator: bigint];

export const CERTAIN: Chance = [1n, 1n];
const NEVER: Chance = [0n, 1n];

export function chanceOf(ways: number | bigint, outOf: number | bigint): Chance {
  const divisor = gcd(BigInt(ways), BigInt(outOf));
  return [BigInt(ways) / divisor, BigInt(outOf) / divisor];
}

export function both([a, b]: Chance, [c, d]: Chance): Chance {
  return chanceOf(a * c, b * d);
}

function either([a, b]: Chance, [c, d]: Chance): Chance {
  return chanceOf(a * d + c * b, b * d);
}

export function likeliestFirst([a, b]: Chance, [c, d]: Chance): number {
  return Number(c * b - a * d);
}

/** Adds up the chances of the items that share a key. */
export function merged<Item extends { chance: Chance }>(items: Iterable<Item>, keyOf: (item: Item) => string): Item[] {
  const byKey = new Map<string, Item>();
  for (const item of items) {
    const key = keyOf(item);
    byKey.set(key, { ...item, chance: either(item.chance, byKey.get(key)?.chance ?? NEVER) });
  }
  return [...byKey.values()];
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}
