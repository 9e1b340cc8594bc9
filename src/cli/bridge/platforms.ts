import type { PlatformEntry } from '../../bridge/platform/platform.ts';

/** The platforms that `deathpost bridge` takes. Each is loaded only when it is asked for. */
export const BRIDGES: Record<string, () => Promise<PlatformEntry>> = {
  discord: async () => (await import('../../bridge/discord/discord.ts')).discord,
};
