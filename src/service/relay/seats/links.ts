import type { Account } from '../../../protocol/api/accounts.ts';
import type { Checked } from '../../../protocol/api/index.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { counted } from '../../../protocol/wording.ts';
import type { Context } from '../../context.ts';
import { checkGameLimit } from '../../games/lobby/creating.ts';
import type { GameChange } from '../../games/state/change.ts';
import { type Game, memberOf } from '../../games/state/game.ts';
import { readGame } from '../../games/state/loading.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import { tokenHash } from '../../tokens.ts';
import { newLink, placeholderAccount } from '../state.ts';
import { type Listed, listedPlayers, unseat } from './roster.ts';

type Seating = Checked<'GET /seats/:token', 'response'>;

/** A token opens with its game's id. */
const TOKEN = /^([0-9a-f]{16})([\w-]{43})$/;

export function pathOfLink({ id }: Game, { link }: Listed): string | null {
  return link.claimed ? null : `/seat/${id}${link.token}`;
}

function deadLink(): Refusal {
  return new Refusal('not-found', 'This link was revoked, or is cut short. Ask the host for a new one.');
}

function playerOfLink({ info }: Game, token: string, account: Account | null): Listed {
  const hash = tokenHash(TOKEN.exec(token)?.[2] ?? '');
  const player = listedPlayers(info).find(({ link }) => tokenHash(link.token) === hash);
  if (!player) throw deadLink();
  if (!player.link.claimed || player.account === account?.id) return player;
  throw new Refusal(
    'conflict',
    'This link has been claimed. Open it in the browser that claimed it. If you cannot, or it was not you, ask the host to revoke it.',
  );
}

function seatingOf({ id, info }: Game, { name, link }: Listed): Seating {
  return { game: id, title: info.hosting.title, name, claims: link.claims, yours: link.claimed };
}

export async function describeLink(context: Context, account: Account | null, token: string): Promise<Seating> {
  const game = await readGame(context, TOKEN.exec(token)?.[1] ?? '').catch((fault) => {
    throw fault instanceof Refusal && fault.code === 'not-found' ? deadLink() : fault;
  });
  return seatingOf(game, playerOfLink(game, token, account));
}

function refuseIfInformed({ info }: Game, account: Account, player: Listed): void {
  const other = info.members.find(({ link }) => link !== player.link && link?.holders.includes(account.id));
  const member = memberOf(info, account);
  if (other) {
    throw new Refusal('forbidden', `You have held ${other.name}'s seat in this game, and so cannot take another.`);
  }
  if (
    member?.host === 'sighted' ||
    member?.spoiled ||
    (member?.knowsSecrets && !player.link.holders.includes(account.id))
  ) {
    throw new Refusal('forbidden', 'You have had sight of this game, and so cannot take a seat. Send the link on.');
  }
}

/** Every claim goes on the public record, so that a blind host cannot look at a role unnoticed. */
export async function claimSeat(context: Context, account: Account, token: string, entropy: string): Promise<Seating> {
  const { game } = await describeLink(context, account, token);
  return changeGame(context, game, async (change) => {
    const player = playerOfLink(change, token, account);
    if (player.link.claimed) return seatingOf(change, player);
    refuseIfInformed(change, account, player);
    const known = memberOf(change.info, account);
    if (!known) await checkGameLimit(context, change.tx, account);
    const { claims, holders } = player.link;
    const link = { ...player.link, claimed: true, claims: claims + 1, holders: [...holders, account.id] };
    const seated = { ...player, account: account.id, host: known?.host ?? null, entropy, link };
    const others = change.info.members.filter((member) => member !== known);
    change.amend({ members: others.map((member) => (member === player ? seated : member)) });
    const activity = change.counters.activity[player.account];
    if (activity) change.counters.activity[account.id] = activity;
    const byHost = known?.host ? ` by ${known.name}, a host` : '';
    const again = claims > 0 ? ` This seat has now been claimed ${counted(link.claims, 'time')}.` : '';
    change.note('claim', `${player.name}'s link was claimed${byHost}.${again}`);
    return seatingOf(change, seated);
  });
}

export async function revokeLink(change: GameChange, name: string, reason: string): Promise<void> {
  const player = listedPlayers(change.info).find((member) => member.name === name);
  if (!player) throw new Refusal('not-found', `Nobody named "${name}" plays in this game. Check the spelling.`);
  // Before the deal a seat holds no secret, so a claim made by mistake bars nobody from their own.
  const holders = player.seat === null ? [] : player.link.holders;
  const link = newLink({ ...player.link, holders });
  await unseat(change, player, [{ ...player, account: placeholderAccount(), host: null, spoiled: false, link }]);
  const state = player.link.claimed ? 'which had been claimed' : 'which nobody had claimed';
  change.note('revoke-link', `The host revoked ${name}'s link, ${state}, and has a new one.`, reason);
  change.notify([player], 'host', 'The host has revoked your link. Ask them for the new one.');
}
