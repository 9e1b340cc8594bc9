import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser, expectAccessible, openPage, screenshot, signInAs, webRoot } from '../support/browser.ts';
import { NAMES, personNamed, TestGame } from '../support/game.ts';
import { composerOf, inspect, openGame, openTab, press, see, send, unseal } from '../support/game-page.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

describeInBrowser('a themed, anonymous game', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ webRoot, chance: { seed: () => 'a seed' } });
  });
  afterAll(() => server.close());

  it.each([
    { screen: 'phone', theme: 'dark' },
    { screen: 'desktop', theme: 'light' },
  ] as const)(
    'is written, previewed, joined by a hydra, played and unmasked on a $screen',
    async (device) => {
      const host = await personNamed(server, `Host by ${device.screen}`);
      const page = await openPage(server.url, device);
      await signInAs(page, host);
      await page.goto('/new?rules=standard&closed=true&roles=5+VT%0ATown+Cop%0AMafia+Goon');
      const fill = (name: string, text: string) => page.getByRole('textbox', { name, exact: true }).fill(text);
      const unfold = (title: string) =>
        page
          .locator('summary', { hasText: new RegExp(`^${title}`) })
          .last()
          .click();
      await fill('Title', 'Mutiny');
      await fill('Description', 'x'.repeat(40_001));
      await see(page, 'This has 40,001 characters, and the limit is 40,000.');
      await fill('Description', 'Be kind. '.repeat(600));
      await unfold('Aliases and hydras');
      await page.getByRole('switch', { name: 'Anonymous game' }).check();
      await fill('Aliases', '1. Flint\n2. Grog, Tar');
      await unfold('Theme');
      await fill('Narrator', 'The Parrot');
      await fill('Side: Mafia', 'Mutineers');
      await fill('The word for voting out', 'maroon');
      await fill('Opening', '# All aboard\n{players} set sail.');
      await fill('Stories for the voted out', '{name} gets an island.');
      await see(page, 'Vote story 1 holds {name}');
      await fill('Stories for the voted out', '{victim} gets an island.\n\nThe {role} swims.');
      await unfold('Mafia Goon');
      await fill('Its name', 'Cutthroat');
      await fill('Its flavour', 'You like knives.');
      await fill('Safe claim: the role', 'Doctor');
      await page.getByRole('textbox', { name: 'Narrator' }).scrollIntoViewIfNeeded();
      await inspect(page, `theme-editor-${device.screen}`);
      await press(page, 'Preview the theme');
      for (const text of ['All aboard', 'gets an island.', 'You like knives.', 'Your safe claim: Town Doctor']) {
        await see(page.getByRole('dialog'), text);
      }
      await screenshot(page, `theme-preview-${device.screen}`, { fullPage: false });
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await press(page, 'Create the game');
      await page.waitForURL(/\/games\/\w+/);
      const game = new TestGame(server, /games\/(\w+)/.exec(page.url())[1], host);
      await page.close();
      for (const name of NAMES.slice(0, 7)) game.players.push(await game.join(name));

      const ann = await openGame(game, game.players[0], device);
      const partner = await personNamed(server, 'Kit');
      await see(ann, 'This game is anonymous.');
      await press(ann, 'Share your seat');
      await ann.getByLabel('Your partner’s account').fill('kit');
      await press(ann, 'Invite');
      await see(ann, 'Waiting for Kit to accept.');
      await ann.close();
      const kit = await openGame(game, partner, device);
      await see(kit, 'invites you to share a seat');
      await inspect(kit, `hydra-${device.screen}`);
      await press(kit, 'Accept');
      await see(kit, 'played by Ann and Kit');

      await composerOf(kit).fill('Before the masks');
      await game.desk({ action: 'deal' });
      await game.desk({ action: 'begin' });
      await see(kit, 'Flint, Grog, Tar, Auk');
      await kit.locator('.game-bar').getByText('Day 1').first().waitFor();
      expect(await composerOf(kit).inputValue()).toBe('Before the masks');
      await composerOf(kit).fill('[b]Maroon: Grog[/b]');
      await send(kit);
      expect((await game.view()).table.counts[0].votes).toMatchObject([{ choice: 1 }]);
      await openTab(kit, 'Votes');
      await see(kit, '4 to maroon');
      await unseal(kit);
      await kit.locator('.role-card').waitFor();
      await openTab(kit, 'Players');
      await see(kit, 'Alive · 7');
      expect(await kit.locator('main').innerText()).not.toMatch(/\b(?:Bob|Cal|Eve|Flo|Gus)\b/);
      await game.desk({ action: 'call-off' });
      await see(kit, 'played by Bob');
      await openTab(kit, 'Recap');
      await see(kit.getByRole('region', { name: 'The ending' }), 'played by Ann and Kit');
      await inspect(kit, `unmasked-${device.screen}`);
    },
    300_000,
  );
});
