import { expect, it, onTestFinished } from 'vitest';
import { frozen, frozenText } from '../support/archives.ts';
import { Client } from '../support/client.ts';
import { flagsFor, serve } from '../support/command.ts';
import { createDatabase } from '../support/database.ts';
import { PASSWORD } from '../support/server.ts';

// Only the build has real threads.
it('carries results, moved buffers and refusals back from the threads, and still stops when told', async () => {
  const { location, drop } = await createDatabase('sqlite');
  const server = await serve(flagsFor(location));
  onTestFinished(() => {
    server.process.kill('SIGKILL');
    return drop();
  });
  const ann = new Client(server.url);
  await ann.call('POST /accounts', { body: { name: 'Ann', password: PASSWORD } });
  await expect(ann.call('POST /imports', { body: { posts: [] } })).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining('not a Deathpost archive'),
  });
  const { id } = await ann.call('POST /imports', { body: frozen('classic-v1') });
  const exports = await Promise.all([1, 2].map(() => ann.send('GET /games/:game/archive', { params: { game: id } })));
  for (const exported of exports) expect(await exported.text()).toBe(frozenText('classic-v1'));
  server.process.kill('SIGTERM');
  expect(await server.ended).toMatchObject({ status: 0 });
});
