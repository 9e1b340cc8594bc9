import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { writeArchivePage } from '../../src/archive/page/page.ts';
import { altered, frozen, frozenPath, rechained } from '../support/archives.ts';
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
import { startTestServer, type TestServer } from '../support/server.ts';

const DEVICES = [
  { screen: 'phone', theme: 'dark', name: 'classic-v1' },
  { screen: 'desktop', theme: 'light', name: 'deathmatch-v1' },
] as const;

function choose(page: Page, file: string | { text: string }): Promise<void> {
  const given =
    typeof file === 'string'
      ? file
      : { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(file.text) };
  return page.getByLabel('Choose an archive').setInputFiles(given);
}

const verdicts = (page: Page) => page.locator('.checks .badge').allTextContents();

describeInBrowser('archives in a browser', () => {
  let server: TestServer;

  beforeAll(async () => {
    server = await startTestServer({ webRoot });
  });
  afterAll(() => server.close());

  it.each(DEVICES)('verifies with no account and no upload, on a $theme $screen', async ({ name, ...device }) => {
    const page = await openPage(server.url, device);
    const writes: string[] = [];
    page.on('request', (request) => request.method() !== 'GET' && writes.push(request.url()));
    await page.goto('/verify');

    await choose(page, { text: 'Vote: Ann' });
    await page.getByRole('alert').getByText('not a Deathpost archive').waitFor();

    await choose(page, frozenPath(name));
    await page.getByText('Verified', { exact: true }).waitFor();
    expect(await verdicts(page)).toEqual(['Passed', 'Passed', 'Passed', 'Passed']);
    await page.getByText(frozen(name).journal.at(-1).hash).waitFor();
    await expectAccessible(page);
    await screenshot(page, `verify-${device.screen}`);

    await choose(page, { text: JSON.stringify(rechained(altered(name, (archive) => (archive.seed = 'another')))) });
    await page.getByText('Does not verify').waitFor();
    await page.getByText('This file was altered: the seed of its dice is not the one').waitFor();
    expect(await page.getByText('Passed').filter({ visible: true }).count()).toBe(0);
    expect(await verdicts(page)).toEqual(['Passed', 'Failed', 'Passed', 'Passed']);
    await expectAccessible(page);
    await screenshot(page, `verify-failed-${device.screen}`);
    expect(writes).toEqual([]);
  });

  it("downloads at the ending, and finds the player's own entropy in the archive", async () => {
    const game = await TestGame.open(server, { players: 4 });
    const page = await openPage(server.url, { screen: 'phone' });
    await signInAs(page, await server.register('Zed'));
    await page.goto(`/games/${game.id}`);
    await page.getByRole('button', { name: 'Sign up to play' }).click();
    await expect.poll(async () => (await game.view()).summary.players, PATIENT).toBe(5);
    await game.desk({ action: 'deal' });
    await game.desk({ action: 'call-off' });

    await page.getByText('Check the dice').click();
    await page.getByText('From this browser').waitFor();
    await expectAccessible(page);
    await screenshot(page, 'ending-downloads');
    const save = async (name: string) => {
      const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
      return download.path();
    };
    expect(readFileSync(await save('Page to keep'), 'utf8')).toContain('Called off');
    const archive = await save('Archive (JSON)');
    await page.getByRole('link', { name: 'Verify page' }).click();
    await choose(page, archive);
    await page.getByText('Verified', { exact: true }).waitFor();
    expect(await page.locator('.hashes > div', { hasText: 'From this browser' }).innerText()).toContain(
      'Entropy of Zed',
    );
  });

  it('imports an archive onto the game page, says that it was altered, and removes it', async () => {
    const page = await openPage(server.url);
    await signInAs(page, await server.register('Reader'));
    await page.goto('/verify');
    await choose(page, { text: JSON.stringify(altered('classic-v1', (archive) => (archive.title = 'Clear skies'))) });
    await page.getByRole('button', { name: 'Import and read it' }).click();
    await page.getByText('Imported from an archive that did not verify').waitFor();
    await page
      .getByText('I have brought my own pitchfork')
      .or(page.getByText('I blame the herring barrel'))
      .first()
      .waitFor();
    expect(await page.getByRole('textbox').count()).toBe(0);
    await page.getByText('About this import').click();
    await expectAccessible(page);
    await screenshot(page, 'imported', { fullPage: false });
    await page.getByRole('button', { name: 'Remove from this site' }).click();
    await page.waitForURL('/');
  });

  it.each(DEVICES)('draws the page to keep with nothing fetched, on a $theme $screen', async ({ name, ...device }) => {
    const page = await openPage(server.url, device);
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    const written = [];
    writeArchivePage(frozen(name), (source) => written.push(source));
    await page.setContent(written.join(''));
    await screenshot(page, `keepsake-${device.screen}`);
    await page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true; })");
    await expectAccessible(page);
    expect(await page.locator('article').count()).toBe(frozen(name).feeds.flatMap(({ posts }) => posts).length);
    expect(requests).toEqual([]);
  });
});
