import { afterEach, beforeEach, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/service/context.ts';
import { type News, notify } from '../../src/service/notify.ts';
import { onEachDatabase } from '../support/database.ts';
import { type Mailbox, startMailbox, storeAddress } from '../support/mail.ts';
import { type PushService, startPushService } from '../support/push.ts';
import { PASSWORD, type Person, startTestServer, type TestServer } from '../support/server.ts';

const ADDRESS = 'ann@players.invalid';
const DAWN = { kind: 'phase', game: { id: 'g', title: 'Fog' }, text: 'Day 2 has begun.', path: '/games/g/x' } as const;

onEachDatabase('notifications', (flavour) => {
  let mailbox: Mailbox;
  let pushService: PushService;
  let browser: ReturnType<PushService['subscription']>;
  let server: TestServer;
  let ann: Person;
  const settings = () => ({ ...mailbox.settings, pushOrigins: [pushService.origin] });

  beforeEach(async () => {
    [mailbox, pushService] = await Promise.all([startMailbox(), startPushService()]);
    server = await startTestServer({ flavour, settings: settings(), quiet: true });
    ann = await server.register('Ann');
    browser = pushService.subscription();
    await storeAddress(server, ann, ADDRESS);
    await ann.call('POST /push/subscriptions', { body: browser });
  });
  afterEach(async () => {
    await server.close();
    await Promise.all([mailbox.close(), pushService.close()]);
  });

  const news = (change: Partial<News>) => ({
    ...DAWN,
    accounts: [ann.account.id],
    time: server.clock.now(),
    ...change,
  });
  const queue = (change: Partial<News> = {}) => server.service.store.write((tx) => notify(tx, news(change)));
  const tell = (change: Partial<News> = {}) => queue(change).then(server.tick);
  const received = async () => ({
    app: (await ann.call('GET /notifications')).length,
    push: pushService.pushes.length,
    email: mailbox.letters.length,
  });

  it('reach the app, a browser and an inbox, once each, and nobody else', async () => {
    const cal = await server.register('Cal');
    await tell();
    await server.advance(DAY);
    const { text, path } = DAWN;
    expect(await ann.call('GET /notifications')).toMatchObject([{ kind: 'phase', text, path, read: false }]);
    expect(await cal.call('GET /notifications')).toEqual([]);
    const signer = (await ann.call('GET /session')).site.pushKey;
    expect(pushService.pushes).toEqual([
      {
        endpoint: browser.endpoint,
        signer,
        message: { title: 'Fog', body: text, path },
        ttl: 86_400,
        urgency: 'normal',
      },
    ]);
    expect(mailbox.letters).toEqual([
      {
        recipients: [ADDRESS],
        headers: expect.arrayContaining(['Subject: [Deathpost] Fog']),
        body: expect.stringContaining(`${text}\n\nhttps://deathpost.invalid${path}\n`),
      },
    ]);
    expect(server.log).toEqual([]);
  });

  it('come under the name that the operator gave the site, which the installed app has too', async () => {
    const name = 'The Docks, <b>';
    const admin = await server.registerAdmin('Vera');
    await admin.call('PUT /admin/pages', { body: { name } });
    await tell();
    expect(mailbox.letters[0]?.headers).toContain(`Subject: [${name}] Fog`);
    expect(mailbox.letters[0]?.headers).toContain('From: "The Docks, <b>" <organizer@deathpost.invalid>');
    const manifest = await fetch(`${server.url}/manifest.webmanifest`);
    expect(manifest.headers.get('content-type')).toContain('application/manifest+json');
    expect(await manifest.json()).toMatchObject({ name, short_name: name, start_url: '/' });
  });

  it('go only where the player has chosen', async () => {
    const defaults = await ann.call('GET /notifications/preferences');
    const totals = [];
    for (const way of ['app', 'push', 'email']) {
      const phase = { app: false, push: false, email: false, [way]: true };
      await ann.call('PUT /notifications/preferences', { body: { ...defaults, phase } });
      await tell();
      totals.push(Object.values(await received()).join());
    }
    expect(totals).toEqual(['1,0,0', '1,1,0', '1,1,1']);
  });

  it('read alike on a lock screen and in an inbox, whatever their private cause', async () => {
    for (const kind of ['deadline', 'mention', 'room', 'host'] as const) {
      await tell({ kind, text: `Mafia ${kind}`, path: `/games/g/room-${kind}` });
    }
    const outward = { title: 'Fog', body: 'Something is waiting for you in this game.', path: '/games/g' };
    expect(pushService.pushes.map(({ message }) => message)).toEqual(Array(4).fill(outward));
    expect(mailbox.letters[0]?.body).toContain(outward.body);
    expect(JSON.stringify(mailbox.letters)).not.toMatch(/Mafia|room/);
  });

  it('tell of a busy room once in a quarter of an hour, unless the player has looked', async () => {
    const chatter = () => tell({ kind: 'room' }).then(() => pushService.pushes.length);
    expect([await chatter(), await chatter()]).toEqual([1, 1]);
    await ann.call('POST /notifications/read');
    expect([await chatter(), await chatter()]).toEqual([2, 2]);
    server.clock.time += 15 * MINUTE;
    expect(await chatter()).toBe(3);
  });

  it('are not sent for a write that fails', async () => {
    const write = server.service.store.write((tx) => notify(tx, news({})).then(() => Promise.reject(new Error('No'))));
    await expect(write).rejects.toThrow('No');
    await server.tick();
    expect(await received()).toEqual({ app: 0, push: 0, email: 0 });
  });

  it('outlast a dead mail server and a restart, holding up nothing else', async () => {
    await mailbox.whileDead(async () => {
      await tell();
      await server.advance(MINUTE);
    });
    await server.restart();
    await server.advance(2 * MINUTE - 1);
    expect(await received()).toEqual({ app: 1, push: 1, email: 0 });
    await server.advance(1);
    await server.advance(DAY);
    expect(await received()).toEqual({ app: 1, push: 1, email: 1 });
    expect(server.log.join()).toContain('delivery failed');
    expect(server.log.join()).not.toMatch(/ann@|Fog|p@ss|p%40ss|begun/);
  });

  it.each([
    { refusal: 451, delivered: 1 },
    { refusal: 550, delivered: 0 },
  ])('are mailed again $delivered times after a $refusal', async ({ refusal, delivered }) => {
    mailbox.refusal = refusal;
    await tell();
    mailbox.refusal = null;
    await server.advance(HOUR);
    expect(mailbox.letters).toHaveLength(delivered);
  });

  it('are given up after ten tries', async () => {
    pushService.answer = { status: 503 };
    await tell();
    for (let day = 0; day < 12; day++) await server.advance(DAY);
    expect(pushService.pushes).toHaveLength(10);
    expect(server.log.at(-1)).toContain('delivery given up');
  });

  it("keep a title's line breaks out of the mail's headers, and an address to one person", async () => {
    await tell({ game: { id: 'g', title: 'Fog\r\nBcc: eve@players.invalid\r\n\r\nForged' }, text: 'A\r\n.\r\nQUIT é' });
    const [letter] = mailbox.letters;
    expect(letter?.recipients).toEqual([ADDRESS]);
    expect(letter?.headers.filter((line) => /bcc/i.test(line))).toEqual([expect.stringMatching(/^Subject: /)]);
    expect(letter?.body).toMatch(/^A\n\.\nQUIT é\n/);
    for (const email of [`${ADDRESS}\r\nBcc: eve@players.invalid`, `${ADDRESS}, eve@players.invalid`]) {
      const change = ann.call('PUT /account/email', { body: { email, password: PASSWORD } });
      await expect(change).rejects.toThrow('must be an email address');
    }
  });

  it('carry no control or direction character', async () => {
    await tell({ game: { id: 'g', title: 'F\u202eo\u2067g\u0007\u200f' }, text: 'C\u202dal\u001b is prodded.' });
    expect(pushService.pushes).toMatchObject([{ message: { title: 'Fog', body: 'Cal is prodded.' } }]);
    expect(mailbox.letters[0]?.headers).toContain('Subject: [Deathpost] Fog');
    expect(mailbox.letters[0]?.body).toMatch(/^Cal is prodded/);
  });

  it('never remind of a deadline that has passed, and show a push service nothing of their kind', async () => {
    const deadline = server.clock.now() + 10 * MINUTE;
    for (const kind of ['deadline', 'room', 'host'] as const) await tell({ kind, deadline });
    expect(pushService.pushes.splice(0)).toMatchObject(Array(3).fill({ ttl: 600, urgency: 'high' }));
    mailbox.letters.length = 0;
    pushService.answer = { status: 503 };
    await mailbox.whileDead(async () => {
      await tell({ kind: 'deadline', deadline });
      await server.advance(MINUTE);
    });
    await server.advance(9 * MINUTE);
    await server.advance(DAY);
    expect(pushService.pushes.map(({ ttl }) => ttl)).toEqual([600, 540]);
    expect(mailbox.letters).toEqual([]);
  });

  it("stop coming by mail at one click of the mail program's button, with no sign-in", async () => {
    await tell();
    const { headers, body } = mailbox.letters[0];
    const [, path] = /List-Unsubscribe: <https:\/\/deathpost.invalid(.*)>/.exec(headers.join('\n'));
    expect(headers).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    expect(body).toContain(path);
    const click = async (address: string, body: BodyInit) =>
      (await fetch(server.url + address, { method: 'POST', body })).status;
    const form = new URLSearchParams('List-Unsubscribe=One-Click');
    expect(await click(`${path}x`, form)).toBe(403);
    await tell();
    await queue();
    const multipart = new FormData();
    multipart.set('List-Unsubscribe', 'One-Click');
    expect([await click(path, form), await click(path, multipart)]).toEqual([200, 200]);
    await tell();
    expect(await received()).toEqual({ app: 4, push: 4, email: 2 });
  });

  it('wait for a new address to be confirmed', async () => {
    const body = { email: 'new@players.invalid', password: PASSWORD };
    expect(await ann.call('PUT /account/email', { body })).toMatchObject({ emailUnconfirmed: true });
    await server.visitor().call('POST /recovery/requests', { body: { name: 'Ann' } });
    await tell();
    expect(mailbox.letters).toMatchObject([
      { recipients: [body.email], body: expect.stringContaining('/confirm-email') },
    ]);
    const token = /token=(.*)/.exec(mailbox.letters[0].body)[1];
    await expect(server.visitor().call('POST /recovery', { body: { token, password: PASSWORD } })).rejects.toThrow(
      'used',
    );
    await server.visitor().call('POST /email/confirmation', { body: { token } });
    expect(await ann.call('PUT /account/email', { body })).not.toHaveProperty('emailUnconfirmed');
    await tell();
    expect(mailbox.letters.slice(1)).toMatchObject([{ body: expect.stringContaining(DAWN.text) }]);
  });

  it('stop for a browser that its push service says is gone', async () => {
    pushService.answer = { status: 410 };
    await tell();
    await tell();
    expect(pushService.pushes).toHaveLength(1);
  });

  it('stop, even those already queued, for a browser that left or passed to someone else', async () => {
    const second = pushService.subscription();
    await ann.call('POST /push/subscriptions', { body: second });
    await queue();
    await ann.call('DELETE /push/subscriptions', { query: { endpoint: second.endpoint } });
    await (await server.register('Cal')).call('POST /push/subscriptions', { body: browser });
    await tell();
    expect(pushService.pushes).toEqual([]);
  });

  it('stop for a device that signs out, or is shut out by a new password', async () => {
    const [borrowed, lost] = [server.visitor(), server.visitor()];
    for (const device of [borrowed, lost]) {
      await device.call('POST /session', { body: { name: 'Ann', password: PASSWORD } });
      await device.call('POST /push/subscriptions', { body: pushService.subscription() });
    }
    await borrowed.call('DELETE /session');
    await tell();
    expect(pushService.pushes.splice(0)).toHaveLength(2);
    await ann.call('PUT /account/password', { body: { current: PASSWORD, password: 'a new password' } });
    await tell();
    expect(pushService.pushes).toMatchObject([{ endpoint: browser.endpoint }]);
  });

  it('never reach a push service that is not listed, directly or by a redirect', async () => {
    const unlisted = await startPushService();
    const subscribing = ann.call('POST /push/subscriptions', { body: unlisted.subscription() });
    await expect(subscribing).rejects.toThrow('--push-origins');
    pushService.answer = { status: 307, headers: { location: unlisted.origin } };
    await tell();
    await unlisted.close();
    expect([pushService.pushes.length, unlisted.pushes.length]).toEqual([1, 0]);

    server.service.settings.pushOrigins = [];
    await tell();
    expect(pushService.pushes).toHaveLength(1);
  });

  it("refuse keys that are not a browser's", async () => {
    const body = { ...browser, keys: { p256dh: 'AAAA', auth: 'AAAA' } };
    await expect(ann.call('POST /push/subscriptions', { body })).rejects.toThrow('Turn push off and on');
  });

  it('are forgotten after 60 days', async () => {
    await tell();
    await server.advance(60 * DAY + 1);
    expect(await ann.call('GET /notifications')).toEqual([]);
  });

  if (flavour === 'sqlite') return;

  it('go out once when two nodes empty the outbox together', async () => {
    const other = await startTestServer({ database: server.database, clock: server.clock, settings: settings() });
    for (let count = 0; count < 10; count++) await queue();
    await Promise.all([server.tick(), other.tick()]);
    await other.close();
    expect(await received()).toEqual({ app: 10, push: 10, email: 10 });
  });
});
