import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { HOUR } from '../../src/service/context.ts';
import { describeInBrowser, openPage, PATIENT, webRoot } from '../support/browser.ts';
import { TestGame } from '../support/game.ts';
import { composerOf, inspect, openGame, openTab, press, see, send, unseal } from '../support/game-page.ts';
import { PASSWORD, startTestServer, type TestServer } from '../support/server.ts';
import { holdNext } from './slow-line.ts';

const PHONE = { screen: 'phone' } as const;

async function topOf(page: Page, post: number): Promise<number> {
  return Math.round((await page.locator(`#post-${post}`).boundingBox()).y);
}

async function loadMore(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Later posts' }).evaluate((button) => button.scrollIntoView());
}

/** Scrolls a post to the middle of the screen, and gives a check that it is there again. */
async function settleAt(page: Page, post: number): Promise<() => Promise<void>> {
  await page.locator(`#post-${post}`).evaluate(async (element) => {
    element.scrollIntoView({ block: 'center' });
    await new Promise(requestAnimationFrame);
  });
  const top = await topOf(page, post);
  return () => expect.poll(async () => Math.abs((await topOf(page, post)) - top), PATIENT).toBeLessThan(3);
}

describeInBrowser('what a player had', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ webRoot, settings: { limits: { practiceGamesPerAccount: 2 } } });
  });
  afterAll(() => server.close());

  it('is not on show to an onlooker: a Mafia member’s screens read as a citizen’s', async () => {
    const game = await TestGame.start(server, { players: 8 });
    const [[mafia, partner], [citizen]] = [await game.living('mafia'), await game.living('citizen')];
    await game.post(partner, 'Whom tonight?', { feed: 'room-mafia' });
    await server.advance((await game.deadline()) - server.clock.now() - HOUR / 4);
    async function overTheShoulder(person) {
      const page = await openGame(game, person, PHONE);
      await unseal(page);
      await openTab(page, 'Thread');
      await press(page, /^Notifications, /);
      await see(page, 'Night 1 has begun.');
      await expect.poll(() => page.locator('.game-tabs .unread').count(), PATIENT).toBe(0);
      const parts = ['.bell', '.game-tabs', '.notification > span:first-of-type', 'dialog button'];
      const seen = await Promise.all(parts.map((part) => page.locator(part).allTextContents()));
      return { page, seen: [await page.title(), ...seen] };
    }
    const { page, seen } = await overTheShoulder(mafia);
    expect(seen).toEqual((await overTheShoulder(citizen)).seen);
    await inspect(page, 'bell');
    await press(page, 'Private ones');
    await see(page, 'one of your rooms');
    await see(page, 'Night 1 ends soon');
  });

  it('is not shown as standing once the Mafia Leader has overruled it', async () => {
    const game = await TestGame.start(server, { players: 8, setup: { theme: { sides: { mafia: 'Coven' } } } });
    const mafia = await game.living('mafia');
    const leader = game.players[(await game.view(mafia[0])).hand.offices['mafia-leader']];
    const member = mafia.find((other) => other !== leader);
    const [spared, doomed] = (await game.living('town')).map(({ account }) => account.name);
    await game.pm(member, `Kill: ${spared}`);
    const page = await openGame(game, member, PHONE);
    await unseal(page);
    await see(page, `Kill: ${spared}`);
    await see(page, `${leader.account.name} is the Coven Leader.`);
    await game.pm(leader, `Kill: ${doomed}`);
    await see(page, `Kill: ${doomed}, by ${leader.account.name}’s final say. Your choice of ${spared} is overruled.`);
    await inspect(page, 'overruled');

    const firstPage = await holdNext(page, '**/feeds/pm-*/posts?*');
    await press(page, /^Organizer/);
    const held = await firstPage();
    const response = await held.fetch();
    const refreshed = page.waitForResponse((answer) => answer.url().endsWith(game.id));
    await composerOf(page).fill('Sent over a slow line.');
    await send(page);
    await refreshed;
    await held.fulfill({ response });
    await see(page.locator('.feed-posts'), 'Sent over a slow line.');
  });

  it('includes skipped posts, unseen notifications, and the place in the thread and in a search', async () => {
    const game = await TestGame.start(server, { setup: { options: { opening: 'day' } } });
    const [ann, bob] = game.players;
    await ann.call('POST /notifications/read');
    for (let number = (await game.view()).feeds[0].posts + 1; number <= 90; number++) {
      await server.advance(1);
      await game.post(bob, `Remark ${number}${number > 60 ? ', @Ann' : '.'}`, { phase: 1 });
    }
    const bookmark = async () => (await game.view(ann)).feeds[0].read;
    const page = await openGame(game, ann, PHONE, '/players');
    await press(page, 'Notifications, 30 unread');
    await page.locator('.notification[href$="#post-88"]').click();
    await see(page, /You have skipped \d\d unread posts/);
    await inspect(page, 'skipped');
    await page.getByRole('link', { name: /^Thread 8\d unread/ }).waitFor();
    await page.getByRole('button', { name: /^Notifications, (1\d|2[0-7]) unread/ }).waitFor();
    await press(page, 'Go to the first');
    await expect.poll(bookmark, PATIENT).toBeGreaterThan(0);
    expect(await bookmark()).toBeLessThan(10);

    const expectInThread = await settleAt(page, 18);
    await openTab(page, 'Votes');
    await openTab(page, 'Thread');
    await expectInThread();

    await press(page, 'Search');
    await page.getByLabel('Words').fill('remark');
    await press(page, 'Show posts');
    await see(page, 'with “remark”');
    await loadMore(page);
    const expectInResults = await settleAt(page, 40);
    await openTab(page, 'Players');
    await openTab(page, 'Thread');
    await expectInResults();
    await page.getByRole('link', { name: '#40' }).click();
    await page.getByText('with “remark”').waitFor({ state: 'detached' });
    await page.goBack();
    await see(page, 'with “remark”');
    await expectInResults();
    expect(await bookmark()).toBeLessThan(30);

    await game.post(bob, '[quote="Ann" post=3]Hm.[/quote] Not so.');
    await page.goto(`/games/${game.id}/votes`);
    await press(page, 'Search');
    await press(page, 'Posts that name me');
    await loadMore(page);
    await see(page, 'Not so.');
  });

  it('includes text in a dialog, and a note saved on another device', async () => {
    const game = await TestGame.start(server);
    const [ann] = game.players;
    const page = await openGame(game, ann, PHONE, '/players');
    const note = page.getByRole('textbox', { name: 'Notes' });
    await press(page, 'Your notes on Bob');
    await note.fill('A whim.');
    await press(page, 'Close');
    await press(page, 'Discard it');
    await press(page, 'Your notes on Bob');
    expect(await note.inputValue()).toBe('');
    await note.fill('From the phone.');
    await page.reload();
    await press(page, 'Your notes on Bob');
    await see(page, 'Not saved yet.');
    const params = { game: game.id, seat: '1' };
    await ann.call('PUT /games/:game/notes/:seat', { params, body: { text: 'From the desk.' } });
    await press(page, 'Save');
    await see(page, 'Saved elsewhere since you began');
    await inspect(page, 'note-clash');
    await press(page, 'Keep both');
    await press(page, 'Save');
    await note.waitFor({ state: 'detached' });
    expect(await ann.call('GET /games/:game/notes', game.address)).toEqual({ 1: 'From the desk.\nFrom the phone.' });

    const host = await openGame(game, game.host, PHONE, '/desk');
    await press(host, 'Announce');
    await host.locator('dialog textarea').fill('Hear ye.');
    await host.touchscreen.tap(195, 20);
    await see(host, 'What you typed here would be lost.');
    await inspect(host, 'sheet-question');
    await press(host, 'Keep writing');
    await host.keyboard.press('Escape');
    await press(host, 'Keep writing');
    expect(await host.locator('dialog textarea').inputValue()).toBe('Hear ye.');
    await host.getByLabel('Announcement').focus();
    await host.keyboard.insertText('!'.repeat(20_000));
    await see(host, 'This has 20,008 characters, and the limit is 20,000.');
    await press(host, 'Close');
    await press(host, 'Discard it');

    await host.getByText('Settings', { exact: true }).click();
    await host.getByLabel('Description').fill('A long rules post.');
    await openTab(host, 'Thread');
    await game.desk({ action: 'edit', hosting: { title: 'Renamed elsewhere' } });
    await host.goto(`/games/${game.id}/desk`);
    await host.getByText('Changed, and not saved yet').click();
    await press(host, 'Save the settings');
    await see(host, 'Saved.');
    expect((await game.view()).hosting).toMatchObject({
      title: 'Renamed elsewhere',
      description: 'A long rules post.',
    });
    expect(await host.evaluate('Object.keys(localStorage).filter((name) => name.includes("form:"))')).toEqual([]);
  });

  it('includes an unsent order when a practice phase is ended, and older practice games', async () => {
    const page = await openPage(server.url, PHONE);
    await page.goto('/');
    await press(page, 'Choose your role first');
    await press(page, /^Police Officer/);
    await unseal(page);
    await press(page, 'Choose a target');
    await press(page.getByRole('dialog'), 'Agnes');
    const thread = page.url().replace('/private', '');
    await page.request.post('/api/v1/accounts', { data: { name: 'Gwen', password: PASSWORD } });
    await page.evaluate('localStorage.setItem("deathpost:unanswered:/api/v1/practice", "{damaged")');
    await page.goto(thread);
    await expect.poll(() => page.evaluate('localStorage.getItem("deathpost:owner")'), PATIENT).toContain('Gwen');
    await press(page, 'End Night 1');
    await page.getByRole('link', { name: 'Back to the draft' }).click();
    await expect.poll(() => composerOf(page).inputValue(), PATIENT).toBe('Investigate: Agnes');
    await send(page);
    await press(page, 'End Night 1');
    await see(page.locator('.game-phase'), 'Day 1');
    const first = `/api/v1/games/${/games\/(\w+)/.exec(page.url())[1]}`;
    await server.advance(HOUR);

    await page.goto('/');
    await press(page, 'Play Prisoner Deathmatch');
    await page.waitForURL('**/games/*');
    await page.goto('/');
    await press(page, 'Play Classic');
    await see(page, 'Starting another deletes Classic practice (in Day 1).');
    await press(page, 'Keep my games');
    expect((await page.request.get(first)).status()).toBe(200);
    await press(page, 'Play Classic');
    await press(page, 'Delete it and start');
    await see(page.locator('.game-phase'), 'Night 1');
  });
});
