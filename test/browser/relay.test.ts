import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { MINUTE } from '../../src/service/context.ts';
import {
  describeInBrowser,
  expectAccessible,
  openPage,
  PATIENT,
  screenshot,
  signInAs,
  webRoot,
} from '../support/browser.ts';
import { personNamed, TestGame } from '../support/game.ts';
import { PLAYERS, TestRelay, THREAD_URL } from '../support/relay.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();

async function actAtDesk(page: Page, name: string): Promise<void> {
  await press(page, name);
  await page.getByRole('dialog').getByRole('button', { name }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function inspect(page: Page, name: string): Promise<void> {
  await page.evaluate('scrollTo(0, 0)');
  await expectAccessible(page);
  await screenshot(page, `relay-${name}`);
}

/** The text of the next post for the forum, once it says this. */
async function nextPost(page: Page, saying: string): Promise<string> {
  const box = page.getByRole('textbox', { name: 'The next post' });
  await expect.poll(() => box.inputValue(), PATIENT).toContain(saying);
  return box.inputValue();
}

async function drop(page: Page, ...pages: string[]): Promise<void> {
  const files = pages.map((html, index) => ({
    name: `page-${index + 1}.html`,
    mimeType: 'text/html',
    buffer: Buffer.from(html),
  }));
  await page.getByLabel('Add saved pages').setInputFiles(files);
  await press(page, /^Add \d+ posts?$/);
}

describeInBrowser('a relay game', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ webRoot });
  });
  afterAll(() => server.close());

  it('is played from the deal to the win by a blind host', async () => {
    const hope = await personNamed(server, 'Hope');
    const host = await openPage(server.url);
    await host.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await signInAs(host, hope);
    await host.goto('/new');
    await host.getByLabel('Title').fill('Murder at Sea');
    await host.getByRole('radio', { name: 'On another forum' }).check();
    await host
      .getByLabel('Players', { exact: true })
      .fill(PLAYERS.map((name, seat) => `${seat + 1}. ${name}`).join('\n'));
    await host.getByLabel('Address of the thread').fill(THREAD_URL);
    await press(host, 'Create the game');
    await host.getByText('0 of 7 claimed').waitFor();
    await inspect(host, 'links');
    const relay = new TestRelay(new TestGame(server, /games\/(\w+)/.exec(host.url())?.[1] ?? '', hope));
    const { forum, game } = relay;
    await actAtDesk(host, 'Deal the roles');

    // All claim their seats over the API, and the Police Officer, whoever that is, then moves to a phone.
    const hands = [];
    for (const name of PLAYERS) hands.push((await game.view(await relay.claim(name))).hand);
    const holder = (role: string) => PLAYERS[hands.findIndex((hand) => hand?.role === role)] ?? '';
    const [officer, mafia, citizen] = [holder('police-officer'), holder('mafia'), holder('citizen')];
    await press(host, `Revoke ${officer}’s link`);
    await press(host, 'Revoke it');
    await press(host, `Copy link for ${officer}`);
    const copied = () => host.evaluate<string>('navigator.clipboard.readText()');
    await expect.poll(copied, PATIENT).toContain(server.url);
    const link = await copied();

    const phone = await openPage(server.url, { screen: 'phone', theme: 'dark' });
    await phone.goto(link);
    await phone.getByText('has been claimed 1 time before').waitFor();
    await inspect(phone, 'seat');
    await press(phone, `I am ${officer}`);
    await press(phone, new RegExp(`For ${officer} only`));
    await phone.getByRole('heading', { name: 'Police Officer' }).waitFor();
    await host.getByText('7 of 7 claimed').waitFor();

    await actAtDesk(host, 'Begin now');
    forum.post('Mittens', await nextPost(host, 'Night 1 is open'));
    await press(host, 'I have posted it');
    await press(phone, /^Organizer/);
    await phone.getByRole('textbox').fill(`Investigate: ${mafia}`);
    await press(phone, /^Send/);
    await expect.poll(async () => phone.getByRole('article').count(), PATIENT).toBe(3);
    await game.reachDeadline();
    await host.getByText('Night 1 has closed. Confirm it below.').waitFor();
    await press(host, 'Close Night 1');
    forum.post('Mittens', await nextPost(host, 'Day 1 is open'));
    await press(host, 'I have posted it');
    await phone.getByRole('heading', { name: `Your report on ${mafia}` }).waitFor();

    await server.advance((await game.deadline()) - server.clock.now() - MINUTE);
    forum.post(mafia, `Not me. [b]Vote: ${citizen}[/b]`);
    forum.post(officer, `Trust me. [b]Vote: ${mafia}[/b]`);
    forum.post(citizen, 'That one, then. [b]Vote: Old Salt[/b]');
    await server.advance(MINUTE);
    forum.post(citizen, '[b]Unvote[/b]');
    await host.getByText('Day 1 has closed. Bring').waitFor();
    await drop(host, forum.page(5, 6, 1), forum.page(1, 3, 1));
    await host.getByText('Post #4 is missing.').waitFor();
    await inspect(host, 'questions');
    await drop(host, forum.page(2, 6, 1));
    await host.getByText('1 new post added, 4 here already').waitFor();
    await press(host, 'Someone else…');
    await host.getByRole('button', { name: mafia, exact: true }).click();
    await host.getByText('The count waits for you').waitFor({ state: 'detached' });
    await inspect(host, 'closing');
    await press(host, 'Confirm #5 as the last');
    expect(await nextPost(host, 'The Townsfolk win')).toContain(
      `[b]${mafia} (2)[/b]: ${officer} ([url=${THREAD_URL}post-904]#4[/url])`,
    );
    await press(host, 'Markdown');
    await nextPost(host, `**${mafia} (2)**`);
    await inspect(host, 'deathpost');

    await phone.getByRole('link', { name: /^Thread/ }).click();
    await phone.getByTitle('Post 5').click();
    await phone.getByText('That one, then.').waitFor();
    await inspect(phone, 'forum-post');
    await host.goto(link);
    await host.getByText('This link has been claimed').waitFor();
  });

  it('is carried by a sighted host on a phone, with pasted posts and PMs', async () => {
    const relay = await TestRelay.start(server, { rules: 'deathmatch', sighted: true });
    const snitch = PLAYERS[(await relay.game.view()).hands?.find(({ role }) => role === 'snitch')?.seat ?? -1] ?? '';
    const host = await openPage(server.url, { screen: 'phone' });
    await signInAs(host, relay.game.host);
    await host.goto(`/games/${relay.game.id}/desk`);
    await host.getByText(`To ${snitch}`, { exact: true }).click();
    const letter = host.getByRole('textbox', { name: `PM for ${snitch}` });
    expect(await letter.inputValue()).toContain('[b]Your role: Snitch[/b]');
    await press(host, 'I have sent it');
    await host.getByText('All sent').waitFor();

    await host.getByText('Enter a PM that you received').click();
    await host.getByLabel('From', { exact: true }).selectOption({ label: snitch });
    await host.getByLabel('What it says').fill(`${snitch} investigates Flo`);
    await press(host, 'Enter it');
    await expect.poll(() => letter.inputValue(), PATIENT).toMatch(/^\[b\]Received\[\/b\].*Flo/s);

    await relay.game.reachDeadline();
    await host.getByText('Paste posts').click();
    await host
      .getByLabel('Posts', { exact: true })
      .fill('Ann: Ann votes for Bob for Team Leader\nBob: I vote for Ann for Team Leader');
    await press(host, 'Check the posts');
    await press(host, 'Add 2 posts');
    await host.getByLabel('The first post that counts').selectOption('1');
    await press(host, 'Count from there');
    await host.getByLabel('The last post that counts').selectOption('1');
    await inspect(host, 'sighted');
    await press(host, 'Confirm #1 as the last');
    expect(await nextPost(host, 'Round 2 is open')).toContain(
      '[b]Final count (Team Leader)[/b]\n[b]Bob (1)[/b]: Ann (#1)\nNot voting (6)',
    );
  });

  it('shows an import before it is made, undoes it, and knows on a second device what was posted', async () => {
    const relay = await TestRelay.create(
      server,
      { setup: { options: { opening: 'day' } } },
      [...PLAYERS, 'Eve (dead)'].join('\n'),
    );
    const host = await openPage(server.url, { screen: 'phone' });
    await signInAs(host, relay.game.host);
    await host.goto(`/games/${relay.game.id}/desk`);
    await host.getByRole('button', { name: 'Seat Eve' }).waitFor();
    await inspect(host, 'list');
    await press(host, 'Seat Eve');
    await host.getByText('0 of 8 claimed').waitFor();
    await relay.game.desk({ action: 'deal' });
    await relay.game.desk({ action: 'begin' });
    relay.forum.post('Mittens', await nextPost(host, 'Day 1 is open'));
    await press(host, 'I have posted it');
    await host.getByText('Nothing new.').waitFor();
    await host.evaluate('localStorage.clear()');
    await host.reload();
    await host.getByText('Nothing new.').waitFor();

    relay.forum.post('Ann', '[b]Vote: Bob[/b]');
    relay.forum.post('Cal', 'Vote: Bob');
    const buffer = Buffer.from(relay.forum.page());
    await host.getByLabel('Add saved pages').setInputFiles({ name: 'sea.html', mimeType: 'text/html', buffer });
    await host.getByText('Ann: from no vote to Bob').waitFor();
    expect(await relay.votes()).toEqual({});
    await inspect(host, 'preview');
    await press(host, 'Add 3 posts');
    await host.getByRole('button', { name: 'Count #3 anyway' }).waitFor();
    await host.getByText('The forum', { exact: true }).click();
    await host.getByLabel('Votes need no bold').check();
    await press(host, 'Save how votes are read');
    await expect.poll(() => relay.votes(), PATIENT).toEqual({ Ann: 'Bob', Cal: 'Bob' });
    await host.getByText('Added the wrong posts?').click();
    await inspect(host, 'settings');
    await press(host, 'Undo sea.html');
    await press(host, 'Undo it');
    await host.getByText('0 posts here').waitFor();
    expect(await relay.votes()).toEqual({});
  });
});
