import { playersIn } from '../../engine/setup.ts';
import { THREAD } from '../../protocol/feeds.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { rulesetOf } from '../../rulesets/registry.ts';
import { forgetSeats } from '../../store/posts.ts';
import type { Draft } from './draft.ts';
import { hostsOf, type Member, type Sheet } from './game.ts';
import { advance } from './phases.ts';

export function playersOf({ members }: Sheet): Member[] {
  return members.filter(({ standing }) => standing === 'player');
}

export function seatsOnOffer({ hosting, setup }: Sheet): number {
  const most = setup.roles ? playersIn(setup.roles) : rulesetOf(setup.rules).book.players.max;
  return Math.min(hosting.cap ?? most, most);
}

/** The first to have signed up are the players, and the rest the reserve. */
export function fillSeats(draft: Draft): void {
  const queue = [...playersOf(draft.sheet), ...draft.sheet.members.filter(({ standing }) => standing === 'reserve')];
  const seats = seatsOnOffer(draft.sheet);
  for (const [place, member] of queue.entries()) {
    const standing = place < seats ? 'player' : 'reserve';
    if (standing === member.standing) continue;
    draft.amendMember(member, { standing });
    const news = place < seats ? 'A place came free, and it is yours.' : 'You are now on the reserve list.';
    draft.notify([member], 'host', news);
  }
}

/** Seats those who have none after those who have, in the order of sign-up. */
function roster(sheet: Sheet): Member[] {
  const place = ({ seat }: Member): number => seat ?? sheet.members.length;
  return playersOf(sheet).sort((a, b) => place(a) - place(b));
}

export function dealRoles(draft: Draft, given?: (string | null)[]): void {
  const { setup, commitment, hosting, relay } = draft.sheet;
  const seated = roster(draft.sheet);
  const nicknames = ({ seat, link }: Member): string[] =>
    (seat !== null && draft.play.table.seats[seat]?.aliases) || [...(link?.aliases ?? [])];
  const players = seated.map((member) => ({ name: member.name, aliases: nicknames(member) }));
  const entropy = seated.flatMap((member) => member.entropy ?? []);
  draft.run({ type: 'deal', setup, players, commitment, entropy, given });
  for (const [seat, member] of seated.entries()) {
    draft.amendMember(member, { seat, confirmed: Boolean(relay), knowsSecrets: true, seatedAt: draft.now });
  }
  draft.amend({ stage: 'confirming', hosting: { ...hosting, startsAt: null } });
  draft.notify(seated, 'phase', `The roles are dealt. Read yours${relay ? '' : ', and confirm it'}.`);
}

export function deal(draft: Draft): void {
  if (draft.sheet.stage !== 'sign-ups') throw new Refusal('conflict', 'The roles are already dealt.');
  dealRoles(draft);
  const start = draft.sheet.relay ? 'when the host says' : 'once every player has confirmed theirs';
  draft.note('deal', `The roles are dealt. Play begins ${start}.`);
}

/** Players whose seats wait for a replacement are left out, and the reserve moves up. */
export async function redeal(draft: Draft, reason: string): Promise<void> {
  if (draft.sheet.stage !== 'confirming') {
    throw new Refusal('conflict', 'The roles can be dealt again only after the deal, and before play begins.');
  }
  for (const member of playersOf(draft.sheet).filter(({ vacancy }) => vacancy)) {
    draft.amendMember(member, { standing: 'spectator', seat: null, vacancy: null, confirmed: false });
  }
  fillSeats(draft);
  for (const member of draft.sheet.members) {
    if (member.standing === 'reserve') draft.amendMember(member, { seat: null, confirmed: false });
  }
  const keepSeats = roster(draft.sheet).every(({ seat }, place) => seat === place);
  if (!keepSeats) {
    await forgetSeats(draft.tx.db, draft.id, THREAD);
    draft.counters.feeds = { [THREAD]: draft.counters.feeds[THREAD] ?? 0 };
    for (const member of draft.sheet.members) draft.amendMember(member, { earlierQuestions: 0, unheardQuestions: {} });
  }
  dealRoles(draft);
  const owed = draft.sheet.relay ? 'read' : 'confirm';
  draft.note('redeal', `The host dealt the roles again. The earlier ones are void: ${owed} your new one.`, reason);
}

export async function beginIfAllConfirmed(draft: Draft): Promise<void> {
  if (draft.sheet.stage !== 'confirming' || draft.sheet.relay) return;
  const isReady = ({ confirmed, vacancy }: Member): boolean => confirmed && !vacancy;
  if (playersOf(draft.sheet).every(isReady)) await advance(draft, { type: 'begin' });
}

export function startAsScheduled(draft: Draft): void {
  try {
    deal(draft);
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    draft.amend({ hosting: { ...draft.sheet.hosting, startsAt: null } });
    draft.note('start', 'The game could not start as scheduled, and sign-ups stay open.', fault.message);
    draft.notify(hostsOf(draft.sheet), 'host', `The game could not start as scheduled. ${fault.message}`);
  }
}
