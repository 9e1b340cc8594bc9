import { rulesets } from '../../../../src/rulesets/registry.ts';
import type { SetupFile } from '../../../../src/simulation/setup-file.ts';
import { useStored } from '../../ui/stored.ts';
import { fieldsIn, repairSetups } from './loading.ts';

/** What is being tested at /balance. A setup is kept for each rulebook, so that a look at another book loses nothing. */
type Bench = { rules: string; setups: Record<string, SetupFile> };

/** Stands in an address for the setup on the bench, where the setup itself must not. */
export const FROM_BENCH = 'tested';

function repair(found: unknown): Bench {
  const { rules, setups } = fieldsIn(found);
  return { rules: rulesets.find(({ book }) => book.id === rules)?.book.id ?? 'classic', setups: repairSetups(setups) };
}

export function useBench(): [Bench, (bench: Bench) => void] {
  return useStored<Bench>('balance', { rules: 'classic', setups: {} }, repair);
}
