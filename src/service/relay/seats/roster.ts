import { rolesFor } from '../../../engine/setup.ts';
import { explainPlayerList } from '../../../forums/players/list.ts';
import { hostFeed } from '../../../protocol/feeds.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { seatsIn } from '../../../protocol/seats.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import { rulesetFor } from '../../../rulesets/registry.ts';
import { accountBy } from '../../../store/accounts.ts';
import type { GameChange } from '../../games/state/change.ts';
import { type GameInfo, type Member, newMember, type SeatLink } from '../../games/state/game.ts';
import type { GameForm } from '../../games/state/venue.ts';
import { amendRelay, relayOf } from '../hosting.ts';
import { newLink, newWindow, placeholderAccount } from '../state.ts';

const LONGEST_NAME = 40;
const MOST_LIST_LINES = 300;

export type Listed = Member & { link: SeatLink };

const isSame = (a: string, b: string): boolean => a.normalize().toLowerCase() === b.normalize().toLowerCase();

export function listedPlayers({ members }: GameInfo): Listed[] {
  return members.filter((member): member is Listed => member.link !== undefined && member.standing === 'player');
}

function listPlayer(change: GameChange, name: string, aliases: readonly string[]): void {
  if (name.length > LONGEST_NAME || /[\p{Cc}\p{Cs}]/u.test(name)) {
    throw new Refusal('invalid', `"${name.slice(0, 60)}" does not look like a name. Give only names, one to a line.`);
  }
  const { members } = change.info;
  const namesake = members.find((member) => isSame(member.name, name));
  if (namesake?.standing === 'player') return;
  const link = newLink({ aliases });
  if (!namesake?.host) {
    change.amend({
      members: [...members, newMember({ id: placeholderAccount(), name }, { standing: 'player', link })],
    });
    return;
  }
  if (namesake.host === 'sighted') {
    throw new Refusal('invalid', `${name} hosts with sight, and so cannot play. Take the name off, or host blind.`);
  }
  const held = { ...link, claimed: true, claims: 1, holders: [namesake.account] };
  const others = members.filter((member) => member !== namesake);
  change.amend({ members: [...others, { ...namesake, standing: 'player', link: held }] });
}

/** A blind host whose own name is on the list holds that seat. */
export function addPlayers(change: GameChange, typed: string): void {
  const { stage, setup } = change.info;
  if (stage !== 'sign-ups') throw new Refusal('conflict', 'The roles are dealt. A newcomer can only replace someone.');
  const { players, hosts, lines } = explainPlayerList(typed);
  for (const { name, aliases = [], out } of players) if (!out) listPlayer(change, name, aliases);
  const { outsiders, list = [] } = relayOf(change);
  amendRelay(change, { outsiders: [...outsiders, ...hosts], list: [...list, ...lines].slice(-MOST_LIST_LINES) });
  const { length } = listedPlayers(change.info);
  const ruleset = rulesetFor(setup);
  // A list that is too short may yet grow. One that is too long gets the deal's own refusal now.
  const seats = seatsIn(setup) ?? ruleset.book.players.max;
  if (length > seats) rolesFor(ruleset, setup, length);
}

export function setUpRelay(change: GameChange, { relay }: GameForm): void {
  const { players = '', threadUrl, ...voteSettings } = relay ?? {};
  change.amend({
    hosting: { ...change.info.hosting, cap: null, prodAfterHours: null },
    relay: { threadUrl: threadUrl ?? null, voteSettings, outsiders: [], through: null, window: newWindow(change.now) },
  });
  addPlayers(change, players);
}

export function checkRelaySetup({ setup }: GameInfo): void {
  if (!Object.values(setup.options).includes('decisive')) return;
  throw new Refusal(
    'invalid',
    'In a relay game a vote by PM cannot end the vote, as the thread here may be behind. Let PMs count at the close.',
  );
}

/** Puts another in a player's place. A host who held it stays a host, under their own name. */
export async function unseat(change: GameChange, member: Listed, successors: readonly Member[]): Promise<void> {
  const { account: id, host } = member;
  const name = (host && (await accountBy(change.tx.db, 'id', id))?.name) || member.name;
  const unlisted = { seat: null, standing: 'spectator', confirmed: false, vacancy: null, link: undefined } as const;
  const stays = host ? [{ ...member, ...unlisted, name }] : [];
  const members = change.info.members.flatMap((each) => (each.account === id ? [...successors, ...stays] : each));
  change.amend({ members });
}

/** The newcomer needs no account: they get a link of their own, and the old one dies. */
export async function replaceListed(change: GameChange, seat: SeatId, name: string, reason: string): Promise<void> {
  const old = listedPlayers(change.info).find((member) => member.seat === seat);
  if (!old) throw new Refusal('invalid', `There is no seat ${seat} in this game.`);
  if (change.info.members.some((member) => member.link && isSame(member.name, name))) {
    throw new Refusal('forbidden', `${name} has held a seat in this game, and so cannot take another.`);
  }
  const left = { standing: 'replaced', seatedAt: change.now, link: newLink(old.link) } as const;
  const gone = newMember({ id: placeholderAccount(), name: old.name }, left);
  const heir = newMember(
    { id: placeholderAccount(), name },
    {
      seat,
      standing: 'player',
      confirmed: true,
      knowsSecrets: true,
      seatedAt: change.now,
      earlierQuestions: change.counters.feeds[hostFeed(seat)] ?? 0,
      link: newLink(),
    },
  );
  await unseat(change, old, [heir, gone]);
  change.run({ type: 'replace', seat, name, reason });
  change.notify([old], 'host', `${name} has replaced you.`);
}
