import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { dealtSetup, playGames } from '../../src/simulation/trial.ts';
import { describeInBrowser, expectAccessible, openPage, screenshot, signInAs, webRoot } from '../support/browser.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

const SIMULATING = { timeout: 100_000 };

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const verdict = (page: Page) => page.getByText('say the bots').innerText(SIMULATING);
const figures = (page: Page) => page.locator('.balance-figure').allInnerTexts();
const count = (page: Page, role: string) => page.getByRole('spinbutton', { name: role, exact: true });
const openRoles = (page: Page) => page.locator('summary', { hasText: 'Roles' }).click();

async function load(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Load a file');
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer });
}

describeInBrowser('the setup editor', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ webRoot });
  });
  afterAll(() => server.close());

  it('gives a stranger the figures that the simulator gives, with a plot, and says that they come from bots', async () => {
    const page = await openPage(server.url, { screen: 'phone' });
    await page.goto('/balance?rules=deathmatch&players=7&utm_source=forum');
    await page.locator('.balance-point').nth(12).waitFor(SIMULATING);
    await verdict(page);
    const setup = dealtSetup({ rules: 'deathmatch' }, 7);
    const { wins } = playGames({ setup, bots: ['human', 'human'], seed: '1' }, 0, 1000);
    expect(await figures(page)).toEqual(
      [wins.criminals, wins.robots].map((won) => `${(100 * (won / 1000)).toFixed()}%`),
    );
    await page.getByText('From 1,000 games played by human bots').waitFor();
    const plot = await page.getByRole('img', { name: /played by human bots/ }).getAttribute('aria-label');
    expect(plot.match(/\d+ players: \d+%/g)).toHaveLength(13);
    await expectAccessible(page);
    await screenshot(page, 'balance-phone');
  });

  it('reviews a closed setup unasked, and shows the real record beside a preset', async () => {
    const page = await openPage(server.url, { screen: 'phone' });
    await page.goto(`/balance?rules=standard&closed=true&roles=${encodeURIComponent('4 VT\nTown Cop\n2 Mafia Goon')}`);
    await page.getByText('can lose: the Town in Day 2 and the Mafia in Day 2').waitFor(SIMULATING);
    await page.getByText(/after the first round the town's chance runs from \d+% to \d+%/).waitFor();
    await page.getByRole('row', { name: /Town Cop as a Vanilla Townie −\d+ ± \d/ }).waitFor(SIMULATING);
    await expectAccessible(page);
    await screenshot(page, 'balance-closed');
    const other = await openPage(server.url, { screen: 'phone' });
    await other.goto('/balance?rules=standard&preset=matrix6');
    await other.getByText('the town won 45.0% of 449 games').waitFor();
  });

  it("offers a fairer count beside Classic's 20%", async () => {
    const page = await openPage(server.url, { theme: 'dark' });
    await page.goto('/balance');
    await page.getByRole('combobox', { name: 'Played by' }).selectOption('random');
    expect(await verdict(page)).toMatch(/Favours the Mafia/i);
    await page.getByText('Fairer than the book: 10 Citizen, 1 Mafia').waitFor(SIMULATING);
    await expectAccessible(page);
    await screenshot(page, 'balance-desktop-dark');
    await press(page, 'Use these counts');
    await openRoles(page);
    expect(await count(page, 'Mafia').inputValue()).toBe('1');
  });

  it('follows each edit, refuses a game that is over before it starts, and suggests fair counts', async () => {
    const page = await openPage(server.url, { screen: 'phone', theme: 'dark' });
    await page.goto('/balance?rules=classic&roles.citizen=5&roles.mafia=1');
    await page.getByRole('combobox', { name: 'Played by' }).selectOption('random');
    await page.getByText('the town wins exactly 46.67%').waitFor(SIMULATING);
    await openRoles(page);
    await count(page, 'Mafia').fill('5');
    await page.getByRole('alert').getByText('over before it starts: with 5 of the 10 seats').waitFor();
    expect(await figures(page)).toEqual([]);
    await expectAccessible(page);
    await screenshot(page, 'balance-refused');

    await count(page, 'Citizen').fill('17');
    await count(page, 'Mafia').fill('3');
    await page.getByText('the town wins exactly 30.66%').waitFor(SIMULATING);
    await press(page, 'Suggest fair counts');
    await page.getByText('Fairer: 18 Citizen, 2 Mafia').waitFor(SIMULATING);
  });

  it('carries a setup through a file and a link, and loses nothing to a bad one', async () => {
    const page = await openPage(server.url);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto('/balance');
    const yaml =
      '\ufeffRules: Deathmatch\r\nRoles:\r\n  Criminals: 6\r\n  Deathbot: 2\r\noptions: {deathsShow: side}\r\nminutes: {round: 2d}\r\n';
    await load(page, 'notepad.yaml', Buffer.from(yaml, 'utf16le'));
    await page.getByText('6 Criminal, 2 Deathbot').waitFor();
    await load(page, 'wrong.yaml', Buffer.from('rules: deathmatch\nroles: {criminal: 7, deathbot: 2}'));
    await page.getByText('7 Criminal, 2 Deathbot').waitFor();
    await press(page, 'Bring that back');
    await load(page, 'typo.yaml', Buffer.from('rules: classic\nroles: {wizard: 2}'));
    await page.getByRole('alert').getByText('typo.yaml was not loaded. Classic has no role "wizard"').waitFor();

    const expected = {
      rules: 'deathmatch',
      roles: { criminal: 6, deathbot: 2 },
      options: { deathsShow: 'side' },
      minutes: { round: 2880 },
    };
    const saved = async (from: Page) => {
      const download = from.waitForEvent('download');
      await press(from, 'Save to a file');
      return JSON.parse(await readFile(await (await download).path(), 'utf8'));
    };
    expect(await saved(page)).toEqual(expected);

    await press(page, 'Copy a link to this setup');
    await page.getByText('Copied').waitFor();
    const friend = await openPage(server.url);
    await friend.goto(await page.evaluate<string>('navigator.clipboard.readText()'));
    await friend.getByText('6 Criminal, 2 Deathbot').waitFor();
    await friend.goto('/balance?rules=classic&roles.mafia=lots');
    await friend.getByRole('alert').getByText('The count of mafia must be a whole number').waitFor();
    expect(await saved(friend)).toEqual(expected);
  });

  it('hosts a game with the setup that was tested', async () => {
    const host = await server.register('Vera');
    const page = await openPage(server.url);
    await signInAs(page, host);
    await page.goto('/balance?rules=deathmatch&roles.criminal=6&roles.deathbot=2');
    await page.getByText('6 Criminal, 2 Deathbot').waitFor();
    await page.getByRole('link', { name: 'Host a game with this setup' }).click();
    await page.getByLabel('Title').fill('Tested first');
    await page.getByText('6 Criminal, 2 Deathbot').waitFor();
    await verdict(page);
    await expectAccessible(page);
    await screenshot(page, 'balance-new-game');
    const answer = page.waitForResponse((response) => response.request().method() === 'POST');
    await press(page, 'Create the game');
    expect((await answer).ok()).toBe(true);
    expect((await answer).request().postDataJSON().setup.roles).toEqual({ criminal: 6, deathbot: 2 });
  });
});
