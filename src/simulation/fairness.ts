import { playersIn } from '../engine/setup.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { RoleCounts, SetupDraft } from '../protocol/setup.ts';
import { listed } from '../protocol/wording.ts';
import { rulesetFor, rulesetOf } from '../rulesets/registry.ts';
import { contendersIn, type Rate, type Report, rateOf } from './report.ts';
import { type DealtSetup, dealtSetup } from './trial.ts';

/** Of two sides, each has a share of the wins within this in a fair setup. With more it shrinks in proportion. */
export const FAIR = { from: 0.4, to: 0.6 };

/** "Mafia", or "Mafia and Serial Killer": all who play against the town. */
export function guiltyInWords(setup: DealtSetup): string {
  const [, ...threats] = contendersIn(setup);
  return listed(threats.map(({ name }) => name));
}

/** How often any side but the town wins. */
export function guiltyRate({ setup, wins, games }: Report): Rate {
  const [, ...threats] = contendersIn(setup);
  return rateOf(
    threats.reduce((sum, { id }) => sum + (wins[id] ?? 0), 0),
    games,
  );
}

/** Each side's share of the wins, on a scale where an even one is a half. Draws favour nobody. */
function sharesOf({ setup, rates }: Report): { id: string; share: number }[] {
  const sides = contendersIn(setup);
  const draws = rates.draw?.rate ?? 0;
  return sides.map(({ id }) => ({ id, share: ((rates[id]?.rate ?? 0) * sides.length + draws) / 2 }));
}

/** Above 0 where the town wins less than its share, and below where it wins more. */
function tiltOf(report: Report): number {
  return 1 - 2 * (sharesOf(report)[0]?.share ?? 0);
}

/** The side that wins most, unless the setup is fair to every side. */
export function favouredIn(report: Report): string | null {
  const shares = sharesOf(report).sort((a, b) => b.share - a.share);
  return shares.every(({ share }) => share >= FAIR.from && share <= FAIR.to) ? null : (shares[0]?.id ?? null);
}

/**
 * Trades plain innocents for plain Mafia or robots, or the other way, until the balance tips. Gives the reports on the
 * counts tried, the fairest first. The size of the table and every special role stay as they are.
 */
export async function searchFairCounts(
  start: Report,
  measure: (setup: DealtSetup) => Promise<Report>,
): Promise<Report[]> {
  if (start.setup.variants) return [start];
  const roles = [...rulesetOf(start.setup.rules).book.roles, ...rulesetFor(start.setup).book.roles];
  const [innocent = '', guilty = ''] = contendersIn(start.setup).map(
    (side) => roles.find((role) => role.side === side.id)?.id,
  );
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
  if (draft.variants) return null;
  const plainRole = rulesetOf(draft.rules).book.roles[0]?.id ?? '';
  const roles = draft.roles && changed(draft.roles, plainRole, players - playersIn(draft.roles));
  return playable({ ...draft, roles }, players);
}

export function changed(roles: RoleCounts, role: string, by: number): RoleCounts {
  return { ...roles, [role]: (roles[role] ?? 0) + by };
}

export function playable(draft: SetupDraft, players?: number): DealtSetup | null {
  if (Object.values(draft.roles ?? {}).some((count) => count < 0)) return null;
  try {
    return dealtSetup(draft, players);
  } catch (fault) {
    if (fault instanceof Refusal) return null;
    throw fault;
  }
}
