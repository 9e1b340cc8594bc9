import { expect, onTestFinished, test } from 'vitest';
import { LONGEST_POST } from '../../src/protocol/api/limits.ts';
import { personNamed, TestGame } from '../support/game.ts';
import { startTestServer } from '../support/server.ts';

async function serverWith(limits = {}) {
  const server = await startTestServer({ settings: { limits } });
  onTestFinished(() => server.close());
  return server;
}

const refusal = (status: number, words: string) => ({ status, message: expect.stringContaining(words) });

test('a post may be as long as the limit, and one past it is refused wherever it is sent', async () => {
  const game = await TestGame.start(await serverWith());
  const [ann] = game.players;
  const longest = 'é'.repeat(LONGEST_POST);
  expect((await game.post(ann, longest)).post.text).toBe(longest);
  const text = `${longest}!`;
  const params = { game: game.id, feed: 'thread' };
  const attempts = [
    ...['thread', 'pm-0', 'host-0'].map((feed) => () => game.post(ann, text, { feed })),
    () => ann.call('POST /games/:game/feeds/:feed/preview', { params, body: { text } }),
    () => game.desk({ action: 'announce', text }),
  ];
  for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject(refusal(413, '000 characters'));
});

test('however deep the nesting, a post is kept whole, and a quoted vote in it stays quoted', async () => {
  const game = await TestGame.start(await serverWith(), { setup: { options: { opening: 'day' } } });
  const [ann] = game.players;
  const buried = [
    `${'[quote]'.repeat(1300)}[b]Vote: Bob[/b]${'[/quote]'.repeat(1300)}`,
    `${'[quote][spoiler]'.repeat(500)}${'[/spoiler][/quote]'.repeat(499)}[b]Vote: Bob[/b][/spoiler][/quote]`,
    `${'> '.repeat(9000)}**Vote: Bob**`,
  ];
  for (const nest of buried) {
    const text = `${nest}\n\n[b]No vote[/b]`;
    expect(await game.post(ann, text)).toMatchObject({ post: { text }, receipts: [{ said: 'No vote' }] });
  }
});

test('a post may hold only so many votes, and with more, none of them counts', async () => {
  const game = await TestGame.start(await serverWith(), { setup: { options: { opening: 'day' } } });
  const [ann] = game.players;
  const dithering = '[b]Vote: Bob[/b]\n[b]Unvote[/b]\n'.repeat(25);
  expect((await game.post(ann, dithering)).receipts).toHaveLength(50);
  await expect(game.post(ann, `${dithering}[b]Vote: Cal[/b]`)).rejects.toMatchObject(refusal(413, 'this has 51'));
  expect((await game.view()).table.counts[0].votes).toEqual([]);
});

test('a game takes no more players than its book allows, and no more members than the limit', async () => {
  const server = await serverWith({ membersPerGame: 3 });
  const game = await TestGame.open(server, { players: 2 });
  await expect(game.join('Sam', 'spectator')).rejects.toMatchObject(refusal(429, 'has 3 members'));
  await personNamed(server, 'Bea');
  await expect(game.desk({ action: 'add-host', name: 'Bea' })).rejects.toMatchObject(refusal(429, 'has 3 members'));

  const create = (setup, relay) => game.host.call('POST /games', { body: { setup, hosting: { title: 'Big' }, relay } });
  const crowd = { rules: 'classic', roles: { citizen: 90, mafia: 11 } };
  await expect(create(crowd)).rejects.toMatchObject(refusal(400, '100'));
  const listOf = (length) => ({ players: Array.from({ length }, (_, place) => `Prisoner${place}`).join('\n') });
  await expect(create({ rules: 'deathmatch' }, listOf(31))).rejects.toMatchObject(refusal(400, '30'));
  await expect(create({ rules: 'classic' }, listOf(1500))).rejects.toMatchObject(refusal(413, 'too long'));
});

test('signed-out streams are limited by address, and take nothing from players who share it', async () => {
  const server = await serverWith({ streamsPerAddress: 1 });
  const game = await TestGame.open(server, { players: 1 });
  const streams = [await game.listen(server.visitor()), await game.listen(game.players[0])];
  await expect(server.visitor().call('GET /games/:game/events', game.address)).rejects.toMatchObject(
    refusal(429, 'live connection'),
  );
  await Promise.all(streams.map((stream) => stream.close()));
});

test("a relay game's pages may be larger than other requests, up to the limit on uploads", async () => {
  const server = await serverWith({ bodyBytes: 4096, uploadBytes: 16_384 });
  const host = await personNamed(server, 'Hope');
  const form = { setup: { rules: 'classic' }, hosting: { title: 'Away' }, relay: { players: 'Ann\nBob' } };
  const params = { game: (await host.call('POST /games', { body: form })).id };
  const upload = (bytes) =>
    host.call('POST /games/:game/relay/posts', { params, body: { sources: [{ text: `Ann: ${'a'.repeat(bytes)}` }] } });
  expect(await upload(8192)).toMatchObject([{ added: 1 }]);
  await expect(upload(16_384)).rejects.toMatchObject(refusal(413, '16 KB'));
});
