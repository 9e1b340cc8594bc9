import { afterEach, expect, it } from 'vitest';
import { api } from '../../src/protocol/api/index.ts';
import { duringOutage, hasPostgres } from '../support/postgres.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

let server: TestServer;
afterEach(() => server.close());

it.skipIf(!hasPostgres)('answers 503 while the database is away, signing nobody out, and then goes on', async () => {
  server = await startTestServer({ flavour: 'postgres', quiet: true });
  const ann = await server.register('Ann');
  const health = async () => (await fetch(`${server.url}/healthz`)).status;
  await duringOutage((server.database as { url: string }).url, async () => {
    expect(await health()).toBe(503);
    await expect(ann.call('GET /session')).rejects.toMatchObject({ status: 503, code: 'unavailable' });
    await server.tick();
  });
  expect(await health()).toBe(200);
  expect((await ann.call('GET /session')).account?.name).toBe('Ann');
  expect(server.log.join()).toContain('job failed');
});

it('describes every route of the protocol in OpenAPI, with no dangling reference', async () => {
  server = await startTestServer();
  const text = await (await fetch(`${server.url}/api/v1/openapi.json`)).text();
  const { paths, components } = JSON.parse(text);
  const described = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const expected = Object.keys(api).map((key) => key.replace(' ', ' /api/v1').replace(/:(\w+)/g, '{$1}'));
  expect(described.toSorted()).toEqual(expected.toSorted());
  const references = new Set([...text.matchAll(/"\$ref":"([^"]+)"/g)].map(([, target]) => target));
  expect(references).toContain('#/components/schemas/Account');
  for (const name of Object.keys(components.schemas)) references.delete(`#/components/schemas/${name}`);
  expect([...references]).toEqual([]);
});
