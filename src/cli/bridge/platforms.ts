import type { PlatformEntry } from '../../bridge/platform/platform.ts';

/** The platforms that `deathpost bridge` takes. Each is loaded only when it is asked for. */
export const BRIDGES: Record<string, () => Promise<PlatformEntry>> = {
  discord: async () => (await import('../../bridge/discord/discord.ts')).discord,
  discourse: async () => (await import('../../bridge/discourse/discourse.ts')).discourse,
  nodebb: async () => (await import('../../bridge/nodebb/nodebb.ts')).nodebb,
  phpbb: async () => (await import('../../bridge/phpbb/phpbb.ts')).phpbb,
  xenforo: async () => (await import('../../bridge/xenforo/xenforo.ts')).xenforo,
};
