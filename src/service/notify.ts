import type { NotificationKind, Preferences } from '../protocol/api/notifications.ts';
import {
  alreadyTold,
  insertRows,
  type OutboxRow,
  type Recipient,
  recipients,
  subscriptionsOf,
} from '../store/notifications.ts';
import type { Tx } from '../store/transaction.ts';
import { MINUTE } from './context.ts';
import { newId } from './tokens.ts';

export type News = {
  accounts: readonly string[];
  kind: NotificationKind;
  game: { id: string; title: string };
  /** Never a role, an order, a result or what was said in private. */
  text: string;
  /** The page of the app that it leads to. */
  path: string;
  time: number;
  /** When the game's open phase ends, if its clock is running. */
  deadline?: number | null;
};

const DEFAULT_PREFERENCES: Preferences = {
  phase: { app: true, push: true, email: true },
  deadline: { app: true, push: true, email: true },
  prod: { app: true, push: true, email: true },
  mention: { app: true, push: true, email: false },
  room: { app: true, push: true, email: false },
  host: { app: true, push: true, email: true },
};

/** A busy room tells each member once in this time, unless they have looked. */
const ROOM_QUIET = 15 * MINUTE;

export function preferencesOf({ preferences }: Pick<Recipient, 'preferences'>): Preferences {
  return { ...DEFAULT_PREFERENCES, ...JSON.parse(preferences ?? '{}') };
}

/**
 * What a lock screen or an inbox shows. That someone has a room, or an order to give, is itself a secret, so
 * every kind that can have a private cause reads alike there and leads to the same page.
 */
function outwardForm({ kind, game, text, path }: News): Pick<OutboxRow, 'title' | 'body' | 'path'> {
  if (kind === 'phase' || kind === 'prod') return { title: game.title, body: text, path };
  return { title: game.title, body: 'Something is waiting for you in this game.', path: `/games/${game.id}` };
}

/**
 * A reminder is no use after its deadline. A push service sees how long each push keeps, so there all kinds end with
 * the phase alike, and the news of the next phase takes their place.
 */
function expiryOf({ kind, time, deadline = null }: News, channel: OutboxRow['channel']): number | null {
  if (kind === 'deadline') return deadline;
  return channel === 'push' && deadline !== null && deadline > time ? deadline : null;
}

/** Tells people of something, each as they have chosen. Nothing is sent unless the transaction commits. */
export async function notify({ db }: Tx, news: News): Promise<void> {
  const { accounts, kind, text, path, time } = news;
  if (accounts.length === 0) return;
  const notification = { kind, game: news.game.id, text, path, time, read: 0 };
  const told = kind === 'room' ? await alreadyTold(db, accounts, notification, time - ROOM_QUIET) : [];
  const people = (await recipients(db, accounts))
    .filter(({ id }) => !told.includes(id))
    .map((person) => ({ ...person, wants: preferencesOf(person)[kind] }));
  const listings = people.map(({ id, wants }) => ({ ...notification, id: newId(), account: id, listed: +wants.app }));
  await insertRows(db, 'notifications', listings);

  const browsers = await subscriptionsOf(db, accounts);
  const outgoing = (account: string, channel: OutboxRow['channel'], target: string): OutboxRow => {
    return {
      id: newId(),
      account,
      channel,
      target,
      ...outwardForm(news),
      attempts: 0,
      due: time,
      expires: expiryOf(news, channel),
    };
  };
  const deliveries = people.flatMap(({ id, email, emailUnconfirmed, wants }) => [
    ...(wants.email && email && !emailUnconfirmed ? [outgoing(id, 'email', email)] : []),
    ...browsers
      .filter(({ account }) => wants.push && account === id)
      .map(({ endpoint }) => outgoing(id, 'push', endpoint)),
  ]);
  await insertRows(db, 'outbox', deliveries);
}
