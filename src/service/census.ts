import type { Stage } from '../protocol/api/games.ts';
import { countAccounts, countGames, earliestDue } from '../store/census.ts';
import type { Context } from './context.ts';

/** `overdueMs` is how long the game that has waited longest for the server has waited. */
export type Census = { accounts: number; games: Partial<Record<Stage, number>>; overdueMs: number };

export async function takeCensus({ store: { db }, clock }: Context): Promise<Census> {
  const due = (await earliestDue(db)) ?? Number.POSITIVE_INFINITY;
  return { accounts: await countAccounts(db), games: await countGames(db), overdueMs: Math.max(clock.now() - due, 0) };
}
