import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { STACKED_DICE } from '../secrecy/callers.ts';
import { describeInBrowser, expectAccessible, screenshot, webRoot } from '../support/browser.ts';
import { personNamed, TestGame } from '../support/game.ts';
import { act, openGame, press, see, unseal } from '../support/game-page.ts';
import { startTestServer } from '../support/server.ts';

async function sendReport(page: Page, button: string, note: string): Promise<void> {
  await press(page, button);
  await page.getByLabel('What is wrong?').fill(note);
  await expectAccessible(page);
  await press(page, 'Send the report');
  await page.getByRole('dialog').first().waitFor({ state: 'detached' });
  await see(page, 'Reported.');
}

describeInBrowser('moderation', () => {
  it.each([
    ['phone', 'light'],
    ['desktop', 'dark'],
  ] as const)('on a %s, reports are made, dealt with and logged', async (screen, theme) => {
    const server = await startTestServer({ webRoot, chance: STACKED_DICE });
    onTestFinished(() => server.close());
    const device = { screen, theme };
    const inspect = async (page: Page, name: string) => {
      await screenshot(page, `moderation-${name}-${screen}`);
      await expectAccessible(page);
    };
    const admin = await server.registerAdmin('Vera');
    const hosting = { title: 'The Harbour Murders' };
    const game = await TestGame.start(server, { hosting, sighted: true, setup: { options: { opening: 'day' } } });
    const [ann, bob, cal] = game.players;
    const { post } = await game.post(cal, `Cheap pills at <b>pills.invalid/${'x'.repeat(80)}`);
    await game.post(game.host, 'You are a dolt.', { feed: 'host-1' });

    const player = await openGame(game, bob, device);
    await press(player, `More on post ${post.number}`);
    await sendReport(player, 'Report this post', 'Spam');
    await unseal(player);
    await press(player.locator('.private-switcher'), /host/i);
    server.clock.time++;
    await sendReport(player, 'Report post 1', 'The host is abusive');
    await player.goto('/people/Ann');
    server.clock.time++;
    await sendReport(player, 'Report this account', 'Her name');
    const visitor = await openGame(game, null, device, '/rules');
    server.clock.time++;
    await sendReport(visitor, 'Report this game', 'Full of spam');

    const desk = await openGame(game, admin, device);
    await press(desk, 'Menu');
    await desk.getByRole('link', { name: 'Moderation' }).click();
    await see(desk, 'A private message by Hope');
    await see(desk, 'Suspend');
    await inspect(desk, 'queue');
    await act(desk, 'Remove the post', { Reason: 'Spam' });
    await act(desk, 'Rename', { 'New name': 'Annie' });
    await act(desk, 'Suspend', { Days: '2', Reason: 'Cool off' });
    await desk.getByText('Act on Cal').click();
    await act(desk, 'Ban', { Reason: 'Spam' });
    await act(desk, 'Hide the game', { Reason: 'Under review' });
    await see(visitor, 'The file is missing');
    for (let left = 3; left >= 0; left--) {
      await desk.getByRole('button', { name: 'Close the report' }).nth(left).click();
      await desk.locator('.evidence').nth(left).waitFor({ state: 'detached' });
    }
    await see(desk, 'No report is waiting.');

    const suspended = await openGame(game, ann, device);
    for (const words of [
      'Cool off',
      'Under review',
      'Removed by a moderator: Spam',
      "Cal's seat needs a replacement",
    ]) {
      await see(suspended, words);
    }
    await inspect(suspended, 'suspended');

    await desk.getByRole('tab', { name: 'Games' }).click();
    await desk.getByText('Approved accounts').click();
    await see(desk, 'Saved.');
    await inspect(desk, 'games');
    await act(desk, 'Stop hiding');
    await player.goto('/new');
    await see(player, 'Only approved accounts can host');

    await desk.getByRole('tab', { name: 'People' }).click();
    await desk.getByLabel('Account name').fill('bobb');
    await press(desk, 'Look up');
    await see(desk, 'There is no account named "bobb"');
    await desk.getByLabel('Account name').fill('bob ');
    await press(desk, 'Look up');
    await act(desk, 'Make a moderator');
    await see(desk, 'Dismiss as moderator');
    await inspect(desk, 'people');
    await desk.getByRole('tab', { name: 'Log' }).click();
    await see(desk, 'Bob is now a moderator.');
    await inspect(desk, 'log');

    const second = await game.post(await personNamed(server, 'Eve'), 'More pills');
    await player.goto(`/games/${game.id}`);
    await press(player, `More on post ${second.post.number}`);
    await act(player, 'Remove as moderator', { Reason: 'Spam again' });
    await see(player, 'Removed by a moderator: Spam again');
    expect((await admin.call('GET /moderation/log')).entries).toHaveLength(13);
  });
});
