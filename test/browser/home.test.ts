import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  describeInBrowser,
  expectAccessible,
  openPage,
  screenshot,
  signInAs,
  tapAheadOfTimers,
  webRoot,
} from '../support/browser.ts';
import { TestGame } from '../support/game.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

const TITLE = '<i>Fog</i> over Pier Nine';

describeInBrowser('the home and new-game pages', () => {
  let server: TestServer;

  beforeAll(async () => {
    server = await startTestServer({ webRoot });
  });
  afterAll(() => server.close());

  it('keep a draft through a reload and a failure, create the game as chosen, and list it', async () => {
    const vera = await server.register('Vera');
    const page = await openPage(server.url, { screen: 'phone' });
    await signInAs(page, vera);
    await page.goto('/new');
    await page.getByRole('radio', { name: 'Prisoner Deathmatch' }).check();
    await page.getByLabel('Title').fill(TITLE);
    await page.getByText('No cap · starts').click();
    await page.getByLabel('Most players').fill('9');
    await page.getByText('Pace', { exact: true }).click();
    await page.getByRole('spinbutton', { name: 'Round' }).fill('2');
    await page.reload();

    const create = page.getByRole('button', { name: 'Create the game' });
    await create.waitFor();
    await server.restart(async () => {
      await create.click();
      await page.getByText('The server cannot be reached').waitFor();
    });
    await create.click();
    await page.waitForURL(/\/games\/\w+/);
    const [{ id = '' } = {}] = (await vera.call('GET /games')).yours;
    expect(await vera.call('GET /games/:game', { params: { game: id } })).toMatchObject({
      hosting: { title: TITLE, cap: 9 },
      setup: { rules: 'deathmatch', minutes: { round: 2 * 24 * 60 } },
    });

    const passerBy = await openPage(server.url, { theme: 'dark' });
    await passerBy.goto('/');
    expect(await passerBy.getByRole('link', { name: TITLE }).getAttribute('href')).toBe(`/games/${id}`);
    await expectAccessible(passerBy);
    await screenshot(passerBy, 'front-with-a-game');
  });

  it('create one game for a double tap', async () => {
    const nora = await server.register('Nora');
    const page = await openPage(server.url, { screen: 'phone' });
    await signInAs(page, nora);
    await page.goto('/new');
    await page.getByLabel('Title').fill('Seeing Double');
    await page.getByRole('radio', { name: 'Invite only' }).check();
    await tapAheadOfTimers(page.getByRole('button', { name: 'Create the game' }), 2);
    await page.getByRole('heading', { name: 'Seeing Double' }).waitFor();
    expect((await nora.call('GET /games')).yours).toHaveLength(1);
  });

  it('start a visitor’s practice game in the chosen role, and then show what it waits for', async () => {
    const page = await openPage(server.url, { screen: 'phone', theme: 'dark' });
    await page.goto('/');
    await page.getByRole('button', { name: 'Choose your role first' }).click();
    await expectAccessible(page);
    await screenshot(page, 'practice-roles', { fullPage: false });
    await page.getByRole('button', { name: /^Police Officer/ }).click();
    await page.waitForURL(/\/games\/\w+/);
    const game = await page.request.get(`/api/v1${/\/games\/\w+/.exec(page.url())}`);
    expect((await game.json()).hand.role).toBe('police-officer');

    await page.goto('/');
    await page.getByRole('button', { name: 'Is an order due?' }).click();
    await page.getByRole('link', { name: 'Yes: give your order' }).waitFor();
    await expectAccessible(page);
    await screenshot(page, 'dashboard');
  });

  it('look the same at night with a power as without, until asked', async () => {
    const game = await TestGame.start(server);
    const seen = [];
    for (const role of ['mafia', 'citizen']) {
      const [player] = await game.living(role);
      const page = await openPage(server.url);
      await signInAs(page, player);
      await page.goto('/');
      const ask = page.getByRole('button', { name: 'Is an order due?' });
      await page.getByText('Classic', { exact: true }).waitFor();
      const words = await page.getByRole('main').innerText();
      seen.push(words.replace(player.account.name, '').replace(/\d+[dh] \d+[hm]/, ''));
      await ask.click();
      await page.getByText(role === 'mafia' ? 'Yes: give your order' : 'No, none.').waitFor();
    }
    expect(seen[0]).toBe(seen[1]);
  });
});
