import { expect, onTestFinished, test } from 'vitest';
import { verifyArchive } from '../../src/archive/checks/verify.ts';
import { connectStore } from '../../src/store/lifecycle/store.ts';
import { eraseRemovedWords } from '../../src/store/migrations/removed-posts.ts';
import { erasePost } from '../../src/store/posts.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { serverForEachTest } from './server.ts';

const POSTS = ['[b]Vote: that RUDE WORD of a host[/b]', '[b]Vote: Bob, the RUDE one[/b]', 'Vote: RUDE Cal\nKill: RUDE'];

async function everythingIn(game: TestGame): Promise<string> {
  const [author] = game.players;
  const { feeds } = await game.view(author);
  const routes = [
    'GET /games/:game/archive',
    'GET /games/:game/archive/page',
    'GET /games/:game/notices',
    'GET /games/:game/recap',
  ];
  const texts = await Promise.all(routes.map(async (route) => (await author.send(route, game.address)).text()));
  const pages = await Promise.all(
    feeds.flatMap(({ id }) => [game.page(author, id), game.page(author, id, { search: 'rude' })]),
  );
  return JSON.stringify([texts, pages, await author.call('GET /notifications')]);
}

onEachDatabase('A removed post', (flavour) => {
  const server = serverForEachTest({ flavour });

  test('leaves no word behind, even when removed after the end, and the archive verifies', async () => {
    const game = await TestGame.start(server());
    await game.reachDeadline();
    const [ann] = game.players;
    const sent = [];
    for (const [place, text] of POSTS.entries())
      sent.push((await game.post(ann, text, { key: `a key ${place} long` })).post);
    await game.post(ann, '[b]Vote: someone polite[/b]');
    expect(JSON.stringify(await game.page(ann, 'pm-0'))).toContain('RUDE WORD');
    await game.desk({ action: 'remove-post', post: sent[0].number });
    await game.desk({ action: 'call-off' });
    const proof = await ann.call('GET /games/:game/proof', game.address);
    for (const { number } of sent.slice(1)) await game.desk({ action: 'remove-post', post: number });

    const everything = await everythingIn(game);
    expect(everything).not.toMatch(/RUDE/);
    expect(everything).toContain('someone polite');
    expect(JSON.stringify(await game.post(ann, POSTS[0], { key: 'a key 0 long' }))).not.toMatch(/RUDE/);
    expect(verifyArchive(await ann.call('GET /games/:game/archive', game.address)).verified).toBe(true);
    expect(await ann.call('GET /games/:game/proof', game.address)).toEqual(proof);
  });

  test('that release 1.0 left in its receipts is cleared by the upgrade', async () => {
    const game = await TestGame.start(server());
    await game.reachDeadline();
    const { post } = await game.post(game.players[0], POSTS[0]);
    const pms = async () => JSON.stringify(await game.page(game.players[0], 'pm-0'));
    const store = await connectStore(server().database, () => {});
    onTestFinished(() => store.close());
    await store.write(({ db }) => erasePost(db, { game: game.id, feed: 'thread' }, post.number, 'Rude'));
    expect(await pms()).toContain('RUDE');
    await store.write(({ db }) => eraseRemovedWords(db));
    expect(await pms()).not.toContain('RUDE');
  });
});
