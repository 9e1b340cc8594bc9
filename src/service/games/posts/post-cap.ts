import { runningCount } from '../../../engine/ballots.ts';
import type { State } from '../../../engine/state.ts';
import { CAP_LIFT_MINUTES } from '../../../protocol/api/limits.ts';
import type { Declaration, Phrase } from '../../../protocol/declaration.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { venueOf } from '../../../protocol/venue.ts';
import { counted, duration, fill } from '../../../protocol/wording.ts';
import { escapeMarkup } from '../../../reader/markup.ts';
import { MINUTE } from '../../context.ts';
import type { GameChange } from '../state/change.ts';
import { type Game, isPlaying, type Member, nameInGame } from '../state/game.ts';
import { kindOf, type Sent, saysNothingElse } from './muting.ts';

type Votes = { text: string; said: string[] };

/** It carries the post's votes in a form that would be taken. */
export class OverCap extends Refusal {
  constructor(
    message: string,
    readonly votes: Votes | undefined,
  ) {
    super('forbidden', message);
  }
}

/** Those who share a seat share its count, and a replacement under a new name starts afresh. */
function counterOf(game: Game, member: Member): string {
  return `${member.seat} ${nameInGame(game, member)}`;
}

export function postsThisPhase(game: Game, member: Member): number {
  return game.counters.phase?.posts[counterOf(game, member)] ?? 0;
}

export function countPost(change: GameChange, member: Member): void {
  if (member.seat === null || change.info.stage !== 'playing') return;
  const { phase } = change.counters;
  const posts = { ...phase?.posts, [counterOf(change, member)]: postsThisPhase(change, member) + 1 };
  change.counters.phase = { ...phase, posts };
}

/** Null while no cap holds for this member. */
export function postsLeft(game: Game, member: Member | undefined, now: number): number | null {
  const { hosting, clock, stage } = game.info;
  if (!hosting.postCap || stage !== 'playing' || !venueOf(game.info).threadIsHere || !isPlaying(game, member))
    return null;
  const timeLeft = clock.deadline === null ? (clock.halt === 'paused' ? clock.left : Infinity) : clock.deadline - now;
  if (timeLeft <= (hosting.capLiftMinutes ?? CAP_LIFT_MINUTES) * MINUTE) return null;
  return Math.max(hosting.postCap - postsThisPhase(game, member), 0);
}

function whyCapped({ info: { hosting }, play }: Game): string {
  const minutes = hosting.capLiftMinutes ?? CAP_LIFT_MINUTES;
  const lift = minutes > 0 ? ` The cap is lifted ${duration(minutes)} before the deadline.` : '';
  const used = `You have made the ${counted(hosting.postCap ?? 0, 'post')} that ${play.state.phase.label} allows.`;
  return `${used} You may still post a vote with nothing else in it.${lift}`;
}

/** The last vote and unvote for each ballot, as the buttons write them. */
function votesAlone(state: State, { author, declarations, receipts }: Sent): Votes | undefined {
  const nameAt = (seat: unknown): string => escapeMarkup(state.seats[Number(seat)]?.name ?? '');
  const worded = ({ act, choice }: Declaration): string[] => {
    const words = runningCount(state, act)?.ballot.words;
    const line = choice === 'withdraw' ? words?.unvote : choice === 'nobody' ? words?.abstain : words?.vote;
    return line ? [fill(line, { author: nameAt(author), target: nameAt(choice) })] : [];
  };
  const votes = declarations.filter(
    ({ act, said }) => runningCount(state, act) && receipts.some((receipt) => receipt.counted && receipt.said === said),
  );
  const lasts = votes.filter((vote) => vote === votes.findLast((other) => kindOf(other) === kindOf(vote)));
  const text = lasts.flatMap(worded).join('\n');
  return text ? { text, said: votes.map(({ said }) => said) } : undefined;
}

/** A bare declaration passes whether or not it counts, so that the cap tells nobody a real order from a bluff. */
export function refuseOverCap(game: Game, member: Member, now: number, grammar: readonly Phrase[], sent: Sent): void {
  const { state } = game.play;
  if (postsLeft(game, member, now) !== 0 || saysNothingElse(state, grammar, sent)) return;
  throw new OverCap(whyCapped(game), votesAlone(state, sent));
}
