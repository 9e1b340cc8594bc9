import type { Person } from '../../protocol/carrying.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { printable } from '../../protocol/wording.ts';
import { lookAlikeKey } from '../../reader/look-alike.ts';
import { keepSeat } from '../games/clock/prods.ts';
import { seatMember } from '../games/hosting/moderation.ts';
import type { GameChange } from '../games/state/change.ts';
import { type Game, isPlaying, type Member, memberOf, newMember } from '../games/state/game.ts';
import { nameKey } from '../names.ts';
import { storable } from '../storable.ts';
import { amendBridge, amendPerson, bridgeOf, knownAs, memberFor, personBehind, placeOf } from './state.ts';

const LONGEST_NAME = 32;
const MOST_NICKNAMES = 5;

function tidyName(name: string): string {
  const tidied = [...printable(storable(name)).trim()].slice(0, LONGEST_NAME).join('').trim();
  return /[\p{L}\p{N}]/u.test(tidied) ? tidied : `Player ${tidied}`.trim();
}

function isTaken({ info, play }: Game, name: string): boolean {
  const seats = play.table.seats.flatMap((seat) => [seat.name, ...seat.aliases]);
  const isAlike = (other: string): boolean =>
    nameKey(other) === nameKey(name) || lookAlikeKey(other) === lookAlikeKey(name);
  return [...info.members.map((member) => member.name), ...seats].some(isAlike);
}

/** Names need not be unique on a platform, and in a game they must be. */
function freeName(game: Game, wanted: string): string {
  const name = tidyName(wanted);
  let free = name;
  for (let number = 2; isTaken(game, free); number++) free = `${name} ${number}`;
  return free;
}

/** Stands in for an account, and is the same in all of a bridge's games. */
export function accountFor(courier: string, { id }: Person): string {
  return `bridged-${courier}-${id}`;
}

function addPerson(change: GameChange, { id, name }: Person, account: string): void {
  amendBridge(change, { people: [...bridgeOf(change).people, { id, name, account, conversation: null }] });
}

/** A member from the site is this person from now on, and goes by the name that the community knows. */
export function linkPerson(change: GameChange, person: Person, member: Member): void {
  addPerson(change, person, member.account);
  const name = tidyName(person.name);
  if (!isTaken(change, name)) change.amendMember(member, { name });
}

/** The person's membership: a spectator's, if they had none. */
export function enrolPerson(change: GameChange, person: Person): Member {
  const account = knownAs(change, person)?.account ?? accountFor(placeOf(change).courier, person);
  const known = memberOf(change.info, { id: account });
  if (known) return known;
  const most = change.context.settings.limits.membersPerGame;
  if (change.info.members.length >= most)
    throw new Refusal('too-many', `This game has ${most} members, and takes no more.`);
  if (!knownAs(change, person)) addPerson(change, person, account);
  const member = newMember({ id: account, name: freeName(change, person.name) });
  change.amend({ members: [...change.info.members, member] });
  return member;
}

/** A seat keeps its name, and answers to its player's new one too, unless that could be taken for another's. */
function noteName(change: GameChange, member: Member, person: Person): void {
  if (knownAs(change, person)?.name === person.name) return;
  amendPerson(change, person, { name: person.name });
  const nickname = tidyName(person.name);
  if (isTaken(change, nickname)) return;
  if (member.seat === null) change.amendMember(member, { name: nickname });
  if (!isPlaying(change, member)) return;
  if ((change.play.table.seats[member.seat]?.aliases.length ?? 0) >= MOST_NICKNAMES) return;
  change.run({ type: 'nickname', seat: member.seat, nickname, reason: 'They have changed their name.' });
}

/** For whatever a person does in the thread, where all can see it. */
export function noteActivity(change: GameChange, person: Person, time: number): void {
  const member = memberFor(change, person);
  if (!member) return;
  const { activity } = change.counters;
  const { posts = 0, last = 0 } = activity[member.account] ?? {};
  activity[member.account] = { posts: posts + 1, last: Math.max(last, Math.min(time, change.now)) };
  if (knownAs(change, person)?.gone) amendPerson(change, person, { gone: false });
  if (member.vacancy === 'missed') keepSeat(change, member);
  noteName(change, member, person);
}

/** Only someone who has asked for a seat on the platform can be written to there. */
export async function replaceFromReserve(
  change: GameChange,
  seat: SeatId,
  name: string,
  reason: string,
): Promise<void> {
  const heir = change.info.members.find((member) => nameKey(member.name) === nameKey(name));
  if (heir?.standing !== 'reserve' || !personBehind(change, heir)) {
    throw new Refusal('not-found', `${name} is not on the reserve list. They get on it with /in, in the thread.`);
  }
  seatMember(change, seat, heir, reason);
}
