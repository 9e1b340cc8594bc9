import { playersIn } from '../../../../src/engine/setup.ts';
import type { SetupFile } from '../../../../src/simulation/setup-file.ts';

export type { SetupFile };

/** A game has one size, its cap, which the editor shows as the setup's. */
export function withCap(setup: SetupFile, cap: number | null): SetupFile {
  return { ...setup, players: cap ?? undefined };
}

/** The cap that fits an edited setup. Role counts are a cap themselves, so one that was set follows them. */
export function capFor({ roles, players }: SetupFile, cap: number | null): number | null {
  return roles ? cap && (playersIn(roles) || cap) : (players ?? null);
}
