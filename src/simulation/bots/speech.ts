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
  OFFICE_CHANGES,
  RETREATS,
  SECOND_GUESSES,
  SECONDS,
  SIGHTINGS,
  VERDICTS,
} from './lines.ts';
import { bestOf } from './seeded.ts';
import type { Claim, Intent, Why } from './types.ts';
import { isOnTheBlock, tradeOf, type View, whim } from './view.ts';

/** Evidence that is the same for everyone, which a third voter need not go through again. */
const OFTEN_SAID: readonly Why[] = ['clue', 'voted-for-innocent'];

type Slots = { target?: SeatId; other?: SeatId; trait?: string; role?: string; verdict?: string };

/** A bot that can read back over what has been written. */
export type Speaker = View & { transcript: string };

/** Whichever of some lines has gone unheard the longest, so that a wagon does not speak in chorus. */
export function line(view: Speaker, lines: readonly string[], { target, other, ...words }: Slots = {}): string {
  const random = whim(view, 'line');
  const template =
    bestOf(lines, (line) => random(lines.indexOf(line)) - view.transcript.lastIndexOf(gistOf(line))) ?? '';
  const foes = view.memory.rulebook.sides[1]?.name ?? '';
  return fill(template, { ...words, foes, target: nameOf(view, target), other: nameOf(view, other) });
}

export function moveWords(view: View, moves: readonly Move[], { act, target }: Intent): string {
  const move = moves.find((move) => move.act === act && (move.kind === 'vote' || move.kind === 'order'));
  return fill(move?.words ?? '', { author: nameOf(view, view.hand.seat), target: nameOf(view, target) });
}

export function voteWords(view: Speaker, vote: Intent): string {
  const { memory, hand } = view;
  const count = memory.table.counts.find(({ ballot }) => ballot.id === vote.act);
  const standing = count?.votes.find(({ voter }) => voter === hand.seat)?.choice;
  const { why, other, trait } = vote.reason;
  const slots = { target: vote.target, other, trait };
  // What a bot has found out is given as a reason only once it has claimed its role.
  const isSecret = (why === 'known' || (why === 'seen' && hand.saw.length > 0)) && !memory.claimedBy(hand.seat);
  const lines = count?.ballot.eliminates ? AGAINST : FOR_OFFICE;
  const backers = count?.votes.filter(({ choice }) => choice === vote.target).length ?? 0;
  const isOldNews = count?.ballot.eliminates && backers >= 2 && OFTEN_SAID.includes(why);
  const reasons = isOldNews ? SECONDS : (!isSecret && lines[why]) || lines.hunch;

  let speech = line(view, reasons, slots);
  if (count?.ballot.eliminates && typeof standing === 'number') {
    const backsOff = tradeOf(memory.claimedBy(standing)) && other !== standing;
    const turn = line(view, backsOff ? RETREATS : CHANGES, { other: standing });
    speech = `${turn} ${reasons === AGAINST.hunch ? line(view, SECOND_GUESSES, slots) : speech}`;
  } else if (standing !== undefined && reasons === FOR_OFFICE.hunch) speech = line(view, OFFICE_CHANGES, slots);
  return [
    speech,
    ...(standing !== undefined && count?.ballot.needsUnvote ? [count.ballot.words.unvote] : []),
    moveWords(view, memory.table.moves, vote),
  ].join('\n');
}

/** Each is worded with the ones before it in mind, so that no phrase comes twice in a breath. */
export function claimWords(view: Speaker, claims: readonly Claim[]): string {
  return claims
    .reduce((said, claim) => `${said} ${wordsFor({ ...view, transcript: view.transcript + said }, claim)}`, '')
    .trim();
}

function wordsFor(view: Speaker, claim: Claim): string {
  const { memory, hand } = view;
  if (claim.kind === 'sighting') return line(view, SIGHTINGS, { target: claim.about, other: claim.target });
  if (claim.kind === 'verdict') {
    const foe = memory.isThreat('robots') ? 'a robot' : 'Mafia';
    return line(view, VERDICTS, { target: claim.about, verdict: claim.guilty ? foe : `not ${foe}` });
  }
  const name = memory.rulebook.roles.find(({ id }) => id === claim.role)?.name ?? '';
  const isUnique = memory.table.setup?.roles?.[claim.role] === 1;
  const role = `${isUnique ? 'the' : /^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`;
  const other = isUnique ? memory.living.find((seat) => memory.claimedBy(seat) === claim.role) : undefined;
  const lines = other !== undefined ? COUNTERCLAIMS : isOnTheBlock(memory, hand.seat) ? CORNERED : CLAIMS;
  const trade = other === undefined && memory.isAlive(hand.seat) && tradeOf(claim.role);
  return [line(view, lines, { role, other }), ...(trade ? [line(view, AFTER_CLAIM[trade])] : [])].join(' ');
}

function gistOf(template: string): string {
  return bestOf(template.split(/\{\w+\}/), ({ length }) => length) ?? '';
}

function nameOf({ memory }: View, seat: SeatId | undefined): string {
  return seat === undefined ? '' : escapeMarkup(memory.table.seats[seat]?.name ?? '');
}
