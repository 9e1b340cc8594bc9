import type { Account } from '../../protocol/api/accounts.ts';
import { venueOf } from '../../protocol/venue.ts';
import { gamesOf } from '../../store/games.ts';
import { rowNamed } from '../accounts.ts';
import type { Context } from '../context.ts';
import { withdraw } from '../games/lobby/leaving.ts';
import { advance } from '../games/play/phases.ts';
import type { GameChange } from '../games/state/change.ts';
import { type GameInfo, hostsOf, type Member, memberOf, UNFINISHED } from '../games/state/game.ts';
import { changeGame } from '../games/writing/change-game.ts';
import { nameKey } from '../names.ts';
import { newId } from '../tokens.ts';
import { gameEvidence, queueReport } from './reporting.ts';

async function inEachGame(
  context: Context,
  account: Pick<Account, 'id'>,
  work: (change: GameChange, member: Member) => void | Promise<void>,
): Promise<void> {
  for (const { game, sheet } of await gamesOf(context.store.db, account.id, UNFINISHED, Number.MAX_SAFE_INTEGER)) {
    const { kind, clock }: GameInfo = JSON.parse(sheet);
    if (kind === 'practice' || clock.halt === 'broken') continue;
    await changeGame(context, game, (change) => {
      const member = memberOf(change.info, account);
      return member && change.info.stage !== 'over' ? work(change, member) : undefined;
    });
  }
}

/** A co-host takes over. With none, a game that has not been dealt ends, and one that has plays on and asks for a host. */
async function dropHost(change: GameChange, host: Member): Promise<void> {
  change.amendMember(host, { host: null });
  change.note('remove-host', `${host.name} is no longer a host.`);
  if (change.info.owner !== host.account) return;
  const [heir] = hostsOf(change.info);
  change.amend({ owner: heir?.account ?? null });
  if (heir) {
    change.note('hand-over', `${heir.name} is now the main host.`);
    change.notify([heir], 'host', 'You are now the main host.', '/desk');
  } else if (change.info.stage === 'sign-ups') {
    await advance(change, { type: 'call-off', reason: 'The game has no host.' });
  } else {
    change.amend({ lostHost: true });
    const note = 'Its only host was banned. It plays on, but nobody can replace a player until it has a new host.';
    const report = { ...gameEvidence(change.id, change.info), id: newId(), time: change.now, reporter: null, note };
    await queueReport(change.context, change.tx, report);
  }
}

/** The thread is not told of a ban, which would tie an alias to the account's other games. */
export async function leaveGamesOfBanned(context: Context, name: string): Promise<void> {
  const account = await rowNamed(context.store.db, name);
  if (account.suspendedFor === null || account.suspendedUntil !== null) return;
  await inEachGame(context, account, async (change, member) => {
    if (member.host) await dropHost(change, member);
    if (change.info.stage !== 'over') withdraw(change, { ...member, host: null }, 'They can no longer play.');
  });
}

/** A seat keeps the name that votes are cast by, and a forum's game keeps the forum's names. */
export async function renameInGames(context: Context, name: string): Promise<void> {
  const account = await rowNamed(context.store.db, name);
  await inEachGame(context, account, (change, member) => {
    const isTaken = change.info.members.some((each) => each !== member && nameKey(each.name) === nameKey(account.name));
    const hasPlayed = member.seat !== null || member.standing === 'replaced';
    const isFromForum = member.standing === 'player' && !venueOf(change.info).signUpsAreHere;
    if (!isTaken && !hasPlayed && !isFromForum) change.amendMember(member, { name: account.name });
  });
}
