import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import type { ModeratorAction, Reported } from '../../src/protocol/api/moderation.ts';
import type { Client } from '../support/client.ts';
import type { TestGame } from '../support/game.ts';

export function moderate(by: Client, action: ModeratorAction, reason = 'Spam', key: string = randomUUID()) {
  return by.call('POST /moderation/actions', { body: { key, do: action, reason } });
}

export function report(by: Client, about: Reported, note = 'Rude') {
  return by.call('POST /reports', { body: { about, note } });
}

export const queueOf = async (moderator: Client) => (await moderator.call('GET /moderation/reports')).reports;

export const logOf = async (moderator: Client) =>
  (await moderator.call('GET /moderation/log')).entries.map(({ text }) => text);

export const refusal = (status: number, words = '') => ({ status, message: expect.stringContaining(words) });

/** The town wins, by the modkill of every Mafia member. */
export async function finish(game: TestGame): Promise<void> {
  for (const player of await game.living('mafia')) await game.desk({ action: 'modkill', seat: game.seatOf(player) });
}
