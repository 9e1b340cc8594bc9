import type { Account } from '../../../protocol/api/accounts.ts';
import { DEFAULT_HOSTING } from '../../../protocol/api/defaults.ts';
import type { Checked } from '../../../protocol/api/index.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { possibleRoles, seatsIn } from '../../../protocol/seats.ts';
import type { RoleCounts, Setup } from '../../../protocol/setup.ts';
import { counted, listed } from '../../../protocol/wording.ts';
import { rulesetFor, rulesetOf } from '../../../rulesets/registry.ts';
import { BOT_NAMES } from '../../../simulation/practice.ts';
import { gameStamp, gamesOf, practiceGames } from '../../../store/games.ts';
import type { Tx } from '../../../store/transaction.ts';
import { type Context, HOUR } from '../../context.ts';
import { nameKey } from '../../names.ts';
import { keyedId } from '../../tokens.ts';
import { dealRoles } from '../play/dealing.ts';
import { advance } from '../play/phases.ts';
import type { GameChange } from '../state/change.ts';
import { type GameInfo, newMember, UNFINISHED } from '../state/game.ts';
import { discard } from '../writing/change-game.ts';
import { setupFrom, storeNewGame } from './creating.ts';

const SMALLEST_TABLE = 9;
const MOST_GAMES_LOOKED_AT = 1000;

type Choice = Checked<'POST /practice', 'body'>;

/** The setup to be played, and the player's role in it if they chose one. */
export function practiceTable({ rules, role: written, setup: asked }: Choice): { setup: Setup; role?: string } {
  const role = written ? (rulesetOf(rules).roleId?.(written) ?? written) : undefined;
  const given = setupFrom({ ...asked, rules });
  const setup = seatsIn(given) === null ? setupFrom({ ...given, roles: usualRoles(given, role) }) : given;
  if ((seatsIn(setup) ?? 0) > BOT_NAMES.length) {
    throw new Refusal('too-large', `A practice game takes up to ${BOT_NAMES.length} players. Try a smaller setup.`);
  }
  if (setup.ownRoles)
    throw new Refusal('invalid', 'Roles of your own need a host to rule on them, and practice has none.');
  if (role && !possibleRoles(setup).every((roles) => roles[role])) {
    throw new Refusal(
      'invalid',
      `This setup may have no seat for the role "${role}". Choose one that it always deals.`,
    );
  }
  return { setup, role };
}

/** The book's counts for the smallest good table that has the chosen role. If none has, it takes a plain role's seat. */
function usualRoles(setup: Setup, role: string | undefined): RoleCounts {
  const { book, defaultRoles, roleId } = rulesetFor(setup);
  const known = book.roles.map(({ id }) => id);
  if (role && !roleId && !known.includes(role)) {
    throw new Refusal('invalid', `${book.name} has no role "${role}". Choose ${listed(known, 'or')}.`);
  }
  const smallest = Math.max(SMALLEST_TABLE, book.players.min);
  const roles = defaultRoles(smallest);
  if (!role) return roles;
  for (let size = smallest; size <= Math.min(book.players.max, BOT_NAMES.length); size++) {
    if (defaultRoles(size)[role]) return defaultRoles(size);
  }
  const [plain = role] = known;
  return { ...roles, [plain]: (roles[plain] ?? 0) - 1, [role]: 1 };
}

function describePractice({ hosting, stage, phase }: GameInfo): string {
  return `${hosting.title} (${stage === 'over' ? 'finished' : `in ${phase}`})`;
}

/** A player's practice games give way to their new one: the finished before the unfinished, and the oldest first. */
async function makeRoom({ settings: { limits } }: Context, tx: Tx, account: Account, choice: Choice): Promise<void> {
  const all = await practiceGames(tx.db);
  const own = [
    ...(await gamesOf(tx.db, account.id, UNFINISHED, MOST_GAMES_LOOKED_AT)),
    ...(await gamesOf(tx.db, account.id, ['over'], MOST_GAMES_LOOKED_AT)),
  ];
  const surplus = own.filter(({ game }) => all.includes(game)).slice(limits.practiceGamesPerAccount - 1);
  if (all.length - surplus.length >= limits.practiceGames) {
    throw new Refusal('too-many', 'Every practice table on this server is taken. Try again in a while.');
  }
  if (choice.keepOthers && surplus.length > 0) {
    const most = counted(limits.practiceGamesPerAccount, 'practice game');
    const doomed = listed(surplus.map(({ sheet }) => describePractice(JSON.parse(sheet))));
    throw new Refusal('conflict', `You can keep ${most}. Starting another deletes ${doomed}.`);
  }
  for (const { game } of surplus) await discard(tx, game);
}

export function startPractice(context: Context, account: Account, choice: Choice): Promise<string> {
  const { setup, role } = practiceTable(choice);
  const names = BOT_NAMES.filter((name) => nameKey(name) !== nameKey(account.name));
  const bots = names
    .slice(0, (seatsIn(setup) ?? 0) - 1)
    .map((name, place) => newMember({ id: `bot-${place}`, name }, { standing: 'player', bot: true }));
  const player = newMember(account, { standing: 'player', entropy: choice.entropy });
  const title = `${rulesetOf(setup.rules).book.name} practice`;
  const hosting = {
    ...DEFAULT_HOSTING,
    title,
    visibility: 'invite-only',
    prodAfterHours: null,
    allowSpoilers: true,
  } as const;
  return context.store.write(async (tx) => {
    await tx.lock('practice games');
    const id = keyedId(account.id, choice.key);
    if (await gameStamp(tx.db, id)) return id;
    await makeRoom(context, tx, account, choice);
    const setUp = async (change: GameChange): Promise<void> => {
      change.amend({ members: [player, ...bots] });
      dealRoles(change, role ? [role] : undefined);
      for (const member of change.info.members) change.amendMember(member, { confirmed: true });
      await advance(change, { type: 'begin' });
    };
    return storeNewGame(context, tx, { kind: 'practice', hosting, setup }, setUp, id);
  });
}

export async function sweepPractice({ store, clock, settings }: Context): Promise<void> {
  const expired = await practiceGames(store.db, clock.now() - settings.limits.practiceHours * HOUR);
  for (const id of expired) await store.write((tx) => discard(tx, id));
}
