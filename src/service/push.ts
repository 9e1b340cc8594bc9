import { encrypt, getVapidHeaders } from 'web-push';
import { Refusal } from '../protocol/refusal.ts';
import {
  deleteSubscription,
  type OutboxRow,
  type PushSubscriptionRow,
  saveSubscription,
  subscriptionsOf,
} from '../store/notifications.ts';
import type { Context } from './context.ts';
import type { Courier } from './outbox.ts';
import { plainLine } from './plain-text.ts';
import type { Session } from './sessions.ts';
import { pushKeys } from './site.ts';

/** The push services of Chrome, Firefox, Safari and Edge. */
const KNOWN_ORIGINS =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|[\w.-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;
const ENCODING = 'aes128gcm';
const KEPT_SECONDS = 86_400;
const TIMEOUT_MS = 10_000;
/** A push service carries 4096 bytes. */
const LONGEST_BODY = 500;

type Keys = Pick<PushSubscriptionRow, 'p256dh' | 'auth'>;

/** Any account can name an endpoint, so without this the server would post wherever it was told to. */
export function isPushService(endpoint: string, listedOrigins: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, href } = new URL(endpoint);
  return href.startsWith(`${origin}/`) && (KNOWN_ORIGINS.test(origin) || listedOrigins.includes(origin));
}

function sealed({ p256dh, auth }: Keys, text: string): Buffer {
  return encrypt(p256dh, auth, text, ENCODING).cipherText;
}

export async function subscribeToPush(context: Context, session: Session, endpoint: string, keys: Keys): Promise<void> {
  const { store, settings, clock } = context;
  const { account } = session;
  if (!isPushService(endpoint, settings.pushOrigins)) {
    const mend = 'The admin can allow it with --push-origins.';
    throw new Refusal('invalid', `This server does not send to your browser's push service. ${mend}`);
  }
  try {
    sealed(keys, 'A trial of the keys');
  } catch {
    throw new Refusal('invalid', "These are not a push subscription's keys. Turn push off and on again.");
  }
  await store.write(async ({ db }) => {
    const others = (await subscriptionsOf(db, [account.id])).filter((other) => other.endpoint !== endpoint);
    for (const old of others.toReversed().slice(settings.limits.pushSubscriptionsPerAccount - 1)) {
      await deleteSubscription(db, account.id, old.endpoint);
    }
    await saveSubscription(db, { endpoint, account: account.id, session: session.id, ...keys, created: clock.now() });
  });
}

export function unsubscribeFromPush({ store }: Context, account: string, endpoint: string): Promise<void> {
  return store.write((tx) => deleteSubscription(tx.db, account, endpoint));
}

async function authorization(context: Context, endpoint: string): Promise<string> {
  const { publicKey, privateKey } = await pushKeys(context);
  const { publicUrl } = context.settings;
  const contact = publicUrl?.startsWith('https:') ? publicUrl : 'mailto:deathpost@example.org';
  return getVapidHeaders(new URL(endpoint).origin, contact, publicKey, privateKey, ENCODING).Authorization;
}

/** A phone that saves its battery wakes only for high urgency, which is kept for games with a clock running. */
function timing(expires: number | null, now: number): { ttl: string; urgency: string } {
  if (expires === null) return { ttl: String(KEPT_SECONDS), urgency: 'normal' };
  const seconds = Math.max(0, Math.floor((expires - now) / 1000));
  return { ttl: String(Math.min(seconds, KEPT_SECONDS)), urgency: 'high' };
}

async function push(context: Context, { account, target, title, body, path, expires }: OutboxRow): Promise<void> {
  const browser = (await subscriptionsOf(context.store.db, [account])).find(({ endpoint }) => endpoint === target);
  if (!browser || !isPushService(target, context.settings.pushOrigins)) return;
  const response = await fetch(target, {
    method: 'POST',
    headers: {
      authorization: await authorization(context, target),
      'content-encoding': ENCODING,
      'content-type': 'application/octet-stream',
      ...timing(expires, context.clock.now()),
    },
    body: sealed(
      browser,
      JSON.stringify({ title: plainLine(title), body: plainLine(body).slice(0, LONGEST_BODY), path }),
    ),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  await response.body?.cancel();
  const { ok, status } = response;
  if (ok) return;
  if (status === 404 || status === 410) return unsubscribeFromPush(context, account, target);
  const fault = Object.assign(new Error('The push service refused.'), { code: `HTTP ${status}` });
  if (status === 408 || status === 429 || status >= 500) throw fault;
  context.log.fault('push refused', fault);
}

export const newsByPush: Courier = { channel: 'push', atOnce: 25, send: push };
