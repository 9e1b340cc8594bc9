import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { connectSite } from '../../src/bridge/courier/site.ts';
import { deathpost, launch } from '../support/command.ts';
import { Rig } from './rig.ts';
import { startDiscord } from './stand-ins/discord.ts';
import { startXenforo } from './stand-ins/xenforo.ts';
import { dealVillage } from './village.ts';

test("a courier's token carries its own games, and nothing else", async () => {
  const rig = await Rig.start(startXenforo);
  onTestFinished(() => rig.close());
  const { server, community } = rig;
  const { Dot, thread, address } = await dealVillage(rig);
  const headers = { authorization: `Bearer ${rig.token}` };
  for (const route of ['GET /games/:game', 'GET /games/:game/bridge', 'GET /admin/couriers'] as const) {
    expect((await server.visitor().send(route, { ...address, headers })).status, route).toBe(403);
  }

  const admin = await server.registerAdmin('Ada');
  const issue = (label: string) => admin.call('POST /admin/couriers', { body: { label } });
  const { id, token } = await issue('Another');
  const other = connectSite(server.url, token);
  const hello = {
    platform: 'xenforo',
    account: community.bot,
    limits: { post: 900, private: 900 },
    site: server.url,
  } as const;
  const { run } = await other('POST /courier/runs', { body: hello });
  const reading = { thread: thread.id, messages: [], cursor: '', more: false, time: 0, isRoutine: true };
  await expect(other('POST /courier/games/:game/posts', { ...address, body: reading })).rejects.toMatchObject({
    status: 404,
  });
  const ask = { id: '1', author: Dot, time: 0, place: thread.id, command: 'role', words: '' } as const;
  expect(await other('POST /courier/commands', { body: ask })).toEqual([expect.stringContaining('in no game of mine')]);
  expect(await other('GET /courier/work', { query: { run } })).toMatchObject({ threads: [], parcels: [] });
  await admin.call('DELETE /admin/couriers/:courier', { params: { courier: id } });
  await expect(other('GET /courier/conversations')).rejects.toMatchObject({ status: 401 });

  const first = rig.bridge;
  await rig.restart();
  await expect(first.step()).rejects.toThrow('Another bridge has started');
  rig.token = (await issue('A test')).token;
  await expect(rig.bridge.step()).rejects.toMatchObject({ status: 401 });
  const stranger = { ...hello, account: Dot };
  await expect(connectSite(server.url, rig.token)('POST /courier/runs', { body: stranger })).rejects.toThrow(
    'another account',
  );
  await rig.restart();
  await rig.settle();
  expect(rig.posts(thread).at(-1)).toContain('a new token');
});

test('the command runs a server of its own, names missing rights, and keeps its games over a kill', async () => {
  const standIn = await startDiscord({ now: Date.now } as never);
  const data = await mkdtemp(join(tmpdir(), 'deathpost-'));
  onTestFinished(() => standIn.wire.close().then(() => rm(data, { recursive: true })));
  const { community, connection } = standIn;
  const args = ['bridge', 'Discord', '--api', connection.address, '--port=0', '--data', data];
  expect(await deathpost(args)).toMatchObject({
    status: 2,
    errors: expect.stringContaining('DEATHPOST_DISCORD_TOKEN'),
  });
  const wrong = await deathpost(args, { env: { DEATHPOST_DISCORD_TOKEN: 'a-wrong-one' } });
  expect(wrong).toMatchObject({ status: 2, errors: expect.stringContaining("does not take the bot's token") });

  async function start(awaited: string) {
    const running = launch(args, { env: { DEATHPOST_DISCORD_TOKEN: connection.secret } });
    onTestFinished(() => void running.child.kill('SIGKILL'));
    for await (const line of createInterface(running.child.stdout)) if (line.includes(awaited)) return running;
    throw new Error((await running.ended).errors);
  }
  community.mayLock = false;
  const first = await start('Manage Roles. In The Mill: Server Settings > Roles');
  const ann = community.addUser('Ann');
  const channel = community.start(ann, 'mafia', null);
  expect(await standIn.slash(ann, channel, '/newgame', { book: 'classic' })).toContain('lacks Manage Roles');
  community.mayLock = true;
  await standIn.slash(ann, channel, '/newgame', { book: 'classic' });
  await standIn.press(ann, channel, 'in');
  first.child.kill('SIGKILL');
  await once(first.child, 'exit');

  const second = await start('every right');
  expect(await standIn.slash(ann, channel, '/count')).toMatch(/Signed up \(1 .*\nAnn/);
  second.child.kill('SIGTERM');
  expect((await second.ended).status).toBe(0);
}, 120_000);
