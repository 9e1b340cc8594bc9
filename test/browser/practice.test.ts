import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser, openPage, webRoot } from '../support/browser.ts';
import { composerOf, inspect, openTab, press, see, unseal } from '../support/game-page.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

const MOST_SCRIPT_BYTES = 200_000;

describeInBrowser('practice', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ webRoot });
  });
  afterAll(() => server.close());

  it('goes from the first screen to an ending without an account', async () => {
    const page = await openPage(server.url, { screen: 'phone' });
    await page.goto('/');
    await press(page, 'Choose your role first');
    await press(page, /^Police Officer/);
    await see(page, 'The others are bots');
    await inspect(page, 'practice');
    await unseal(page);
    await see(page.locator('.role-card'), 'Police Officer');
    await inspect(page, 'role');
    await openTab(page, 'Thread');

    const headline = page.locator('.game-phase');
    for (let phase = 'Night 1'; /^(Night|Day)/.test(phase); phase = await headline.innerText()) {
      await press(page, `End ${phase}`);
      await headline.filter({ hasNotText: new RegExp(`^${phase}$`) }).waitFor();
    }
    expect(await headline.innerText()).toMatch(/^(The \w+ win|A draw)$/);
    await see(page.getByRole('article'), /^Bot$/);
    await openTab(page, 'Recap');
    await press(page, 'Play again');
    await page.waitForURL(/games\/\w+$/);
    await see(headline, 'Night 1');
  });

  it('starts with one click, on a page that loads at most 200 KB of script', async () => {
    const page = await openPage(server.url);
    await page.goto('/');
    await press(page, 'Play Prisoner Deathmatch');
    await page.waitForURL('**/games/*');
    await page.reload();
    await see(page, 'We are live!');
    const loaded = await page.evaluate<string[]>("performance.getEntriesByType('resource').map(({ name }) => name)");
    const scripts = [...new Set(loaded)].filter((address) => address.endsWith('.js'));
    const sizes = await Promise.all(
      scripts.map(async (address) => gzipSync(await (await fetch(address)).text()).length),
    );
    expect(scripts.join()).toContain('GamePage');
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(MOST_SCRIPT_BYTES);

    const hint = await page.getByText('The others are bots').boundingBox();
    expect(hint.y, 'the first hint, on the first screen').toBeLessThan(400);
    expect((await page.locator('.masthead').boundingBox()).width).toBe(page.viewportSize().width);

    await press(page, 'Vote');
    expect(await page.getByRole('button', { name: 'Protect' }).count()).toBe(0);
    await page.getByText('Give an order in public').click();
    await press(page, 'Protect');
    await press(page.getByRole('dialog'), 'Agnes');
    expect(await composerOf(page).inputValue()).toBe('Guest protects Agnes');

    await press(page, 'End Round 1');
    await press(page, 'End without it');
    await see(page, 'Episode 1');
    // The jump must be over: a screenshot of a page that scrolls under it comes out blank.
    await page.locator('article:focus', { hasText: 'Final count' }).waitFor();
    await see(page, 'the bots answer when you name them');
    await inspect(page, 'practice-desktop');
    await openTab(page, 'Rules');
    await see(page, 'Team Loser');
    await inspect(page, 'rules');
  });
});
