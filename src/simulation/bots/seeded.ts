/** A number from 0 up to 1 for each key. The same key gives the same number, so a bot asked twice does not waver. */
export type SeededRandom = (key: number) => number;

/** Stirs a value into a 32-bit hash. */
export function mix(hash: number, value: number): number {
  let mixed = (Math.imul(hash, 0x2c1b3c6d) + Math.imul(value + 1, 0x9e3779b1)) | 0;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

export function hashOf(text: string, from = 0): number {
  let hash = from;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return mix(hash, text.length);
}

export function seededRandom(seed: number, purpose: string): SeededRandom {
  const hash = hashOf(purpose, seed);
  return (key) => mix(hash, key) / 2 ** 32;
}

export function pick<Item>(items: readonly Item[], chance: number): Item | undefined {
  return items[Math.floor(chance * items.length)];
}

export function bestOf<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let most = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = worth(item);
    if (value <= most) continue;
    best = item;
    most = value;
  }
  return best;
}
