import { expect, test } from 'vitest';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { newsFor, serverForEachTest } from './server.ts';

onEachDatabase('What is private', (flavour) => {
  const server = serverForEachTest({ flavour, settings: { limits: { streamsPerAccount: 2 } } });

  test('secret acts change no byte for anyone else, and wake nobody else', async () => {
    const game = await TestGame.start(server(), { players: 10 });
    const [mafia, partner] = await game.living('mafia');
    const [citizen] = await game.living('citizen');
    const outsiders = [server().visitor(), game.host, citizen];
    const seenBy = async (viewer) => [
      await game.view(viewer),
      await game.page(viewer),
      await viewer.call('GET /games'),
      await viewer.call('GET /games/:game/notices', game.address),
      viewer.cookie && (await viewer.call('GET /notifications')),
    ];
    const before = await Promise.all(outsiders.map(seenBy));
    const streams = await Promise.all([partner, ...outsiders].map((viewer) => game.listen(viewer)));

    await game.move(mafia, 'kill', citizen);
    await game.post(mafia, `Goodbye, @${citizen.account.name}`, { feed: 'room-mafia' });
    await mafia.call('PUT /games/:game/notes/:seat', { params: { game: game.id, seat: '1' }, body: { text: 'Hmm' } });

    expect(await Promise.all(outsiders.map(seenBy))).toEqual(before);
    await game.desk({ action: 'announce', text: 'Morning' });
    const events = await Promise.all(streams.map((stream) => stream.before('Morning')));
    expect(events).toMatchObject([[{ feed: 'room-mafia' }], [], [], []]);
    expect(await newsFor(partner, 'room')).toHaveLength(1);
  });

  test('a feed that one may not see answers as one that does not exist', async () => {
    const game = await TestGame.start(server());
    const [mafia] = await game.living('mafia');
    const [citizen] = await game.living('citizen');
    const answers = async (feed) => {
      const params = { game: game.id, feed };
      const responses = [
        await citizen.send('GET /games/:game/feeds/:feed/posts', { params }),
        await citizen.send('POST /games/:game/feeds/:feed/posts', {
          params,
          body: { text: 'Hi', phase: 1, key: 'some key' },
        }),
        await citizen.send('POST /games/:game/feeds/:feed/preview', { params, body: { text: 'Hi' } }),
        await citizen.send('PUT /games/:game/feeds/:feed/bookmark', { params, body: { read: 1 } }),
      ];
      return Promise.all(responses.map(async (response) => [response.status, await response.text()]));
    };
    const missing = await answers('room-nothing');
    expect(missing.map(([status]) => status)).toEqual([404, 404, 404, 404]);
    const seat = game.seatOf(mafia);
    for (const feed of ['room-mafia', `pm-${seat}`, `host-${seat}`, 'graveyard', 'pm-99', '__proto__']) {
      expect(await answers(feed)).toEqual(missing);
    }
  });

  test('the dead keep only what was said in their room while they lived', async () => {
    const game = await TestGame.start(server(), { players: 10 });
    const [dead, survivor] = await game.living('mafia');
    await game.post(survivor, 'Before', { feed: 'room-mafia' });
    await game.desk({ action: 'modkill', seat: game.seatOf(dead) });
    const stream = await game.listen(dead);
    await game.post(survivor, 'After', { feed: 'room-mafia' });
    await game.desk({ action: 'announce', text: 'Morning' });
    expect(await stream.before('Morning')).toEqual([]);
    expect(await game.page(dead, 'room-mafia')).toMatchObject({ posts: [{ text: 'Before' }], later: false });
    expect((await game.page(dead, 'room-mafia', { search: 'after' })).posts).toEqual([]);
    expect((await game.view(dead)).feeds).toContainEqual(
      expect.objectContaining({ kind: 'room', posts: 1, writable: false }),
    );
  });

  test('a blind host cannot probe an order, and taking sight is announced', async () => {
    const game = await TestGame.start(server());
    const enter = (seat) => game.desk({ action: 'enter', phase: 1, seat, act: 'kill', choice: 0 });
    const refusals = await Promise.all(game.players.map((_, seat) => enter(seat).catch(({ message }) => message)));
    expect([...new Set(refusals)]).toEqual([expect.stringContaining('take sight')]);
    await game.desk({ action: 'take-sight' });
    expect((await game.page(server().visitor())).posts.at(-1).notice).toMatchObject({ action: 'take-sight' });
    expect((await game.view()).hands).toHaveLength(7);
  });

  test('questions to the host stay private after the game, when all else opens', async () => {
    const game = await TestGame.start(server());
    const [ann, bob] = game.players;
    await game.post(ann, 'A question', { feed: 'host-0' });
    await game.post(game.host, 'An answer', { feed: 'host-0' });
    await game.desk({ action: 'call-off' });
    expect((await game.page(ann, 'host-0')).posts).toHaveLength(2);
    expect((await game.page(bob, 'pm-0')).posts).not.toEqual([]);
    await expect(game.page(bob, 'host-0')).rejects.toMatchObject({ status: 404 });
  });

  test('an account may hold only so many streams', async () => {
    const game = await TestGame.open(server(), { players: 0 });
    const streams = [await game.listen(game.host), await game.listen(game.host)];
    await expect(game.listen(game.host)).rejects.toThrow('429');
    await Promise.all(streams.map((stream) => stream.close()));
    await expect
      .poll(async () => (await game.host.send('GET /games/:game/events', game.address)).status, { timeout: 30_000 })
      .toBe(200);
  });
});
