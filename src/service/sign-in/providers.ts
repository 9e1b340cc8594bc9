import * as oauth from 'openid-client';
import * as z from 'zod';
import { Refusal } from '../../protocol/refusal.ts';
import type { Context } from '../context.ts';
import type { Provider } from '../settings.ts';

const PATIENCE_SECONDS = 8;
const LONGEST_NAME = 40;

/** What ties a provider's answer to the request that asked for it. */
export type Challenge = { state: string; verifier: string; nonce: string; returnUrl: string };
export type Identity = { subject: string; name: string };

const DiscordUser = z.object({ id: z.string().min(1), username: z.string(), global_name: z.string().nullish() });

export function providerOf({ settings }: Context, id: string): Provider {
  const provider = settings.providers.find((each) => each.id === id);
  if (!provider) throw new Refusal('not-found', 'This site does not offer that way of signing in. Choose another.');
  return provider;
}

function discordClient({ url, clientId, clientSecret }: Provider): oauth.Configuration {
  const server = {
    issuer: url,
    authorization_endpoint: `${url}/oauth2/authorize`,
    token_endpoint: `${url}/api/v10/oauth2/token`,
  };
  const client = new oauth.Configuration(server, clientId, clientSecret);
  client.timeout = PATIENCE_SECONDS;
  return client;
}

/** In the body where the provider allows it: they disagree on how a Basic header is encoded. */
function secretSent(secret: string): oauth.ClientAuth {
  return (server, ...rest) => {
    const inBody = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    return (inBody ? oauth.ClientSecretPost : oauth.ClientSecretBasic)(secret)(server, ...rest);
  };
}

/** Asked afresh each time, so that a provider that was down, or has moved its endpoints, needs no restart here. */
async function clientOf(provider: Provider): Promise<oauth.Configuration> {
  const { id, url, clientId, clientSecret } = provider;
  // The command takes an http address only on this machine.
  const execute = url.startsWith('http:') ? [oauth.allowInsecureRequests] : [];
  if (id === 'oidc') {
    const options = { execute, timeout: PATIENCE_SECONDS };
    return oauth.discovery(new URL(url), clientId, undefined, secretSent(clientSecret), options);
  }
  const client = discordClient(provider);
  for (const extend of execute) extend(client);
  return client;
}

function refusalOf({ name }: Provider, fault: unknown): Refusal {
  if (fault instanceof oauth.AuthorizationResponseError && fault.error === 'access_denied') {
    return new Refusal('forbidden', `You did not let ${name} sign you in, so nothing has changed.`);
  }
  if (fault instanceof oauth.ResponseBodyError && fault.error === 'invalid_grant') {
    return new Refusal('invalid', `${name} says that this sign-in has been used, or has expired. Start again.`);
  }
  const message = `${name} could not be reached, or did not accept this site's request. Try again, and if it lasts, tell whoever runs this site.`;
  return Object.assign(new Refusal('unavailable', message), { cause: fault });
}

async function asking<Answer>(
  provider: Provider,
  ask: (client: oauth.Configuration) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await ask(await clientOf(provider));
  } catch (fault) {
    throw refusalOf(provider, fault);
  }
}

export function newChallenge(returnUrl: string): Challenge {
  return {
    state: oauth.randomState(),
    verifier: oauth.randomPKCECodeVerifier(),
    nonce: oauth.randomNonce(),
    returnUrl,
  };
}

/** It asks for no email address, and no list of servers. */
export function addressAt(provider: Provider, { state, verifier, nonce, returnUrl }: Challenge): Promise<string> {
  return asking(provider, async (client) => {
    const parameters = {
      ...(provider.id === 'oidc' ? { scope: 'openid profile', nonce } : { scope: 'identify' }),
      redirect_uri: returnUrl,
      state,
      code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    };
    return oauth.buildAuthorizationUrl(client, parameters).href;
  });
}

async function discordIdentity(client: oauth.Configuration, { url }: Provider, token: string): Promise<Identity> {
  const response = await oauth.fetchProtectedResource(client, token, new URL(`${url}/api/v10/users/@me`), 'GET');
  const { id, username, global_name } = DiscordUser.parse(await response.json());
  return { subject: id, name: global_name ?? username };
}

/** A subject is unique only to its issuer, and an operator may change to another. */
async function oidcIdentity(client: oauth.Configuration, claims: oauth.IDToken, token: string): Promise<Identity> {
  const nameIn = (said: Record<string, unknown>): string | undefined =>
    [said.preferred_username, said.nickname, said.name].find((name) => typeof name === 'string');
  const askForName = async (): Promise<string | undefined> =>
    client.serverMetadata().userinfo_endpoint && nameIn(await oauth.fetchUserInfo(client, token, claims.sub));
  return { subject: `${claims.iss} ${claims.sub}`, name: nameIn(claims) ?? (await askForName()) ?? '' };
}

/** Who the provider says has signed in. Its tokens are used once, and not kept. */
export function identityFrom(provider: Provider, challenge: Challenge, query: string): Promise<Identity> {
  return asking(provider, async (client) => {
    const returned = Object.assign(new URL(challenge.returnUrl), { search: query });
    const tokens = await oauth.authorizationCodeGrant(client, returned, {
      expectedState: challenge.state,
      pkceCodeVerifier: challenge.verifier,
      ...(provider.id === 'oidc' && { expectedNonce: challenge.nonce }),
    });
    const claims = provider.id === 'oidc' && tokens.claims();
    const { subject, name } = claims
      ? await oidcIdentity(client, claims, tokens.access_token)
      : await discordIdentity(client, provider, tokens.access_token);
    return { subject, name: name.slice(0, LONGEST_NAME).replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '') };
  });
}
