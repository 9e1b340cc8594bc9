import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { firstAdminLink, makeLink } from '../../src/service/links.ts';
import { notify } from '../../src/service/notify.ts';
import {
  describeInBrowser,
  expectAccessible,
  openPage,
  PATIENT,
  screenshot,
  signInAs,
  webRoot,
} from '../support/browser.ts';
import { type Mailbox, startMailbox } from '../support/mail.ts';
import { type PushService, startPushService } from '../support/push.ts';
import { PASSWORD, type Person, startTestServer, type TestServer } from '../support/server.ts';
import { untilTakenOver } from './slow-line.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const see = (page: Page, text: string) => page.getByText(text).first().waitFor();

/** The next such request is carried out, and its answer lost. */
async function loseAnswer(page: Page, path: string) {
  await untilTakenOver(page);
  await page.route(`**/api/v1${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

describeInBrowser('what the account pages show', () => {
  let server: TestServer;
  let mailbox: Mailbox;
  let pushService: PushService;

  beforeAll(async () => {
    [mailbox, pushService] = await Promise.all([startMailbox(), startPushService()]);
    server = await startTestServer({
      webRoot,
      settings: { mail: mailbox.settings.mail, pushOrigins: [pushService.origin] },
    });
    server.service.settings.publicUrl = server.url;
  });
  afterAll(() => Promise.all([server.close(), mailbox.close(), pushService.close()]));

  async function visit(person: Person | null, path: string): Promise<Page> {
    const page = await openPage(server.url, { screen: 'phone' });
    if (person) await signInAs(page, person);
    await page.goto(path);
    return page;
  }

  async function mailedLink(word: string): Promise<string> {
    await server.tick();
    return new RegExp(`http\\S+/${word}\\S+`).exec(mailbox.letters.pop().body)[0];
  }

  it('makes the admin of someone signed in, names a recovery link, and warns before the admin goes', async () => {
    const vera = await server.register('Vera');
    await server.register('Joel Cairo');
    const page = await visit(vera, (await firstAdminLink(server.service)).path);
    await see(page, 'This link makes');
    await screenshot(page, 'admin-claim');
    await press(page, 'Make Vera the admin');
    await page.getByLabel('Account name').fill('joelcairo');
    await press(page, 'Make a recovery link');
    await page.getByLabel('Recovery link for Joel Cairo').waitFor();
    await page.getByLabel('Account name').fill('Vera');
    await page.getByLabel('Recovery link').waitFor({ state: 'detached' });

    await page.goto('/account');
    await page.getByText('Delete this account').click();
    await press(page, 'Delete my account');
    await see(page, 'only admin');
    await screenshot(page, 'admin-leaving', { fullPage: false });
  });

  it('says at once that an invitation is used, and registers anyway, through a lost answer', async () => {
    const { path } = await makeLink(server.service, 'invitation');
    await server
      .visitor()
      .call('POST /accounts', { body: { name: 'First', password: PASSWORD, invitation: path.split('=')[1] } });
    const page = await visit(null, path);
    await see(page, 'has been used');
    await screenshot(page, 'invitation-used');
    await page.getByLabel('Name').fill('Second');
    await page.getByLabel('Password').fill(PASSWORD);
    await loseAnswer(page, '/accounts');
    await press(page, 'Register');
    await page.getByRole('alert').waitFor();
    await press(page, 'Register');
    await see(page, 'Hello, Second.');
  });

  it('confirms an address, recovers by it once, and unsubscribes', async () => {
    const nora = await server.register('Nora');
    await nora.call('PUT /account/email', { body: { email: 'nora@players.invalid', password: PASSWORD } });
    const page = await visit(null, await mailedLink('confirm-email'));
    await press(page, 'Confirm');
    await see(page, 'Address confirmed');

    await page.goto('/recover');
    await page.getByLabel('Name or email address').fill('Nora@players.invalid');
    await press(page, 'Mail me a link');
    await see(page, 'on its way');
    const recovery = await mailedLink('recover');
    await page.goto(recovery);
    await see(page, 'for the account Nora');
    await page.getByLabel('New password').fill(PASSWORD);
    await press(page, 'Save and sign in');
    await see(page, 'Hello, Nora.');
    await page.goto(recovery);
    await see(page, 'has been used');
    await expectAccessible(page);
    await screenshot(page, 'recovery-used');

    const news = { accounts: [nora.account.id], game: { id: 'g', title: 'Fog' }, text: 'Dawn.', path: '/' };
    await server.service.store.write((tx) => notify(tx, { ...news, kind: 'phase', time: server.clock.now() }));
    await page.goto(await mailedLink('unsubscribe'));
    await press(page, 'Stop the email');
    await page.getByRole('link', { name: 'Your account' }).last().click();
    expect(await page.getByLabel('A prod: Email').isChecked()).toBe(false);
  });

  it("keeps two pages' choices, remembers the calendar address, and drops tokens with the password", async () => {
    const iva = await server.register('Iva');
    await iva.call('POST /account/tokens', { body: { label: 'Tracker' } });
    await iva.call('POST /account/calendar');
    await iva.call('PUT /account/email', { body: { email: 'iva@players.invalid', password: PASSWORD } });
    const [one, other] = [await visit(iva, '/account'), await visit(iva, '/account')];
    await other.getByLabel('A mention: Push').waitFor();
    await one.getByLabel('A mention: Email').check();
    await see(one, 'Saved.');
    await other.getByLabel('A mention: Push').uncheck();
    await see(other, 'Saved.');
    expect((await iva.call('GET /notifications/preferences')).mention).toEqual({ app: true, push: false, email: true });
    await expect.poll(() => other.getByLabel('A mention: Email').isChecked(), PATIENT).toBe(true);

    await see(one, 'You have a calendar address');
    await one.getByText('(not confirmed)').click();
    await screenshot(one, 'account-unconfirmed');
    await press(one, 'Stop it');
    await see(one, 'Make a calendar address');

    await one.getByText('API tokens', { exact: true }).click();
    await see(one, 'Tracker');
    await one.getByText('Password', { exact: true }).click();
    await one.getByLabel('Current password').fill(PASSWORD);
    await one.getByLabel('New password').fill('another long password');
    await loseAnswer(one, '/account/password');
    await press(one, 'Change password');
    await one.getByRole('alert').waitFor();
    await press(one, 'Change password');
    await see(one, 'Password changed');
    await one.getByText('Tracker').waitFor({ state: 'detached' });
  });

  it('tells the server when the browser changes its push subscription', async () => {
    const page = await visit(await server.register('Brigid'), '/');
    await page.evaluate('navigator.serviceWorker.ready');
    const worker = page.context().serviceWorkers()[0] ?? (await page.context().waitForEvent('serviceworker'));
    const [given, renewed] = [pushService.subscription(), pushService.subscription()];
    // Chromium would ask its maker's push service, so it is handed subscriptions at the local one.
    await worker.evaluate(`{
      PushManager.prototype.subscribe = async () => (${JSON.stringify(renewed)});
      for (const newSubscription of [${JSON.stringify(given)}, null]) {
        self.dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { newSubscription, waitUntil() {} }));
      }
    }`);
    const stored = () => server.service.store.db.selectFrom('pushSubscriptions').select('endpoint').execute();
    await expect
      .poll(stored, PATIENT)
      .toEqual(expect.arrayContaining([given, renewed].map(({ endpoint }) => ({ endpoint }))));
  });
});
