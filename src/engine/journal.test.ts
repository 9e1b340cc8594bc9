import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { seeded } from '../../test/support/random-play.ts';
import { digestOf } from './journal.ts';

it('hashes an object of any size as JSON with sorted keys, whatever order they came in', () => {
  const random = seeded(1);
  const names = [...'aBcDeFgHiJkLmNoPqRé_😀', 'aa', 'ab', 'Ba'];
  for (let size = 0; size <= names.length; size++) {
    const pile = [...names];
    const keys = Array.from({ length: size }, () => pile.splice(random.below(pile.length), 1)[0]);
    const json = `{"inner":[{${keys.toSorted().map((key) => `"${key}":1`)}}]}`;
    const content = { inner: [Object.fromEntries(keys.map((key) => [key, 1]))] };
    expect(digestOf('before', content)).toBe(createHash('sha256').update(`before${json}`).digest('hex'));
  }
});
