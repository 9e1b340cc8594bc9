import { expect, test } from 'vitest';
import { speak } from '../../src/service/games/posts/speech.ts';
import { changeGame } from '../../src/service/games/writing/change-game.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { newsFor, serverForEachTest } from './server.ts';

onEachDatabase('The thread', (flavour) => {
  const server = serverForEachTest({ flavour });

  /** Many posts in one write, by each seat in turn. */
  function flood(game, texts) {
    return changeGame(server().service, game.id, (change) => {
      const seated = change.info.members.filter(({ seat }) => seat !== null);
      return texts.map((text, n) => speak(change, seated[n % seated.length], { feed: 'thread', text, phase: 1 }).post);
    });
  }

  /** Every number that paging gives, from one end to the other. */
  async function walk(game, query, direction) {
    const numbers = [];
    for (let at = direction === 'later' ? { after: 0 } : {}; ; ) {
      const page = await game.page(game.host, 'thread', { ...query, ...at });
      const found = page.posts.map(({ number }) => number);
      expect(page[direction === 'later' ? 'earlier' : 'later']).toBe(numbers.length > 0);
      numbers.splice(direction === 'later' ? numbers.length : 0, 0, ...found);
      if (!page[direction]) return numbers;
      at = direction === 'later' ? { after: found.at(-1) } : { before: found[0] };
    }
  }

  test('an ISO and a search page both ways through just the posts that match', async () => {
    const game = await TestGame.start(server());
    const words = (n) => [
      n % 40 === 0 && 'quince',
      n % 3 === 0 && '[b]Café[/b]',
      n % 1100 === 0 && '人狼です',
      `n${n}`,
    ];
    const texts = Array.from({ length: 4400 }, (_, n) => words(n).filter(Boolean).join(', '));
    // So that the first volume is partly indexed, and the second not at all.
    const posts = await flood(game, texts.slice(0, 4004));
    await server().tick();
    posts.push(...(await flood(game, texts.slice(4004))));
    for (const [query, matches] of [
      [{ search: 'QUINCE' }, (n) => n % 40 === 0],
      [{ search: 'cafe quince' }, (n) => n % 120 === 0],
      [{ search: 'cafe 人狼' }, (n) => n % 3300 === 0],
      [{ search: 'cafe n4398' }, (n) => n === 4398],
      [{ search: 'n4200 n4201' }, () => false],
      [{ search: 'n4200' }, (n) => n === 4200],
      [{ search: 'quince n2200' }, (n) => n === 2200],
      [{ search: 'quince', seats: '2,5' }, (n) => n % 40 === 0 && [2, 5].includes(n % 7)],
      [{ seats: '6' }, (n) => n % 7 === 6],
      [{ search: 'b' }, () => false],
      [{ search: "%'_" }, () => false],
    ]) {
      const expected = posts.filter((_, n) => matches(n)).map(({ number }) => number);
      expect(await walk(game, query, 'later')).toEqual(expected);
      expect(await walk(game, query, 'earlier')).toEqual(expected);
    }
    await game.desk({ action: 'remove-post', post: posts[5].number });
    expect(await walk(game, { search: 'n5' }, 'later')).toEqual([]);
    const beyond = await game.page(game.host, 'thread', { after: Number.MAX_SAFE_INTEGER });
    expect(beyond).toEqual({ posts: [], earlier: true, later: false });
  });

  test('a search finds inflections and the authors of quotes, before indexing and after', async () => {
    const game = await TestGame.start(server());
    const texts = ['He was lynched', 'No lynching', 'A lynchpin', '[quote="Dee Dee" post=4]Hm[/quote]', 'ﷺ'.repeat(99)];
    const numbers = (await flood(game, [...texts, ...Array(64).fill('Talk')])).map(({ number }) => number);
    const found = (search) => walk(game, { search, seats: '0,1,2,3,4' }, 'later');
    for (const _ of ['read', 'indexed']) {
      expect(await Promise.all(['lynch', 'Lynches', 'dee dee', 'post', 'ﷺ'].map(found))).toEqual([
        numbers.slice(0, 2),
        numbers.slice(0, 2),
        [numbers[3]],
        [],
        [numbers[4]],
      ]);
      await server().tick();
    }
    expect(await server().service.store.db.selectFrom('unindexed').selectAll().execute()).toEqual([]);
  });

  test('a preview tells what would count, and stores nothing', async () => {
    const game = await TestGame.start(server(), { setup: { options: { opening: 'day' } } });
    const params = { game: game.id, feed: 'thread' };
    const preview = (by, text) => by.call('POST /games/:game/feeds/:feed/preview', { params, body: { text } });
    const [ann] = game.players;
    const before = await game.view(ann);
    expect((await preview(ann, 'Vote: Dee')).receipts).toMatchObject([{ counted: false, mends: [{ target: 3 }] }]);
    expect((await preview(ann, '**Vote: Dee**')).receipts).toMatchObject([{ counted: true }]);
    expect(await game.view(ann)).toEqual(before);
    expect((await preview(await game.join('Zed', 'spectator'), 'Hi')).refusal).toContain('Only players');
  });

  test('a post reads back as it was answered, whatever is in it', async () => {
    const game = await TestGame.open(server(), { players: 1 });
    const { post } = await game.post(game.players[0], "<b>\0'); --\r\n\ud800 🕯");
    expect(post.text).toBe("<b>\uFFFD'); --\n\uFFFD 🕯");
    expect((await game.page(game.host)).posts).toEqual([post]);
    await expect(game.post(game.players[0], ' \n ')).rejects.toThrow('empty');
  });

  test('a mention tells the one named, unless it is quoted or part of another word', async () => {
    const game = await TestGame.open(server(), { players: 5 });
    const [ann, bob, cal, dee, eve] = game.players;
    await game.post(ann, '@dee dee, ask @Everyone or me@Bob.\n[quote]@Cal[/quote]');
    const mentions = await Promise.all([bob, cal, dee, eve].map((person) => newsFor(person, 'mention')));
    expect(mentions).toEqual([[], [], ['Ann mentioned you.'], []]);
  });

  test("bookmarks and notes are their owner's alone", async () => {
    const game = await TestGame.start(server());
    const [ann, bob] = game.players;
    await ann.call('PUT /games/:game/feeds/:feed/bookmark', {
      params: { game: game.id, feed: 'thread' },
      body: { read: 99 },
    });
    await ann.call('PUT /games/:game/notes/:seat', { params: { game: game.id, seat: '1' }, body: { text: 'Shifty' } });
    await game.post(bob, 'Unread');
    expect((await game.view(ann)).feeds[0]).toMatchObject({ posts: 3, read: 2 });
    expect((await game.view(bob)).feeds[0].read).toBe(0);
    expect(await ann.call('GET /games/:game/notes', game.address)).toEqual({ 1: 'Shifty' });
    expect(await bob.call('GET /games/:game/notes', game.address)).toEqual({});
  });

  test.runIf(flavour === 'sqlite')('a stream that is not read is dropped', async () => {
    const game = await TestGame.open(server(), { players: 0 });
    const stream = await game.listen(server().visitor());
    const message = { feed: 'thread', text: '.'.repeat(20_000), phase: 0 };
    for (let burst = 0; burst < 40; burst++) {
      await changeGame(server().service, game.id, (change) => {
        for (let n = 0; n < 40; n++) speak(change, change.info.members[0], message);
      });
    }
    await game.post(game.host, 'The last');
    await expect(stream.before('The last')).rejects.toThrow('ended first');
  });
});
