import { expect, test } from 'vitest';
import { DAY, HOUR, isoTime } from '../../src/service/context.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { actsIn, newsFor, serverForEachTest } from './server.ts';

onEachDatabase('A troubled game', (flavour) => {
  const server = serverForEachTest({ flavour });

  test('silence brings a prod and then a call for a replacement; PMs do not count, and an absence excuses', async () => {
    const setup = { minutes: { night: 20 * 24 * 60 } };
    const game = await TestGame.start(server(), { players: 5, setup, hosting: { prodAfterHours: 48 } });
    const [ann, bob, cal] = game.players;
    const states = async () => (await game.view()).members.slice(1, 4).map((m) => [m.prods, m.needsReplacement]);
    await cal.call('PUT /games/:game/absence', {
      ...game.address,
      body: { until: isoTime(server().clock.now() + 9 * DAY) },
    });
    await server().advance(47 * HOUR);
    await game.post(ann, 'Here');
    await game.pm(bob, 'Here, but quietly');
    await server().advance(HOUR);
    expect(await states()).toEqual([
      [0, false],
      [1, false],
      [0, false],
    ]);
    expect(await newsFor(bob, 'prod')).toHaveLength(1);
    await server().advance(48 * HOUR);
    expect(await states()).toEqual([
      [1, false],
      [1, true],
      [0, false],
    ]);
    expect((await server().visitor().call('GET /games')).open).toMatchObject([{ needsReplacement: true }]);
    await game.post(bob, 'Sorry, back now');
    expect((await states())[1]).toEqual([1, false]);
  });

  test('a replacement inherits the seat, and the old account loses it at once', async () => {
    const game = await TestGame.start(server(), { players: 10, setup: { options: { opening: 'day' } } });
    const [old, partner] = await game.living('mafia');
    const [voter, second] = await game.living('town');
    const seat = game.seatOf(old);
    await game.post(old, 'Our plan', { feed: 'room-mafia' });
    await game.post(old, 'I am ill, and must go', { feed: `host-${seat}` });
    await game.move(old, 'lynch', voter);
    const { hand } = await game.view(old);
    const stream = await game.listen(old);
    const heir = await game.join('Zed');

    await game.desk({ action: 'replace', seat, name: 'zed' });
    await game.post(partner, 'Welcome', { feed: 'room-mafia' });
    await game.pm(heir, 'Kill: Ann');
    await game.desk({ action: 'announce', text: 'Carry on' });

    const events = await stream.before('Carry on');
    expect(events.filter(({ type, feed }) => type === 'hand' || (feed && feed !== 'thread'))).toEqual([]);
    expect(await game.view(old)).toMatchObject({ hand: null, feeds: [{ id: 'thread', writable: false }] });
    await expect(game.page(old, 'room-mafia')).rejects.toMatchObject({ status: 404 });
    await expect(game.join(old.account.name)).rejects.toThrow('has held a seat');
    await expect(game.desk({ action: 'replace', seat: game.seatOf(voter), name: old.account.name })).rejects.toThrow(
      'has held a seat',
    );

    expect((await game.view(heir)).hand).toMatchObject({ role: 'mafia', rooms: hand.rooms, learned: hand.learned });
    expect((await game.page(heir, 'room-mafia')).posts).toHaveLength(2);
    expect(await game.page(heir, `host-${seat}`)).toEqual({ posts: [], earlier: false, later: false });
    await game.move(voter, 'lynch', old);
    await game.move(second, 'lynch', heir);
    expect((await game.view()).table.counts[0].votes.map(({ choice }) => choice)).toEqual([
      game.seatOf(voter),
      seat,
      seat,
    ]);
  });

  test('a muted player can vote, but neither talk nor prove a role', async () => {
    const game = await TestGame.start(server(), { rules: 'deathmatch' });
    const [muscle] = await game.living('hired-muscle');
    const { name } = muscle.account;
    await game.desk({ action: 'mute', seat: game.seatOf(muscle), muted: true });
    for (const text of [
      'Hear me out',
      `${name} protects Bob`,
      `${name} votes for Bob for lynch\n[spoiler]He lies[/spoiler]`,
    ]) {
      await expect(game.post(muscle, text)).rejects.toThrow('muted');
    }
    expect((await game.post(muscle, `${name} votes for Bob for lynch`)).receipts).toMatchObject([{ counted: true }]);
  });

  test('warnings, removals, nicknames, entered votes and a modkill are on public record', async () => {
    const game = await TestGame.start(server(), { setup: { options: { opening: 'day' } } });
    const [ann, bob] = game.players;
    const { post } = await game.post(ann, 'Rude words. [b]Vote: Cal[/b]');
    await game.desk({ action: 'warn', seat: 0, reason: 'Manners' });
    await game.desk({ action: 'remove-post', post: post.number, reason: 'Rude' });
    await expect(game.desk({ action: 'remove-post', post: 1 })).rejects.toMatchObject({ status: 400 });
    await game.desk({ action: 'nickname', seat: 4, nickname: 'Professor' });
    await game.post(bob, '[b]Vote: Professor[/b]');
    await game.desk({ action: 'enter', phase: 1, seat: 5, act: 'lynch', choice: 0 });
    expect((await game.page(bob, 'thread', { seats: '0' })).posts).toMatchObject([{ text: '', removed: 'Rude' }]);
    expect((await game.view()).table.counts[0].votes.map(({ choice }) => choice)).toEqual([2, 4, 0]);

    const [mafia] = await game.living('mafia');
    await game.desk({ action: 'modkill', seat: game.seatOf(mafia), reason: 'Cheating' });
    expect((await game.view()).summary).toMatchObject({ stage: 'over', winner: 'town' });
    expect(await actsIn(game)).toEqual(['deal', 'warn', 'remove-post', 'nickname', 'enter', 'modkill']);
  });

  test('a held result can be read, corrected and reworded, with the same dice', async () => {
    const game = await TestGame.start(server(), { sighted: true, hosting: { holdForReview: true } });
    const [mafia] = await game.living('mafia');
    const [mistaken, meant] = await game.living('citizen');
    const review = () => game.host.call('GET /games/:game/review', game.address);
    const order = (target) =>
      game.desk({ action: 'enter', phase: 1, seat: game.seatOf(mafia), act: 'kill', choice: game.seatOf(target) });
    await game.move(mafia, 'kill', mistaken);
    await game.reachDeadline();
    expect((await game.view(mafia)).summary).toMatchObject({ phase: 'Night 1', clock: { halt: 'review' } });
    await expect(game.move(mafia, 'kill', meant)).rejects.toMatchObject({ code: 'too-late' });
    await expect(mafia.call('GET /games/:game/review', game.address)).rejects.toMatchObject({ status: 403 });

    const first = await review();
    expect(first.deaths).toEqual([game.seatOf(mistaken)]);
    await order(meant);
    await order(mistaken);
    expect(await review()).toEqual(first);
    await order(meant);
    await server().advance(DAY);
    await game.desk({ action: 'publish', phase: 1, story: 'In my own words.' });
    expect((await game.page(meant)).posts.at(-1).notice).toMatchObject({ type: 'story', text: 'In my own words.' });
    expect((await game.view(meant)).hand.voice).toBe('silent');
    expect(await game.deadline()).toBe(server().clock.now() + 76 * HOUR);
  });

  test('the lynched get last words and may haunt, until they enter the graveyard', async () => {
    const setup = { options: { opening: 'day' } };
    const game = await TestGame.start(server(), { setup });
    const [dead, voter] = await game.living('citizen');
    const enter = (person, spoiled) =>
      person.call('POST /games/:game/graveyard', { ...game.address, body: { spoiled } });
    await game.move(voter, 'lynch', dead);
    await game.desk({ action: 'end-phase', phase: 1 });
    await expect(game.post(dead, '[b]Vote: Ann[/b]', { phase: 1 })).rejects.toMatchObject({ code: 'too-late' });
    expect((await game.post(dead, 'Fools!')).post.kind).toBe('last-words');
    expect((await game.post(dead, 'Boo')).post.kind).toBe('ghost');
    await expect(enter(voter, false)).rejects.toThrow('Only the dead');
    await expect(enter(dead, true)).rejects.toThrow('no spoilers');
    await expect(game.page(dead, 'graveyard')).rejects.toMatchObject({ status: 404 });
    await enter(dead, false);
    await game.post(dead, 'Cosy', { feed: 'graveyard' });
    await expect(game.post(dead, 'Boo')).rejects.toMatchObject({ status: 403 });
    expect((await game.view(dead)).hands).toBeNull();
    await game.desk({ action: 'edit', hosting: { allowSpoilers: true } });
    await enter(dead, true);
    expect((await game.view(dead)).hands).toHaveLength(7);
  });
});
