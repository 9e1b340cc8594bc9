import { afterEach, beforeEach, expect, it } from 'vitest';
import { admitGuest } from '../../src/service/accounts.ts';
import { DAY } from '../../src/service/context.ts';
import { Client } from '../support/client.ts';
import { onEachDatabase } from '../support/database.ts';
import { ENTROPY } from '../support/game.ts';
import { type Mailbox, startMailbox } from '../support/mail.ts';
import { PASSWORD, type Person, startTestServer, type TestServer } from '../support/server.ts';

const NEW_PASSWORD = 'another long password';
const ADDRESS = 'ann@players.invalid';

const isSignedIn = async (client: Client) => (await client.call('GET /session')).account !== null;
const tokenIn = (text = '') => /=([\w-]{43})/.exec(text)?.[1] ?? 'missing';

onEachDatabase('account care', (flavour) => {
  let mailbox: Mailbox;
  let server: TestServer;
  let ann: Person;

  beforeEach(async () => {
    mailbox = await startMailbox();
    server = await startTestServer({ flavour, settings: mailbox.settings });
    ann = await server.register('Ann');
  });
  afterEach(() => Promise.all([server.close(), mailbox.close()]));

  async function signIn(password: string) {
    const client = server.visitor();
    await client.call('POST /session', { body: { name: 'Ann', password } });
    return client;
  }

  async function toolOf(person: Person) {
    const { token } = await person.call('POST /account/tokens', { body: { label: 'Tool' } });
    return () => server.visitor().call('GET /notifications', { headers: { authorization: `Bearer ${token}` } });
  }

  const setEmail = (email: string | null, password = PASSWORD) =>
    ann.call('PUT /account/email', { body: { email, password } });
  async function confirmEmail(email: string) {
    await setEmail(email);
    await server.tick();
    await ann.call('POST /email/confirmation', { body: { token: tokenIn(mailbox.letters.pop()?.body) } });
  }
  const askForMail = (name: string) => server.visitor().call('POST /recovery/requests', { body: { name } });
  const recover = (token: string, client = server.visitor()) =>
    client.call('POST /recovery', { body: { token, password: NEW_PASSWORD } });

  it('changes the password only on the current one, and shuts every other device and tool out', async () => {
    const [phone, tool] = [await signIn(PASSWORD), await toolOf(ann)];
    const change = (current: string) =>
      ann.call('PUT /account/password', { body: { current, password: NEW_PASSWORD } });
    await expect(change('a guess')).rejects.toThrow('not your current password');
    expect(await isSignedIn(phone)).toBe(true);
    await change(PASSWORD);
    expect([await isSignedIn(ann), await isSignedIn(phone)]).toEqual([true, false]);
    await expect(tool()).rejects.toMatchObject({ status: 401 });
    await expect(signIn(PASSWORD)).rejects.toThrow('do not match');
    await signIn(NEW_PASSWORD);
  });

  it('signs out everywhere, and nobody else', async () => {
    const [phone, tool, cal] = [await signIn(PASSWORD), await toolOf(ann), await server.register('Cal')];
    await ann.call('DELETE /account/sessions');
    expect(await Promise.all([ann, phone, cal].map(isSignedIn))).toEqual([false, false, true]);
    await expect(tool()).rejects.toMatchObject({ status: 401 });
  });

  it("recovers by the admin's link, once and within a day, which voids its other links and sessions", async () => {
    const admin = await server.registerAdmin('Vera');
    const link = async (by = admin) =>
      tokenIn((await by.call('POST /admin/recovery-links', { body: { name: 'ann' } })).url);
    await expect(link(ann)).rejects.toMatchObject({ status: 403 });
    const stale = await link();
    server.clock.time += DAY;
    await expect(recover(stale)).rejects.toThrow('expired');

    const [used, spare, owner] = [await link(), await link(), server.visitor()];
    expect((await recover(used, owner)).id).toBe(ann.account.id);
    expect([await isSignedIn(owner), await isSignedIn(ann)]).toEqual([true, false]);
    for (const token of [used, spare]) await expect(recover(token)).rejects.toThrow('been used');
    await signIn(NEW_PASSWORD);
  });

  it('takes no invitation for a recovery link, nor the reverse, and wastes neither', async () => {
    const admin = await server.registerAdmin('Vera');
    const invitation = tokenIn((await admin.call('POST /admin/invitations')).url);
    const recovery = tokenIn((await admin.call('POST /admin/recovery-links', { body: { name: 'Ann' } })).url);
    const register = (invitation: string) =>
      server.visitor().call('POST /accounts', { body: { name: 'Cal', password: PASSWORD, invitation } });
    await expect(recover(invitation)).rejects.toMatchObject({ status: 403 });
    await expect(register(recovery)).rejects.toMatchObject({ status: 403 });
    await Promise.all([recover(recovery), register(invitation)]);
  });

  it('recovers by mail, answering alike whether or not there is an address', async () => {
    await server.register('Cal');
    await expect(setEmail(ADDRESS, 'a guess')).rejects.toThrow('not your current password');
    await confirmEmail(ADDRESS);
    expect(await Promise.all(['Ann', 'Cal', 'Nemo'].map(askForMail))).toEqual(Array(3).fill({ done: true }));
    await server.tick();
    expect(mailbox.letters).toMatchObject([
      { recipients: [ADDRESS], body: expect.stringContaining('https://deathpost.invalid/recover?token=') },
    ]);
    expect((await recover(tokenIn(mailbox.letters[0]?.body))).name).toBe('Ann');
  });

  it('recovers by the address, however it is typed', async () => {
    await confirmEmail('Ann.Lee.With.A.Long.Address@Mail.Players.invalid');
    await askForMail(' ann.lee.with.a.long.address@mail.players.INVALID ');
    await server.tick();
    expect((await recover(tokenIn(mailbox.letters[0]?.body))).name).toBe('Ann');
  });

  it('sweeps a guest a day old, unless they have a game or an API token', async () => {
    const guest = async () => new Client(server.url, `deathpost=${(await admitGuest(server.service, 'Guest')).token}`);
    const [idle, playing, scripted] = [await guest(), await guest(), await guest()];
    await scripted.call('POST /account/tokens', { body: { label: 'Tool' } });
    const remaining = () => Promise.all([idle, playing, scripted, ann].map(isSignedIn));
    await server.advance(DAY - 1);
    expect(await remaining()).toEqual([true, true, true, true]);
    await playing.call('POST /practice', { body: { rules: 'classic', entropy: ENTROPY } });
    await server.advance(2);
    expect(await remaining()).toEqual([false, true, true, true]);
    await server.advance(DAY);
    expect(await remaining()).toEqual([false, false, true, true]);
    expect(await server.service.store.db.selectFrom('accounts').select('id').execute()).toHaveLength(2);
  });

  it('trusts an old address with nothing once it is changed', async () => {
    await confirmEmail(ADDRESS);
    await askForMail('Ann');
    await server.tick();
    await askForMail('Ann');
    await confirmEmail('new@players.invalid');
    expect(mailbox.letters).toHaveLength(1);
    await expect(recover(tokenIn(mailbox.letters[0]?.body))).rejects.toMatchObject({ status: 403 });
  });

  it('deletes an account on its password, keeping nothing personal and freeing the name', async () => {
    await confirmEmail(ADDRESS);
    await askForMail('Ann');
    const tool = await toolOf(ann);
    await expect(ann.call('POST /account/deletion', { body: { password: '' } })).rejects.toThrow('not your current');
    await ann.call('POST /account/deletion', { body: { password: PASSWORD } });
    await server.tick();
    expect(mailbox.letters).toEqual([]);
    await expect(tool()).rejects.toMatchObject({ status: 401 });
    await expect(signIn(PASSWORD)).rejects.toThrow('do not match');
    expect(await server.service.store.db.selectFrom('accounts').selectAll().execute()).toMatchObject([
      { name: '', nameKey: null, password: null, email: null },
    ]);
    expect((await server.register('Ann')).account.id).not.toBe(ann.account.id);
  });

  it('lets a guest register into the same account, with a new cookie', async () => {
    const { account, token } = await admitGuest(server.service, 'Guest');
    const guest = new Client(server.url, `deathpost=${token}`);
    const registered = await guest.call('POST /accounts', { body: { name: 'Gus', password: PASSWORD } });
    expect(registered).toMatchObject({ id: account.id, name: 'Gus', guest: false });
    expect(await isSignedIn(new Client(server.url, `deathpost=${token}`))).toBe(false);
  });
});
