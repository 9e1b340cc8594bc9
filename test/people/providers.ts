import { generateKeyPairSync, hash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';
import OidcProvider from 'oidc-provider';
import type { Provider } from '../../src/service/settings.ts';
import { Client } from '../support/client.ts';

const CLIENT = { clientId: 'deathpost-site', clientSecret: 'a secret: with+signs' };

/** `allow` registers the sites that people may be sent back to. */
export type StandIn = { settings: Provider; allow(...sites: string[]): void; close(): Promise<void> };

/** Not the provider's own page, which loads a font from another site. */
function loginPage(kept: URLSearchParams): string {
  const fields = [...kept].map(([name, value]) => `<input type="hidden" name="${name}" value="${value}">`);
  return `<!doctype html><link rel="icon" href="data:,"><form>${fields.join('')}<label>Who <input name="who"></label>
    <button>Allow</button><button name="cancel" value="1">Cancel</button></form>`;
}

async function listen(id: Provider['id'], name: string, serve: (url: string, returns: string[]) => RequestListener) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    settings: { id, name, url, ...CLIENT },
    allow(...sites: string[]) {
      const returns = sites.map((site) => `${site}/sign-in/${id}`);
      server.on('request', serve(url, returns));
    },
    async close() {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
}

/** A real OpenID provider, at which anyone is who they say. */
export function startOidc(): Promise<StandIn> {
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });
  return listen('oidc', 'Town Hall', (url, returns) => {
    const provider = new OidcProvider(url, {
      clients: [{ client_id: CLIENT.clientId, client_secret: CLIENT.clientSecret, redirect_uris: returns }],
      jwks: { keys: [key] },
      cookies: { keys: ['a key'] },
      claims: { profile: ['preferred_username'] },
      features: { devInteractions: { enabled: false } },
      pkce: { required: () => true },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId, preferred_username: accountId }) }),
      renderError: (context, { error }) => void Object.assign(context, { body: error }),
    });
    const answer = provider.callback();
    return async (request, response) => {
      const { pathname, searchParams } = new URL(request.url, url);
      if (!pathname.startsWith('/interaction/')) return answer(request, response);
      const accountId = searchParams.get('who');
      if (accountId === null) return response.setHeader('content-type', 'text/html').end(loginPage(searchParams));
      if (searchParams.has('cancel'))
        return provider.interactionFinished(request, response, { error: 'access_denied' });
      const grant = new provider.Grant({ accountId, clientId: CLIENT.clientId });
      grant.addOIDCScope('openid profile');
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      return provider.interactionFinished(request, response, result);
    };
  });
}

/** Discord's OAuth 2 as its documentation has it: no discovery, no ID token, and a user to ask for. */
export function startDiscord(): Promise<StandIn> {
  const codes = new Map<string, URLSearchParams>();
  const tokens = new Map<string, string>();
  return listen('discord', 'Discord', (url, returns) => async (request, response) => {
    const { pathname, searchParams: asked } = new URL(request.url, url);
    const json = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (pathname === '/oauth2/authorize') {
      const expected = { client_id: CLIENT.clientId, response_type: 'code', scope: 'identify' };
      const isKnown = Object.entries(expected).every(([name, value]) => asked.get(name) === value);
      if (!isKnown || !returns.includes(asked.get('redirect_uri'))) return json(400, { error: 'invalid_request' });
      if (!asked.has('who')) return response.setHeader('content-type', 'text/html').end(loginPage(asked));
      const code = randomUUID();
      codes.set(code, asked);
      const result = { ...(asked.has('cancel') ? { error: 'access_denied' } : { code }), state: asked.get('state') };
      return response.writeHead(302, { location: `${asked.get('redirect_uri')}?${new URLSearchParams(result)}` }).end();
    }
    if (pathname === '/api/v10/oauth2/token') {
      const form = Object.fromEntries(new URLSearchParams(await text(request)));
      if (form.client_id !== CLIENT.clientId || form.client_secret !== CLIENT.clientSecret) {
        return json(401, { error: 'invalid_client' });
      }
      const granted = codes.get(form.code);
      codes.delete(form.code);
      const isOwn = granted?.get('code_challenge') === hash('sha256', form.code_verifier, 'base64url');
      if (!isOwn || granted.get('redirect_uri') !== form.redirect_uri) return json(400, { error: 'invalid_grant' });
      const token = randomUUID();
      tokens.set(`Bearer ${token}`, granted.get('who'));
      return json(200, { access_token: token, token_type: 'Bearer', expires_in: 604800, scope: 'identify' });
    }
    const who = pathname === '/api/v10/users/@me' && tokens.get(request.headers.authorization);
    if (!who) return json(401, { message: '401: Unauthorized', code: 0 });
    return json(200, {
      id: BigInt(`0x${hash('sha1', who).slice(0, 15)}`).toString(),
      username: who,
      global_name: null,
    });
  });
}

function keepCookies(jar: Map<string, string>, response: Response): string {
  for (const line of response.headers.getSetCookie()) jar.set(line.split('=')[0], line.split(';')[0]);
  return [...jar.values()].join('; ');
}

/** A browser that keeps several cookies, and can go to a provider and back. */
export class Traveller extends Client {
  readonly #jar = new Map(this.cookie ? [['deathpost', this.cookie]] : []);

  override async send(key, parts) {
    const response = await super.send(key, parts);
    this.cookie = keepCookies(this.#jar, response);
    return response;
  }

  /** Gives the query with which the provider sends the browser back. */
  async visit(provider: string, login: Record<string, string>, body = {}): Promise<string> {
    let url = new URL((await this.call('POST /sign-ins/:provider', { params: { provider }, body })).url);
    const jar = new Map<string, string>();
    let cookie = '';
    while (url.origin !== this.url) {
      const response = await fetch(url, { redirect: 'manual', headers: { cookie } });
      cookie = keepCookies(jar, response);
      if (response.status >= 400) throw new Error(await response.text());
      const next = response.headers.get('location');
      url = new URL(next ?? `?${new URLSearchParams([...url.searchParams, ...Object.entries(login)])}`, url);
    }
    return url.search;
  }

  handOver(provider: string, query: string) {
    return this.call('POST /sign-ins/:provider/return', { params: { provider }, body: { query } });
  }

  async through(provider: string, who: string, body = {}) {
    const query = await this.visit(provider, { who }, body);
    const state = new URLSearchParams(query).get('state');
    const register = (name: string) =>
      this.call('POST /sign-ins/:provider/account', { params: { provider }, body: { state, name } });
    return { ...(await this.handOver(provider, query)), register, query };
  }

  async name(): Promise<string | undefined> {
    return (await this.call('GET /session')).account?.name;
  }
}
