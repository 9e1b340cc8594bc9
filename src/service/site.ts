import { generateVAPIDKeys } from 'web-push';
import type { Site } from '../protocol/api/accounts.ts';
import type { Checked } from '../protocol/api/index.ts';
import { DEFAULT_SITE_NAME } from '../protocol/api/limits.ts';
import type { SitePages } from '../protocol/api/people.ts';
import { setSiteValue, siteValue, siteValues } from '../store/accounts.ts';
import type { Db } from '../store/database.ts';
import type { Context } from './context.ts';
import { plainLine } from './names.ts';
import { storable } from './storable.ts';

type PushKeys = { publicKey: string; privateKey: string };

export async function registrationOf(db: Db): Promise<Site['registration']> {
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

export async function hostsAllowed(db: Db): Promise<Site['hosts']> {
  return (await siteValue(db, 'hosts')) === 'approved' ? 'approved' : 'anyone';
}

export async function siteName(db: Db): Promise<string> {
  return (await siteValue(db, 'name')) || DEFAULT_SITE_NAME;
}

export async function describeSite(context: Context): Promise<Site> {
  const { store, settings } = context;
  const { name, front, rules } = await siteValues(store.db);
  return {
    registration: await registrationOf(store.db),
    email: settings.mail !== null,
    pushKey: (await pushKeys(context)).publicKey,
    name: name || DEFAULT_SITE_NAME,
    hasFront: Boolean(front),
    hasRules: Boolean(rules),
    hosts: await hostsAllowed(store.db),
    providers: settings.providers.map(({ id, name }) => ({ id, name })),
  };
}

export async function readPages({ store: { db } }: Context): Promise<SitePages> {
  return { front: (await siteValue(db, 'front')) ?? '', rules: (await siteValue(db, 'rules')) ?? '' };
}

export function savePages({ store }: Context, form: Checked<'PUT /admin/pages', 'body'>): Promise<void> {
  return store.write(async ({ db }) => {
    if (form.name !== undefined) await setSiteValue(db, 'name', plainLine(form.name, 'A name'));
    for (const page of ['front', 'rules'] as const) {
      if (form[page] !== undefined) await setSiteValue(db, page, storable(form[page]));
    }
  });
}

export async function setRegistration(context: Context, registration: Site['registration']): Promise<Site> {
  await context.store.write((tx) => setSiteValue(tx.db, 'registration', registration));
  return describeSite(context);
}
