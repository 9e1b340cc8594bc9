import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { Client } from '../support/client.ts';
import { deathpost, type ServerProcess, serve } from '../support/command.ts';
import { createPostgresDatabase, hasPostgres } from '../support/postgres.ts';
import { PASSWORD } from '../support/server.ts';

let folder: string;
const started: ServerProcess[] = [];

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'deathpost-'));
});
afterEach(async () => {
  for (const { process, ended } of started.splice(0)) await Promise.all([process.kill('SIGKILL'), ended]);
  rmSync(folder, { recursive: true });
});

async function start(env: Record<string, string> = {}) {
  const server = await serve([], { env: { DEATHPOST_DATA: join(folder, 'new', 'data'), ...env } });
  started.push(server);
  return server;
}

const credentials = (name: string) => ({ name, password: PASSWORD });
const isHealthy = (url: string) =>
  fetch(`${url}/healthz`).then(
    ({ ok }) => ok,
    () => false,
  );

async function expectRefusal(args: string[], message: string) {
  const { status, errors } = await deathpost(['serve', '--port=0', '--data', folder, ...args]);
  expect({ status, lines: errors.trim().split('\n') }).toEqual({
    status: 2,
    lines: [expect.stringContaining(message)],
  });
  expect(errors).not.toContain('hush');
}

it('starts on loopback from nothing, offers the admin link until it is used, and loses nothing to a kill', async () => {
  const first = await start();
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await isHealthy(first.url)).toBe(true);
  const vera = new Client(first.url);
  const invitation = first.adminLink?.split('=')[1];
  await vera.call('POST /accounts', { body: { ...credentials('Vera'), invitation } });
  first.process.kill('SIGKILL');
  await first.ended;

  const second = await start();
  expect(second.adminLink).toBeNull();
  expect((await vera.at(second.url).call('GET /session')).account).toMatchObject({ name: 'Vera', admin: true });
});

it('takes every flag but --json from the environment too, where a blank is no setting', async () => {
  const help = (await deathpost(['serve', '--help'])).output.toString();
  const flags = [...help.matchAll(/^ {2}--(?!json\b)([\w-]+)/gm)].map(([, flag = '']) => flag);
  const variables = flags.map((flag) => `DEATHPOST_${flag.toUpperCase().replaceAll('-', '_')}`);
  expect(help.match(/DEATHPOST_\w+/g)).toEqual(variables);

  const { url, adminLink } = await start({
    ...Object.fromEntries(variables.map((name) => [name, ''])),
    DEATHPOST_DATA: folder,
    DEATHPOST_PUBLIC_URL: 'https://deathpost.invalid/',
    DEATHPOST_LIMITS: 'visitorRequestsPerMinute=1, bodyBytes=1024',
  });
  expect(adminLink).toMatch(/^https:\/\/deathpost\.invalid\/register\?/);
  await new Client(url).call('GET /session');
  await expect(new Client(url).call('GET /session')).rejects.toMatchObject({ status: 429 });
});

it('on SIGTERM takes no new request, ends streams and spare connections, answers the one under way, and exits', async () => {
  const { url, process, ended } = await start();
  const guest = new Client(url);
  const { id } = await guest.call('POST /practice', { body: { rules: 'classic', entropy: 'ab'.repeat(8) } });
  const stream = await guest.send('GET /games/:game/events', { params: { game: id } });
  const streamEnded = Promise.allSettled([stream.text()]);
  expect(stream.status).toBe(200);
  const spare = connect(Number(new URL(url).port), '127.0.0.1');
  await once(spare, 'connect');
  const spareEnded = once(spare, 'close');
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const registration = request(`${url}/api/v1/accounts`, { method: 'POST', headers });
  await once(registration, 'continue');
  process.kill('SIGTERM');
  await expect.poll(() => isHealthy(url), { timeout: 20_000 }).toBe(false);
  await streamEnded;
  await spareEnded;
  const [response] = await once(registration.end(JSON.stringify(credentials('Ann'))), 'response');
  expect(response.resume().statusCode).toBe(200);
  expect(await ended).toEqual({ status: 0, errors: '' });
  await new Client((await start()).url).call('POST /session', { body: credentials('Ann') });
});

it('prints a recovery link that works at the running server', async () => {
  const { url } = await start({ DEATHPOST_DATA: folder });
  await new Client(url).call('POST /accounts', { body: credentials('Ann') });
  const recover = (name: string) => deathpost(['recover', name, '--data', folder, '--public-url', url, '--json']);
  const [page, token] = JSON.parse((await recover('ann')).output.toString()).url.split('=');
  expect(page).toBe(`${url}/recover?token`);
  expect((await new Client(url).call('POST /recovery', { body: { token, password: 'a new one' } })).name).toBe('Ann');
  expect(await recover('Nemo')).toMatchObject({ status: 2, errors: expect.stringContaining('no account named') });
});

it.each([
  [['--port', 'http'], 'whole number from 0 to 65535'],
  [['--public-url', 'mafia.example.org'], 'a scheme and a host'],
  [['--database-url', 'mysql://ann:hush@127.0.0.1/mafia'], '--database-url must be a URL such as postgres://'],
  [['--smtp-url', 'smtp://ann:hush@mail.invalid'], 'needs --public-url'],
  [['--trust-proxy', 'true'], "the proxy's address"],
  [['--limits', 'votes=3'], 'with a name among bodyBytes'],
])('says how to mend %j', expectRefusal);

it('says when its port is taken', async () => {
  const { port } = new URL((await start()).url);
  await expectRefusal(['--port', port], `Port ${port} is in use`);
});

it('says when its folder cannot be made, or holds some other file, which it leaves alone', async () => {
  const file = join(folder, 'deathpost.db');
  writeFileSync(file, 'A shopping list');
  await expectRefusal(['--data', join(file, 'data')], 'Check the path, and that you may write there.');
  await expectRefusal([], 'not a database');
  expect(readFileSync(file, 'utf8')).toBe('A shopping list');
  mkdirSync(join(folder, 'odd', 'deathpost.db'), { recursive: true });
  await expectRefusal(['--data', join(folder, 'odd')], 'Cannot open');
});

it.skipIf(!hasPostgres)('runs on PostgreSQL, and says when that database is not there', async () => {
  const { url, drop } = await createPostgresDatabase();
  const server = await start({ DEATHPOST_DATABASE_URL: url });
  expect([await isHealthy(server.url), readdirSync(folder)]).toEqual([true, []]);
  server.process.kill('SIGTERM');
  expect(await server.ended).toEqual({ status: 0, errors: '' });
  await drop();
  await expectRefusal(['--database-url', url], 'does not exist. Check its URL');
});
