import { commitmentTo } from '../../../engine/dice.ts';
import { checkSetup, completeSetup } from '../../../engine/setup.ts';
import type { Account } from '../../../protocol/api/accounts.ts';
import { DEFAULT_HOSTING } from '../../../protocol/api/defaults.ts';
import type { Hosting } from '../../../protocol/api/games.ts';
import type { Checked } from '../../../protocol/api/index.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { seatsIn } from '../../../protocol/seats.ts';
import type { Setup, SetupDraft } from '../../../protocol/setup.ts';
import { rulesetFor, rulesetOf } from '../../../rulesets/registry.ts';
import type { Db } from '../../../store/database.ts';
import { gameStamp, gamesOf, gameWithInfo, insertGame } from '../../../store/games.ts';
import type { Tx } from '../../../store/transaction.ts';
import type { Context } from '../../context.ts';
import { requireMayHost } from '../../standing.ts';
import { keyedId, newId } from '../../tokens.ts';
import { checkZone } from '../clock/time-of-day.ts';
import { checkAliases } from '../play/aliases.ts';
import { nextDue } from '../play/upkeep.ts';
import { admit } from '../state/access.ts';
import { GameChange } from '../state/change.ts';
import { type GameInfo, hasSightedHost, newMember, STOPPED_CLOCK, UNFINISHED } from '../state/game.ts';
import { unplayed } from '../state/journal.ts';
import { type GameForm, hooksOf } from '../state/venue.ts';
import { changeGame } from '../writing/change-game.ts';
import { save } from '../writing/saving.ts';

export function setupFrom(asked: SetupDraft): Setup {
  const ruleset = rulesetOf(asked.rules);
  const setup = completeSetup(ruleset, asked);
  checkSetup(ruleset, setup);
  return setup;
}

/** `changed` holds the settings that were just chosen. */
export function checkHosting(change: GameChange, changed: Partial<Hosting>): void {
  const { info, now, context } = change;
  const { setup, hosting } = info;
  const fewest = seatsIn(setup) ?? rulesetFor(setup).book.players.min;
  if (hosting.cap !== null && hosting.cap < fewest) {
    throw new Refusal('invalid', `This setup needs ${fewest} players, but the cap is ${hosting.cap}. Raise the cap.`);
  }
  if (hosting.postCap && (hosting.postMinimum ?? 0) > hosting.postCap) {
    throw new Refusal('invalid', 'The minimum of posts is above the cap on posts. Lower the one, or raise the other.');
  }
  if (changed.startsAt && Date.parse(changed.startsAt) <= now) {
    throw new Refusal('invalid', 'The scheduled start is in the past. Choose a later time, or none.');
  }
  checkAliases(info);
  hooksOf(context, change).checkSetup?.(info);
  if (changed.deadlineClock) checkZone(changed.deadlineClock.zone);
  if (setup.closed && !hasSightedHost(info)) {
    throw new Refusal(
      'invalid',
      'Whoever writes a closed setup knows its roles, so it needs a sighted host. Take sight.',
    );
  }
  if (setup.ownRoles && !hosting.holdForReview) {
    throw new Refusal(
      'invalid',
      'Roles of your own are ruled on by hand, so results must be held for your review. Turn that on.',
    );
  }
  if (changed.holdForReview && !hasSightedHost(info)) {
    throw new Refusal('invalid', 'Holding results for review needs a sighted host. Take sight, or leave it off.');
  }
}

export function refuseGuest({ guest }: Account): void {
  if (guest) throw new Refusal('forbidden', 'A guest can only practise. Register to host or join a game.');
}

export async function checkGameLimit({ settings }: Context, tx: Tx, { id, name }: Account): Promise<void> {
  const most = settings.limits.gamesPerAccount;
  if ((await gamesOf(tx.db, id, UNFINISHED, most)).length < most) return;
  throw new Refusal(
    'too-many',
    `${name} is in ${most} unfinished games, which is the limit. Leave or finish one first.`,
  );
}

type NewGame = Pick<GameInfo, 'kind' | 'hosting' | 'setup'>;

export function blankInfo(newGame: NewGame, commitment: string, created: number): GameInfo {
  return {
    ...newGame,
    created,
    commitment,
    invitation: newId() + newId(),
    owner: null,
    members: [],
    invited: [],
    barred: [],
    clock: STOPPED_CLOCK,
    roomExits: {},
    deskKeys: [],
    rematch: null,
    stage: 'sign-ups',
    phase: null,
    winner: null,
  };
}

/** Stores a new game, with nobody in it until `setUp` has run. The seed is fixed before anyone can sign up. */
export async function storeNewGame(
  context: Context,
  tx: Tx,
  newGame: NewGame,
  setUp: (change: GameChange) => void | Promise<void>,
  id: string = newId(),
): Promise<string> {
  const [seed, created] = [context.chance.seed(), context.clock.now()];
  const info = blankInfo(newGame, commitmentTo(seed), created);
  const counters = { time: created, feeds: {}, activity: {} };
  const { kind, stage, hosting } = info;
  await insertGame(
    tx.db,
    { id, stamp: newId(), due: null, counters: JSON.stringify(counters) },
    { game: id, kind, stage, visibility: hosting.visibility, created, seed, sheet: JSON.stringify(info) },
  );
  const change = new GameChange(context, tx, { id, seed, info, counters, play: unplayed(info.commitment) });
  await setUp(change);
  await save(change, nextDue(change));
  return id;
}

function installHost(change: GameChange, account: Account, sighted: boolean): void {
  const host = newMember(account, { host: sighted ? 'sighted' : 'blind', knowsSecrets: sighted });
  change.amend({ owner: account.id, members: [host] });
}

export function createGame(
  context: Context,
  account: Account,
  form: GameForm,
): Promise<Checked<'POST /games', 'response'>> {
  refuseGuest(account);
  const hosting = { ...DEFAULT_HOSTING, ...form.hosting };
  const setup = setupFrom(form.setup);
  return context.store.write(async (tx) => {
    await tx.lock(`games of ${account.id}`);
    const id = keyedId(account.id, form.key);
    if (await gameStamp(tx.db, id)) return { id, repeated: true };
    await requireMayHost(tx.db, account);
    await checkGameLimit(context, tx, account);
    const setUp = (change: GameChange): void => {
      installHost(change, account, form.sighted || setup.closed === true);
      hooksOf(context, change).setUp?.(change, form);
      checkHosting(change, hosting);
    };
    return {
      id: await storeNewGame(
        context,
        tx,
        { kind: form.relay ? 'relay' : form.bridged ? 'bridged' : 'hosted', hosting, setup },
        setUp,
        id,
      ),
    };
  });
}

/** The game's rematch, unless that was called off. */
export async function rematchOf(db: Db, { rematch }: GameInfo): Promise<string | null> {
  const row = rematch ? await gameWithInfo(db, rematch) : undefined;
  if (!row) return null;
  const next: GameInfo = JSON.parse(row.sheet);
  return next.stage === 'over' && next.winner === null ? null : rematch;
}

/** The ending has shown a closed setup to everyone, and an open one takes no safe claims. */
function opened({ closed, ...setup }: Setup): Setup {
  const { theme } = setup;
  if (!theme?.roles) return setup;
  const roles = Object.entries(theme.roles).map(([id, { claim, ...wording }]) => [id, wording]);
  return { ...setup, theme: { ...theme, roles: Object.fromEntries(roles) } };
}

/** The first member to ask hosts it, and whoever asks later is led to the same game. */
export function openRematch(context: Context, account: Account, id: string): Promise<string> {
  return changeGame(context, id, async (old) => {
    const member = admit(old, { account });
    const { kind, stage, hosting, members } = old.info;
    const setup = opened(old.info.setup);
    const rematch = await rematchOf(old.tx.db, old.info);
    if (rematch) return rematch;
    if (stage !== 'over') throw new Refusal('conflict', 'A rematch can be called once this game is over.');
    if (kind !== 'hosted') throw new Refusal('conflict', 'Only a game played here among people has a rematch.');
    if (!member || (!member.host && member.seat === null)) {
      throw new Refusal('forbidden', "Only the game's players and hosts can call a rematch.");
    }
    if (old.info.hidden) throw new Refusal('forbidden', 'A moderator has hidden this game, so it has no rematch.');
    await requireMayHost(old.tx.db, account);
    await checkGameLimit(context, old.tx, account);
    const sighted = member.host === 'sighted';
    if (setup.ownRoles && !sighted) {
      throw new Refusal(
        'forbidden',
        'This setup has roles that are ruled by hand, so a sighted host must call its rematch.',
      );
    }
    const again = { ...hosting, startsAt: null, holdForReview: hosting.holdForReview && sighted };
    const next = await storeNewGame(context, old.tx, { kind, hosting: again, setup }, (change) => {
      installHost(change, account, sighted);
      change.amend({ invited: members.map((each) => each.account) });
      const others = members.filter((each) => each !== member);
      change.notify(others, 'host', `${member.name} has called a rematch. Sign-ups are open.`);
    });
    old.amend({ rematch: next });
    return next;
  });
}
