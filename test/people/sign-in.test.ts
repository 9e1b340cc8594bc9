import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../src/service/context.ts';
import { onEachDatabase } from '../support/database.ts';
import { ENTROPY } from '../support/game.ts';
import { PASSWORD, type Person, startTestServer, type TestServer } from '../support/server.ts';
import { moderate, refusal } from './moderating.ts';
import { type StandIn, startDiscord, startOidc, Traveller } from './providers.ts';

onEachDatabase('Signing in through a provider', (flavour) => {
  let server: TestServer;
  let standIns: StandIn[];
  let admin: Person;
  const browser = (person?: Person) => new Traveller(server.url, person?.cookie);
  const unlink = (who: Traveller, provider: string, password = '') =>
    who.call('POST /account/sign-ins/:provider/removal', { params: { provider }, body: { password } });

  beforeAll(async () => {
    standIns = [await startDiscord(), await startOidc()];
    server = await startTestServer({ flavour, settings: { providers: standIns.map(({ settings }) => settings) } });
    for (const standIn of standIns) standIn.allow(server.url);
    admin = await server.registerAdmin('Vera');
  });
  afterAll(() => Promise.all([server, ...standIns].map((each) => each.close())));

  describe.each(['oidc', 'discord'])('%s', (provider) => {
    test('a newcomer chooses a name that passes the rules, and is known the next time', async () => {
      const first = browser();
      const { register, query, ...returned } = await first.through(provider, 'Vera', { next: '/new' });
      expect(returned).toEqual({ outcome: 'needs-name', name: 'Vera', next: '/new' });
      expect(await first.name()).toBeUndefined();
      await expect(register('Vera')).rejects.toMatchObject(refusal(409, 'is taken'));
      await expect(register('Vеra')).rejects.toMatchObject(refusal(409, 'very like it'));
      await expect(register('No lynch')).rejects.toMatchObject(refusal(400, 'meaning of its own'));
      // A reload of the page.
      expect((await first.handOver(provider, query)).outcome).toBe('needs-name');
      const name = `Vera of ${provider}`;
      expect(await register(name)).toMatchObject({ name, guest: false, admin: false });
      await expect(register('A second')).rejects.toMatchObject(refusal(400, 'Start again'));

      const second = browser();
      expect((await second.through(provider, 'Vera')).outcome).toBe('signed-in');
      expect(await second.name()).toBe(name);
      await expect(browser().call('POST /session', { body: { name, password: '' } })).rejects.toMatchObject(
        refusal(400),
      );
    });

    test('a return is good once, in the browser that set out, in any tab, and for half an hour', async () => {
      const own = browser();
      await (await own.through(provider, 'tabs')).register(`Tabs of ${provider}`);
      const queries = [];
      for (let tab = 0; tab < 3; tab++) queries.push(await own.visit(provider, { who: 'tabs' }));
      await expect(browser().handOver(provider, queries[0])).rejects.toMatchObject(refusal(400, 'another browser'));
      for (const query of queries.slice(0, 2)) expect((await own.handOver(provider, query)).outcome).toBe('signed-in');
      await expect(own.handOver(provider, queries[0])).rejects.toMatchObject(refusal(400, 'has been used'));
      const damaged = queries[2].replace('code=', 'code=x');
      await expect(own.handOver(provider, damaged)).rejects.toMatchObject(refusal(400, 'says that this sign-in'));
      server.clock.time += 30 * MINUTE;
      await expect(own.handOver(provider, queries[2])).rejects.toMatchObject(refusal(400, 'expired'));
      const cancelled = await own.visit(provider, { who: '', cancel: '1' });
      await expect(own.handOver(provider, cancelled)).rejects.toMatchObject(refusal(403, 'did not let'));
    });

    test('linking and unlinking take the password, and one identity opens one account', async () => {
      const [ann, bob] = [await server.register(`Ann ${provider}`), await server.register(`Bob ${provider}`)].map(
        browser,
      );
      const link = { link: { password: PASSWORD } };
      await expect(ann.through(provider, 'ann', { link: { password: 'wrong' } })).rejects.toMatchObject(refusal(400));
      await expect(browser().through(provider, 'ann', link)).rejects.toMatchObject(refusal(401));
      expect((await ann.through(provider, 'ann', link)).outcome).toBe('linked');
      await expect(bob.through(provider, 'ann', link)).rejects.toMatchObject(refusal(409, 'another account'));
      expect(await ann.call('GET /account/sign-ins')).toEqual({
        password: true,
        linked: [{ provider, name: 'ann' }],
        confirmedUntil: null,
      });
      expect((await browser().through(provider, 'ann')).outcome).toBe('signed-in');
      await expect(unlink(ann, provider, 'wrong')).rejects.toMatchObject(refusal(400));
      await unlink(ann, provider, PASSWORD);
      expect((await browser().through(provider, 'ann')).outcome).toBe('needs-name');

      const query = await bob.visit(provider, { who: 'bob' }, link);
      await bob.call('DELETE /session');
      await expect(bob.handOver(provider, query)).rejects.toMatchObject(refusal(400, 'Start again'));
    });
  });

  test('without a password, a fresh sign-in stands in for one, and the last way in stays', async () => {
    const cal = browser();
    await (await cal.through('discord', 'cal')).register('Cal');
    await expect(unlink(cal, 'discord')).rejects.toMatchObject(refusal(409, 'only way'));
    const { token } = await cal.call('POST /account/tokens', { body: { label: 'A script' } });
    const setPassword = (headers = {}) =>
      cal.call('PUT /account/password', { body: { current: '', password: PASSWORD }, headers });
    await expect(setPassword({ authorization: `Bearer ${token}` })).rejects.toMatchObject(
      refusal(403, 'sign in again'),
    );
    server.clock.time += 10 * MINUTE;
    await expect(setPassword()).rejects.toMatchObject(refusal(403, 'sign in again'));
    await expect(cal.call('POST /account/deletion', { body: { password: '' } })).rejects.toMatchObject(refusal(403));
    await cal.through('discord', 'cal');
    await setPassword();
    await unlink(cal, 'discord', PASSWORD);
    await browser().call('POST /session', { body: { name: 'Cal', password: PASSWORD } });
  });

  test('a ban bars this door too; recovery and deletion unlink', async () => {
    const dee = browser();
    await (await dee.through('oidc', 'dee')).register('Dee');
    await moderate(admin, { action: 'ban', name: 'Dee' });
    await expect(dee.through('oidc', 'dee')).rejects.toMatchObject(refusal(403, 'banned this account. Reason: Spam'));
    await moderate(admin, { action: 'reinstate', name: 'Dee' });
    const { url } = await admin.call('POST /admin/recovery-links', { body: { name: 'Dee' } });
    await dee.call('POST /recovery', { body: { token: url.split('=')[1], password: PASSWORD } });
    const again = browser();
    await (await again.through('oidc', 'dee')).register('Dee again');
    await again.call('POST /account/deletion', { body: { password: '' } });
    expect((await browser().through('oidc', 'dee')).outcome).toBe('needs-name');
  });

  test('an invitation is needed where registration is by one, and a guest keeps their games', async () => {
    await admin.call('PUT /admin/site', { body: { registration: 'invitation' } });
    const eve = browser();
    const { id } = await eve.call('POST /practice', { body: { rules: 'classic', entropy: ENTROPY } });
    await expect(eve.through('discord', 'eve')).rejects.toMatchObject(refusal(403, 'by invitation'));
    const invitation = (await admin.call('POST /admin/invitations')).url.split('=')[1];
    await (await eve.through('discord', 'eve', { invitation })).register('Eve');
    expect((await eve.call('GET /games')).yours).toMatchObject([{ id }]);
    await expect(browser().through('discord', 'flo', { invitation })).rejects.toMatchObject(
      refusal(403, 'has been used'),
    );
  });
});

test('a wrong secret, or a provider that is away, is named as such, and the log holds no secret', async () => {
  const [discord, oidc] = [await startDiscord(), await startOidc()];
  await oidc.close();
  const providers = [{ ...discord.settings, clientSecret: 'hush' }, oidc.settings];
  const server = await startTestServer({ settings: { providers }, quiet: true });
  onTestFinished(() => Promise.all([server.close(), discord.close()]));
  discord.allow(server.url);
  const ann = new Traveller(server.url);
  await expect(ann.through('discord', 'ann')).rejects.toMatchObject(
    refusal(503, 'Discord could not be reached, or did not'),
  );
  await expect(ann.through('oidc', 'ann')).rejects.toMatchObject(refusal(503, 'Town Hall could not be reached'));
  expect(server.log).toHaveLength(2);
  expect(server.log.join() + JSON.stringify(await ann.call('GET /session'))).not.toContain('hush');
});
