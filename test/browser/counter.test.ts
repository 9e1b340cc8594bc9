import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser, expectAccessible, openPage, screenshot, webRoot } from '../support/browser.ts';
import { DAY, xenForoPage } from '../support/forum-pages.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

const file = (name: string, content: string, encoding: BufferEncoding = 'utf8') => ({
  name,
  mimeType: 'text/html',
  buffer: Buffer.from(content, encoding),
});
const PAGES = [file('page-2.html', xenForoPage(DAY.slice(2))), file('page-1.html', xenForoPage(DAY.slice(0, 3)))];

const addFiles = (page: Page, files: typeof PAGES) => page.locator('input[type=file]').setInputFiles(files);

describeInBrowser('the vote counter', () => {
  let server: TestServer;

  beforeAll(async () => {
    server = await startTestServer({ webRoot });
  });
  afterAll(() => server.close());

  async function openCounter(device = {}): Promise<Page> {
    const page = await openPage(server.url, device);
    await page.goto('/count');
    await page.getByText('No ballots yet').waitFor();
    return page;
  }

  it.each([
    { screen: 'phone', theme: 'light' },
    { screen: 'desktop', theme: 'dark' },
  ])('counts saved pages with no account, and remembers a settled doubt, on a $theme $screen', async (device) => {
    const page = await openCounter(device);
    await expectAccessible(page);
    await screenshot(page, `counter-empty-${device.screen}`);
    await addFiles(page, PAGES);
    await page.getByText('the players are everyone who posted').waitFor();
    await page.getByLabel('Player list').fill('Host: Mittens\n1. Ann\n2. Cal\n3. Marigold\n4. Marlowe\n5. Dot (dead)');
    await page.getByText('Marlowe leads with 2. A majority is 3.').waitFor();
    await page.getByText('Alive: 4 of 5').waitFor();
    await page.getByText('Hosts (1): Mittens').waitFor();
    await page.getByText('How each line was read').click();
    await page.getByText('Dead: Dot').waitFor();
    await expectAccessible(page);
    await screenshot(page, `counter-${device.screen}`);

    await page.getByRole('group', { name: 'Who is “Mar”?' }).getByRole('button', { name: 'Marigold' }).click();
    await page.getByText('In doubt').waitFor({ state: 'detached' });
    await page.reload();
    await addFiles(page, PAGES);
    const wagon = page.getByRole('list', { name: 'Votes' }).locator('> li').last();
    expect(await wagon.innerText()).toMatch(/Marigold[\s\S]*Marlowe #5/);
    expect(await wagon.getByRole('link').getAttribute('href')).toBe('https://forum.example/threads/sea.1/post-905');
    await page.getByRole('button', { name: 'Forget Mar' }).click();
    await page.getByText('In doubt').waitFor();
  });

  it('reads, counts and copies with no network', async () => {
    const page = await openCounter();
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.context().setOffline(true);
    const posts = [...DAY, { number: 6, author: 'Zoë&lt;img src=x&gt;', html: '<b>Vote: Ann</b><img src="/seen">' }];
    const legacy = xenForoPage(posts).replace('<head>', '<head><meta charset="windows-1252">');
    await addFiles(page, [file('old.html', legacy, 'latin1')]);
    await page.getByRole('list', { name: 'Votes' }).getByText('Zoë<img src=x>').waitFor();
    expect(await page.locator('main img').count()).toBe(0);
    await page.getByLabel('Hosts').fill('Mittens');
    await page.getByRole('button', { name: 'Cal is dead' }).click();
    await page.getByText('are tied at 1').waitFor();
    await page.getByRole('button', { name: 'Copy as BBCode' }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    expect(await page.evaluate('navigator.clipboard.readText()')).toContain(
      '[b]Marlowe (1)[/b]: Ann ([url=https://forum.example/threads/sea.1/post-902]#2[/url])\n',
    );
  });

  it('shows both Deathmatch ballots from a pasted log', async () => {
    const page = await openCounter();
    await page.getByText('Paste instead').click();
    await page
      .getByRole('textbox', { name: 'Posts', exact: true })
      .fill('Ann: Ann votes for Cal for Team Loser\nCal: Cal votes for Dot for Team Leader\nDot: hello');
    await page.getByRole('button', { name: 'Add these posts' }).click();
    await page.getByRole('radio', { name: 'Deathmatch' }).check();
    await page.getByLabel('Sitting Team Leader').selectOption('Ann');
    await page.getByText('Cal leads with 2').waitFor();
    await page.getByText('Dot leads with 1').waitFor();
    await expectAccessible(page);
    await page.evaluate('scrollTo(0, 0)');
    await screenshot(page, 'counter-deathmatch', { fullPage: false });
  });

  it("offers a thread's own customs and days, and lets a doubt be dismissed or settled by keyboard", async () => {
    const page = await openCounter({ screen: 'phone' });
    const posts = [
      ['Mittens', 'Day 1 begins.'],
      ['Ann', '<b>Vote: Dot</b>'],
      ['Mittens', 'Nobody died. It is now Day 2.'],
      ['Ann', 'Enough.<br>vote Cal'],
      ['Dot', 'vote: Cal'],
      ['Cal', '<b>Elim: Ann</b>'],
      ['Eve', '<b>Vote: the moon</b>'],
      ['Eve', '<b>Vote: Zzyzx</b>'],
    ].map(([author, html], index) => ({ number: index + 1, author, html }));
    const posted = { number: 9, author: 'Mittens', html: 'Vote count<br>Dot (2): Ann, Cal' };
    await addFiles(page, [file('days.html', xenForoPage([...posts, posted]))]);
    await page.getByLabel('Hosts').fill('Mittens');
    await page.getByRole('button', { name: 'Day 2, from #3' }).click();
    await expectAccessible(page);
    await screenshot(page, 'counter-offers');
    await page.getByRole('button', { name: 'Count plain votes' }).click();
    await page.getByText('Cal leads with 2').waitFor();
    await page.getByLabel('Other words for a vote').fill('elim');
    await page.getByText('Checked against 1 count that the host posted: 1 not the same.').click();
    await page.getByText('#9: Ann is on Dot there, and on Cal here; Cal is on Dot there, and on Ann here.').waitFor();

    const doubtOn = (words) => page.locator('.counter-doubt', { hasText: words });
    await doubtOn('the moon').getByRole('button', { name: 'Dismiss' }).click();
    await doubtOn('the moon').waitFor({ state: 'detached' });
    await doubtOn('Zzyzx').getByLabel('Another player').focus();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await page.getByRole('button', { name: 'It is Dot' }).click();
    await page.getByRole('list', { name: 'Votes' }).getByText('Eve').waitFor();
    await page.getByRole('button', { name: 'Bring back 1 dismissed' }).click();
    await doubtOn('the moon').waitFor();
  });

  it('says what is wrong with a file or a post number, and keeps the rest', async () => {
    const page = await openCounter({ screen: 'phone', theme: 'dark' });
    await addFiles(page, [file('notes.txt', 'Buy milk'), ...PAGES]);
    expect(await page.getByRole('alert').innerText()).toContain('No posts were found');
    await page.getByText('Marlowe leads with 2').waitFor();
    await page.getByLabel('From post').fill('dawn');
    await page.getByText('"dawn" is not a post number').waitFor();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Clear for another game' }).click();
    await page.getByRole('button', { name: 'Try an example' }).click();
    await page.getByText('Quentin leads with 3').waitFor();
  });
});
