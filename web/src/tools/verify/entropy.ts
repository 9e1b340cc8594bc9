import { randomHex } from '../../api/random.ts';
import { useStored } from '../../ui/stored.ts';

/**
 * The entropy that this browser gave to the game with this commitment, and a way to give more. Finding it in an
 * archive shows a player that the seed was fixed before they joined, though they noted nothing down.
 */
export function useEntropy(commitment: string): { given: string[]; give: () => string } {
  const [given, remember] = useStored<string[]>(`entropy-${commitment}`, []);
  function give(): string {
    const entropy = randomHex();
    remember([...given, entropy]);
    return entropy;
  }
  return { given, give };
}

/** The commitment to a closed setup that this browser first saw once play had begun, when it could change no more. */
export function useSeenSetup(commitment: string): [string | null, (setupCommitment: string) => void] {
  return useStored<string | null>(`setup-${commitment}`, null);
}
