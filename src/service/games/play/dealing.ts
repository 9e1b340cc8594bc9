import { setupCommitmentTo } from '../../../engine/dice.ts';
import { THREAD } from '../../../protocol/feeds.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { seatsIn } from '../../../protocol/seats.ts';
import { venueOf } from '../../../protocol/venue.ts';
import { rulesetFor } from '../../../rulesets/registry.ts';
import { forgetSeats } from '../../../store/posts.ts';
import type { GameChange } from '../state/change.ts';
import { type GameInfo, hostsOf, type Member } from '../state/game.ts';
import { sharersOf } from '../state/hydras.ts';
import { aliasesFor, forgetActivity, shuffledSeats } from './aliases.ts';
import { advance } from './phases.ts';

/** One for each place, so a hydra counts once. */
export function placesOf({ members }: GameInfo, wanted: Member['standing']): Member[] {
  return members.filter(({ standing, partnerOf }) => standing === wanted && !partnerOf);
}

export function playersOf(info: GameInfo): Member[] {
  return placesOf(info, 'player');
}

export function seatsOnOffer({ hosting, setup }: GameInfo): number {
  const most = seatsIn(setup) ?? rulesetFor(setup).book.players.max;
  return Math.min(hosting.cap ?? most, most);
}

/** The first to have signed up are the players, and the rest the reserve. */
export function fillSeats(change: GameChange): void {
  const queue = [...playersOf(change.info), ...placesOf(change.info, 'reserve')];
  const seats = seatsOnOffer(change.info);
  for (const [place, member] of queue.entries()) {
    const standing = place < seats ? 'player' : 'reserve';
    if (standing === member.standing) continue;
    change.amendMember(member, { standing });
    const news = place < seats ? 'A place came free, and it is yours.' : 'You are now on the reserve list.';
    change.notify(sharersOf(change.info, member), 'host', news);
  }
}

/** Seats those who have none after those who have, in the order of sign-up. */
function roster(info: GameInfo): Member[] {
  const place = ({ seat }: Member): number => seat ?? info.members.length;
  return playersOf(info).sort((a, b) => place(a) - place(b));
}

/** A hydra answers to either of its names, unless they are secret. */
function nicknamesOf({ info, play }: GameChange, member: Member): string[] {
  const partners = info.hosting.anonymous ? [] : sharersOf(info, member).slice(1);
  const known = member.seat === null ? undefined : play.table.seats[member.seat]?.aliases;
  return known ?? [...(member.link?.aliases ?? []), ...partners.map(({ name }) => name)];
}

export function dealRoles(change: GameChange, given?: (string | null)[]): void {
  const { setup, commitment, hosting } = change.info;
  const { confirmsRoles } = venueOf(change.info);
  const inOrder = roster(change.info);
  const seated = hosting.anonymous && change.play.state.deals === 0 ? shuffledSeats(change, inOrder) : inOrder;
  const aliases = hosting.anonymous ? aliasesFor(change, seated) : [];
  const players = seated.map((member, seat) => ({
    name: aliases[seat] ?? member.name,
    aliases: nicknamesOf(change, member),
  }));
  const entropy = seated.flatMap((member) => member.entropy ?? []);
  // A program may give the same value in a game where its name is on show.
  if (hosting.anonymous) entropy.sort();
  const setupCommitment = setupCommitmentTo(change.seed, setup);
  change.run({ type: 'deal', setup, players, commitment, setupCommitment, entropy, given });
  for (const [seat, member] of seated.entries()) {
    forgetActivity(change, member);
    change.amendMember(member, { seat, confirmed: !confirmsRoles, knowsSecrets: true, seatedAt: change.now });
  }
  change.amend({ stage: 'confirming', hosting: { ...hosting, startsAt: null } });
  const told = seated.flatMap((member) => sharersOf(change.info, member));
  change.notify(told, 'phase', `The roles are dealt. Read yours${confirmsRoles ? ', and confirm it' : ''}.`);
}

export function deal(change: GameChange): void {
  if (change.info.stage !== 'sign-ups') throw new Refusal('conflict', 'The roles are already dealt.');
  dealRoles(change);
  const start = venueOf(change.info).confirmsRoles ? 'once every player has confirmed theirs' : 'when the host says';
  change.note('deal', `The roles are dealt. Play begins ${start}.`);
}

/** Players whose seats wait for a replacement are left out, and the reserve moves up. */
export async function redeal(change: GameChange, reason: string): Promise<void> {
  if (change.info.stage !== 'confirming') {
    throw new Refusal('conflict', 'The roles can be dealt again only after the deal, and before play begins.');
  }
  for (const member of playersOf(change.info).filter(({ vacancy }) => vacancy)) {
    change.amendMember(member, { standing: 'spectator', seat: null, vacancy: null, confirmed: false });
  }
  fillSeats(change);
  for (const member of change.info.members) {
    if (member.standing === 'reserve') change.amendMember(member, { seat: null, confirmed: false });
  }
  const keepSeats = roster(change.info).every(({ seat }, place) => seat === place);
  if (!keepSeats) {
    await forgetSeats(change.tx.db, change.id, THREAD);
    change.counters.feeds = { [THREAD]: change.counters.feeds[THREAD] ?? 0 };
    for (const member of change.info.members) change.amendMember(member, { earlierQuestions: 0, unheardQuestions: {} });
  }
  dealRoles(change);
  const owed = venueOf(change.info).confirmsRoles ? 'confirm' : 'read';
  change.note('redeal', `The host dealt the roles again. The earlier ones are void: ${owed} your new one.`, reason);
}

export function isReadyToBegin(info: GameInfo): boolean {
  if (info.stage !== 'confirming' || !venueOf(info).confirmsRoles) return false;
  return playersOf(info).every(({ confirmed, vacancy }) => confirmed && !vacancy);
}

export async function beginIfAllConfirmed(change: GameChange): Promise<void> {
  if (isReadyToBegin(change.info)) await advance(change, { type: 'begin' });
}

export function startAsScheduled(change: GameChange): void {
  try {
    deal(change);
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    change.amend({ hosting: { ...change.info.hosting, startsAt: null } });
    change.note('start', 'The game could not start as scheduled, and sign-ups stay open.', fault.message);
    change.notify(hostsOf(change.info), 'host', `The game could not start as scheduled. ${fault.message}`);
  }
}
