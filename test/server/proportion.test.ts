import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { LONGEST_POST } from '../../src/protocol/api/limits.ts';
import { HOUR } from '../../src/service/context.ts';
import { altered, frozen } from '../support/archives.ts';
import { onEachDatabase } from '../support/database.ts';
import { ENTROPY, TestGame } from '../support/game.ts';
import { TestRelay } from '../support/relay.ts';
import { type Person, startTestServer, type TestServer } from '../support/server.ts';

const withPosts = (count: number, text: string, change = (_) => {}) =>
  altered('classic-v1', (archive) => {
    const { posts } = archive.feeds[0];
    const model = posts.find(({ kind, seat }) => kind === 'post' && seat !== null);
    for (let made = 0; made < count; made++) posts.push({ ...model, number: posts.length + 1, text });
    change(archive);
  });

onEachDatabase('Large input', (flavour) => {
  let server: TestServer;
  let ann: Person;
  beforeAll(async () => {
    server = await startTestServer({ flavour, quiet: true });
    ann = await server.register('Collector');
  });
  afterAll(() => server.close());

  async function rowsLeft(): Promise<number> {
    const tables = ['posts', 'journal', 'words', 'unindexed', 'leftovers'] as const;
    const rows = tables.map((table) => server.service.store.db.selectFrom(table).select('game').execute());
    return (await Promise.all(rows)).flat().length;
  }

  it('leaves nothing of an import that is removed, or that failed half way', async () => {
    const { id } = await ann.call('POST /imports', { body: withPosts(300, 'Talk') });
    await server.tick();
    await ann.call('DELETE /imports/:game', { params: { game: id } });
    await server.tick();
    expect(await rowsLeft()).toBe(0);

    const { store } = server.service;
    const write = store.write.bind(store);
    vi.spyOn(store, 'write')
      .mockImplementationOnce(write)
      .mockImplementationOnce(write)
      .mockRejectedValueOnce(new Error());
    expect((await ann.send('POST /imports', { body: frozen('classic-v1') })).status).toBe(500);
    expect([(await ann.call('GET /games')).yours, (await rowsLeft()) > 1]).toEqual([[], true]);
    await server.advance(HOUR);
    expect(await rowsLeft()).toBe(0);
  });

  if (flavour === 'postgres') return;

  async function pageOf(archive: unknown): Promise<Response> {
    const { id } = await ann.call('POST /imports', { body: archive });
    return ann.send('GET /games/:game/archive/page', { params: { game: id } });
  }

  it('keeps a page in proportion to its archive, or refuses it', async () => {
    const link = `[url=http://example.org/${'a'.repeat(1900)}]`.padEnd(LONGEST_POST, 'a\n\n');
    const archive = withPosts(3, link);
    expect((await (await pageOf(archive)).text()).length).toBeLessThan(4 * JSON.stringify(archive).length);
    const longNames = withPosts(500, 'Talk', ({ rulebook }) => {
      for (const role of rulebook.roles) role.name = 'x'.repeat(50_000);
    });
    expect((await pageOf(longNames)).status).toBe(413);
  });

  it('answers 413 to a post past the limit, sent or imported', async () => {
    const game = await TestGame.open(server, { players: 1 });
    await expect(game.post(game.players[0], 'x'.repeat(LONGEST_POST + 1))).rejects.toMatchObject({
      status: 413,
      message: expect.stringMatching(/20,?000/),
    });
    expect((await ann.send('POST /imports', { body: withPosts(1, 'x'.repeat(1e5)) })).status).toBe(413);
  });

  it('refuses an upload that is not allowed before any of it is sent', async () => {
    const guest = server.visitor();
    await guest.call('POST /practice', { body: { rules: 'classic', entropy: ENTROPY } });
    const { game } = await TestRelay.create(server, { hosting: { visibility: 'public' } });
    for (const path of ['imports', `games/${game.id}/relay/posts`]) {
      const headers = { cookie: guest.cookie, 'content-type': 'application/json', 'content-length': 30e6 };
      const upload = request(`${server.url}/api/v1/${path}`, { method: 'POST', headers });
      upload.flushHeaders();
      expect((await once(upload, 'response'))[0].statusCode).toBe(403);
      upload.destroy();
    }
  });
});

it('adds no step back of the clock to the wait of a rate limit', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const server = await startTestServer({ settings: { limits: { visitorRequestsPerMinute: 1 } } });
  onTestFinished(server.close);
  await server.visitor().call('GET /session');
  vi.setSystemTime(Date.now() - HOUR);
  await expect(server.visitor().call('GET /session')).rejects.toThrow(/Try again in \d\d? seconds/);
  vi.advanceTimersByTime(60_000);
  await server.visitor().call('GET /session');
});
