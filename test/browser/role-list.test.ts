import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { rulesetOf } from '../../src/rulesets/registry.ts';
import { describeInBrowser, expectAccessible, openPage, screenshot, signInAs, webRoot } from '../support/browser.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const box = (page: Page) => page.getByRole('textbox', { name: 'Role list' });
const select = (page: Page, name: string, label: string) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });
const cards = (page: Page) => page.locator('li > .role-read > strong').allInnerTexts();

async function create(page: Page) {
  const answer = page.waitForResponse(
    (response) => response.url().endsWith('/games') && response.request().method() === 'POST',
  );
  await press(page, 'Create the game');
  return answer;
}

async function copiedLink(page: Page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(page, 'Copy a link to this setup');
  await page.getByText('Copied').waitFor();
  return page.evaluate<string>('navigator.clipboard.readText()');
}

describeInBrowser('building a standard setup', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ webRoot });
  });
  afterAll(() => server.close());

  const setupOf = (page: Page, id: string) =>
    page.evaluate(async (game) => (await (await fetch(`/api/v1/games/${game}`)).json()).setup, id);

  it('tells a newcomer which book suits them, and lets them practise a standard role', async () => {
    const page = await openPage(server.url, { screen: 'phone', theme: 'dark' });
    await page.goto('/');
    await page.getByText('Best for a first game').waitFor();
    expect(await page.getByRole('link', { name: 'any role that you compose' }).count()).toBe(1);
    expect(await page.getByRole('link', { name: 'Host Standard' }).getAttribute('href')).toBe('/new?rules=standard');
    await expectAccessible(page);
    await screenshot(page, 'setup-front-dark');
    await press(page, 'Choose your role first');
    await page.getByRole('tab', { name: 'Standard' }).click();
    await expectAccessible(page);
    await screenshot(page, 'setup-practice-dark', { fullPage: false });
    await page.getByRole('button', { name: /^Town Tracker/ }).click();
    await page.waitForURL(/\/games\//);
    const game = await page.request.get(`/api/v1${new URL(page.url()).pathname.match(/\/games\/[^/]+/)[0]}`);
    expect((await game.json()).hand.role).toBe('Town Tracker');
  });

  it('takes a hurried host from a misspelt list to a closed game', async () => {
    const page = await openPage(server.url, { screen: 'phone' });
    await signInAs(page, await server.register('Vera'));
    await page.goto('/new?rules=standard');
    await page.getByLabel('Title').fill('Harbour Lights');
    await box(page).fill(
      '[b]Harbour Lights[/b]\n\nVanilla Townie x4\n[color=green]Town Docter[/color]\nTracker\nTown Bus Driver\n2x Mafia Goon',
    );
    await page.getByText('Line 4, “Town Docter”').waitFor();
    expect(await cards(page)).toEqual(['4 × Vanilla Townie', '2 × Mafia Goon']);
    await expectAccessible(page);
    await screenshot(page, 'setup-faults');
    const refused = await create(page);
    expect([refused.status(), await refused.text()]).toEqual([400, expect.stringContaining('Did you mean Doctor?')]);

    await page.reload();
    await press(page, 'Use Doctor');
    await press(page, 'Make it Town');
    expect(await box(page).inputValue()).toContain('[color=green]Town Doctor[/color]\nTown Tracker\n');
    await press(page, 'It’s my own role');
    await page.getByLabel('Card').fill('Each night, name two players to <b>swap</b>.');
    await expectAccessible(page);
    await screenshot(page, 'setup-own-role', { fullPage: false });
    await press(page, 'Save the role');

    await press(page, 'Compose a role');
    await page.getByLabel('How many').fill('2');
    await select(page, 'Add an ability', 'Mason');
    await select(page, 'Mason group', 'B');
    await select(page, 'Add an ability', 'Cop');
    await select(page, 'A modifier for Cop', '2-Shot');
    await expectAccessible(page);
    await screenshot(page, 'setup-compose', { fullPage: false });
    await press(page, 'Add it to the list');
    await page.getByText('11 in all: 9 Town and 2 Mafia.').waitFor();
    await page.getByText('Groups: 2 in Masons B.').waitFor();
    await page.getByText('name two players to <b>swap</b>').waitFor();
    await page.getByText('Everyone who can see this game will see its list of roles').waitFor();
    await page.getByRole('radio', { name: 'Closed' }).check();
    await page.locator('summary', { hasText: 'Pace' }).click();
    await select(page, 'A usual pace', 'Days of 12 hours, nights of 12 hours');
    await expectAccessible(page);
    await screenshot(page, 'setup-closed');

    const { id } = await (await create(page)).json();
    expect(await setupOf(page, id)).toMatchObject({
      closed: true,
      minutes: { day: 720, night: 720 },
      roles: { 'Town Doctor': 1, 'Town Tracker': 1, 'Town Bus Driver': 1, 'Town Mason B 2-Shot Cop': 2 },
    });
    const seen = await (await fetch(`${server.url}/api/v1/games/${id}`)).text();
    expect([JSON.parse(seen).setup.seats, seen.includes('Bus Driver')]).toEqual([11, false]);

    await page.goto(`/games/${id}/desk`);
    await page.locator('summary', { hasText: 'Settings' }).click();
    await box(page).fill(`${await box(page).inputValue()}\nSK`);
    await press(page, 'Save the settings');
    await page.getByText('Saved.').waitFor();
    expect(await setupOf(page, id)).toMatchObject({
      closed: true,
      roles: { 'Serial Killer': 1, 'Town Bus Driver': 1 },
    });
  });

  it('shares a closed setup only after a warning, and tells no server of it', async () => {
    const page = await openPage(server.url, { screen: 'phone' });
    const friend = await openPage(server.url, { screen: 'phone' });
    await signInAs(friend, await server.register('Omar'));
    const sent: string[] = [];
    for (const each of [page, friend]) {
      each.on('request', (request) =>
        sent.push(JSON.stringify([request.url().split('#')[0], request.headers(), request.postData()])),
      );
    }
    await page.goto('/balance?rules=standard&minutes.day=90');
    await page.getByRole('radio', { name: 'Closed' }).check();
    const chooser = page.waitForEvent('filechooser');
    await press(page, 'Load a file');
    const buffer = Buffer.from('\ufeffRole;Count\r\nVT;3\r\nTown Gunsmith;1\r\nGoon;1\r\n', 'utf16le');
    await (await chooser).setFiles({ name: 'roles.csv', mimeType: 'text/csv', buffer });
    await page.getByText('5 in all').waitFor();
    expect(await page.getByRole('button', { name: /Copy a link|Save to a file/ }).count()).toBe(0);
    await press(page, 'Save or share in secret');
    await expectAccessible(page);
    const saving = page.waitForEvent('download');
    await press(page, 'Save to a file');
    const file = await saving;
    expect(file.suggestedFilename()).toBe('standard-setup-SECRET.json');
    expect(JSON.parse(await readFile(await file.path(), 'utf8'))).toMatchObject({
      closed: true,
      minutes: { day: 90 },
      roles: { 'Town Gunsmith': 1 },
    });

    await friend.goto(await copiedLink(page));
    await friend.getByText('1 × Town Gunsmith').waitFor();
    const host = friend.getByRole('link', { name: 'Host a game with this setup' });
    expect(friend.url() + (await host.getAttribute('href'))).not.toContain('Gunsmith');
    await host.click();
    await friend.getByText('You will host with sight').waitFor();
    await friend.getByText('1 × Town Gunsmith').waitFor();
    expect(sent.filter((request) => request.includes('Gunsmith'))).toEqual([]);
  });

  it('keeps a list through a look at the presets, and carries a semi-open one by link to a relay game', async () => {
    const page = await openPage(server.url, { screen: 'phone', theme: 'dark' });
    await signInAs(page, await server.register('Ines'));
    await page.goto('/balance?rules=standard&roles=99+VT%0A2+Goons');
    await page.getByText('100 players at most, and this list has 101').waitFor();
    await select(page, 'Start from', 'Cop 9, for 9');
    expect(await cards(page)).toEqual(['6 × Vanilla Townie', '1 × Town Cop', '2 × Mafia Goon']);
    await select(page, 'Start from', 'My own list');
    expect(await box(page).inputValue()).toBe('99 VT\n2 Goons');
    await select(page, 'Start from', 'Matrix6, for 9');
    await press(page, 'Edit a copy');
    await page.getByRole('radio', { name: 'Semi-open' }).waitFor();
    await expectAccessible(page);
    await screenshot(page, 'setup-semi-open-dark');

    await page.goto((await copiedLink(page)).replace('/balance', '/new'));
    await page.getByText('The dice pick one of 6 setups.').waitFor();
    await page.getByLabel('Title').fill('Elsewhere');
    await page.getByRole('radio', { name: 'On another forum' }).check();
    await page
      .getByRole('textbox', { name: 'Players' })
      .fill('Ann\nBruno\nCleo\nDmitri\nEdith\nFelix\nGreta\nHugo\nImelda');
    await page.getByRole('switch', { name: 'Votes need no bold' }).check();
    await page.getByLabel('Other words for').fill('Elim, VTL,');
    const answer = await create(page);
    expect(answer.request().postDataJSON().relay).toMatchObject({ plainVotes: true, voteWords: ['Elim', 'VTL'] });
    const { variants, options } = await setupOf(page, (await answer.json()).id);
    expect([variants.length, options.daytalk, options.peek]).toEqual([6, false, false]);
  });

  it('lets a stranger play the setup that they built', async () => {
    const page = await openPage(server.url, { screen: 'phone' });
    await page.goto('/balance?rules=standard&roles=4+VT%0ATown+Watcher%0AGoon');
    await press(page, 'Play it against bots');
    await page.waitForURL(/\/games\//);
    const { roles } = await setupOf(page, new URL(page.url()).pathname.split('/')[2]);
    expect(roles).toEqual({ 'Vanilla Townie': 4, 'Town Watcher': 1, 'Mafia Goon': 1 });
  });

  it('explains every ability and modifier to a stranger, and how they meet', async () => {
    const page = await openPage(server.url, { screen: 'phone', theme: 'dark' });
    await page.goto('/roles#hider');
    await page.locator('#hider').waitFor();
    await expect.poll(async () => (await page.locator('#hider').boundingBox()).y).toBeLessThan(200);
    const { abilities, modifiers } = rulesetOf('standard').book;
    const names = [...abilities.filter((ability) => ability.modifiers), ...modifiers].map(({ name }) => name);
    expect(await page.locator('dt').allInnerTexts()).toEqual(expect.arrayContaining(names));
    const row = (name: string) =>
      page
        .getByRole('row', { name: new RegExp(`^${name}`) })
        .locator('td')
        .allInnerTexts();
    expect(await row('Doctor')).toEqual(['Nobody', 'The target', 'The target']);
    expect(await row('Bodyguard')).toEqual(['The Bodyguard', 'The target', 'The target']);
    expect(await row('Commuter')).toEqual(['Nobody', 'Nobody', 'Nobody']);
    expect(await row('Roleblocker')).toEqual(['Nobody', 'The target', 'Nobody']);
    await page.getByLabel('Look up a role').fill('mafia godfather');
    expect(await row('Cop')).toEqual(['Ann is innocent.']);
    await expectAccessible(page);
    await screenshot(page, 'roles-top-dark', { fullPage: false });
    await page.getByRole('table').last().scrollIntoViewIfNeeded();
    await screenshot(page, 'roles-meeting-dark', { fullPage: false });
  });
});
