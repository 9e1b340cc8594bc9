import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { notify } from '../../src/service/notify.ts';
import {
  describeInBrowser,
  expectAccessible,
  openPage,
  PATIENT,
  screenshot,
  signInAs,
  tapAheadOfTimers,
  webRoot,
} from '../support/browser.ts';
import { type PushService, startPushService } from '../support/push.ts';
import { PASSWORD, type Person, startTestServer, type TestServer } from '../support/server.ts';

const NEW_PASSWORD = 'another long password';

async function press(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
}

async function enter(page: Page, button: string, name: string, password = PASSWORD): Promise<void> {
  await page.getByRole('heading', { name: button }).waitFor();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(password);
  await press(page, button);
}

describeInBrowser('accounts', () => {
  let server: TestServer;
  let admin: Person;
  let pushService: PushService;

  beforeAll(async () => {
    // The outbox is never run here, so nothing is sent.
    const mail = { smtpUrl: 'smtp://mail.invalid', from: 'organizer@deathpost.invalid' };
    pushService = await startPushService();
    server = await startTestServer({ webRoot, settings: { mail, pushOrigins: [pushService.origin] } });
    admin = await server.registerAdmin('Vera');
  });
  afterAll(() => Promise.all([server.close(), pushService.close()]));

  async function visit(person: Person, path: string): Promise<Page> {
    const page = await openPage(server.url, { screen: 'phone' });
    await signInAs(page, person);
    await page.goto(path);
    return page;
  }

  it('registers and signs in, each time returning to the page that asked', async () => {
    const page = await openPage(server.url, { screen: 'phone' });
    await page.goto('/account');
    await page.getByRole('link', { name: 'Register' }).click();
    await enter(page, 'Register', 'vera');
    expect(await page.getByRole('alert').innerText()).toContain('is taken');
    expect(await page.getByLabel('Password').inputValue()).toBe(PASSWORD);
    await expectAccessible(page);
    await screenshot(page, 'register-refused');
    await enter(page, 'Register', '<b>Nick</b>');
    await page.getByRole('heading', { name: 'Signing in as <b>Nick</b>' }).waitFor();

    await press(page, 'Menu');
    await press(page, 'Sign out');
    await page.getByRole('heading', { name: 'Somebody in this thread' }).waitFor();
    await page.goto('/sign-in?next=/account');
    await enter(page, 'Sign in', '<b>nick</b>', 'not the password');
    expect(await page.getByRole('alert').innerText()).toContain('do not match');
    await enter(page, 'Sign in', '<b>nick</b>');
    await page.waitForURL('/account');
  });

  it('changes the password and the address, then signs out everywhere', async () => {
    const nora = await server.register('Nora');
    const page = await visit(nora, '/account');
    await page.getByText('Password', { exact: true }).click();
    await page.getByLabel('Current password').fill(PASSWORD);
    await page.getByLabel('New password').fill(NEW_PASSWORD);
    await press(page, 'Change password');
    await page.getByText('Password changed').waitFor();
    const elsewhere = server.visitor();
    await elsewhere.call('POST /session', { body: { name: 'Nora', password: NEW_PASSWORD } });

    await page.getByText('Optional, for notifications').click();
    await page.getByLabel('Email address').fill('nora@deathpost.invalid');
    await page.getByLabel('Your password').fill(NEW_PASSWORD);
    await press(page, 'Save address');
    await page.getByText('Address saved').waitFor();
    expect((await elsewhere.call('GET /session')).account?.email).toBe('nora@deathpost.invalid');

    await page.getByText('Devices', { exact: true }).click();
    await expectAccessible(page);
    await press(page, 'Sign out everywhere');
    await page.getByRole('link', { name: 'Sign in' }).first().waitFor();
    expect((await elsewhere.call('GET /session')).account).toBeNull();
  });

  it('makes an API token and a calendar address that work, and revokes the token', async () => {
    const page = await visit(await server.register('Effie'), '/account');
    await page.getByText('API tokens', { exact: true }).click();
    await page.getByLabel('What it is for').fill('Vote tracker');
    await press(page, 'Make a token');
    const headers = { authorization: `Bearer ${await page.getByLabel('New token').inputValue()}` };
    expect((await server.visitor().call('GET /session', { headers })).account?.name).toBe('Effie');

    await press(page, 'Make a calendar address');
    const calendar = await page.getByLabel('Calendar address').inputValue();
    expect(await (await fetch(calendar)).text()).toContain('BEGIN:VCALENDAR');
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.getByRole('button', { name: 'Copy' }).first().click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe(calendar);
    await expectAccessible(page);
    await screenshot(page, 'account-tokens');

    await press(page, 'Revoke Vote tracker');
    await page.getByLabel('New token').waitFor({ state: 'detached' });
    await expect(server.visitor().call('GET /notifications', { headers })).rejects.toMatchObject({ status: 401 });
  });

  it('deletes an account only on its password', async () => {
    const miles = await server.register('Miles');
    const page = await visit(miles, '/account');
    await page.getByText('Delete this account').click();
    await press(page, 'Delete my account');
    const password = page.getByRole('dialog').getByLabel('Your password');
    await password.fill('a guess');
    await press(page, 'Delete it for good');
    expect(await page.getByRole('dialog').getByRole('alert').innerText()).toContain('not your current password');
    await expectAccessible(page);
    await password.fill(PASSWORD);
    await press(page, 'Delete it for good');
    await page.getByText('Your account is deleted').waitFor();
    expect((await miles.call('GET /session')).account).toBeNull();
  });

  it('lists notifications under the bell, marks them read and saves which are wanted', async () => {
    const iva = await server.register('Iva');
    const news = { accounts: [iva.account.id], game: { id: 'g', title: 'Fog' }, time: server.clock.now() };
    await server.service.store.write(async (tx) => {
      await notify(tx, { ...news, kind: 'phase', text: 'Fog: Day 2 has begun.', path: '/' });
      await notify(tx, { ...news, kind: 'mention', text: 'Fog: Joel mentioned you.', path: '/account' });
    });
    const page = await visit(iva, '/');
    await press(page, 'Notifications, 2 unread');
    await expectAccessible(page);
    await screenshot(page, 'notifications', { fullPage: false });
    await page.getByRole('link', { name: 'Joel mentioned you' }).click();
    await page.getByRole('button', { name: 'Notifications', exact: true }).waitFor();

    await page.getByLabel('A mention: Email').check();
    await page.getByLabel('A mention: Push').uncheck();
    const saved = async (): Promise<unknown> => (await iva.call('GET /notifications/preferences')).mention;
    await expect.poll(saved, PATIENT).toEqual({ app: true, push: false, email: true });
  });

  it('says how to mend it when the browser blocks push', async () => {
    const page = await visit(await server.register('Rhea'), '/account');
    await page.context().grantPermissions([]);
    await page.getByRole('switch', { name: 'Push on this device' }).click();
    expect(await page.getByRole('alert').innerText()).toContain('site settings');
    expect(await page.getByRole('switch', { name: 'Push on this device' }).isChecked()).toBe(false);
  });

  it('turns push on and off for this device', async () => {
    const page = await visit(await server.register('Brigid'), '/');
    await page.context().grantPermissions(['notifications']);
    // Chromium would ask its maker's push service, so it is handed a subscription at the local one.
    await page.addInitScript(`{
      const details = ${JSON.stringify(pushService.subscription())};
      let held = null;
      const subscription = { ...details, toJSON: () => details, unsubscribe: async () => (held = null) };
      Object.assign(PushManager.prototype, { subscribe: async () => (held = subscription), getSubscription: async () => held });
    }`);
    await page.goto('/account');
    const subscriptions = () => server.service.store.db.selectFrom('pushSubscriptions').selectAll().execute();
    const toggle = page.getByRole('switch', { name: 'Push on this device' });
    expect(await tapAheadOfTimers(toggle)).toBe(true);
    await expect.poll(subscriptions, PATIENT).toHaveLength(1);
    expect(await tapAheadOfTimers(toggle)).toBe(false);
    await expect.poll(subscriptions, PATIENT).toEqual([]);
  });

  it('lets the admin close the door, invite someone and recover their account', async () => {
    const desk = await visit(admin, '/admin');
    await desk.getByRole('radio', { name: 'By invitation' }).check();
    await desk.getByText('Saved.').waitFor();
    await press(desk, 'Make an invitation');

    const page = await openPage(server.url);
    await page.goto('/register');
    await page.getByText('By invitation only').waitFor();
    await page.goto(await desk.getByLabel('Invitation link').inputValue());
    await enter(page, 'Register', 'Joel');
    await page.getByRole('heading', { name: 'Hello, Joel.' }).waitFor();
    await page.goto('/admin');
    await page.getByText('Staff only').waitFor();

    await desk.getByLabel('Account name').fill('Joel');
    await press(desk, 'Make a recovery link');
    await page.context().clearCookies();
    await page.goto(await desk.getByLabel('Recovery link').inputValue());
    await page.getByLabel('New password').fill(NEW_PASSWORD);
    await press(page, 'Save and sign in');
    await page.getByRole('heading', { name: 'Hello, Joel.' }).waitFor();
    await expectAccessible(desk);
    await screenshot(desk, 'admin-links');
    await admin.call('PUT /admin/site', { body: { registration: 'open' } });
  });
});
