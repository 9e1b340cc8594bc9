// Makes the README's pictures, in docs/images/, from a seeded game on a real server.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { createServer, createServerModuleRunner } from 'vite';
import { root } from './ready.js';

const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };
const DESKTOP = { viewport: { width: 1200, height: 860 }, deviceScaleFactor: 1.25 };

const vite = await createServer({ root, configFile: false, server: { middlewareMode: true, ws: false, watch: null } });
const runner = createServerModuleRunner(vite.environments.ssr, { hmr: false });
const { findChromium, NO_CHROMIUM } = await runner.import(join(root, 'test/support/chromium.ts'));
const { stageShowcase } = await runner.import(join(root, 'test/support/showcase.ts'));
const { stageThemedShowcase } = await runner.import(join(root, 'test/support/themed-showcase.ts'));
const executablePath = findChromium();
if (!executablePath) throw new Error(NO_CHROMIUM);

const images = join(root, 'docs/images');
mkdirSync(images, { recursive: true });
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
const { game, officer, suspect, playToTheEnd } = await stageShowcase(join(root, 'dist/web'));

/**
 * A game as one of its players sees it: unless another is given, the first game's Police Officer.
 * @param {string} path
 * @param {import('playwright-core').BrowserContextOptions} device
 */
async function open(path, device, { id } = game, player = officer) {
  const page = await browser.newPage({ ...device, locale: 'en-GB', timezoneId: 'UTC', reducedMotion: 'reduce' });
  const [name, value] = player.cookie.split('=');
  await page.context().addCookies([{ name, value, url: game.server.url }]);
  await page.clock.setFixedTime(game.server.clock.now());
  await page.goto(`${game.server.url}/games/${id}${path}`);
  return page;
}

/**
 * @param {import('playwright-core').Page} page
 * @param {string} [path]
 */
async function shoot(page, path) {
  await page.evaluate('document.fonts.ready.then(() => new Promise(requestAnimationFrame))');
  const picture = await page.screenshot({ path });
  await page.close();
  return picture;
}

/**
 * Brings something to just under the game's bar.
 * @param {import('playwright-core').Locator} part
 */
async function scrollTo(part) {
  await part.waitFor();
  const page = part.page();
  await page.evaluate('document.fonts.ready');
  const [bar, box] = [await page.locator('.game-bar').boundingBox(), await part.boundingBox()];
  await page.evaluate(`scrollBy(0, ${(box?.y ?? 0) - (bar?.height ?? 0) - 12})`);
}

/**
 * Sets pictures side by side.
 * @param {Buffer[]} pictures
 * @param {number} width
 * @param {string} name
 */
async function mount(pictures, width, name) {
  const sheet = await browser.newPage({ viewport: { width, height: 828 } });
  await sheet.setContent(
    `<!doctype html><body style="display: flex; gap: 24px; margin: 24px; background: #8f1218">${pictures
      .map((picture) => `<img style="border-radius: 22px" src="data:image/png;base64,${picture.toString('base64')}">`)
      .join('')}`,
  );
  await shoot(sheet, join(images, name));
}

const composer = await open('#post-9', PHONE);
await composer.getByLabel('Write a post').fill(`That alibi has a hole in it.\nVote: ${suspect.account.name}`);
await composer.getByRole('button', { name: 'Make it bold' }).waitFor();
await scrollTo(composer.locator('#post-9'));
const phones = [await shoot(composer)];

const desktop = await open('#post-3', DESKTOP);
await desktop.locator('#post-3:focus').waitFor();
await scrollTo(desktop.locator('#post-3'));
await shoot(desktop, join(images, 'game.png'));

const role = await open('/private', { ...PHONE, colorScheme: 'dark' });
await role.getByRole('button', { name: /tap to open/ }).click();
await scrollTo(role.locator('.role-card'));
phones.push(await shoot(role));

await playToTheEnd();
const recap = await open('/recap', PHONE);
await scrollTo(recap.getByRole('heading', { name: 'Night 1' }));
phones.push(await shoot(recap));

await mount(phones, 1266, 'phone.png');

const mutiny = await stageThemedShowcase(game.server);
const wide = { viewport: { width: 1100, height: 780 } };
const deck = await open(`#post-${mutiny.story}`, wide, mutiny.game, mutiny.lookout);
await deck.locator(`#post-${mutiny.story}:focus`).waitFor();
await deck.locator(':focus').blur();
await scrollTo(deck.locator(`#post-${mutiny.story}`));
const views = [await shoot(deck)];
const card = await open('/private', { ...PHONE, colorScheme: 'dark' }, mutiny.game, mutiny.lookout);
await card.getByRole('button', { name: /tap to open/ }).click();
await scrollTo(card.locator('.role-card'));
await card.evaluate('scrollBy(0, -56)');
await mount([...views, await shoot(card)], 1562, 'themed.png');

await browser.close();
await game.server.close();
await vite.close();
