import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { DEFAULT_LIMITS, type Limits } from '../../src/service/settings.ts';
import { PASSWORD, type Person, startTestServer, type TestServer } from '../support/server.ts';

let server: TestServer;

// Rates go by the system's clock, whose minute must not run out on a slow machine.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(async () => {
  vi.useRealTimers();
  await server.close();
});

async function start(limits: Partial<Limits>, trustProxy: string[] = []) {
  server = await startTestServer({ settings: { limits, trustProxy } });
}

async function statuses(times: number, send: (turn: number) => Promise<Response>) {
  const seen = [];
  for (let turn = 0; turn < times; turn++) seen.push((await send(turn)).status);
  return seen;
}

const from = (address: string) => ({ 'x-forwarded-for': address });
const signIn = (name: string, password: string, headers = {}) =>
  server.visitor().send('POST /session', { body: { name, password }, headers });

it('refuses an oversized body before it has been sent', async () => {
  await start({});
  const headers = { 'content-type': 'application/json', 'content-length': DEFAULT_LIMITS.bodyBytes + 1 };
  const upload = request(`${server.url}/api/v1/session`, { method: 'POST', headers });
  upload.flushHeaders();
  const [response] = await once(upload, 'response');
  expect(response.statusCode).toBe(413);
  expect(await json(response)).toEqual({ code: 'too-large', message: expect.stringContaining('256 KB') });
  upload.destroy();
});

it('holds one busy account back for a minute, says so, and spares its neighbours', async () => {
  await start({ requestsPerMinute: 3 });
  const [ann, cal] = [await server.register('Ann'), await server.register('Cal')];
  expect(await statuses(3, () => ann.send('GET /session'))).toEqual([200, 200, 200]);
  const refusal = await ann.send('GET /session');
  expect([refusal.status, refusal.headers.get('retry-after')]).toEqual([429, '60']);
  expect(await refusal.text()).toContain('Too many requests from this account. Try again in 60 seconds.');
  await cal.call('GET /session');
  vi.advanceTimersByTime(60_001);
  await ann.call('GET /session');
});

it('stops guesses at a password, without locking its owner out at another address', async () => {
  await start({ passwordTriesPerMinute: 2 }, ['loopback']);
  await server.register('Ann');
  const guess = (turn: number) => signIn(['Ann', 'ANN', 'a n n'][turn] ?? '', 'a guess', from('192.0.2.1'));
  expect(await statuses(3, guess)).toEqual([400, 400, 429]);
  expect((await signIn('Ann', PASSWORD, from('192.0.2.2'))).status).toBe(200);
});

it('believes no forwarded address unless told to', async () => {
  await start({ signInsPerMinute: 2 });
  expect(await statuses(3, (turn) => signIn(`N${turn}`, 'a guess', from(`192.0.2.${turn}`)))).toEqual([400, 400, 429]);
});

it('counts the addresses of one IPv6 network as one', async () => {
  await start({ passwordTriesPerMinute: 2 }, ['loopback']);
  expect(await statuses(3, (turn) => signIn('Ann', 'a guess', from(`2001:db8::${turn}`)))).toEqual([400, 400, 429]);
});

it('limits new accounts and signed-out requests by address', async () => {
  await start({ newAccountsPerHour: 1, visitorRequestsPerMinute: 3 });
  const ann = await server.register('Ann');
  await expect(server.register('Cal')).rejects.toThrow('Too many new accounts from this address. Try again in 60 min');
  expect(await statuses(2, () => server.visitor().send('GET /session'))).toEqual([200, 429]);
  await ann.call('GET /session');
});

it('by default lets 100 players at one address register, sign in, look and vote within a minute', async () => {
  await start(DEFAULT_LIMITS);
  const host = await server.register('Vera');
  const body = { setup: { rules: 'classic' }, hosting: { title: 'Fog' } };
  const params = { game: (await host.call('POST /games', { body })).id, feed: 'thread' };
  const players = await Promise.all(Array.from({ length: 100 }, (_, seat) => server.register(`Player ${seat}`)));
  for (const player of players) {
    await player.call('POST /games/:game/membership', { params, body: { as: 'player', entropy: 'ab'.repeat(8) } });
  }
  const acts = [{ action: 'deal' }, { action: 'begin' }, { action: 'end-phase', phase: 1 }] as const;
  for (const act of acts) await host.call('POST /games/:game/desk', { params, body: { key: randomUUID(), do: act } });

  const vote = { text: '[b]Vote: Player 42[/b]', phase: 2 };
  const rush = async (player: Person) => {
    await player.call('POST /session', { body: { name: player.account.name, password: PASSWORD } });
    // Together these pass what a signed-out address may ask for.
    expect(await statuses(31, () => player.send('GET /notifications/preferences'))).not.toContain(429);
    return player.call('POST /games/:game/feeds/:feed/posts', { params, body: { ...vote, key: randomUUID() } });
  };
  const receipts = (await Promise.all(players.map(rush))).flatMap((answer) => answer.receipts);
  expect(receipts.filter(({ counted }) => counted)).toHaveLength(100);
});
