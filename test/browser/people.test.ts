import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { MINUTE } from '../../src/service/context.ts';
import { finish } from '../people/moderating.ts';
import { type StandIn, startDiscord, startOidc } from '../people/providers.ts';
import { STACKED_DICE } from '../secrecy/callers.ts';
import {
  describeInBrowser,
  expectAccessible,
  openPage,
  PATIENT,
  screenshot,
  signInAs,
  webRoot,
} from '../support/browser.ts';
import { TestGame } from '../support/game.ts';
import { openGame, press, see } from '../support/game-page.ts';
import { PASSWORD, type Person, startTestServer, type TestServer } from '../support/server.ts';

async function inspect(page: Page, name: string): Promise<void> {
  await screenshot(page, `people-${name}`);
  await expectAccessible(page);
}

async function atProvider(page: Page, who: string, button = 'Allow'): Promise<void> {
  await page.getByLabel('Who', { exact: true }).fill(who);
  await press(page, button);
}

describeInBrowser('people', () => {
  let server: TestServer;
  let standIns: StandIn[];
  let admin: Person;
  /** To a browser this is another site than the providers', as it would be online. */
  let site: string;

  beforeAll(async () => {
    standIns = [await startDiscord(), await startOidc()];
    const settings = { providers: standIns.map((standIn) => standIn.settings) };
    server = await startTestServer({ webRoot, settings, chance: STACKED_DICE });
    site = server.url.replace('127.0.0.1', 'localhost');
    for (const standIn of standIns) standIn.allow(site);
    admin = await server.registerAdmin('Vera');
    await finish(await TestGame.start(server, { hosting: { title: 'The Harbour Murders' } }));
  });
  afterAll(() => Promise.all([server, ...standIns].map((each) => each.close())));

  it.each([
    ['phone', 'Discord', 'Town Hall'],
    ['desktop', 'Town Hall', 'Discord'],
  ] as const)('on a %s, a newcomer comes in by %s, links %s and sets a password', async (screen, first, second) => {
    const page = await openPage(site, { screen });
    await page.goto('/sign-in?next=/new');
    await see(page, `Continue with ${first}`);
    await inspect(page, `sign-in-${screen}`);
    await press(page, `Continue with ${first}`);
    await atProvider(page, '', 'Cancel');
    await see(page, `You did not let ${first} sign you in`);
    await expectAccessible(page);

    await page.goto('/sign-in?next=/new');
    await press(page, `Continue with ${first}`);
    await atProvider(page, 'Vera');
    await see(page, 'Choose your name');
    await page.reload();
    await press(page, 'Register');
    await see(page, 'is taken');
    await inspect(page, `choose-name-${screen}`);
    await page.getByLabel('Name').fill(`Vera on a ${screen}`);
    await press(page, 'Register');
    await page.getByRole('heading', { name: 'Host a game' }).waitFor();

    const unfold = (title: string) => page.locator('summary', { hasText: new RegExp(`^${title}`) }).click();
    await page.goto('/account');
    await unfold(first);
    await press(page, `Unlink ${first}`);
    await see(page, 'your only way to sign in');
    await unfold(second);
    await press(page, `Link ${second}`);
    await atProvider(page, screen);
    await see(page, `Linked to ${screen}`);

    server.clock.time += 11 * MINUTE;
    await page.reload();
    await unfold('Password');
    await see(page, 'sign in again first');
    await inspect(page, `account-${screen}`);
    await press(page, 'Sign in again with Discord');
    await atProvider(page, first === 'Discord' ? 'Vera' : screen);
    await unfold('Password');
    await page.getByLabel('New password').fill(PASSWORD);
    await press(page, 'Set a password');
    await see(page, 'Password set.');
    await unfold(first);
    await page.getByLabel('Your password').filter({ visible: true }).fill(PASSWORD);
    await press(page, `Unlink ${first}`);
    await see(page, `${first} is unlinked.`);
  });

  it.each([
    ['phone', 'dark', 0, 'Asia/Tokyo', '12:30'],
    ['desktop', 'light', 1, 'America/New_York', '02:30'],
  ] as const)(
    'on a %s, a profile is written and read, and times follow its zone',
    async (screen, theme, seat, zone, utc) => {
      const game = await TestGame.start(server);
      const player = game.players[seat];
      const page = await openGame(game, player, { screen, theme });
      await page.goto('/account');
      await page.getByLabel('Pronouns').fill('they/them');
      await page.getByLabel('Time zone').selectOption(zone);
      await press(page, 'Save profile');
      await see(page, 'Profile saved.');

      await page.goto(`/games/${game.id}/players`);
      const deadline = new Date(await game.deadline()).toLocaleTimeString('en-GB', {
        timeZone: zone,
        timeStyle: 'short',
      });
      await see(page.locator('.game-deadline'), deadline);
      await press(page, 'Declare an absence');
      await page.locator('input[type="datetime-local"]').fill('2031-01-20T21:30');
      await press(page, 'Declare it');
      await expect.poll(async () => (await game.view(player)).you.awayUntil, PATIENT).toContain(`T${utc}`);

      await page.locator('.roster').getByRole('link', { name: player.account.name, exact: true }).click();
      await see(page, 'they/them');
      await see(page, 'The Harbour Murders');
      expect(await page.getByRole('table', { name: 'By role' }).getByRole('cell').allInnerTexts()).toEqual([
        '1',
        `${seat}`,
      ]);
      expect(await page.locator('main').innerText()).not.toContain('A test');
      await inspect(page, `profile-${screen}`);
    },
  );

  it.each(['phone', 'desktop'] as const)('on a %s, the admin names the site and writes its pages', async (screen) => {
    const name = screen === 'phone' ? 'The Most Honourable Waterfront Society' : 'The <b>Docks';
    const page = await openPage(server.url, { screen });
    await signInAs(page, admin);
    await page.goto('/admin');
    await page.getByLabel('Site name').fill(name);
    await page
      .getByLabel('Front page', { exact: true })
      .fill(`Welcome to the **${screen}**, @all.\n\n- Games start on Sundays`);
    await page.getByLabel('Site rules', { exact: true }).fill('x'.repeat(20_005));
    await see(page, 'has 20,005 characters, and the limit is 20,000');
    await page.getByLabel('Site rules', { exact: true }).fill(`# Conduct\n\n1. Play to win.\n2. No ${screen} calls.`);
    await page.reload();
    await press(page, 'Save the site’s pages');
    await see(page, 'Saved.');
    await inspect(page, `admin-${screen}`);

    const visitor = await openPage(server.url, { screen });
    await visitor.goto('/');
    await visitor.getByRole('heading', { name, level: 1 }).waitFor();
    await see(visitor.locator('strong'), screen);
    expect(await visitor.title()).toContain(name);
    await inspect(visitor, `front-${screen}`);
    await press(visitor, 'Menu');
    await visitor.getByRole('link', { name: 'Site rules' }).click();
    await see(visitor, `No ${screen} calls.`);
    await inspect(visitor, `rules-${screen}`);
  });
});
