import type { Account } from '../../protocol/api/accounts.ts';
import type { Checked } from '../../protocol/api/index.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { counted } from '../../protocol/wording.ts';
import type { Context } from '../context.ts';
import type { Draft } from '../games/draft.ts';
import { checkGameLimit } from '../games/founding.ts';
import { type Game, memberOf } from '../games/game.ts';
import { readGame } from '../games/loading.ts';
import { changeGame } from '../games/writing.ts';
import { tokenHash } from '../tokens.ts';
import { type Listed, listedPlayers, unseat } from './roster.ts';
import { absentee, newLink } from './state.ts';

type Seating = Checked<'GET /seats/:token', 'response'>;

/** A token opens with its game's id. */
const TOKEN = /^([0-9a-f]{16})([\w-]{43})$/;

export function pathOfLink({ id }: Game, { link }: Listed): string | null {
  return link.claimed ? null : `/seat/${id}${link.token}`;
}

function deadLink(): Refusal {
  return new Refusal('not-found', 'This link was revoked, or is cut short. Ask the host for a new one.');
}

function playerOfLink({ sheet }: Game, token: string, account: Account | null): Listed {
  const hash = tokenHash(TOKEN.exec(token)?.[2] ?? '');
  const player = listedPlayers(sheet).find(({ link }) => tokenHash(link.token) === hash);
  if (!player) throw deadLink();
  if (!player.link.claimed || player.account === account?.id) return player;
  throw new Refusal(
    'conflict',
    'This link has been claimed. Open it in the browser that claimed it. If you cannot, or it was not you, ask the host to revoke it.',
  );
}

function seatingOf({ id, sheet }: Game, { name, link }: Listed): Seating {
  return { game: id, title: sheet.hosting.title, name, claims: link.claims, yours: link.claimed };
}

export async function describeLink(context: Context, account: Account | null, token: string): Promise<Seating> {
  const game = await readGame(context, TOKEN.exec(token)?.[1] ?? '').catch((fault) => {
    throw fault instanceof Refusal && fault.code === 'not-found' ? deadLink() : fault;
  });
  return seatingOf(game, playerOfLink(game, token, account));
}

function refuseIfInformed({ sheet }: Game, account: Account, player: Listed): void {
  const other = sheet.members.find(({ link }) => link !== player.link && link?.holders.includes(account.id));
  const member = memberOf(sheet, account);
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
  return changeGame(context, game, async (draft) => {
    const player = playerOfLink(draft, token, account);
    if (player.link.claimed) return seatingOf(draft, player);
    refuseIfInformed(draft, account, player);
    const known = memberOf(draft.sheet, account);
    if (!known) await checkGameLimit(context, draft.tx, account);
    const { claims, holders } = player.link;
    const link = { ...player.link, claimed: true, claims: claims + 1, holders: [...holders, account.id] };
    const seated = { ...player, account: account.id, host: known?.host ?? null, entropy, link };
    const others = draft.sheet.members.filter((member) => member !== known);
    draft.amend({ members: others.map((member) => (member === player ? seated : member)) });
    const activity = draft.counters.activity[player.account];
    if (activity) draft.counters.activity[account.id] = activity;
    const byHost = known?.host ? ` by ${known.name}, a host` : '';
    const again = claims > 0 ? ` This seat has now been claimed ${counted(link.claims, 'time')}.` : '';
    draft.note('claim', `${player.name}'s link was claimed${byHost}.${again}`);
    return seatingOf(draft, seated);
  });
}

export async function revokeLink(draft: Draft, name: string, reason: string): Promise<void> {
  const player = listedPlayers(draft.sheet).find((member) => member.name === name);
  if (!player) throw new Refusal('not-found', `Nobody named "${name}" plays in this game. Check the spelling.`);
  // Before the deal a seat holds no secret, so a claim made by mistake bars nobody from their own.
  const holders = player.seat === null ? [] : player.link.holders;
  const link = newLink({ ...player.link, holders });
  await unseat(draft, player, [{ ...player, account: absentee(), host: null, spoiled: false, link }]);
  const state = player.link.claimed ? 'which had been claimed' : 'which nobody had claimed';
  draft.note('revoke-link', `The host revoked ${name}'s link, ${state}, and has a new one.`, reason);
  draft.notify([player], 'host', 'The host has revoked your link. Ask them for the new one.');
}
