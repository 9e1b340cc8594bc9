import { afterEach, describe, expect, it } from 'vitest';
import type { SettingsDraft } from '../../src/service/settings.ts';
import { PASSWORD, startTestServer, type TestServer } from '../support/server.ts';

const SITE = 'https://deathpost.invalid';
const ANN = { name: 'Ann', password: PASSWORD };

let server: TestServer;
afterEach(() => server.close());

async function start(settings?: SettingsDraft) {
  server = await startTestServer({ settings, quiet: true });
  return server.register('Ann');
}

describe('a write from another site', () => {
  it('is refused, and changes nothing', async () => {
    const ann = await start();
    const strangers: Record<string, string>[] = [
      { 'sec-fetch-site': 'cross-site' },
      { 'sec-fetch-site': 'same-site' },
      { origin: 'https://elsewhere.invalid' },
      { origin: 'null' },
    ];
    for (const headers of strangers) {
      await expect(ann.call('DELETE /account/sessions', { headers })).rejects.toThrow('from another site');
      await expect(server.visitor().call('POST /session', { headers, body: ANN })).rejects.toThrow('from another site');
    }
    await ann.call('POST /notifications/read', { headers: { 'sec-fetch-site': 'same-origin' } });
    await ann.call('POST /notifications/read', { headers: { origin: server.url } });
  });

  it('cannot come as a form, and its page may read no answer', async () => {
    const ann = await start();
    const form = ann.call('POST /session', { headers: { 'content-type': 'text/plain' }, body: ANN });
    await expect(form).rejects.toThrow('Send the body as JSON');
    const { headers } = await ann.send('GET /session', { headers: { origin: 'https://elsewhere.invalid' } });
    expect(headers.get('access-control-allow-origin')).toBeNull();
    expect(headers.get('cross-origin-resource-policy')).toBe('same-origin');
    expect(headers.get('cache-control')).toBe('no-store');
  });
});

describe('headers', () => {
  const signIn = async (headers = {}) => (await server.visitor().send('POST /session', { body: ANN, headers })).headers;
  const cookieFlags = (headers: Headers) => headers.get('set-cookie')?.split('; ').slice(2).toSorted();

  it('keep the cookie from scripts and other sites, and work over plain http', async () => {
    await start();
    const headers = await signIn({ 'x-forwarded-proto': 'https' });
    expect(cookieFlags(headers)).toEqual(['HttpOnly', 'Path=/', 'SameSite=Lax']);
    expect(headers.get('strict-transport-security')).toBeNull();
  });

  it('forbid inline script, foreign content and framing, on pages, streams and failures alike', async () => {
    const ann = await start();
    const { id } = await ann.call('POST /games', { body: { setup: { rules: 'classic' }, hosting: { title: 'Open' } } });
    for (const path of ['/', '/games/any', '/api/v1/session', '/api/v1/nowhere', `/api/v1/games/${id}/events`]) {
      const { headers, body } = await fetch(server.url + path);
      await body.cancel();
      if (path.endsWith('events')) expect(headers.get('content-type')).toMatch('text/event-stream');
      const policy = headers.get('content-security-policy');
      expect(policy, path).toMatch(/default-src 'self';.*frame-ancestors 'none'/);
      expect(policy).not.toMatch(/unsafe|http|\*/);
      expect([headers.get('x-content-type-options'), headers.get('referrer-policy')]).toEqual([
        'nosniff',
        'same-origin',
      ]);
    }
  });

  it('behind a TLS proxy, mark the cookie Secure and make links to the public address alone', async () => {
    await start({ publicUrl: SITE, trustProxy: ['loopback'] });
    const headers = await signIn({ origin: SITE, authorization: 'Basic cHJveHk6cGFzcw==' });
    expect(cookieFlags(headers)).toContain('Secure');
    expect(headers.get('strict-transport-security')).toMatch(/^max-age=\d+$/);
    const admin = await server.registerAdmin('Vera');
    const link = await admin.call('POST /admin/invitations', { headers: { 'x-forwarded-host': 'elsewhere.invalid' } });
    expect(new URL(link.url).origin).toBe(SITE);
  });

  it('follow a trusted proxy when no public address is set', async () => {
    await start({ trustProxy: ['loopback'] });
    const forwarded = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'deathpost.invalid', origin: SITE };
    expect(cookieFlags(await signIn(forwarded))).toContain('Secure');
  });
});

describe('bad input', () => {
  it('is answered with its cause', async () => {
    await start();
    const causes = {
      '{"name": "Cal"': 'not valid JSON',
      '{"__proto__": {"admin": true}}': 'not valid JSON',
      '': "The request's body is missing.",
      '[]': 'must be a JSON object',
      '{"name": 7}': 'The name must be text. The password is missing.',
      '{"name": " ", "password": "short"}': 'The name cannot be empty. The password must have at least 8 characters.',
      [`${'['.repeat(100_000)}${']'.repeat(100_000)}`]: 'must be a JSON object',
    };
    for (const [body, cause] of Object.entries(causes)) {
      const headers = { 'content-type': 'application/json' };
      const response = await fetch(`${server.url}/api/v1/accounts`, { method: 'POST', headers, body });
      expect(await response.json()).toMatchObject({ code: 'invalid', message: expect.stringContaining(cause) });
      expect(response.status).toBe(400);
    }
    for (const path of ['/%', '/%00', '/assets/%ff', `/api/v1/calendars/${'x'.repeat(500)}`]) {
      const response = await fetch(server.url + path);
      expect(await response.json(), path).toEqual({ code: expect.any(String), message: expect.any(String) });
      expect([400, 404]).toContain(response.status);
    }
    expect(server.log).toEqual([]);
  });
});

describe('the log', () => {
  it("has a fault's route and place, once, and nothing that was sent or stored", async () => {
    const ann = await start();
    const damage = { preferences: 'Ann is Mafia' };
    await server.service.store.write(({ db }) => db.updateTable('accounts').set(damage).execute());
    for (const _ of [1, 2]) {
      const response = await fetch(`${server.url}/api/v1/notifications/preferences?invitation=hush`, {
        headers: { cookie: ann.cookie },
      });
      expect(response.status).toBe(500);
      expect(await response.text()).not.toMatch(/Mafia|\.ts/);
    }
    expect(server.log.map((line) => JSON.parse(line))).toEqual([
      {
        time: expect.any(String),
        event: 'request failed',
        route: 'GET /api/v1/notifications/preferences',
        error: 'SyntaxError',
        stack: expect.stringContaining('preferencesOf'),
      },
    ]);
    for (const secret of ['Mafia', 'hush', ann.cookie.split('=')[1]]) expect(server.log[0]).not.toContain(secret);
  });
});
