import { venueOf } from '../../../protocol/venue.ts';
import { counted } from '../../../protocol/wording.ts';
import { prod } from '../clock/prods.ts';
import type { GameChange } from '../state/change.ts';
import { type Game, isPlaying, type Member } from '../state/game.ts';
import { postsThisPhase } from './post-cap.ts';

/** Those who have had all of a phase of talk and voting to reach the minimum, and have not. */
function shortOfMinimum(game: Game): Member[] {
  const { info, play, counters } = game;
  const [least, since] = [info.hosting.postMinimum, counters.phase?.since];
  if (!least || since === undefined || !venueOf(info).seesPostsLive) return [];
  if (!play.table.threadOpen || play.table.counts.length === 0 || play.state.decided || info.clock.ended) return [];
  return info.members.filter((member) => {
    const isExcused = member.muted || member.vacancy || member.seatedAt > since || member.awayUntil > since;
    return isPlaying(game, member) && !isExcused && postsThisPhase(game, member) < least;
  });
}

export function warnOfMinimum(change: GameChange): void {
  for (const member of shortOfMinimum(change)) {
    const owed = counted((change.info.hosting.postMinimum ?? 0) - postsThisPhase(change, member), 'more post');
    change.notify([member], 'prod', `${change.play.state.phase.label} ends soon. Make ${owed} to avoid a prod.`);
  }
}

/** `closed` is the game as it stood when its phase closed. */
export function prodForMinimum(change: GameChange, closed: Game): void {
  const bySeat = new Map(shortOfMinimum(closed).map((member) => [member.seat, member]));
  for (const member of bySeat.values()) {
    if (!isPlaying(change, member)) continue;
    const made = `${counted(postsThisPhase(closed, member), 'post')} in ${closed.play.state.phase.label}`;
    prod(change, member, `${made}, where the minimum is ${closed.info.hosting.postMinimum}.`);
  }
}
