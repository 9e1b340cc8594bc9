import type { Courier } from '../../protocol/api/couriers.ts';
import type { Checked } from '../../protocol/api/index.ts';
import { Refusal } from '../../protocol/refusal.ts';
import {
  allCouriers,
  type CourierRow,
  carriedGames,
  courierBy,
  insertCourier,
  updateCourier,
} from '../../store/couriers.ts';
import { type Context, isoTime } from '../context.ts';
import { changeGame } from '../games/writing/change-game.ts';
import { newId, newToken, tokenHash } from '../tokens.ts';
import type { Carrier } from './state.ts';

export type { CourierRow };

const TOKEN_PREFIX = 'courier_';

function shown({ id, label, platform, created, hash }: CourierRow): Courier {
  return { id, label, platform, created: isoTime(created), revoked: hash === null };
}

export async function findCourier({ store }: Context, token: string): Promise<CourierRow | null> {
  return (token.startsWith(TOKEN_PREFIX) && (await courierBy(store.db, 'hash', tokenHash(token)))) || null;
}

export function carrierOf({ settings }: Context, courier: CourierRow): Carrier {
  const { id, platform, account, site, limits } = courier;
  if (!platform || !account || !site || !limits) throw new Refusal('conflict', 'Begin a run first.');
  return { courier: id, platform, limits: JSON.parse(limits), self: account, site: settings.publicUrl ?? site };
}

export async function listCouriers({ store }: Context): Promise<Courier[]> {
  return (await allCouriers(store.db)).map(shown);
}

/** A label that is in use keeps its games, and its old token dies. */
export function issueToken({ store, clock }: Context, label: string): Promise<Courier & { token: string }> {
  const token = TOKEN_PREFIX + newToken();
  const hash = tokenHash(token);
  return store.write(async (tx) => {
    await tx.lock('couriers');
    const old = await courierBy(tx.db, 'label', label);
    const blanks = { platform: null, account: null, site: null, limits: null, run: null, cursor: null, trouble: null };
    const row = { id: newId(), label, created: clock.now(), readTo: 0, readAt: clock.now(), ...blanks, ...old, hash };
    await (old ? updateCourier(tx.db, old.id, { hash }) : insertCourier(tx.db, row));
    return { ...shown(row), token };
  });
}

/** Whoever has the token can read the letters of its games, so their players are told of a new one. */
export async function issueTokenAsAdmin(context: Context, label: string): Promise<Courier & { token: string }> {
  const issued = await issueToken(context, label);
  for (const { game } of await carriedGames(context.store.db, issued.id)) {
    await changeGame(context, game, (change) =>
      change.note('new-token', "The site's admin gave this game's bridge a new token."),
    );
  }
  return issued;
}

export function revokeCourier({ store }: Context, id: string): Promise<void> {
  return store.write(async (tx) => {
    if (!(await courierBy(tx.db, 'id', id))) throw new Refusal('not-found', 'There is no courier with that id.');
    await updateCourier(tx.db, id, { hash: null, trouble: "The site's admin has revoked the bridge's token." });
  });
}

/** People and cursors mean something only to the account that they came from, so a token keeps to its first. */
export async function beginRun(
  context: Context,
  courier: CourierRow,
  body: Checked<'POST /courier/runs', 'body'>,
): Promise<{ run: string }> {
  const { platform, account, site } = body;
  const run = newId();
  const told = { platform, account: account.id, site: new URL(site).origin, limits: JSON.stringify(body.limits), run };
  await context.store.write(async (tx) => {
    const isOther = courier.platform !== platform || courier.account !== account.id;
    if (isOther && (await carriedGames(tx.db, courier.id)).length > 0) {
      const fix = 'Start the bridge with that account, or give this one a token of its own.';
      throw new Refusal('conflict', `This token carries games for another account, on ${courier.platform}. ${fix}`);
    }
    await updateCourier(tx.db, courier.id, { ...told, trouble: null, ...(isOther && { cursor: null, readTo: 0 }) });
  });
  return { run };
}
