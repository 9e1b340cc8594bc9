import type { RoleCounts } from '../protocol/setup.ts';
import { percent, type Rate } from './report.ts';
import { type DealtSetup, dealtSetup } from './trial.ts';

/** How far human bots may be from people on one setup, in log odds, 95 times in 100. See docs/balance.md. */
const MODEL_ERROR = 0.6;

/** The town's wins in real games of a preset. */
export type RealRecord = { preset: string; town: number; games: number; source: string };

const RECORDS: readonly RealRecord[] = [{ preset: 'matrix6', town: 0.45, games: 449, source: 'the mafiascum wiki' }];

/** Widens the interval of a rate among human bots to where the rate among people may lie. More games cannot narrow it much. */
export function amongPeople({ rate, low, high }: Rate): Rate {
  const shifted = (share: number, by: number): number => share / (share + (1 - share) * Math.exp(-by));
  return { rate, low: shifted(low, -MODEL_ERROR), high: shifted(high, MODEL_ERROR) };
}

/** The record of the preset whose roles these are, however they were entered. */
export function realRecordOf({ rules, variants, roles }: DealtSetup): RealRecord | null {
  if (rules !== 'standard') return null;
  const own = castsIn(variants ?? [roles]);
  const isSame = ({ preset }: RealRecord): boolean => {
    const played = dealtSetup({ rules, preset });
    return castsIn(played.variants ?? [played.roles]) === own;
  };
  return RECORDS.find(isSame) ?? null;
}

export function recordInWords({ town, games, source }: RealRecord): string {
  return `Among people, the town won ${percent(town, 1)} of ${games} games of this setup, by ${source}.`;
}

function castsIn(variants: readonly RoleCounts[]): string {
  const casts = variants.map((roles) => Object.entries(roles).filter(([, count]) => count > 0));
  return JSON.stringify(casts.map((cast) => cast.sort()).sort());
}
