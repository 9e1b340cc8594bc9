import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser, PATIENT, webRoot } from '../support/browser.ts';
import { TestGame } from '../support/game.ts';
import { composerOf, inspect, openGame, openTab, press, see, send, unseal } from '../support/game-page.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

function expectOnScreen(page: Page, text: string): Promise<void> {
  const top = async () => (await page.getByText(text, { exact: true }).boundingBox())?.y ?? -1;
  return expect.poll(top, PATIENT).toSatisfy((y) => y > 0 && y < (page.viewportSize()?.height ?? 0));
}

describeInBrowser('the thread', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ webRoot });
  });
  afterAll(() => server.close());

  function startDay(): Promise<TestGame> {
    return TestGame.start(server, {
      setup: { options: { opening: 'day' } },
      hosting: { title: 'Farewell, My Lurker' },
    });
  }

  it('has a composer that shows what will count, mends it, completes names and quotes', async () => {
    const game = await startDay();
    const [ann, bob] = game.players;
    const theirs = await game.post(bob, '**Vote: Ann** and I mean it');
    const page = await openGame(game, ann, { screen: 'phone' });
    const box = composerOf(page);

    await press(page, `Quote post ${theirs.post.number}`);
    await page.keyboard.type('Rude. Vote: de');
    await press(page, 'Complete the name Dee Dee');
    await see(page, 'Not bold, so this does not count.');
    await inspect(page, 'composer');
    await press(page, 'Make it bold');
    await see(page, 'Will count. Lynch: you vote for Dee Dee.');
    expect(await box.inputValue()).toBe(
      `[quote="Bob" post=${theirs.post.number}]\n**Vote: Ann** and I mean it\n[/quote]\nRude. [b]Vote: Dee Dee[/b]`,
    );
    await send(page);

    await box.fill('**Vote: Cal**');
    await press(page, 'Unvote first');
    expect(await box.inputValue()).toBe('[b]Unvote[/b]\n[b]Vote: Cal[/b]');
    await send(page);
    expect((await game.view()).table.counts[0].votes).toMatchObject([
      { voter: 1, choice: 0 },
      { voter: 0, choice: 2 },
    ]);
  });

  it('does not let a vote drafted in one phase slip into the next', async () => {
    const game = await startDay();
    const page = await openGame(game, game.players[0]);
    await composerOf(page).fill('[b]Vote: Bob[/b]');
    await game.reachDeadline();
    await game.reachDeadline();
    await see(page.getByRole('status'), 'Day 2');
    await press(page, 'Post');
    await see(page, 'That phase has closed');
    expect((await game.view()).table.counts[0].votes).toEqual([]);
    await send(page);
    expect((await game.view()).table.counts[0].votes).toMatchObject([{ voter: 0, choice: 1 }]);
  });

  it('shows hostile markup as text', async () => {
    const game = await startDay();
    const html = '<img src=x onerror=alert(1)><script>alert(2)</script>';
    const text = [
      html,
      '[url=javascript:alert(3)]one[/url] [two](javascript:alert(4)) [img]https://example.com/pixel.png[/img]',
      '[quote="<b onclick=alert(5)>"]deep[/quote]',
      `${'[quote]'.repeat(200)}${'W'.repeat(500)}`,
    ].join('\n\n');
    const { post } = await game.post(game.players[1], text);
    const page = await openGame(game, null, { screen: 'phone', theme: 'dark' });
    const body = page.locator(`#post-${post.number} .markup`);
    await see(body, html);
    await see(body, '<b onclick=alert(5)> wrote');
    expect(await body.locator('img, script, b, [onclick], [onerror]').count()).toBe(0);
    const links = await body.getByRole('link').evaluateAll((all) => all.map((link) => link.getAttribute('href')));
    expect(links).toEqual(['https://example.com/pixel.png']);
    await inspect(page, 'hostile');
  });

  it('opens at the first unread post, pages, searches, and gives the count as of a post', async () => {
    const game = await startDay();
    const [ann, bob, cal, dee] = game.players;
    const votes = { 10: [bob, 'Cal'], 20: [dee, 'Cal'], 50: [cal, 'Bob'], 60: [bob, 'Ann'], 70: [dee, 'Ann'] };
    for (let number = (await game.view()).feeds[0].posts + 1; number <= 80; number++) {
      const [voter, target] = votes[number] ?? [];
      const words = voter ? `[b]Unvote[/b] [b]Vote: ${target}[/b]` : `Remark ${number}.`;
      await game.post(voter ?? game.players[1 + (number % 6)], words, { phase: 1 });
    }
    const params = { game: game.id, feed: 'thread' };
    await ann.call('PUT /games/:game/feeds/:feed/bookmark', { params, body: { read: 40 } });
    const page = await openGame(game, ann);
    await expectOnScreen(page, 'Remark 41.');
    await inspect(page, 'unread');
    expect(await page.locator('#post-21').count()).toBe(0);
    await press(page, 'Earlier posts');
    await press(page, 'More on post 21');
    await see(page.getByRole('dialog').locator('.wagon', { hasText: '2 in all' }), 'Bob, Dee Dee');
    await inspect(page, 'as-of');
    await page.keyboard.press('Escape');

    await press(page, /^Latest/);
    await expectOnScreen(page, 'Remark 80.');
    await press(page, 'Mark all as read');
    await game.post(bob, 'Your turn, @Ann');
    await expectOnScreen(page, '@Ann');
    await expect.poll(async () => (await game.view(ann)).feeds[0].read, PATIENT).toBe(81);

    await openTab(page, 'Votes');
    await page.getByRole('img', { name: 'Cal reached 2, Ann reached 2, Bob reached 1.' }).waitFor();
    await page.getByRole('slider').fill('1');
    await see(page, 'Lynch: as of post 10');
    await inspect(page, 'votes');
    await page.locator('.wagon').getByRole('link', { name: 'Bob' }).click();
    await expectOnScreen(page, '#10');

    await press(page, 'Search');
    await page.getByLabel('Words').fill('unvote');
    await press(page.getByRole('dialog'), 'Bob');
    await press(page.getByRole('dialog'), 'Cal');
    await press(page, 'Show posts');
    await expect.poll(() => page.locator('.post-stamp a').allInnerTexts(), PATIENT).toEqual(['#10', '#50', '#60']);
  });

  it('lets go of its stream and seals its secrets while hidden, and catches up after', async () => {
    const game = await startDay();
    const page = await openGame(game, game.players[0], { screen: 'phone' });
    const setHidden = (hidden: boolean) =>
      page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'))`);
    await unseal(page);
    await see(page, 'Your role');
    const dropped = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/events'));
    await setHidden(true);
    await dropped;
    await see(page, 'For Ann only');
    await inspect(page, 'sealed');
    await openTab(page, 'Thread');
    await game.post(game.players[1], 'While you were out.');
    await setHidden(false);
    await see(page, 'While you were out.');
  });

  it('keeps a player’s notes and absence', async () => {
    const game = await startDay();
    const page = await openGame(game, game.players[0], {}, '/players');
    await press(page, 'Your notes on Bob');
    await page.getByRole('textbox', { name: 'Notes' }).fill('Too helpful.');
    await press(page, 'Save');
    await press(page, 'Declare an absence');
    await page.getByLabel('Back by').fill(new Date(server.clock.now() + 3 * 86_400_000).toISOString().slice(0, 16));
    await press(page, 'Declare it');
    await see(page, 'Away to');
    expect(await game.players[0].call('GET /games/:game/notes', game.address)).toEqual({ 1: 'Too helpful.' });
  });
});
