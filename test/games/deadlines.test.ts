import { expect, test } from 'vitest';
import { DAY, HOUR, isoTime, MINUTE } from '../../src/service/context.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { startTestServer } from '../support/server.ts';
import { actsIn, newsFor, serverForEachTest } from './server.ts';

const BY_DAY = { setup: { options: { opening: 'day' } } };

onEachDatabase('Deadlines', (flavour) => {
  const server = serverForEachTest({ flavour, quiet: true });

  test('a vote just before the deadline counts, and one at it is refused though no job has run', async () => {
    const game = await TestGame.start(server(), BY_DAY);
    const [ann, bob] = game.players;
    server().clock.time = (await game.deadline()) - 1;
    await game.post(ann, '[b]Vote: Cal[/b]');
    server().clock.time++;
    await expect(game.post(bob, '[b]Vote: Eve[/b]', { phase: 1 })).rejects.toMatchObject({ code: 'too-late' });
    const { posts } = await game.page(bob);
    expect(posts.find(({ notice }) => notice?.type === 'counted').notice).toMatchObject({ elected: 2 });
    expect(posts.map(({ author }) => author)).not.toContain('Bob');
  });

  test('a vote that crosses with the end of the game is refused as late, and talk is not', async () => {
    const game = await TestGame.start(server(), BY_DAY);
    const [ann] = game.players;
    await game.desk({ action: 'call-off' });
    await expect(game.post(ann, '[b]Vote: Eve[/b]', { phase: 1 })).rejects.toMatchObject({ code: 'too-late' });
    await game.post(ann, 'I knew it.', { phase: 1 });
    await game.post(ann, 'I was about to say [b]Vote: Eve[/b]');
    const { posts } = await game.page(ann);
    expect(posts.filter(({ author }) => author === 'Ann').map(({ text }) => text.slice(0, 6))).toEqual([
      'I knew',
      'I was ',
    ]);
  });

  test('a retry posts once and is answered alike, even after the phase has closed', async () => {
    const game = await TestGame.start(server(), BY_DAY);
    const send = (text = '**Vote: Cal**') => game.post(game.players[0], text, { phase: 1, key: 'the same key' });
    const [first, second] = await Promise.all([send(), send()]);
    await game.reachDeadline();
    expect([second, await send()]).toEqual([first, first]);
    expect((await game.page(game.host, 'thread', { seats: '0' })).posts).toHaveLength(1);
    await expect(send('Something else')).rejects.toThrow(`#${first.post.number}`);
  });

  test('a retry at the desk acts once', async () => {
    const game = await TestGame.start(server());
    const deadline = await game.deadline();
    const extend = () => game.desk({ action: 'move-deadline', phase: 1, minutes: 30 }, game.host, 'the same key');
    await Promise.all([extend(), extend()]);
    expect(await game.deadline()).toBe(deadline + 30 * MINUTE);
  });

  test('a majority ends the day at once, where the setup says so', async () => {
    const options = { opening: 'day', majorityEndsDay: true };
    const game = await TestGame.start(server(), { setup: { options } });
    const [target] = await game.living('citizen');
    for (const voter of game.players.slice(0, 4)) await game.move(voter, 'lynch', target);
    expect((await game.view()).summary.phase).toBe('Night 1');
  });

  test('after an outage the phase gets back the time lost, and none is skipped', async () => {
    const game = await TestGame.start(server(), BY_DAY);
    await server().advance(70 * HOUR);
    await server().restart(() => {
      server().clock.time += 30 * DAY;
    });
    await game.post(game.players[0], '[b]Vote: Cal[/b]', { phase: 1 });
    await server().tick();
    expect(await game.deadline()).toBe(server().clock.now() + 6 * HOUR);
    expect(await actsIn(game)).toEqual(['deal', 'outage']);
  });

  test('a running server that was suspended gives the time back too', async () => {
    const game = await TestGame.start(server());
    server().service.poll();
    await server().tick();
    await server().advance(3 * DAY);
    expect([await game.phase(), await game.deadline()]).toEqual([1, server().clock.now() + DAY]);
  });

  test('missed phases never run back to back', async () => {
    const game = await TestGame.start(server());
    await server().advance(30 * DAY);
    await server().tick();
    expect(await game.phase()).toBe(2);
    expect(await game.deadline()).toBe(server().clock.now() + 76 * HOUR);
  });

  test('a clock that steps back reopens nothing, and posts keep their order in time', async () => {
    const game = await TestGame.start(server());
    await game.reachDeadline();
    const [closed, deadline] = [server().clock.now(), await game.deadline()];
    await server().advance(-2 * HOUR);
    await expect(game.post(game.players[0], '[b]Vote: Cal[/b]', { phase: 1 })).rejects.toMatchObject({ status: 409 });
    expect((await game.post(game.players[0], 'Still here')).post.time).toBe(isoTime(closed));
    await server().advance(2 * HOUR);
    expect([await game.phase(), await game.deadline()]).toEqual([2, deadline]);
  });

  test('a pause keeps the time that was left', async () => {
    const game = await TestGame.start(server());
    await server().advance(20 * HOUR);
    await game.desk({ action: 'pause' });
    await server().advance(9 * DAY);
    expect((await game.view()).summary).toMatchObject({ phase: 'Night 1', clock: { deadline: null, halt: 'paused' } });
    await expect(game.desk({ action: 'move-deadline', phase: 1, minutes: -240 })).rejects.toThrow('in the past');
    await game.desk({ action: 'move-deadline', phase: 1, minutes: 60 });
    await game.desk({ action: 'resume' });
    expect(await game.deadline()).toBe(server().clock.now() + 5 * HOUR);
  });

  test.each([
    ['spring', '2031-03-29T21:00:00Z', ['2031-03-30T20:00:00.000Z', '2031-04-02T20:00:00.000Z']],
    ['autumn', '2031-10-25T20:00:00Z', ['2031-10-26T21:00:00.000Z', '2031-10-29T21:00:00.000Z']],
  ])('deadlines keep to a time of day across the change of clocks in %s', async (_, start, expected) => {
    server().clock.time = Date.parse(start);
    const hosting = { deadlineClock: { time: '21:00', zone: 'Europe/London' } };
    const game = await TestGame.start(server(), { hosting });
    const first = await game.deadline();
    await game.reachDeadline();
    expect([first, await game.deadline()].map(isoTime)).toEqual(expected);
  });

  test('an extension by a day keeps the time of day too', async () => {
    server().clock.time = Date.parse('2031-03-28T21:00:00Z');
    const hosting = { deadlineClock: { time: '21:00', zone: 'Europe/London' } };
    const game = await TestGame.start(server(), { hosting });
    await game.desk({ action: 'move-deadline', phase: 1, minutes: 1440 });
    expect(isoTime(await game.deadline())).toBe('2031-03-30T20:00:00.000Z');
  });

  test('only those who still owe a vote are reminded, and once', async () => {
    const game = await TestGame.start(server(), BY_DAY);
    const [ann, bob] = game.players;
    await game.move(ann, 'lynch', bob);
    await server().advance(73 * HOUR - 1);
    expect(await newsFor(bob, 'deadline')).toEqual([]);
    await server().advance(1);
    await server().advance(HOUR);
    expect(await newsFor(ann, 'deadline')).toEqual([]);
    expect(await newsFor(bob, 'deadline')).toEqual([expect.stringContaining('Day 1 ends soon')]);
  });

  test('a broken game is halted, its host is told, and it holds up no other', async () => {
    const [broken, sound] = [await TestGame.start(server()), await TestGame.start(server())];
    const { db } = server().service.store;
    const { entry } = await db.selectFrom('journal').selectAll().where('game', '=', broken.id).executeTakeFirst();
    const setEntry = async (text) => {
      await server().service.store.write((tx) =>
        tx.db
          .updateTable('journal')
          .set({ entry: text })
          .where('game', '=', broken.id)
          .where('number', '=', 1)
          .execute(),
      );
      await server().restart();
    };
    await setEntry('{');
    await sound.reachDeadline();
    expect(await sound.phase()).toBe(2);
    expect(await newsFor(broken.host, 'host')).toEqual([expect.stringContaining('halted')]);
    const { yours } = await broken.host.call('GET /games');
    expect(yours.find(({ id }) => id === broken.id).clock.halt).toBe('broken');

    await setEntry(entry);
    await broken.desk({ action: 'resume' });
    expect(await broken.phase()).toBe(2);
  });

  test.runIf(flavour === 'postgres')('two nodes share a game, lose no vote and close a phase once', async () => {
    const game = await TestGame.start(server(), BY_DAY);
    const other = await startTestServer({ database: server().database, clock: server().clock });
    const stream = await game.listen(other.visitor());
    const voters = game.players.map((player, seat) => (seat % 2 ? player.at(other.url) : player));
    await Promise.all(voters.map((voter) => game.post(voter, '[b]Vote: Cal[/b]', { phase: 1 })));
    expect((await game.view(other.visitor())).table.counts[0].votes).toHaveLength(7);
    server().clock.time = await game.deadline();
    await Promise.all([server().tick(), other.tick()]);
    await game.desk({ action: 'announce', text: 'That is all' });
    const types = (await stream.before('That is all')).flatMap((event) => event.notice?.type ?? []);
    expect(types.filter((type) => type === 'voted')).toHaveLength(7);
    expect(types.filter((type) => type === 'counted')).toHaveLength(1);
    await other.close();
  });
});
