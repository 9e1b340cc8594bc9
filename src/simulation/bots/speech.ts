import type { Move } from '../../protocol/declaration.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { fill } from '../../protocol/wording.ts';
import { escapeMarkup } from '../../reader/markup.ts';
import {
  AFTER_CLAIM,
  AGAINST,
  CHANGES,
  CLAIMS,
  CORNERED,
  COUNTERCLAIMS,
  FOR_OFFICE,
  SIGHTINGS,
  VERDICTS,
} from './lines.ts';
import type { Claim, Intent } from './types.ts';
import { isOnTheBlock, tradeOf, type View, whim } from './view.ts';

type Slots = { target?: SeatId; other?: SeatId; trait?: string; role?: string; verdict?: string };

/** One of some lines. Neighbouring seats take neighbouring lines, so a wagon does not speak in chorus. */
export function line(view: View, lines: readonly string[], { target, other, ...words }: Slots = {}): string {
  const { memory, hand } = view;
  const start = Math.floor(whim(view, 'line', 0)(target ?? 0) * lines.length);
  const template = lines[(start + Math.max(0, memory.living.indexOf(hand.seat))) % lines.length] ?? '';
  const foes = memory.rulebook.sides[1]?.name ?? '';
  return fill(template, { ...words, foes, target: nameOf(view, target), other: nameOf(view, other) });
}

export function moveWords(view: View, moves: readonly Move[], { act, target }: Intent): string {
  const move = moves.find((move) => move.act === act && (move.kind === 'vote' || move.kind === 'order'));
  return fill(move?.words ?? '', { author: nameOf(view, view.hand.seat), target: nameOf(view, target) });
}

export function voteWords(view: View, vote: Intent): string {
  const { memory, hand } = view;
  const count = memory.table.counts.find(({ ballot }) => ballot.id === vote.act);
  const revises = count?.votes.some(({ voter }) => voter === hand.seat);
  const lines = count?.ballot.eliminates ? AGAINST : FOR_OFFICE;
  const { why, other, trait } = vote.reason;
  // A result is given as a reason only once it has been claimed.
  const spoken = why === 'seen' && memory.claimedBy(hand.seat) === null && hand.saw.length > 0 ? 'hunch' : why;
  const reason = line(view, lines[spoken] ?? lines.hunch, { target: vote.target, other, trait });
  return [
    revises && count?.ballot.eliminates ? `${line(view, CHANGES)} ${reason}` : reason,
    ...(revises && count?.ballot.needsUnvote ? [count.ballot.words.unvote] : []),
    moveWords(view, memory.table.moves, vote),
  ].join('\n');
}

export function claimWords(view: View, claim: Claim): string {
  const { memory, hand } = view;
  if (claim.kind === 'sighting') return line(view, SIGHTINGS, { target: claim.about, other: claim.target });
  if (claim.kind === 'verdict') {
    const foe = memory.guiltySide === 'robots' ? 'a robot' : 'Mafia';
    return line(view, VERDICTS, { target: claim.about, verdict: claim.guilty ? foe : `not ${foe}` });
  }
  const name = memory.rulebook.roles.find(({ id }) => id === claim.role)?.name ?? '';
  const isUnique = memory.table.setup?.roles?.[claim.role] === 1;
  const role = `${isUnique ? 'the' : /^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`;
  const other = isUnique ? memory.living.find((seat) => memory.claimedBy(seat) === claim.role) : undefined;
  const lines = other !== undefined ? COUNTERCLAIMS : isOnTheBlock(memory, hand.seat) ? CORNERED : CLAIMS;
  const trade = memory.isAlive(hand.seat) && tradeOf(claim.role);
  return [line(view, lines, { role, other }), ...(trade ? [line(view, AFTER_CLAIM[trade])] : [])].join(' ');
}

function nameOf({ memory }: View, seat: SeatId | undefined): string {
  return seat === undefined ? '' : escapeMarkup(memory.table.seats[seat]?.name ?? '');
}
