import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { providersOf } from '../../src/cli/provider-flags.ts';
import { backUpIfDue } from '../../src/cli/scheduled-backups.ts';
import { DAY, HOUR } from '../../src/service/context.ts';
import { STACKED_DICE } from '../secrecy/callers.ts';
import { Client } from '../support/client.ts';
import { deathpost, serve } from '../support/command.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { PASSWORD, START, startTestServer } from '../support/server.ts';

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'deathpost-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const scrape = async (port: number) => (await fetch(`http://127.0.0.1:${port}/metrics`)).text();

onEachDatabase('Metrics', (flavour) => {
  it('tell how the site is doing, on their own port, and no secret moves them', async () => {
    const port = await freePort();
    const server = await startTestServer({ flavour, chance: STACKED_DICE, metrics: { port, host: '127.0.0.1' } });
    onTestFinished(() => server.close());
    const game = await TestGame.start(server);
    const [ann, bob] = game.players;
    await ann.call('GET /session');
    const own = async () => (await scrape(port)).split('\n').filter((line) => line.startsWith('deathpost_'));
    const before = await own();
    expect(before).toEqual(
      expect.arrayContaining([
        'deathpost_accounts 8',
        'deathpost_games{stage="playing"} 1',
        'deathpost_database_up 1',
        'deathpost_overdue_seconds 0',
        'deathpost_request_duration_seconds_count{route="/api/v1/session"} 1',
      ]),
    );
    const stream = await game.listen(ann);
    await game.post(ann, 'Bob tonight', { feed: 'room-mafia' });
    await game.move(ann, 'kill', bob);
    expect(await own()).toEqual(before);
    await stream.close();
    const all = await scrape(port);
    expect(all).toContain('nodejs_eventloop_lag_seconds');
    expect(all).not.toMatch(new RegExp(`${game.id}|Ann|A test|nodejs_active|open_fds`));
    expect(await (await fetch(`${server.url}/metrics`)).text()).not.toContain('deathpost_');
    server.clock.time = (await game.deadline()) + HOUR;
    expect(Number((await own()).find((line) => line.includes('overdue')).split(' ')[1])).toBeGreaterThanOrEqual(3600);
  });
});

it('backs up when one is due, and drops the oldest only once the new one is whole', async () => {
  const backupDir = scratchFolder();
  const strangers = ['deathpost-2099-01-01T000000Z.db', 'monday.db'];
  for (const name of strangers) writeFileSync(join(backupDir, name), '');
  const look = (time, backUp = async (file) => writeFileSync(file, '')) =>
    backUpIfDue({ backupDir, backupHours: 24, backupKeep: 2 }, START + time, backUp);
  for (const time of [0, DAY - 1, DAY, DAY + HOUR, 2 * DAY]) await look(time);
  await expect(look(3 * DAY, () => Promise.reject(new Error('Full')))).rejects.toThrow('Full');
  expect(readdirSync(backupDir).sort()).toEqual([
    'deathpost-2031-01-07T120000Z.db',
    'deathpost-2031-01-08T120000Z.db',
    ...strangers,
  ]);
});

it('serves with a schedule of backups that restore, and answers the health command', async () => {
  const folder = scratchFolder();
  const [data, backups, restored] = ['data', 'backups', 'restored'].map((name) => join(folder, name));
  async function running(args: string[], work: (url: string) => Promise<unknown>): Promise<string> {
    const { url, process, ended } = await serve(['--data', data, ...args]);
    await work(url).finally(() => process.kill());
    expect(await ended).toEqual({ status: 0, errors: '' });
    return new URL(url).port;
  }
  await running([], (url) => new Client(url).call('POST /accounts', { body: { name: 'Ann', password: PASSWORD } }));
  const metrics = await freePort();
  const port = await running(['--backup-dir', backups, `--metrics-port=${metrics}`], async (url) => {
    expect((await deathpost(['health'], { env: { DEATHPOST_PORT: new URL(url).port } })).status).toBe(0);
    expect(await scrape(metrics)).toContain('deathpost_last_backup_timestamp_seconds');
  });
  const down = await deathpost(['health', '--port', port]);
  expect([down.status, `${down.output}`]).toEqual([1, expect.stringContaining('No server answers')]);
  const [file, ...others] = readdirSync(backups);
  expect(others).toEqual([]);
  expect(`${(await deathpost(['restore', join(backups, file), '--data', restored])).output}`).toContain('1 account');
});

it('takes a provider only whole, and only over https or on this machine', () => {
  const none = { discordUrl: 'https://discord.invalid' };
  const oidc = { ...none, oidcClientId: 'id', oidcClientSecret: 'hush', publicUrl: 'https://mafia.invalid' };
  expect(providersOf(none)).toEqual([]);
  expect(providersOf({ ...oidc, oidcIssuer: 'https://id.invalid/a/.well-known/openid-configuration' })).toMatchObject([
    { id: 'oidc', name: 'id.invalid', url: 'https://id.invalid/a' },
  ]);
  expect(() => providersOf(oidc)).toThrow('--oidc-client-id needs --oidc-issuer too.');
  expect(() => providersOf({ ...oidc, oidcIssuer: 'http://id.invalid' })).toThrow('must be an https URL');
  expect(() => providersOf({ ...none, discordClientId: '1', discordClientSecret: 'hush' })).toThrow('--public-url');
});
