import { HOUR } from '../context.ts';
import type { Draft } from './draft.ts';
import { type Game, hostsOf, isPlaying, type Member } from './game.ts';

/** The share of the allowed silence that everyone still has after a pause, an outage or a closed thread. */
const GRACE = 1 / 4;

type Lapse = { at: number; wasProdded: boolean };

/** When a player's silence next has a consequence. Only public posts count, so a prod tells nothing of orders. */
export function lapseOf(game: Game, member: Member): Lapse | null {
  const { hosting, clock, stage } = game.sheet;
  if (hosting.prodAfterHours === null || game.sheet.relay || clock.halt || !game.play.table.threadOpen) return null;
  if (!isPlaying(game, member) || member.vacancy || (stage === 'confirming' && member.confirmed)) return null;
  const lastPost = game.counters.activity[member.account]?.last ?? 0;
  const heard = Math.max(lastPost, member.seatedAt, member.awayUntil);
  const patience = hosting.prodAfterHours * HOUR;
  const at = Math.max(Math.max(heard, member.proddedAt) + patience, clock.listeningSince + patience * GRACE);
  return { at, wasProdded: member.proddedAt > heard };
}

export function prod(draft: Draft, member: Member, reason: string): void {
  draft.amendMember(member, { prods: member.prods + 1, proddedAt: draft.now });
  draft.note('prod', `${member.name} is prodded.`, reason);
  const owed = draft.sheet.stage === 'confirming' ? 'Confirm your role' : 'Post in the thread';
  draft.notify([member], 'prod', `You have been prodded. ${owed} to keep your seat.`);
}

export function callForReplacement(draft: Draft, member: Member, why: Member['vacancy'], reason: string): void {
  const text = `${member.name}'s seat needs a replacement.`;
  draft.amendMember(member, { vacancy: member.vacancy === 'leaving' ? 'leaving' : why });
  draft.note('call-for-replacement', text, reason);
  const reserve = draft.sheet.members.filter(({ standing, host }) => standing === 'reserve' && !host);
  draft.notify(hostsOf(draft.sheet), 'host', text, '/desk');
  draft.notify(reserve, 'host', text);
  if (why === 'missed') draft.notify([member], 'prod', 'A replacement is sought for you. Post to keep your seat.');
}

export function keepSeat(draft: Draft, member: Member): void {
  draft.amendMember(member, { vacancy: null });
  draft.note('stay', `${member.name} is back, and needs no replacement.`);
}

export function chaseTheSilent(draft: Draft): void {
  for (const member of draft.sheet.members) {
    const lapse = lapseOf(draft, member);
    if (!lapse || lapse.at > draft.now) continue;
    if (lapse.wasProdded) callForReplacement(draft, member, 'missed', 'No answer to a prod.');
    else prod(draft, member, `Silent for ${draft.sheet.hosting.prodAfterHours} h.`);
  }
}
