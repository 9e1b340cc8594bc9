import { describe, expect, test } from 'vitest';
import { verifyArchive } from '../../src/archive/checks/verify.ts';
import { sealed } from '../../src/archive/format.ts';
import { fill } from '../../src/protocol/wording.ts';
import { escapeMarkup } from '../../src/reader/markup.ts';
import { HOUR, MINUTE } from '../../src/service/context.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { newsFor, serverForEachTest } from './server.ts';

const BY_DAY = { options: { opening: 'day' } };

const preview = (game, person, text) =>
  person.call('POST /games/:game/feeds/:feed/preview', { params: { game: game.id, feed: 'thread' }, body: { text } });
const prodded = async (game) => (await game.view()).members.flatMap(({ name, prods }) => (prods > 0 ? name : []));

describe('Thread rules', () => {
  const server = serverForEachTest({});

  test('a cap stops talk, however it is padded with votes, and never a vote', async () => {
    const game = await TestGame.start(server(), { setup: BY_DAY, hosting: { postCap: 2 } });
    const [ann, bob] = game.players;
    await game.post(ann, 'One');
    expect((await preview(game, ann, 'Two')).cap).toEqual({ left: 1 });
    await game.post(ann, 'Two');
    for (const text of [
      'Three',
      '...',
      '**Vote: Bob** who lies',
      '[b]Vote: Bob who lies[/b]',
      '[b]Vote: Bob[/b]\n[quote]he lies[/quote]',
      '[b]Vote: Bob[/b] [spoiler=he lies][/spoiler]',
      '[b]Vote: Bob[/b] ![](image:0123456789abcdef)',
      '[b]Vote: Bob[/b]\n[b]Vote: Cal[/b]\n[b]Vote: Eve[/b]',
      '[b]Vote: he lies[/b]',
    ]) {
      await expect(game.post(ann, text), text).rejects.toThrow(/made the 2 posts that Day 1 allows/);
    }
    const { cap } = await preview(game, ann, '**Vote: Eve** No, wait.\n**Unvote**\n**vote: dee dee**, who lies');
    for (const text of ['[v]Cal[/v]', '**Unvote**\n**vote bob**', cap.votes.text]) {
      expect((await game.post(ann, text)).receipts.at(-1).counted, text).toBe(true);
    }
    expect((await game.view()).table.counts[0].votes).toMatchObject([{ voter: 0, choice: 3 }]);
    await game.post(bob, 'My posts are my own');
    await game.pm(ann, 'And a PM is no post');
    for (const text of ['a', 'b', 'c']) await game.post(game.host, text);
  });

  test('at the cap, any name can be voted for, in either book', async () => {
    const game = await TestGame.open(server(), { rules: 'deathmatch', hosting: { postCap: 1 } });
    const odd = await game.join("_O'Dd_ [x]");
    await game.desk({ action: 'deal' });
    await game.desk({ action: 'begin' });
    await game.post(odd, 'One');
    const { counts } = (await game.view()).table;
    const lines = counts.map(({ ballot }) =>
      fill(ballot.words.vote, { author: escapeMarkup(odd.account.name), target: 'Bob' }),
    );
    const { cap } = await preview(game, odd, `He lies.\n${lines.join('\n')}`);
    expect(cap.votes.text).toBe(lines.join('\n'));
    expect((await game.post(odd, cap.votes.text)).receipts.map(({ counted }) => counted)).toEqual(
      lines.map(() => true),
    );
  });

  test('a cap is lifted near the deadline, comes back if that moves, and starts afresh with a phase or a player', async () => {
    const game = await TestGame.start(server(), { setup: BY_DAY, hosting: { postCap: 1, capLiftMinutes: 90 } });
    const [ann, bob] = game.players;
    for (const player of [ann, bob]) await game.post(player, 'One');
    const rex = await game.join('Rex');
    await game.desk({ action: 'replace', seat: 1, name: 'Rex' });
    await game.post(rex, 'Hello');
    await server().advance((await game.deadline()) - server().clock.now() - 91 * MINUTE);
    await expect(game.post(ann, 'Two')).rejects.toThrow(/lifted .* before the deadline/);
    await server().advance(MINUTE);
    await game.post(ann, 'Two');
    await game.desk({ action: 'move-deadline', phase: 1, minutes: 60 });
    await expect(game.post(ann, 'Three')).rejects.toMatchObject({ status: 403 });
    await game.reachDeadline();
    await game.reachDeadline();
    const [alive] = await game.living();
    expect((await preview(game, alive, 'Morning')).cap).toEqual({ left: 1 });
  });

  test('those short of the minimum are warned, then prodded, unless excused or the thread was closed', async () => {
    const game = await TestGame.start(server(), { setup: BY_DAY, hosting: { postMinimum: 2 } });
    const [ann, bob, cal, , ...rest] = game.players;
    for (const player of [ann, ...rest, ...rest]) await game.post(player, 'Here');
    const until = new Date(server().clock.now() + HOUR).toISOString();
    await cal.call('PUT /games/:game/absence', { ...game.address, body: { until } });
    await game.desk({ action: 'mute', seat: 3, muted: true });
    await server().advance((await game.deadline()) - server().clock.now() - HOUR);
    expect(await newsFor(ann, 'prod')).toEqual(['Day 1 ends soon. Make 1 more post to avoid a prod.']);
    await game.post(ann, 'Sorry');
    await game.reachDeadline();
    expect(await prodded(game)).toEqual([bob.account.name]);
    expect(JSON.stringify(await game.page(ann))).toContain('0 posts in Day 1, where the minimum is 2.');
    await game.reachDeadline();
    await game.desk({ action: 'end-phase', phase: 3 });
    expect((await game.view()).table.phase.number).toBe(4);
    expect((await game.view()).members.reduce((sum, { prods }) => sum + prods, 0)).toBe(1);
  });

  test('a minimum above the cap is refused', async () => {
    await expect(TestGame.open(server(), { hosting: { postCap: 2, postMinimum: 3 } })).rejects.toThrow(/above the cap/);
  });

  test('a sighted host speaks in a room, and is told of it only when called', async () => {
    const game = await TestGame.start(server(), { sighted: true });
    const [mafioso] = await game.living('mafia');
    await game.post(game.host, 'Ten minutes left', { feed: 'room-mafia' });
    expect((await game.page(mafioso, 'room-mafia')).posts).toMatchObject([{ author: 'Hope', seat: null }]);
    expect(await newsFor(mafioso, 'room')).toHaveLength(1);
    await game.post(mafioso, 'Noted', { feed: 'room-mafia' });
    expect(await newsFor(game.host, 'room')).toEqual([]);
    await game.post(mafioso, '@Hope may we?', { feed: 'room-mafia' });
    expect(await newsFor(game.host, 'room')).toHaveLength(1);
    await game.desk({ action: 'call-off' });
    expect(verifyArchive(await mafioso.call('GET /games/:game/archive', game.address)).verified).toBe(true);
  });
});

onEachDatabase('Announcements and post counts', (flavour) => {
  const server = serverForEachTest({ flavour });

  test('a host edits their own announcement, visibly, and the archive verifies', async () => {
    const game = await TestGame.start(server(), { setup: BY_DAY });
    const [ann, bob] = game.players;
    const { number: post } = (await game.post(game.host, 'No quoting your rolle')).post;
    const theirs = (await game.post(ann, '**Vote: Bob**')).post.number;
    for (let filler = 0; filler < 64; filler++) await game.post(game.players[filler % 2], 'Hm', { phase: 1 });
    await server().advance(MINUTE);
    await game.desk({ action: 'add-host', name: 'Bob' });
    await expect(game.desk({ action: 'edit-post', post, text: 'Mine' }, bob)).rejects.toThrow(/not an announcement of/);
    await expect(game.desk({ action: 'edit-post', post: theirs, text: 'No' })).rejects.toMatchObject({ status: 403 });
    await game.desk({ action: 'edit-post', post, text: 'No quoting your card', reason: 'A typo' });
    await expect(
      game.desk({ action: 'edit-post', post, text: 'Stale', replaces: 'No quoting your rolle' }),
    ).rejects.toThrow(/edited since/);
    await server().advance(MINUTE);

    const found = async (search) => (await game.page(ann, 'thread', { search })).posts.filter(({ notice }) => !notice);
    expect(await found('quoting card')).toMatchObject([{ number: post, edited: expect.any(String) }]);
    expect(await found('rolle')).toEqual([]);
    expect((await game.page(ann)).posts.at(-1).notice).toMatchObject({ action: 'edit-post', reason: 'A typo' });
    expect(await ann.call('GET /games/:game/post-counts', game.address)).toEqual([
      { phase: 'Day 1', seat: 0, author: 'Ann', posts: 33 },
      { phase: 'Day 1', seat: 1, author: 'Bob', posts: 32 },
    ]);

    await game.desk({ action: 'call-off' });
    await game.desk({ action: 'edit-post', post, text: 'Quote what you like' });
    expect(await (await ann.send('GET /games/:game/archive/page', game.address)).text()).toContain('Edited <time');
    const archive = await ann.call('GET /games/:game/archive', game.address);
    expect(verifyArchive(archive).verified).toBe(true);
    delete archive.feeds[0].posts[post - 1].edited;
    expect(verifyArchive(sealed(archive)).verified).toBe(false);
  });
});
