import { onTestFinished } from 'vitest';
import type { Flavour } from '../../src/store/database.ts';
import type { Location } from '../../src/store/lifecycle/store.ts';
import { createDatabase } from '../support/database.ts';
import { startTestServer, TestClock, type TestServer } from '../support/server.ts';

export const NOON = Date.parse('2031-01-06T12:00:00Z');
export const BY_DAY = { setup: { options: { opening: 'day' } } };
export const PATIENTLY = { timeout: 60_000 };

export async function databaseForThisTest(flavour: Flavour): Promise<Location> {
  const { location, drop } = await createDatabase(flavour);
  onTestFinished(drop);
  return location;
}

/** With a fixed seed and a fixed time, and quiet about the faults that the test causes. */
export async function serverForThisTest(options: Parameters<typeof startTestServer>[0]): Promise<TestServer> {
  const fixed = { chance: { seed: () => 'a seed' }, clock: new TestClock(NOON), quiet: true };
  const server = await startTestServer({ ...fixed, ...options });
  onTestFinished(server.close);
  return server;
}
