import { seatsIn } from '../../../../src/protocol/seats.ts';
import type { SetupFile } from '../../../../src/simulation/setup-file.ts';
import { spelledOut } from './roles/list.ts';

export type { SetupFile };

/** A game has one size, its cap, which the editor shows as the setup's. */
export function withCap(setup: SetupFile, cap: number | null): SetupFile {
  return { ...setup, players: cap ?? undefined };
}

/** The cap that fits an edited setup. Role counts are a cap themselves, so one that was set follows them. */
export function capFor(setup: SetupFile, cap: number | null): number | null {
  const seats = seatsIn(spelledOut(setup));
  return seats === null ? (setup.players ?? null) : cap && (seats || cap);
}
