import { afterEach, beforeEach } from 'vitest';
import { startTestServer, TestClock, type TestServer } from '../support/server.ts';

const NOON = Date.parse('2031-01-06T12:00:00Z');

/** A fresh server for each test of a suite, with a fixed seed and a fixed time. Returns how to get at it. */
export function serverForEachTest(options: Parameters<typeof startTestServer>[0]): () => TestServer {
  let server: TestServer;
  beforeEach(async () => {
    server = await startTestServer({ chance: { seed: () => 'a seed' }, clock: new TestClock(NOON), ...options });
  });
  afterEach(() => server.close());
  return () => server;
}

export async function newsFor(person, kind: string): Promise<string[]> {
  const notifications = await person.call('GET /notifications');
  return notifications.filter((notification) => notification.kind === kind).map(({ text }) => text);
}

/** The host's acts, and the organizer's own, as the thread's last page shows them. */
export async function actsIn(game): Promise<string[]> {
  const { posts } = await game.page(game.host);
  return posts.flatMap(({ notice }) => (notice?.type === 'host-acted' ? notice.action : []));
}
