import { generateVAPIDKeys } from 'web-push';
import type * as z from 'zod';
import type { Site } from '../protocol/api/accounts.ts';
import { setSiteValue, siteValue } from '../store/accounts.ts';
import type { Db } from '../store/database.ts';
import type { Context } from './context.ts';

type SiteFacts = z.infer<typeof Site>;
type PushKeys = { publicKey: string; privateKey: string };

export async function registrationOf(db: Db): Promise<SiteFacts['registration']> {
  return (await siteValue(db, 'registration')) === 'invitation' ? 'invitation' : 'open';
}

/** Made once for all nodes. */
export async function siteKey(
  { store }: Context,
  name: 'push-keys' | 'unsubscribe-key',
  make: () => string,
): Promise<string> {
  const stored = await siteValue(store.db, name);
  if (stored) return stored;
  return store.write(async (tx) => {
    await tx.lock(name);
    const key = (await siteValue(tx.db, name)) ?? make();
    await setSiteValue(tx.db, name, key);
    return key;
  });
}

/** A browser's subscription is tied to the public key. */
export async function pushKeys(context: Context): Promise<PushKeys> {
  return JSON.parse(await siteKey(context, 'push-keys', () => JSON.stringify(generateVAPIDKeys())));
}

export async function describeSite(context: Context): Promise<SiteFacts> {
  return {
    registration: await registrationOf(context.store.db),
    email: context.settings.mail !== null,
    pushKey: (await pushKeys(context)).publicKey,
  };
}

export async function setRegistration(context: Context, registration: SiteFacts['registration']): Promise<SiteFacts> {
  await context.store.write((tx) => setSiteValue(tx.db, 'registration', registration));
  return describeSite(context);
}
