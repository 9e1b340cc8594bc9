import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { MINUTE, Rig } from '../bridge/rig.ts';
import { startDiscord } from '../bridge/stand-ins/discord.ts';
import { NAMES } from '../bridge/village.ts';
import { describeInBrowser, expectAccessible, openPage, screenshot, signInAs, webRoot } from '../support/browser.ts';

async function inspect(page: Page, name: string): Promise<void> {
  await expectAccessible(page);
  await screenshot(page, `bridge-${name}`);
}

describeInBrowser('a bridged game', () => {
  it('is opened from the web, watched from the desk, and read by a player with closed DMs', async () => {
    const rig = await Rig.start(startDiscord, { webRoot });
    onTestFinished(() => rig.close());
    const { server, community, standIn } = rig;
    const host = await openPage(server.url, { screen: 'phone' });
    await signInAs(host, await server.registerAdmin('Hope'));
    await host.goto('/admin');
    await host.getByLabel('The community').fill('A test');
    await host.getByRole('button', { name: 'Make a courier’s token' }).click();
    rig.token = await host.getByLabel('New courier’s token').inputValue();
    await inspect(host, 'admin');
    await rig.restart();

    await host.goto('/new');
    await host.getByLabel('Title').fill('Murder at the Mill');
    await host.getByText('Through a bridge').click();
    await host.getByRole('button', { name: 'Create the game' }).click();
    const code = await host.getByLabel('The game’s code').inputValue();
    await inspect(host, 'opening');
    const users = NAMES.map((name) => community.addUser(name));
    const channel = community.start(users[0], 'mafia', null);
    users[1].closed = true;
    await standIn.slash(users[0], channel, '/newgame', { book: code });
    for (const user of users) await standIn.press(user, channel, 'in');
    await host.getByRole('button', { name: 'Deal the roles' }).click();
    await host.getByRole('dialog').getByRole('button', { name: 'Deal the roles' }).click();
    await host.getByRole('dialog').waitFor({ state: 'detached' });
    await rig.settle();
    await host.reload();
    await host.getByText('No private message reaches Bob').waitFor();
    await host.getByText('Well', { exact: true }).waitFor();
    await host.getByLabel('Post a count that has changed').selectOption('60');
    await host.getByText('Saved.').waitFor();
    expect((await rig.game(channel)).info.bridge.pace).toBe(60);

    const player = await openPage(server.url, { screen: 'phone' });
    await player.goto(host.url().replace(/desk$/, 'letters'));
    rig.post(users[1], channel, await player.getByLabel('The line to post').inputValue());
    await inspect(player, 'unlock');
    await rig.settle();
    await player.reload();
    await player.getByRole('heading', { name: /^Your role/ }).waitFor();

    await rig.stop();
    await rig.pass(20 * MINUTE);
    await host.reload();
    await host.getByText('The bridge is not running').waitFor();
    await inspect(host, 'desk');
  });
});
