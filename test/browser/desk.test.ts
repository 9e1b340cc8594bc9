import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser, expectAccessible, openPage, screenshot, signInAs, webRoot } from '../support/browser.ts';
import { personNamed, TestGame } from '../support/game.ts';
import { act, inspect, openGame, openTab, press, see } from '../support/game-page.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

const PHONE = { screen: 'phone' } as const;
const unfold = (page, title) => page.locator('summary', { hasText: title }).click();
const buttonsIn = (within) => within.getByRole('button').allInnerTexts();

describeInBrowser('hosting', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ webRoot });
  });
  afterAll(() => server.close());

  it('offers what is possible, refuses a stale act, and credits each holder of a seat', async () => {
    const game = await TestGame.open(server, { sighted: true, hosting: { holdForReview: true } });
    await personNamed(server, 'Ivy');
    await game.desk({ action: 'deal' });
    for (const player of game.players.slice(0, -1)) await player.call('POST /games/:game/confirmation', game.address);
    const page = await openGame(game, game.host, PHONE, '/desk');
    await press(page, 'Act on Gus');
    expect(await buttonsIn(page.locator('.desk-actions'))).toEqual([
      'Warn',
      'Mute',
      'Prod',
      'Add a nickname',
      'Call for a replacement',
      'Replace',
      'Remove the sign-up',
    ]);
    await act(page, 'Remove the sign-up');
    await see(page, 'Barred from signing up: Gus');
    await screenshot(page, 'desk-confirming');
    await openTab(page, 'Thread');
    await see(page, 'It also waits for a replacement for Gus');
    await act(page, 'Begin now');

    await game.desk({ action: 'end-phase', phase: 1 });
    await game.desk({ action: 'publish', phase: 1, story: 'A [b]grim[/b] night.' });
    await page.locator('.story-text strong', { hasText: 'grim' }).waitFor();
    await game.post(game.players[2], '[b]Vote: Bob[/b]');
    await game.desk({ action: 'pause' });
    await see(page, '3d 4h left');
    await game.desk({ action: 'end-phase', phase: 2 });
    await openTab(page, 'Desk');
    await press(page, 'Review the result');
    await unfold(page, 'Correct a vote or order');
    await press(page.locator('li', { hasText: /^Cal/ }), 'Correct');
    expect(await page.getByLabel('Target').inputValue()).toBe('');
    await see(page, 'It now stands on Bob.');
    await inspect(page, 'correct');
    await press(page.getByRole('dialog'), 'Close');
    await press(page, 'Publish');
    await see(page, 'Published.');

    await press(page, 'Act on Cal');
    await press(page, 'Modkill');
    await game.desk({ action: 'replace', seat: 2, name: 'Ivy' });
    await page.getByText('Cal is no longer a player').waitFor({ state: 'attached' });
    await press(page.locator('dialog form'), 'Modkill');
    await see(page, "That seat is now Ivy's, so nothing was done.");
    await inspect(page, 'stale');
    expect((await game.view()).table.seats[2].death).toBeNull();

    await game.desk({ action: 'call-off' });
    await page.goto(`/games/${game.id}`);
    await see(page.locator('.final-count'), 'Cal');
    await openTab(page, 'Votes');
    await see(page.locator('.ballot .wagon'), 'Cal');
    await page.goto(`/games/${game.id}/recap`);
    expect(await page.locator('.recap-counts').innerText()).toContain('Cal');
    expect(await page.locator('.recap-counts').innerText()).not.toContain('Ivy');
    const keepsake = await (await game.host.send('GET /games/:game/archive/page', game.address)).text();
    expect(keepsake).toContain('<strong>grim</strong>');
    expect(/<section id="recap">.*?<\/section>/s.exec(keepsake)[0]).toContain('<td><bdi>Cal');
    expect(/<section id="thread">.*?<\/section>/s.exec(keepsake)[0]).toContain('<td><bdi>Cal');
  });

  it('keeps a setup as it was typed, rates the size that will play, and survives a damaged one', async () => {
    const host = await personNamed(server, 'Hope');
    const page = await openPage(server.url, PHONE);
    await signInAs(page, host);
    const writes = [];
    page.on('request', (request) => request.method() === 'POST' && writes.push(request.postDataJSON()));
    await page.goto('/verify');
    const damaged = {
      hosting: { title: 'Kept', cap: 'x' },
      setups: { classic: { rules: 'classic', minutes: { night: 64_800 } } },
    };
    await page.evaluate(
      ([id, draft]) => {
        localStorage.setItem(`deathpost:new-game:${id}`, draft);
        localStorage.setItem('deathpost:balance', '{"rules":');
      },
      [host.account.id, JSON.stringify(damaged)],
    );
    await page.goto('/balance?rules=deathmatch&players=50');
    await see(page, /takes \d+ to \d+ players, not 50/);

    await page.goto('/new?rules=classic&players=9');
    await see(page, 'Part of your saved setup could not be read');
    await see(page, 'Up to 9 players');
    await unfold(page, 'Sign-ups');
    await page.getByLabel('Most players').fill('7');
    expect(await page.getByLabel('Seats in the game').inputValue()).toBe('7');
    await unfold(page, 'Pace');
    const night = page.getByLabel('Night', { exact: true });
    await night.fill('1.5');
    await see(page, 'Night: 36 hours');
    await night.blur();
    await night.fill('');
    await night.pressSequentially('45');
    await see(page, 'so this one is still 36 hours');
    await unfold(page, 'Roles');
    await page.getByLabel('Choose the roles myself').check();
    const mafia = page.getByRole('spinbutton', { name: 'Mafia', exact: true });
    await mafia.fill('2.5');
    await see(page, 'Give a whole number from 0 to 100.');
    await expectAccessible(page);
    await screenshot(page, 'new-game-unfit');
    await mafia.fill('1');
    await night.fill('1.5');
    await mafia.press('Enter');

    await page.goto('/new?rules=classic&roles.citizen=8&roles.mafia=2');
    await see(page, 'would replace the Classic one that you were building');
    await screenshot(page, 'new-game-link', { fullPage: false });
    await press(page, 'Keep mine');
    expect(writes).toEqual([]);
    await press(page, 'Create the game');
    await page.waitForURL(/games/);
    expect(writes[0]).toMatchObject({
      hosting: { title: 'Kept', cap: 7 },
      setup: { minutes: { night: 2160 }, roles: { mafia: 1 } },
    });
  });
});
