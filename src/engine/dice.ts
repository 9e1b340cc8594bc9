import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Setup } from '../protocol/setup.ts';
import type { Draws } from './draws.ts';
import { digestOf } from './journal.ts';

const WORD_VALUES = 2 ** 32;

/** Published before anyone signs up, so that the seed cannot be chosen to suit the players. */
export function commitmentTo(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/** Published for a closed setup. The seed is in it so that no guess at the roles can be tested before the end. */
export function setupCommitmentTo(seed: string, setup: Setup): string | undefined {
  return setup.closed ? digestOf(`${seed}/setup/`, setup) : undefined;
}

/** The dice of a live game. Each roll depends only on its name, so correcting a round cannot reroll it. */
export function keyedDraws(seed: string, entropy: readonly string[]): Draws {
  const key = hmac(sha256, utf8ToBytes(seed), utf8ToBytes(entropy.join(',')));
  return ({ phase, purpose, sides }) => {
    // Words past the last whole multiple of `sides` are thrown back, or low faces would come up more often.
    const limit = WORD_VALUES - (WORD_VALUES % sides);
    for (let attempt = 0; ; attempt++) {
      const digest = hmac(sha256, key, utf8ToBytes(`${phase}/${purpose}/${attempt}`));
      const word = new DataView(digest.buffer, digest.byteOffset).getUint32(0);
      if (word < limit) return word % sides;
    }
  };
}
