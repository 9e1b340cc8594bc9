import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import {
  describeInBrowser,
  expectAccessible,
  openPage,
  PATIENT,
  screenshot,
  signInAs,
  WHOLE_CHROMIUM,
  webRoot,
} from '../support/browser.ts';
import { type Person, startTestServer, type TestServer } from '../support/server.ts';

const PAPER = { light: 'rgb(244, 238, 225)', dark: 'rgb(20, 17, 14)' };

function paperOf(page: Page): Promise<string> {
  return page.evaluate('getComputedStyle(document.documentElement).backgroundColor');
}

async function openInstalled(server: TestServer): Promise<Page> {
  const page = await openPage(server.url, { screen: 'phone' });
  await page.goto('/');
  await expect.poll(() => page.evaluate('navigator.serviceWorker.controller !== null'), PATIENT).toBe(true);
  return page;
}

describeInBrowser('the shell', () => {
  let server: TestServer;
  let admin: Person;

  beforeAll(async () => {
    server = await startTestServer({ webRoot });
    admin = await server.registerAdmin('Vera');
  });
  afterAll(() => server.close());

  it.each([
    { screen: 'phone', theme: 'dark' },
    { screen: 'desktop', theme: 'light' },
  ] as const)('has no accessibility faults on a $theme $screen', async (device) => {
    const page = await openPage(server.url, device);
    async function inspect(name: string, path: string, lastToLoad: string): Promise<void> {
      await page.goto(path);
      await page.getByText(lastToLoad).first().waitFor();
      await page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true; })");
      await expectAccessible(page);
      await screenshot(page, `${name}-${device.screen}-${device.theme}`);
    }
    await inspect('front', '/', 'Play Classic');
    await inspect('sign-in', '/sign-in', 'Lost your password');
    await inspect('recover', '/recover', 'Ask the admin');
    await inspect('not-found', '/nowhere', 'No such page');
    await signInAs(page, admin);
    await inspect('no-games', '/', 'No open cases');
    await inspect('new-game', '/new', 'Create the game');
    await inspect('account', '/account', 'A new phase');
    await inspect('admin', '/admin', 'Lost passwords');
  });

  it('follows the system’s theme until one is chosen, and has that in place before the app runs', async () => {
    const page = await openPage(server.url, { theme: 'dark' });
    await page.goto('/sign-in');
    expect(await paperOf(page)).toBe(PAPER.dark);
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('button', { name: 'Light' }).click();
    expect(await paperOf(page)).toBe(PAPER.light);
    await expectAccessible(page);
    await screenshot(page, 'menu', { fullPage: false });

    const appless = await openPage(server.url, { theme: 'dark' });
    await appless.addInitScript(
      `localStorage['deathpost:theme'] = ${await page.evaluate("JSON.stringify(localStorage['deathpost:theme'])")}`,
    );
    await appless.route('**/assets/*.js', (route) => route.abort());
    await appless.goto('/');
    expect(await appless.getByRole('main').count()).toBe(0);
    expect(await paperOf(appless)).toBe(PAPER.light);
  });

  it('names each page and moves the focus to it, and a closed sheet hands the focus back', async () => {
    const page = await openPage(server.url);
    await page.goto('/');
    await page.getByRole('button', { name: 'Menu' }).press('Enter');
    await page.getByRole('dialog').press('Escape');
    expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Menu');
    await page.getByRole('link', { name: 'Sign in' }).press('Enter');
    await page.locator('main:focus').waitFor();
    await expect.poll(() => page.title(), PATIENT).toBe('Sign in · Deathpost');
  });

  it('opens while the server is away, keeps no answer of the API, and recovers', async () => {
    const page = await openInstalled(server);
    await page.reload();
    await page.getByRole('button', { name: 'Play Classic' }).waitFor();
    const kept = await page.evaluate<string[]>(
      'caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys()).then((all) => all.map(({ url }) => url))',
    );
    expect(kept).toContain(`${server.url}/`);
    expect(kept.filter((url) => url.includes('/api/'))).toEqual([]);

    await server.restart(async () => {
      await page.reload();
      await page.getByText('The server cannot be reached').first().waitFor();
      await page.getByRole('heading', { name: 'Your games', level: 1 }).waitFor();
      expect(await page.getByRole('button', { name: 'Play Classic' }).count()).toBe(0);
      await page.context().setOffline(true);
      await page.getByText('You are offline').waitFor();
      await expectAccessible(page);
      await screenshot(page, 'offline', { fullPage: false });
    });
    await page.context().setOffline(false);
    await page.getByRole('button', { name: 'Play Classic' }).waitFor();
  });

  it('has a manifest that Chromium accepts, and offers to install when the browser does', async () => {
    const page = await openInstalled(server);
    const devtools = await page.context().newCDPSession(page);
    const { errors, data = '' } = await devtools.send('Page.getAppManifest');
    const { display, icons } = JSON.parse(data);
    expect({ errors, display }).toEqual({ errors: [], display: 'standalone' });
    for (const { src, sizes } of icons) {
      const png = await (await page.request.get(src)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }

    const offer = "Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.asked = true) })";
    await page.evaluate(`dispatchEvent(${offer})`);
    await page.getByRole('button', { name: 'Menu' }).click();
    const install = page.getByRole('button', { name: 'Install the app' });
    await install.click();
    await install.waitFor({ state: 'detached' });
    expect(await page.evaluate('window.asked')).toBe(true);
  });
});

describeInBrowser(
  'a push',
  () => {
    it('shows as a notification that knows its page', async () => {
      const server = await startTestServer({ webRoot });
      onTestFinished(() => server.close());
      const page = await openInstalled(server);
      await page.context().grantPermissions(['notifications']);
      const devtools = await page.context().newCDPSession(page);
      const registrationId = await new Promise<string>((resolve) => {
        devtools.on(
          'ServiceWorker.workerRegistrationUpdated',
          ({ registrations: [first] }) => first && resolve(first.registrationId),
        );
        void devtools.send('ServiceWorker.enable');
      });
      const push = { title: 'Fog', body: 'Day 2 has begun.', path: '/games/fog' };
      await devtools.send('ServiceWorker.deliverPushMessage', {
        origin: server.url,
        registrationId,
        data: JSON.stringify(push),
      });
      const shown = `navigator.serviceWorker.ready.then((worker) => worker.getNotifications())
      .then((all) => all.map(({ title, body, data }) => ({ title, body, ...data })))`;
      await expect.poll(() => page.evaluate(shown), PATIENT).toEqual([push]);
    });
  },
  WHOLE_CHROMIUM,
);
