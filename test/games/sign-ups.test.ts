import { expect, test } from 'vitest';
import { HOUR, isoTime } from '../../src/service/context.ts';
import { onEachDatabase } from '../support/database.ts';
import { personNamed, TestGame } from '../support/game.ts';
import { actsIn, newsFor, serverForEachTest } from './server.ts';

onEachDatabase('Sign-ups', (flavour) => {
  const server = serverForEachTest({ flavour, settings: { limits: { gamesPerAccount: 2, postsPerMinute: 1 } } });
  const standing = async (game, wanted) =>
    (await game.view()).members.filter((member) => member.standing === wanted).map(({ name }) => name);

  test('those past the cap wait in reserve, and move up in order', async () => {
    const game = await TestGame.open(server(), { hosting: { cap: 5 } });
    expect(await standing(game, 'reserve')).toEqual(['Flo', 'Gus']);
    expect((await game.view()).summary.waitsFor).toEqual(['The deal']);
    await game.players[1].call('DELETE /games/:game/membership', game.address);
    expect(await standing(game, 'player')).toEqual(['Ann', 'Cal', 'Dee Dee', 'Eve', 'Flo']);
    expect(await newsFor(game.players[5], 'host')).toEqual(['A place came free, and it is yours.']);
    await game.desk({ action: 'remove-sign-up', name: 'dee dee' });
    await expect(game.join('Dee Dee')).rejects.toMatchObject({ status: 403 });
    expect(await standing(game, 'reserve')).toEqual([]);
  });

  test('a game by invitation is, without its link, one that does not exist', async () => {
    const game = await TestGame.open(server(), { players: 0, hosting: { visibility: 'invite-only' } });
    const stranger = await personNamed(server(), 'Zed');
    const answer = async (id, query) =>
      (await stranger.send('GET /games/:game', { params: { game: id }, query })).text();
    expect(await answer(game.id, { invitation: 'a guess' })).toBe(await answer('nothing', {}));
    await expect(game.join('Zed')).rejects.toMatchObject({ status: 404 });
    expect(await stranger.call('GET /games')).toEqual({ yours: [], open: [], watchable: [] });
    await game.join('Zed', 'spectator', (await game.view()).invitation);
    expect((await stranger.call('GET /games')).yours).toMatchObject([{ id: game.id }]);
  });

  test('closing a public game ends the streams of those who watched it', async () => {
    const game = await TestGame.open(server(), { players: 0 });
    const stream = await game.listen(server().visitor());
    await game.desk({ action: 'edit', hosting: { visibility: 'invite-only' } });
    expect(await stream.next()).toBeNull();
  });

  test('a blind host may play, and a sighted one may not', async () => {
    const blind = await TestGame.open(server(), { players: 4 });
    await blind.join('Hope');
    await blind.desk({ action: 'deal' });
    expect(await blind.view()).toMatchObject({ hand: { seat: 4 }, hands: null });
    await expect(blind.desk({ action: 'take-sight' })).rejects.toThrow('cannot play');
    const sighted = await TestGame.open(server(), { players: 0, sighted: true });
    await expect(sighted.join('Hope')).rejects.toMatchObject({ status: 403 });
  });

  test('play begins with the last confirmation, and a redeal asks for them all again', async () => {
    const game = await TestGame.open(server(), { players: 5 });
    const confirm = (player) => player.call('POST /games/:game/confirmation', game.address);
    await game.desk({ action: 'deal' });
    await confirm(game.players[0]);
    await game.desk({ action: 'redeal' });
    for (const player of game.players.slice(1)) await confirm(player);
    expect((await game.view(game.players[0])).summary).toMatchObject({ waitsFor: ['Your confirmation'] });
    await confirm(game.players[0]);
    expect((await game.view()).summary.stage).toBe('playing');
    await expect(game.desk({ action: 'redeal' })).rejects.toMatchObject({ status: 409 });
  });

  test('a redeal leaves out whoever has left, and nobody inherits the PMs of another', async () => {
    const game = await TestGame.open(server(), { players: 6, hosting: { cap: 5 } });
    const [ann, bob] = game.players;
    await game.desk({ action: 'deal' });
    await game.post(ann, 'For the host alone', { feed: 'host-0' });
    await ann.call('DELETE /games/:game/membership', game.address);
    await game.desk({ action: 'redeal' });
    expect((await game.view()).table.seats.map(({ name }) => name)).toEqual(['Bob', 'Cal', 'Dee Dee', 'Eve', 'Flo']);
    expect((await game.page(bob, 'host-0')).posts).toEqual([]);
    const cards = (await game.page(bob, 'pm-0')).posts.filter(({ notice }) => notice.title.startsWith('Your role'));
    expect(cards).toMatchObject([{ number: 1 }]);
    expect((await game.view(ann)).hand).toBeNull();
  });

  test('a scheduled start deals, or tells the host why it could not', async () => {
    const hosting = { startsAt: isoTime(server().clock.now() + HOUR) };
    const full = await TestGame.open(server(), { hosting });
    const short = await TestGame.open(server(), { hosting, players: 2 });
    await server().advance(HOUR);
    expect((await full.view()).summary.stage).toBe('confirming');
    expect((await short.view()).summary.stage).toBe('sign-ups');
    expect(await newsFor(short.host, 'host')).toEqual([expect.stringContaining('5 to 100 players, not 2')]);
  });

  test('a co-host has the desk, but cannot oust the main host until it is handed over', async () => {
    const game = await TestGame.open(server(), { players: 1 });
    const [ann] = game.players;
    await expect(game.desk({ action: 'announce', text: 'Hello' }, ann)).rejects.toMatchObject({ status: 403 });
    await game.desk({ action: 'add-host', name: 'Ann' });
    await game.desk({ action: 'edit', hosting: { title: 'Ours' } }, ann);
    await expect(game.desk({ action: 'remove-host', name: 'Hope' }, ann)).rejects.toThrow('main host');
    await game.desk({ action: 'hand-over', name: 'Ann' });
    expect((await game.view()).summary).toMatchObject({ title: 'Ours', hosts: ['Ann'] });
    expect(await actsIn(game)).toEqual(['add-host', 'edit', 'hand-over']);
  });

  test('settings that cannot work are refused with their mend, and make no game', async () => {
    for (const [hosting, words] of [
      [{ cap: 3 }, 'Raise the cap'],
      [{ startsAt: '2001-01-01T00:00:00Z' }, 'in the past'],
      [{ deadlineClock: { time: '21:00', zone: 'Mars/Olympus' } }, 'not a time zone'],
      [{ holdForReview: true }, 'sighted host'],
    ]) {
      await expect(TestGame.open(server(), { hosting })).rejects.toThrow(words);
    }
    expect((await server().visitor().call('GET /games')).open).toEqual([]);
  });

  test('a flood of posts is refused to its author alone', async () => {
    const game = await TestGame.open(server(), { players: 1 });
    await game.post(game.host, 'One');
    await expect(game.post(game.host, 'Two')).rejects.toMatchObject({ status: 429 });
    expect((await game.post(game.players[0], 'Hello')).post.number).toBe(2);
  });

  test('an account may be in only so many unfinished games', async () => {
    const open = () => TestGame.open(server(), { players: 0 });
    const [first] = [await open(), await open()];
    await expect(open()).rejects.toMatchObject({ status: 429 });
    await first.desk({ action: 'call-off' });
    expect((await (await open()).view()).summary.stage).toBe('sign-ups');
  });
});
