import type { Page } from 'playwright-core';
import { afterEach, beforeEach, expect, it } from 'vitest';
import type { SetupDraft } from '../../src/protocol/setup.ts';
import { describeInBrowser, openPage, signInAs, webRoot } from '../support/browser.ts';
import { NAMES, TestGame } from '../support/game.ts';
import { act, composerOf, inspect, openTab, press, see, send, unseal, vote } from '../support/game-page.ts';
import { PASSWORD, startTestServer, type TestServer } from '../support/server.ts';

const HOUR = 3_600_000;

type Player = { name: string; page: Page; role: string };

describeInBrowser('a whole game', () => {
  let server: TestServer;
  beforeEach(async () => {
    server = await startTestServer({ webRoot });
  });
  afterEach(() => server.close());

  /** Ann hosts blind and plays, at a desk. The others come by her link, on phones; Bob has no account yet. */
  async function gather(book: string, size: number, setup?: SetupDraft): Promise<Player[]> {
    const [host = '', ...guests] = NAMES.slice(0, size);
    const page = await openPage(server.url);
    const ann = await server.register(host);
    await signInAs(page, ann);
    await page.goto('/new');
    await page.getByRole('radio', { name: book }).check();
    await page.getByLabel('Title').fill('Rain on Cutler Street');
    await page.getByRole('radio', { name: 'Invite only' }).check();
    await press(page, 'Create the game');
    await press(page, 'Sign up to play');
    const link = await page.getByLabel('Invitation link').inputValue();
    if (setup) await new TestGame(server, new URL(link).pathname.split('/')[2], ann).desk({ action: 'edit', setup });
    const players = [{ name: host, page, role: '' }];

    for (const [place, name] of guests.entries()) {
      const phone = await openPage(server.url, { screen: 'phone', theme: place % 2 ? 'dark' : 'light' });
      if (place > 0) await signInAs(phone, await server.register(name));
      await phone.goto(link);
      if (place === 0) {
        await phone.getByRole('link', { name: 'Register to join' }).click();
        await phone.getByLabel('Name', { exact: true }).fill(name);
        await phone.getByLabel('Password', { exact: true }).fill(PASSWORD);
        await press(phone, 'Register');
      }
      await press(phone, 'Sign up to play');
      await see(phone, 'You are in.');
      if (place === 1) await inspect(phone, `${book}-lobby`);
      players.push({ name, page: phone, role: '' });
    }

    await see(page, `${size} signed up`);
    await act(page, 'Deal the roles');
    await see(page, `0 of ${size} confirmed`);
    await inspect(page, `${book}-confirming`);
    for (const player of players) {
      await player.page.getByRole('link', { name: 'Read your role' }).click();
      await see(player.page, `For ${player.name} only`);
      expect(await player.page.locator('.role-card').count()).toBe(0);
      await press(player.page, /tap to open/);
      player.role = await player.page.locator('.role-card h3').innerText();
      expect(await player.page.title()).toBe('Rain on Cutler Street · Deathpost');
      await press(player.page, 'Confirm my role');
      await composerOf(player.page).waitFor();
    }
    return players;
  }

  function cast(players: Player[], role: string): Player {
    const found = players.find((player) => player.role === role);
    if (!found) throw new Error(`Nobody is the ${role}.`);
    return found;
  }

  async function order({ page }: Player, target: Player): Promise<void> {
    await unseal(page);
    await press(page, 'Choose a target');
    await press(page.getByRole('dialog'), target.name);
    await see(page, 'Will count.');
    await send(page);
    await see(page, 'Counted.');
  }

  it('of Classic is played from sign-up to win, across a restart', async () => {
    const players = await gather('Classic', 5);
    const [mafia, officer, victim] = [
      cast(players, 'Mafia'),
      cast(players, 'Police Officer'),
      cast(players, 'Citizen'),
    ];
    await order(mafia, victim);
    await see(mafia.page.locator('.card'), `Kill: ${victim.name}`);
    await order(officer, mafia);
    await inspect(officer.page, 'Classic-orders');

    await server.restart();
    await server.advance(24 * HOUR);
    await see(officer.page, `${mafia.name} is Mafia.`);
    const living = players.filter((player) => player !== victim);
    for (const { page } of players) {
      await openTab(page, 'Thread');
      await see(page, `${victim.name} was murdered.`);
    }
    expect(await composerOf(victim.page).count()).toBe(0);

    await vote(mafia.page, officer.name);
    for (const { page } of living.filter((player) => player !== mafia)) await vote(page, mafia.name);
    await see(victim.page.locator('.wagon', { hasText: '3 in all' }), mafia.name);
    await inspect(mafia.page, 'Classic-day');

    await server.advance(76 * HOUR);
    for (const player of players) await see(player.page, player === mafia ? 'You lost this one.' : 'You won.');
    const ending = victim.page.getByRole('region', { name: 'The ending' });
    await see(ending, 'The Townsfolk win');
    for (const { name, role } of players) await see(ending, `${name}, ${role}`);
    await ending.scrollIntoViewIfNeeded();
    await inspect(victim.page, 'Classic-ending');
  });

  it('of Deathmatch is played from sign-up to win, across a restart', async () => {
    const roles = { criminal: 2, 'hired-muscle': 1, 'cat-burglar': 1, snitch: 1, deathbot: 1, scanbot: 1 };
    const players = await gather('Prisoner Deathmatch', 7, { rules: 'deathmatch', roles });
    const [deathbot, scanbot] = [cast(players, 'Deathbot'), cast(players, 'Scanbot')];
    const [snitch, muscle, burglar] = [
      cast(players, 'Snitch'),
      cast(players, 'Hired Muscle'),
      cast(players, 'Cat Burglar'),
    ];
    await vote(snitch.page, deathbot.name);
    await vote(burglar.page, muscle.name, 'Team Leader');
    await order(burglar, snitch);
    await order(scanbot, snitch);

    await server.restart();
    await server.advance(72 * HOUR);
    await see(burglar.page, `${scanbot.name} targeted ${snitch.name}.`);
    await see(muscle.page, `${deathbot.name} was the Team Loser.`);
    await see(muscle.page, `${muscle.name} is Team Leader for the next round.`);
    await inspect(muscle.page, 'Deathmatch-episode');

    await openTab(scanbot.page, 'Thread');
    await vote(scanbot.page, burglar.name);
    await vote(muscle.page, scanbot.name);
    await see(deathbot.page, '×2');
    await server.advance(72 * HOUR);
    for (const { page } of players) await see(page, 'The Criminals win');
    await openTab(snitch.page, 'Recap');
    await snitch.page.getByRole('img', { name: `${burglar.name}: Watch, ${snitch.name}.` }).waitFor();
    await inspect(snitch.page, 'Deathmatch-recap');

    await press(snitch.page, 'Rematch');
    await see(snitch.page, '0 of 7 signed up');
  });
});
