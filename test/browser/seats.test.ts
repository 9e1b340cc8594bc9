import type { Page } from 'playwright-core';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { describeInBrowser, webRoot } from '../support/browser.ts';
import { TestGame } from '../support/game.ts';
import { act, inspect, openGame, openTab, press, see, unseal } from '../support/game-page.ts';
import { startTestServer, TestClock, type TestServer } from '../support/server.ts';

async function expectOnFirstScreen(page: Page, role: 'button' | 'link', name: string): Promise<void> {
  const { y, height } = await page.getByRole(role, { name }).first().boundingBox();
  const scrolled = await page.evaluate<number>('scrollY');
  expect(scrolled + y + height, name).toBeLessThan(page.viewportSize().height);
}

async function follow(page: Page, notification: RegExp): Promise<void> {
  await press(page, /^Notifications/);
  await page.getByRole('link', { name: notification }).click();
}

describeInBrowser('seats and hosts', () => {
  let server: TestServer;
  beforeEach(async () => {
    server = await startTestServer({ webRoot, clock: new TestClock(Date.parse('2031-01-06T00:05:00Z')) });
  });
  afterEach(() => server.close());

  it('fill a lobby of 25 that keeps its buttons in reach and its names whole', async () => {
    const game = await TestGame.open(server, { players: 3 });
    const host = await openGame(game, game.host);
    await see(host, 'You can deal with 2 more players.');
    expect(await host.getByRole('button', { name: 'Deal the roles' }).count()).toBe(0);
    for (let number = 4; number < 25; number++) await game.join(`Wolfeschlegelstein${number}`);

    const page = await openGame(game, await server.register('Zed'), { screen: 'phone' });
    await expectOnFirstScreen(page, 'button', 'Sign up to play');
    expect((await page.getByText('Wolfeschlegelstein9').boundingBox()).height).toBeLessThan(25);
    await press(page, 'Follow as a spectator');
    await act(page, 'Stop following');
    await press(page, 'Sign up to play');
    await act(page, 'Withdraw');
    await see(host, '24 signed up');
    await press(page, 'Sign up to play');
    await inspect(page, 'full-lobby');
    await page.goto(`/games/${game.id}/private`);
    await see(page, 'Your role will be here when the host deals.');

    await openTab(page, 'Thread');
    await act(host, 'Deal the roles');
    await expectOnFirstScreen(page, 'link', 'Read your role');
  });

  it('change hands by way of a prod, a call and the notifications that they send', async () => {
    const game = await TestGame.start(server, { hosting: { title: 'The Long Goodnight' } });
    const host = await openGame(game, game.host, {}, '/desk');
    const lurker = await openGame(game, game.players[0], { screen: 'phone' });
    await see(lurker, 'Tue 7 Jan, 00:05');
    for (const deed of ['Prod', 'Call for a replacement']) {
      await press(host, 'Act on Ann');
      await act(host, deed);
    }
    await see(lurker, 'Ann is prodded.');
    await see(host, 'To be replaced');
    await press(lurker, 'Keep my seat');
    await host.getByText('To be replaced').waitFor({ state: 'detached' });
    await openTab(lurker, 'Players');
    await act(lurker, 'Ask to be replaced');

    const heir = await openGame(game, await server.register('Zed'), { screen: 'phone', theme: 'dark' });
    await see(heir, 'This game needs a replacement.');
    await expectOnFirstScreen(heir, 'button', 'Join the reserve list');
    await inspect(heir, 'vacancy');
    await heir.getByRole('button', { name: 'Join the reserve list' }).first().click();
    await see(heir, 'You are on the reserve list');

    await host.goto('/');
    await follow(host, /Zed offers to replace in\. The Long Goodnight/);
    await press(host, 'Act on Ann');
    await act(host, 'Replace');
    await see(lurker, 'Someone else has your seat now.');
    await follow(heir, /You replace Ann/);
    await see(heir, 'For Zed only');
  });

  it('let a host remove another, take sight, find a question among the PMs, and hand over', async () => {
    const game = await TestGame.start(server);
    await game.desk({ action: 'add-host', name: (await server.register('Vera')).account.name });
    await game.post(game.players[3], 'May I quote my card?', { feed: 'host-3' });
    const host = await openGame(game, game.host, {}, '/desk');
    await act(host, 'Remove a host');
    await host.getByText('Hope (blind)', { exact: true }).waitFor();
    await act(host, 'Take sight');
    await see(host, 'Hope (sighted)');
    await unseal(host);
    await see(host, 'May I quote my card?');

    await openTab(host, 'Desk');
    await act(host, 'Hand the game over', { 'Their account’s name': 'Vera' });
    await see(host, 'hosted by Vera');
    expect(await host.getByRole('link', { name: 'Desk' }).count()).toBe(0);
  });
});
