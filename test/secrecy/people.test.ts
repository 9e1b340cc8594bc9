import { expect, test } from 'vitest';
import { serverForEachTest } from '../games/server.ts';
import { personNamed, TestGame } from '../support/game.ts';

const server = serverForEachTest({});

const textsIn = async (game, reader, feed) => (await game.page(reader, feed)).posts.map(({ text }) => text);
const NO_SUCH_FEED = { status: 404 };

test('a question reaches a host who plays only when every host does', async () => {
  const game = await TestGame.start(server());
  const [ann, bob] = game.players;
  await game.desk({ action: 'add-host', name: 'Bob' });
  await game.post(ann, 'I am the cop', { feed: 'host-0' });
  await expect(game.page(bob, 'host-0')).rejects.toMatchObject(NO_SUCH_FEED);
  expect(await bob.call('GET /notifications')).not.toContainEqual(
    expect.objectContaining({ path: `/games/${game.id}/private` }),
  );

  await game.desk({ action: 'hand-over', name: 'Bob' });
  await game.post(ann, 'May I have more time?', { feed: 'host-0' });
  expect(await textsIn(game, bob, 'host-0')).toEqual(['May I have more time?']);
  expect((await game.page(bob, 'host-0', { search: 'cop' })).posts).toEqual([]);
  await expect(game.page(game.host, 'host-0')).rejects.toMatchObject(NO_SUCH_FEED);
});

test("a sighted host's answers never pass to a blind one, until they take sight", async () => {
  const game = await TestGame.start(server());
  const sid = await personNamed(server(), 'Sid');
  await game.desk({ action: 'add-host', name: 'Sid' });
  await game.desk({ action: 'take-sight' }, sid);
  await game.post(sid, 'Your hit is in', { feed: 'host-0' });
  await expect(game.page(game.host, 'host-0')).rejects.toMatchObject(NO_SUCH_FEED);
  await game.desk({ action: 'remove-host', name: 'Sid' });
  expect(await textsIn(game, game.host, 'host-0')).toEqual([]);
  await game.desk({ action: 'take-sight' });
  expect(await textsIn(game, game.host, 'host-0')).toEqual(['Your hit is in']);
});

test('whoever comes onto a line to the host cannot tell how much was said on it before', async () => {
  const seenAfter = async (earlier) => {
    const game = await TestGame.start(server());
    const [ann] = game.players;
    const [heir, newHost] = await Promise.all(['Heir', 'Next'].map((name) => personNamed(server(), name + earlier)));
    for (let asked = 0; asked < earlier; asked++) await game.post(ann, 'A question', { feed: 'host-0' });
    await game.desk({ action: 'replace', seat: 0, name: heir.account.name });
    await game.post(heir, 'First', { feed: 'host-0' });
    await game.desk({ action: 'add-host', name: newHost.account.name });
    const streams = await Promise.all([heir, newHost, game.host].map((reader) => game.listen(reader)));
    const send = () => game.post(heir, 'Second', { feed: 'host-0', key: 'the-same-key-twice' });
    const answered = [await send(), await send()].map(({ post }) => post.number);
    const live = await Promise.all(streams.map(async (stream) => (await stream.next()).post.number));
    await Promise.all(streams.map((stream) => stream.close()));
    const params = { game: game.id, feed: 'host-0' };
    await heir.call('PUT /games/:game/feeds/:feed/bookmark', { params, body: { read: 1 } });
    const line = async (reader) => (await game.view(reader)).feeds.find(({ id }) => id === 'host-0');
    const page = async (reader, query) =>
      (await game.page(reader, 'host-0', query)).posts.map(({ number, text }) => `${number} ${text}`);
    return {
      answered,
      live,
      lines: [await line(heir), await line(newHost)],
      pages: [
        await page(heir, { after: 1 }),
        await page(heir, { before: 2 }),
        await page(newHost, { search: 'second' }),
      ],
    };
  };
  for (const earlier of [0, 3]) {
    expect(await seenAfter(earlier)).toMatchObject({
      answered: [2, 2],
      live: [2, 1, earlier + 2],
      lines: [
        { posts: 2, read: 1 },
        { posts: 1, read: 0 },
      ],
      pages: [['2 Second'], ['1 First'], ['1 Second']],
    });
  }
});

test("an admin's recovery link for a player is announced, and one for a spectator is not", async () => {
  const admin = await server().registerAdmin('Ada');
  const game = await TestGame.start(server());
  await game.join('Sam', 'spectator');
  for (const name of ['ann', 'Sam']) await admin.call('POST /admin/recovery-links', { body: { name } });
  const notices = (await game.page(server().visitor())).posts.map(({ notice }) => notice);
  expect(notices.filter(({ action }) => action === 'recovery-link')).toMatchObject([
    { text: "The site's admin has made a link that opens Ann's account." },
  ]);
});

test('nobody who has held a seat or had sight may replace in, even after leaving and coming back', async () => {
  const game = await TestGame.start(server(), { players: 10, hosting: { allowSpoilers: true } });
  const [dead, replaced, stayer] = await game.living('citizen');
  const [sid] = await Promise.all(['Sid', 'Heidi'].map((name) => personNamed(server(), name)));
  await game.desk({ action: 'add-host', name: 'Sid' });
  await game.desk({ action: 'take-sight' }, sid);
  await game.desk({ action: 'remove-host', name: 'Sid' });
  await game.desk({ action: 'replace', seat: game.seatOf(replaced), name: 'Heidi' });
  await game.desk({ action: 'modkill', seat: game.seatOf(dead) });
  await dead.call('POST /games/:game/graveyard', { ...game.address, body: { spoiled: true } });
  for (const person of [sid, dead, replaced]) {
    const { name } = person.account;
    await person.call('DELETE /games/:game/membership', game.address);
    await expect(game.desk({ action: 'replace', seat: game.seatOf(stayer), name })).rejects.toMatchObject({
      status: 403,
    });
  }
  await expect(game.post(dead, 'It was Bob')).rejects.toMatchObject({ status: 403 });
});

test('a player who signs out loses their stream at once, and their old cookie shows only what is public', async () => {
  const game = await TestGame.start(server());
  const [ann] = game.players;
  const oldBrowser = ann.at(server().url);
  const stream = await game.listen(oldBrowser);
  await ann.call('DELETE /session');
  expect(await stream.next()).toBeNull();
  expect(await game.view(oldBrowser)).toEqual(await game.view(server().visitor()));
});
