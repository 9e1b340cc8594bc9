import { venueOf } from '../../../protocol/venue.ts';
import { HOUR } from '../../context.ts';
import type { GameChange } from '../state/change.ts';
import { type Game, hostsOf, isPlaying, type Member, nameInGame } from '../state/game.ts';
import { sharersOf } from '../state/hydras.ts';

/** The share of the allowed silence that everyone still has after a pause, an outage or a closed thread. */
const GRACE = 1 / 4;

type Lapse = { at: number; wasProdded: boolean };

/** When a player's silence next has a consequence. Only public posts count, so a prod tells nothing of orders. */
export function lapseOf(game: Game, member: Member): Lapse | null {
  const { hosting, clock, stage } = game.info;
  if (!venueOf(game.info).seesPostsLive) return null;
  if (hosting.prodAfterHours === null || clock.halt || !game.play.table.threadOpen) return null;
  if (!isPlaying(game, member) || member.vacancy || member.partnerOf) return null;
  if (stage === 'confirming' ? member.confirmed : member.muted) return null;
  const lastPost = game.counters.activity[member.account]?.last ?? 0;
  const heard = Math.max(lastPost, member.seatedAt, member.awayUntil);
  const patience = hosting.prodAfterHours * HOUR;
  const at = Math.max(Math.max(heard, member.proddedAt) + patience, clock.listeningSince + patience * GRACE);
  return at > (clock.heardTo ?? at) ? null : { at, wasProdded: member.proddedAt > heard };
}

/** Only what the player can do now. */
function answerOwed({ info, play }: Game, { confirmed, muted }: Member): string {
  if (info.stage === 'confirming' && !confirmed) return 'Confirm your role to keep your seat.';
  if (muted || !play.table.threadOpen) return 'Write to the host, under Private, to show that you are there.';
  return 'Post in the thread to keep your seat.';
}

export function prod(change: GameChange, member: Member, reason: string): void {
  change.amendMember(member, { prods: member.prods + 1, proddedAt: change.now });
  change.note('prod', `${nameInGame(change, member)} is prodded.`, reason);
  change.notify(sharersOf(change.info, member), 'prod', `You have been prodded. ${answerOwed(change, member)}`);
}

export function callForReplacement(change: GameChange, member: Member, why: Member['vacancy'], reason: string): void {
  const text = `${nameInGame(change, member)}'s seat needs a replacement.`;
  change.amendMember(member, { vacancy: member.vacancy === 'leaving' ? 'leaving' : why });
  change.note('call-for-replacement', text, reason);
  const reserve = change.info.members.filter(({ standing, host }) => standing === 'reserve' && !host);
  change.notify(hostsOf(change.info), 'host', text, '/desk');
  change.notify(reserve, 'host', text);
  if (why === 'missed')
    change.notify(
      sharersOf(change.info, member),
      'prod',
      'A replacement is sought for you. To stay, open the game and press "Keep my seat".',
    );
}

export function keepSeat(change: GameChange, member: Member): void {
  change.amendMember(member, { vacancy: null });
  change.note('stay', `${nameInGame(change, member)} is back, and needs no replacement.`);
}

export function chaseTheSilent(change: GameChange): void {
  for (const member of change.info.members) {
    const lapse = lapseOf(change, member);
    if (!lapse || lapse.at > change.now) continue;
    if (lapse.wasProdded) callForReplacement(change, member, 'missed', 'No answer to a prod.');
    else prod(change, member, `Silent for ${change.info.hosting.prodAfterHours} h.`);
  }
}
