import { afterEach, beforeEach, expect, it } from 'vitest';
import { DAY } from '../../src/service/context.ts';
import { firstAdminLink } from '../../src/service/links.ts';
import { nameKey } from '../../src/service/names.ts';
import { updateAccount } from '../../src/store/accounts.ts';
import { Client } from '../support/client.ts';
import { onEachDatabase } from '../support/database.ts';
import { PASSWORD, startTestServer, type TestServer } from '../support/server.ts';

const nameOf = async (client: Client) => (await client.call('GET /session')).account?.name ?? null;
const tokenIn = (link = '') => link.split('=')[1];

onEachDatabase('accounts', (flavour) => {
  let server: TestServer;

  beforeEach(async () => {
    server = await startTestServer({ flavour, settings: { limits: { sessionsPerAccount: 3, tokensPerAccount: 2 } } });
  });
  afterEach(() => server.close());

  const register = (name: string, invitation?: string) =>
    server.visitor().call('POST /accounts', { body: { name, password: PASSWORD, invitation } });

  async function signIn(name: string, password = PASSWORD) {
    const client = server.visitor();
    await client.call('POST /session', { body: { name, password } });
    return client;
  }

  it('signs in however the name is typed, lasts through a restart, and ends for good on signing out', async () => {
    await server.register('Dee  Dée');
    const dee = await signIn(' dee_de\u0301e ');
    await server.restart();
    expect(await nameOf(dee)).toBe('Dee Dée');
    const copied = new Client(server.url, dee.cookie);
    await dee.call('DELETE /session');
    expect([await nameOf(dee), await nameOf(copied)]).toEqual([null, null]);
  });

  it('answers a wrong password and an unknown name alike', async () => {
    await server.register('Ann');
    const [wrong, unknown] = await Promise.allSettled([signIn('Ann', 'a guess'), signIn('Nemo')]);
    expect(wrong).toMatchObject({ reason: { status: 400 } });
    expect(unknown).toEqual(wrong);
  });

  it('refuses a name that is taken, reserved or unreadable, and says which', async () => {
    await register('Ann Lee');
    const reasons = {
      'is taken': ['ann lee', 'ＡＮＮ-ＬＥＥ', 'Ann\u200bLee', '\u0410nn Lee', 'Ann Lee!'],
      'meaning of its own': [
        'The Organizer',
        'no lynch',
        '\u041erganizer',
        '[Organizer]',
        '|Host|',
        'Mittens von Meowselsworth lll',
        'Örganizer',
        'No lynch!',
        'No Iynch',
        'No one',
        'Abstain',
        'unvote',
        'me',
      ],
      'control characters': ['Cal\0', 'Cal\ud83d', 'Cal\r\nBcc: x', '\u202eCal'],
      'letter or digit': ['???', '\u3164'],
      'at most 40 characters': ['n'.repeat(41)],
    };
    for (const [reason, names] of Object.entries(reasons)) {
      for (const name of names) await expect(register(name), name).rejects.toThrow(reason);
    }
  });

  it('lets the admin alone be called Admin, and a refused name does not use up their link', async () => {
    await expect(register('Admin')).rejects.toThrow('meaning of its own');
    const token = tokenIn((await firstAdminLink(server.service))?.path);
    await expect(register('Organizer', token)).rejects.toThrow('meaning of its own');
    expect(await register('admin', token)).toMatchObject({ name: 'admin', admin: true });
  });

  it('keeps accounts from before look-alikes were refused, and lets no new one join them', async () => {
    for (const name of ['Ansel', 'AnseI', 'No lynch!']) {
      const { id } = await register('Newcomer');
      await server.service.store.write((tx) =>
        updateAccount(tx.db, id, { name, nameKey: nameKey(name), lookAlikeKey: null }),
      );
      expect(await nameOf(await signIn(name))).toBe(name);
    }
    await server.service.store.write((tx) => tx.db.updateTable('accounts').set({ lookAlikeKey: null }).execute());
    await expect(register('\u0410nsel')).rejects.toThrow('very like it');
  });

  it('gives a name to only one of those who ask at once', async () => {
    const outcomes = await Promise.allSettled(['Ann', 'ann', 'ANN', 'aNN'].map((name) => register(name)));
    const statuses = outcomes.map((outcome) => (outcome.status === 'fulfilled' ? 200 : outcome.reason.status));
    expect(statuses.toSorted()).toEqual([200, 409, 409, 409]);
  });

  it('keeps a session that is used, and ends one left idle for 90 days', async () => {
    const [busy, idle] = [await server.register('Busy'), await server.register('Idle')];
    await server.advance(60 * DAY);
    await nameOf(busy);
    server.clock.time += 30 * DAY;
    expect([await nameOf(busy), await nameOf(idle)]).toEqual(['Busy', null]);
    await server.tick();
    expect(await server.service.store.db.selectFrom('sessions').selectAll().execute()).toHaveLength(1);
  });

  it('drops the oldest session when there are too many', async () => {
    const devices: Client[] = [await server.register('Ann')];
    while (devices.length < 4) {
      server.clock.time += 1;
      devices.push(await signIn('Ann'));
    }
    expect(await Promise.all(devices.map(nameOf))).toEqual([null, 'Ann', 'Ann', 'Ann']);
  });

  it('makes API tokens, up to a limit, that last until their owner revokes them', async () => {
    const [ann, cal] = [await server.register('Ann'), await server.register('Cal')];
    const make = (label: string) => ann.call('POST /account/tokens', { body: { label } });
    const { token, ...listing } = await make('Tracker');
    const headers = { authorization: `Bearer ${token}` };
    const asTool = () => server.visitor().call('GET /session', { headers });
    expect(await ann.call('GET /account/tokens')).toEqual([listing]);
    await make('Second');
    await expect(make('Third')).rejects.toThrow('Revoke one first');

    const params = { token: listing.id };
    await expect(cal.call('DELETE /account/tokens/:token', { params })).rejects.toMatchObject({ status: 404 });
    await server.advance(500 * DAY);
    expect((await asTool()).account?.name).toBe('Ann');
    await (await signIn('Ann')).call('DELETE /account/tokens/:token', { params });
    await expect(asTool()).rejects.toThrow('unknown or revoked');
  });

  it('stores no password and no token as it was given', async () => {
    const admin = await server.registerAdmin('Vera');
    const { token } = await admin.call('POST /account/tokens', { body: { label: 'Tool' } });
    const { url } = await admin.call('POST /admin/invitations');
    const { db } = server.service.store;
    const tables = (['accounts', 'sessions', 'links'] as const).map((name) =>
      db.selectFrom(name).selectAll().execute(),
    );
    const stored = JSON.stringify(await Promise.all(tables));
    expect(stored).toContain('Vera');
    for (const secret of [PASSWORD, token, tokenIn(admin.cookie), tokenIn(url)]) expect(stored).not.toContain(secret);
  });

  it('makes one admin by the first-run link, and nobody by merely coming first', async () => {
    expect((await register('Early')).admin).toBe(false);
    const [first, second] = [await firstAdminLink(server.service), await firstAdminLink(server.service)];
    await expect(register('Early', tokenIn(first?.path))).rejects.toThrow('is taken');
    expect((await register('Vera', tokenIn(first?.path))).admin).toBe(true);
    expect((await register('Late', tokenIn(first?.path))).admin).toBe(false);
    expect((await register('Later', tokenIn(second?.path))).admin).toBe(false);
    expect(await firstAdminLink(server.service)).toBeNull();
  });

  it('lets in one person for each fresh invitation, once the admin closes the door', async () => {
    const [admin, ann] = [await server.registerAdmin('Vera'), await server.register('Ann')];
    const closing = { body: { registration: 'invitation' } } as const;
    await expect(ann.call('PUT /admin/site', closing)).rejects.toMatchObject({ status: 403 });
    await expect(server.visitor().call('POST /admin/invitations')).rejects.toMatchObject({ status: 401 });
    await admin.call('PUT /admin/site', closing);
    await expect(register('Cal')).rejects.toThrow('by invitation');

    const invite = async () => tokenIn((await admin.call('POST /admin/invitations')).url);
    const [fresh, stale] = [await invite(), await invite()];
    const outcomes = await Promise.allSettled([register('Cal', fresh), register('Eve', fresh)]);
    expect(outcomes.filter(({ status }) => status === 'fulfilled')).toMatchObject([{ value: { admin: false } }]);
    server.clock.time += 14 * DAY;
    await expect(register('Gus', stale)).rejects.toThrow('expired');
  });
});
