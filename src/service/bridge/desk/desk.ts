import { hash } from 'node:crypto';
import type { Account } from '../../../protocol/api/accounts.ts';
import type { BridgeDesk } from '../../../protocol/api/bridge.ts';
import type { Checked } from '../../../protocol/api/index.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { urlsOfPosts } from '../../../store/carried-messages.ts';
import { carriedGame, courierBy } from '../../../store/couriers.ts';
import { publicParcels } from '../../../store/parcels.ts';
import { type Context, isoTime } from '../../context.ts';
import { admit, type Viewer } from '../../games/state/access.ts';
import { type Game, memberOf, nameInGame } from '../../games/state/game.ts';
import { readGame, visitGame } from '../../games/state/loading.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import { tokenHash } from '../../tokens.ts';
import { briefing, lettersSoFar } from '../outbox/letters.ts';
import { amendBridge, amendPerson, type Bridge, bridgeOf, memberFor } from '../state.ts';
import { troubleOf } from './watch.ts';

const CODE_LENGTH = 24;

function bridgeAsHost(game: Game, account: Account): Bridge {
  const member = admit(game, { account });
  const bridge = bridgeOf(game);
  if (!member?.host) throw new Refusal('forbidden', 'Only a host of this game can do this.');
  return bridge;
}

/** It rests on the thread alone, so that a blind host learns nothing from it. */
export async function describeBridge(context: Context, account: Account, id: string): Promise<BridgeDesk> {
  const { db } = context.store;
  const game = await readGame(context, id);
  const { place, code, pace, people } = bridgeAsHost(game, account);
  const { clock, owner } = game.info;
  const row = await carriedGame(db, id);
  const courier = row && (await courierBy(db, 'id', row.courier));
  const unreachable = people.filter((person) => person.unreachable).flatMap((person) => memberFor(game, person) ?? []);
  return {
    platform: place?.platform ?? null,
    code: place || owner !== account.id ? null : id + code,
    trouble: row && courier ? troubleOf(courier, row, context.clock.now()) : null,
    readTo: clock.heardTo === undefined ? null : isoTime(clock.heardTo),
    waitsForPosts: clock.awaitsPosts === true,
    postsUnsent: place ? (await publicParcels(db, place.courier, id)).filter(({ type }) => type === 'post').length : 0,
    unreachable: unreachable.map((member) => nameInGame(game, member)),
    pace,
  };
}

export function setPace(context: Context, account: Account, id: string, pace: number): Promise<void> {
  return changeGame(context, id, (change) => {
    bridgeAsHost(change, account);
    amendBridge(change, { pace });
  });
}

export async function urlOfPost(
  context: Context,
  viewer: Viewer,
  id: string,
  number: string,
): Promise<{ url: string | null }> {
  bridgeOf((await visitGame(context, id, viewer)).game);
  const numbers = /^\d{1,9}$/.test(number) ? [Number(number)] : [];
  return { url: (await urlsOfPosts(context.store.db, id, numbers)).get(Number(number)) ?? null };
}

/** A host on the platform and an account here become one member. */
export function claimDesk(
  context: Context,
  account: Account,
  id: string,
  form: Checked<'POST /games/:game/bridge/desk', 'body'>,
): Promise<void> {
  return changeGame(context, id, (change) => {
    const own = admit(change, { account, invitation: form.invitation });
    const person = bridgeOf(change).people.find(
      ({ deskToken }) => deskToken && tokenHash(deskToken) === tokenHash(form.token),
    );
    const member = person && memberOf(change.info, { id: person.account });
    if (!person || !member?.host) {
      if (own?.host) return;
      throw new Refusal(
        'forbidden',
        'This link has been used, or is cut short. Ask the bridge for another, with /desk.',
      );
    }
    if (own && own !== member && (own.host || own.knowsSecrets || own.standing !== 'spectator')) {
      throw new Refusal(
        'conflict',
        'This account has a part of its own in the game. Open the link in another browser.',
      );
    }
    const { members, owner } = change.info;
    const rest = members.filter((each) => each === member || each !== own);
    change.amend({
      members: rest.map((each) => (each === member ? { ...each, account: account.id } : each)),
      owner: owner === member.account ? account.id : owner,
    });
    const activity = change.counters.activity[member.account];
    if (activity) change.counters.activity[account.id] = activity;
    amendPerson(change, person, { account: account.id, deskToken: undefined });
  });
}

/** For a player whom no private message reaches. The code is public, and only the browser that made it has its key. */
export async function readUnlockedLetters(
  context: Context,
  viewer: Viewer,
  id: string,
  key: string,
): Promise<Checked<'POST /games/:game/bridge/letters', 'response'>> {
  const { game } = await visitGame(context, id, viewer);
  const code = hash('sha256', `${id} ${key}`).slice(0, CODE_LENGTH);
  const person = bridgeOf(game).people.find(({ unlocked }) => unlocked === code);
  const member = person && memberFor(game, person);
  if (!member || member.seat === null) return { code, letters: null };
  return { code, letters: [...(await lettersSoFar(context.store.db, game, member.seat)), ...briefing(game, member)] };
}
