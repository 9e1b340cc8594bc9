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
