import type { Page, Route } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser, openPage, PATIENT, signInAs, webRoot } from '../support/browser.ts';
import { TestGame } from '../support/game.ts';
import { composerOf, inspect, openGame, openTab, press, see, send } from '../support/game-page.ts';
import { PASSWORD, startTestServer, type TestServer } from '../support/server.ts';
import { holdNext, untilTakenOver } from './slow-line.ts';

const POSTING = '**/feeds/thread/posts';
const API = '**/api/v1/**';

async function loseAnswer(route: Route): Promise<void> {
  await route.fetch();
  await route.abort();
}

/** From now on nothing is answered. With `stored`, the post reaches the server first. */
async function cutLine(page: Page, stored: boolean): Promise<void> {
  await page.route(API, (route) => route.abort());
  if (stored) await page.route(POSTING, loseAnswer);
}

function expectDraft(page: Page, text: string): Promise<void> {
  return expect.poll(() => composerOf(page).inputValue(), PATIENT).toBe(text);
}

describeInBrowser('sending', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ webRoot });
  });
  afterAll(() => server.close());

  async function start(options = {}, hosting = {}) {
    const game = await TestGame.start(server, { setup: { options: { opening: 'day', ...options } }, hosting });
    const page = await openGame(game, game.players[0], { screen: 'phone' });
    await composerOf(page).waitFor();
    await untilTakenOver(page);
    const posted = async () =>
      (await game.page(game.host)).posts.filter(({ author }) => author === 'Ann').map(({ text }) => text);
    return { game, page, box: composerOf(page), posted };
  }

  it('posts once, wherever the line is cut and whatever is typed next', async () => {
    const { page, box, posted } = await start();

    await box.fill('[b]Vote: Bob[/b]');
    await cutLine(page, true);
    await press(page, 'Post');
    await see(page, 'This may not have been sent.');
    await box.press('Space');
    await box.press('Backspace');
    await inspect(page, 'in-doubt');
    await page.unrouteAll();
    await page.reload();
    await see(page, 'had been sent after all');
    await expectDraft(page, '');

    await box.fill('Never arrived.');
    await cutLine(page, false);
    await press(page, 'Post');
    await see(page, 'The server cannot be reached.');
    await page.unrouteAll();
    await page.reload();
    await see(page, 'Not sent.');
    await box.click();
    await send(page);

    await box.fill('It is Cal.');
    await cutLine(page, true);
    await press(page, 'Post');
    await see(page, 'This may not have been sent.');
    await box.fill('It is Eve.');
    await page.unrouteAll();
    await see(page, 'An earlier form of this was posted');
    await expectDraft(page, 'It is Eve.');
    expect(await posted()).toEqual(['[b]Vote: Bob[/b]', 'Never arrived.', 'It is Cal.']);
  });

  it('keeps what is typed during a slow send, and tells of one that fails out of sight or hangs', async () => {
    const { page, box, posted } = await start();
    let held = await holdNext(page, POSTING);
    await box.fill('First.');
    await press(page, 'Post');
    await box.pressSequentially(' Second.');
    await (await held()).continue();
    await expectDraft(page, 'Second.');

    held = await holdNext(page, POSTING);
    await press(page, 'Post');
    await press(page, 'Put the draft away');
    await openTab(page, 'Players');
    await (await held()).abort();
    await see(page, 'Something you wrote was not sent.');
    await inspect(page, 'unsent');
    await page.getByRole('link', { name: 'See it' }).click();
    await press(page, 'Put the draft away');
    await see(page, 'Not sent.');

    await page.clock.install();
    held = await holdNext(page, POSTING);
    await box.click();
    await press(page, 'Post');
    await held();
    await page.clock.fastForward(30_000);
    await see(page, 'Not sent.');
    await send(page);
    expect(await posted()).toEqual(['First.', 'Second.']);
  });

  it('takes the last target picked, and dates a vote from when it was written', async () => {
    const { game, page, box } = await start({ opening: 'night', threadOpenAtNight: true });
    await box.fill('Thinking.');
    await game.reachDeadline();
    for (const name of ['Bob', 'Cal']) {
      await press(page, 'Vote');
      await press(page.getByRole('dialog'), name);
    }
    await expectDraft(page, 'Thinking.\n[b]Vote: Cal[/b]');
    await send(page);
    expect((await game.view()).table.counts[0].votes).toMatchObject([{ voter: 0, choice: 2 }]);
  });

  it('shows no verdict on words that have changed, and keeps the rest of a draft whose vote is sent alone', async () => {
    const { game, page, box, posted } = await start({}, { postCap: 1 });
    const verdict = page.getByText('Will count').filter({ visible: true });
    await box.fill('[b]Vote: Bob[/b]');
    await verdict.waitFor();
    const asked = await holdNext(page, '**/preview');
    await box.fill('[quote][b]Vote: Bob[/b][/quote]');
    expect(await verdict.count()).toBe(0);
    const preview = await asked();
    expect(await verdict.count()).toBe(0);
    await inspect(page, 'checking');
    await preview.continue();

    await game.post(game.players[0], 'My one post.');
    await box.fill('He lies.\n**Vote: Cal**');
    const held = await holdNext(page, POSTING);
    await press(page, 'Post only the vote');
    await box.press('Control+End');
    await box.pressSequentially('\nTwice.');
    await loseAnswer(await held());
    await expectDraft(page, 'He lies.\nTwice.');
    expect(await posted()).toEqual(['My one post.', '[b]Vote: Cal[/b]']);
  });

  it('does a host’s act once, whether it is retried as it was, reworded, or after a reload', async () => {
    const game = await TestGame.start(server, { sighted: true, hosting: { anonymous: true } });
    const page = await openGame(game, game.host, { screen: 'phone' }, '/desk');
    await see(page, 'Badger');
    expect(await page.getByText('played by').count()).toBe(0);
    await press(page, 'Who is who');
    await see(page, 'played by Ann');
    const dialog = page.getByRole('dialog');
    async function announceUnanswered(text: string): Promise<void> {
      await press(page, 'Announce');
      await dialog.getByLabel('Announcement').fill(text);
      await page.route('**/api/v1/games/*/desk', loseAnswer, { times: 1 });
      await press(dialog, 'Announce');
      await see(page, 'The server cannot be reached.');
    }

    await announceUnanswered('One.');
    await press(dialog, 'Announce');
    await dialog.waitFor({ state: 'detached' });
    await announceUnanswered('Tow.');
    await dialog.getByLabel('Announcement').fill('Two.');
    await press(dialog, 'Announce');
    await see(page, 'An earlier try, which got no answer, was carried out');
    await press(dialog, 'Close');
    await press(dialog, 'Discard it');
    await announceUnanswered('Three.');
    await page.reload();
    await press(page, 'Announce');
    expect(await dialog.getByLabel('Announcement').inputValue()).toBe('Three.');
    await press(dialog, 'Announce');
    await see(page, 'An earlier try, which got no answer, was carried out');
    const { posts } = await game.page(game.host);
    expect(posts.flatMap(({ text }) => text || [])).toEqual(['One.', 'Tow.', 'Three.']);
  });

  it('shows a refusal and its draft when the thread has closed meanwhile', async () => {
    const { game, page, box } = await start({ threadOpenAtNight: false });
    const held = await holdNext(page, POSTING);
    await box.fill('[b]Vote: Bob[/b]');
    await press(page, 'Post');
    await game.reachDeadline();
    await (await held()).continue();
    await see(page.getByRole('alert'), 'Your draft is kept, unsent.');
    await inspect(page, 'kept-draft');
    await game.reachDeadline();
    await page.getByRole('textbox', { name: 'Write a post' }).fill('[b]Vote: Bob[/b] still');
    await see(page, 'You wrote this in a phase that has closed');
    expect(await page.getByText('Will count').count()).toBe(0);
    await press(page, 'Use it in Day 2');
    await see(page, 'Will count');
    await send(page);
    expect((await game.view()).table.counts[0].votes).toMatchObject([{ voter: 0, choice: 1 }]);
  });

  it('makes one game, however Create is retried', async () => {
    const host = await server.register('Mona');
    const page = await openPage(server.url);
    await signInAs(page, host);
    const titles = async () => (await host.call('GET /games')).yours.map(({ title }) => title).sort();
    async function createUnanswered(title: string): Promise<void> {
      await page.goto('/new');
      await page.getByLabel('Title').fill(title);
      await page.route('**/api/v1/games', loseAnswer, { times: 1 });
      await press(page, 'Create the game');
      await see(page, 'The server cannot be reached.');
    }

    await createUnanswered('Fog');
    await page.reload();
    await press(page, 'Create the game');
    await page.waitForURL('**/games/*');
    await createUnanswered('Rain');
    await page.getByLabel('Title').fill('Hail');
    await press(page, 'Create the game');
    await see(page, 'An earlier try did create a game');
    expect(await titles()).toEqual(['Fog', 'Rain']);
  });

  it('keeps a draft for a player whose session ends, and erases it when they sign out', async () => {
    const { game, page, box } = await start();
    await box.fill('Bob is my partner.');
    await game.players[0].call('DELETE /account/sessions');
    await see(page, 'You have been signed out.');
    await see(page, 'A town with a problem');
    expect(await page.locator('body').innerText()).not.toMatch(/You are watching|my partner/);
    await inspect(page, 'signed-out');
    await page.getByRole('link', { name: 'Sign in again' }).click();
    await page.getByLabel('Name').fill('Ann');
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await press(page, 'Sign in');
    await expectDraft(page, 'Bob is my partner.');

    const other = await page.context().newPage();
    await other.goto('/balance#rules=standard&closed=true&roles=Nonesuch');
    await see(other, 'Save or share in secret');
    await other.goto(`/games/${game.id}/private`);
    await see(other, 'For Ann only');
    await other.getByRole('link', { name: 'Deathpost' }).click();
    await see(other, 'Your games');

    await press(page, 'Menu');
    await see(page, 'Signing out erases them');
    await press(page, 'Sign out');
    await page.waitForURL(`${server.url}/`);
    await other.route(API, (route) => route.abort());
    await other.goBack();
    await see(other, 'This did not load');
    await other.close();
    expect(await page.evaluate('Object.keys(localStorage)')).toEqual([]);
    expect(await page.getByText('You have been signed out.').count()).toBe(0);
  });
});
