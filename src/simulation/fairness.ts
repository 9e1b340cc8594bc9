import { playersIn } from '../engine/setup.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { RoleCounts, SetupDraft } from '../protocol/setup.ts';
import { rulesetOf } from '../rulesets/registry.ts';
import type { Rate, Report } from './report.ts';
import { type DealtSetup, dealtSetup } from './trial.ts';

/** A setup is called fair when neither side's share of the wins is outside this. */
export const FAIR = { from: 0.4, to: 0.6 };

/** How often the book's second side, the Mafia or the robots, wins. */
export function guiltyRate({ setup, rates }: Report): Rate {
  return rates[rulesetOf(setup.rules).book.sides[1]?.id ?? ''] ?? { rate: 0, low: 0, high: 0 };
}

/** From -1 to 1: how much more often the guilty win than the innocent. Draws favour neither. */
function tiltOf(report: Report): number {
  return 2 * guiltyRate(report).rate + (report.rates.draw?.rate ?? 0) - 1;
}

/** The side that a setup favours, or null if it is fair. */
export function favouredIn(report: Report): string | null {
  const share = (tiltOf(report) + 1) / 2;
  if (share >= FAIR.from && share <= FAIR.to) return null;
  return rulesetOf(report.setup.rules).book.sides[Number(share > FAIR.to)]?.id ?? null;
}

/**
 * Trades plain innocents for plain Mafia or robots, or the other way, until the balance tips. Gives the reports on the
 * counts tried, the fairest first. The size of the table and every special role stay as they are.
 */
export async function searchFairCounts(
  start: Report,
  measure: (setup: DealtSetup) => Promise<Report>,
): Promise<Report[]> {
  const { roles, sides } = rulesetOf(start.setup.rules).book;
  const [innocent = '', guilty = ''] = sides.map((side) => roles.find((role) => role.side === side.id)?.id);
  const step = tiltOf(start) < 0 ? 1 : -1;
  const tried = [start];
  for (let last = start; tiltOf(last) * step < 0; tried.push(last)) {
    const next = playable({ ...last.setup, roles: changed(changed(last.setup.roles, guilty, step), innocent, -step) });
    if (!next) break;
    last = await measure(next);
  }
  return tried.sort((a, b) => Math.abs(tiltOf(a)) - Math.abs(tiltOf(b)));
}

/** A draft at another size of table: with the book's counts, or its own with plain players added or taken away. */
export function atSize(draft: SetupDraft, players: number): DealtSetup | null {
  const plainRole = rulesetOf(draft.rules).book.roles[0]?.id ?? '';
  const roles = draft.roles && changed(draft.roles, plainRole, players - playersIn(draft.roles));
  return playable({ ...draft, roles }, players);
}

function changed(roles: RoleCounts, role: string, by: number): RoleCounts {
  return { ...roles, [role]: (roles[role] ?? 0) + by };
}

function playable(draft: SetupDraft, players?: number): DealtSetup | null {
  if (Object.values(draft.roles ?? {}).some((count) => count < 0)) return null;
  try {
    return dealtSetup(draft, players);
  } catch (fault) {
    if (fault instanceof Refusal) return null;
    throw fault;
  }
}
