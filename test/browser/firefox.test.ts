import sharp from 'sharp';
import { expect, it, onTestFinished } from 'vitest';
import { describeInBrowser, openPage, PATIENT, screenshot, webRoot } from '../support/browser.ts';
import { FIREFOX } from '../support/firefox.ts';
import { TestGame } from '../support/game.ts';
import { act, composerOf, openTab, press, see, send } from '../support/game-page.ts';
import { PASSWORD, startTestServer } from '../support/server.ts';

const SCREENS = ['phone', 'desktop'] as const;

async function visit(screen: (typeof SCREENS)[number]) {
  const server = await startTestServer({ webRoot });
  onTestFinished(() => server.close());
  const page = await openPage(server.url, { screen });
  async function inspect(name: string): Promise<void> {
    await screenshot(page, `firefox-${name}-${screen}`, { fullPage: false });
    const width = await page.evaluate<number>('document.documentElement.scrollWidth');
    expect(width, `the width of ${name}`).toBeLessThanOrEqual(page.viewportSize().width);
  }
  return { server, page, inspect };
}

/** Text is typed key by key, since React does not hear of a `fill` in Firefox. */
function mainFlows(): void {
  it.each(SCREENS)('on a %s, a newcomer hosts a game and plays in it', async (screen) => {
    const { server, page, inspect } = await visit(screen);
    const admin = await server.registerAdmin('Vera');
    await page.goto('/register?next=/new');
    expect(await page.evaluate('navigator.userAgent')).toContain('Firefox/');
    await page.getByLabel('Name', { exact: true }).pressSequentially('Ann');
    await page.getByLabel('Password', { exact: true }).pressSequentially(PASSWORD);
    await press(page, 'Register');
    await page.getByRole('radio', { name: 'Classic' }).check();
    await page.getByLabel('Title').pressSequentially('Rain');
    await press(page, 'Create the game');
    await press(page, 'Sign up to play');
    await see(page, '1 signed up');

    const ann = server.visitor();
    await ann.call('POST /session', { body: { name: 'Ann', password: PASSWORD } });
    const game = new TestGame(server, new URL(page.url()).pathname.split('/')[2], ann);
    await game.desk({ action: 'edit', setup: { rules: 'classic', options: { opening: 'day' } } });
    for (const name of ['Bob', 'Cal', 'Dee', 'Eve']) game.players.push(await game.join(name));
    await see(page, '5 signed up');
    await act(page, 'Deal the roles');
    for (const player of game.players) await player.call('POST /games/:game/confirmation', game.address);
    await page.getByRole('link', { name: 'Read your role' }).click();
    await press(page, /tap to open/);
    await see(page.locator('.role-card h3'), /^(Citizen|Mafia|Police Officer)$/);
    await inspect('role');
    await press(page, 'Confirm my role');
    await composerOf(page).waitFor();

    await openTab(page, 'Thread');
    await see(page.locator('.story'), 'The game begins');
    await press(page, 'Vote');
    await press(page.getByRole('dialog'), 'Cal');
    // A preview that comes or goes can move the button from under a click.
    await see(page, 'Will count.');
    await send(page);
    const { post } = await game.post(game.players[0], 'Cheap pills! [b]Vote: Cal[/b]');
    await composerOf(page).click();
    await press(page, 'Add an image or formatting');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Image')]);
    const picture = sharp({ create: { width: 900, height: 200, channels: 3, background: '#246' } });
    await chooser.setFiles({ name: 'map.png', mimeType: 'image/png', buffer: await picture.png().toBuffer() });
    await page.locator('.composer-rendered img').waitFor();
    await page.getByText('Will count.').waitFor({ state: 'detached' });
    await inspect('composer');
    await send(page);
    const image = page.locator(`#post-${post.number + 1} .markup img`);
    await image.scrollIntoViewIfNeeded();
    await expect.poll(() => image.evaluate(({ naturalWidth }) => naturalWidth), PATIENT).toBe(900);
    await inspect('thread');

    await press(page, `More on post ${post.number}`);
    await press(page, 'Report this post');
    await page.getByLabel('What is wrong?').pressSequentially('Spam');
    await press(page, 'Send the report');
    await see(page, 'Reported.');
    expect(JSON.stringify(await admin.call('GET /moderation/reports'))).toContain('Cheap pills!');

    await openTab(page, 'Votes');
    await see(page.locator('.wagon', { hasText: '2 in all' }), 'Cal');
    await game.post(game.players[2], '[b]Vote: Eve[/b]');
    await see(page.locator('.wagon', { hasText: '1 in all' }), 'Eve');
    await inspect('votes');

    await page.goto('/account');
    await page.getByLabel('Pronouns').pressSequentially('she/her');
    await press(page, 'Save profile');
    await see(page, 'Profile saved.');
    await page.getByRole('link', { name: 'See it' }).click();
    await see(page, 'she/her');
    await inspect('profile');
  });

  it.each(SCREENS)('on a %s, a practice game is played to its recap', async (screen) => {
    const { page, inspect } = await visit(screen);
    await page.goto('/');
    await press(page, 'Choose your role first');
    await press(page, /^Police Officer/);
    const headline = page.locator('.game-phase');
    for (let phase = 'Night 1'; /^(Night|Day)/.test(phase); phase = await headline.innerText()) {
      await press(page, `End ${phase}`);
      await headline.filter({ hasNotText: new RegExp(`^${phase}$`) }).waitFor();
    }
    await openTab(page, 'Recap');
    await see(page.locator('.recap-title'), 'Night 1');
    await inspect('recap');
  });
}

describeInBrowser('the main flows in Firefox', mainFlows, FIREFOX);
