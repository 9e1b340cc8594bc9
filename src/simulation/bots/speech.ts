import type { RunningCount } from '../../protocol/ballot.ts';
import type { Move } from '../../protocol/declaration.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { majorityOf } from '../../protocol/tally.ts';
import { fill } from '../../protocol/wording.ts';
import { escapeMarkup } from '../../reader/markup.ts';
import { tradeOf } from './book-knowledge.ts';
import { AFTER_CLAIM, CLAIMS, CORNERED, COUNTERCLAIMS, SIGHTINGS, VERDICTS } from './lines.ts';
import { bestOf } from './seeded.ts';
import type { Claim, Intent, Why } from './types.ts';
import { isOnTheBlock, pressureOf, sightingsOf, type View, whim } from './view.ts';
import {
  AGAINST,
  AGAINST_IN_PERSON,
  CHANGES,
  FOR_OFFICE,
  OFFICE_CHANGES,
  ON_ONESELF,
  ONE_SHORT,
  RETREATS,
  SECOND_GUESSES,
  SECONDS,
} from './vote-lines.ts';

/** Evidence that is the same for everyone, which a third voter need not go through again. */
const OFTEN_SAID: readonly Why[] = ['clue', 'voted-for-innocent'];

/** Deathmatch's buttons write "Ann votes for Cal", and its reader takes "I vote for Cal" too. */
const FIRST_PERSON = /^\{author\} (vote|protect|watch|investigate)e?s /;

type Slots = { target?: SeatId; other?: SeatId; trait?: string; role?: string; verdict?: string };

/** A bot that can read back over what has been written. */
export type Speaker = View & { transcript: string };

/** Whichever of some lines has gone unheard the longest, for what must be said. */
export function line(view: Speaker, lines: readonly string[], { target, other, ...words }: Slots = {}): string {
  const random = whim(view, 'line');
  const template =
    bestOf(lines, (line) => random(lines.indexOf(line)) - view.transcript.lastIndexOf(gistOf(line))) ?? '';
  const foes = view.memory.rulebook.sides[1]?.name ?? '';
  const otherName = other === view.hand.seat ? 'me' : nameOf(view, other);
  return fill(template, { ...words, foes, target: nameOf(view, target), other: otherName });
}

/** One that nobody has used yet. Once all have been, it is better to say nothing. */
export function freshLine(view: Speaker, lines: readonly string[], slots?: Slots): string {
  const unheard = lines.filter((each) => !view.transcript.includes(gistOf(each)));
  return line(view, unheard, slots);
}

export function moveWords(view: View, moves: readonly Move[], { act, target }: Intent): string {
  const move = moves.find((move) => move.act === act && (move.kind === 'vote' || move.kind === 'order'));
  const words = (move?.words ?? '').replace(FIRST_PERSON, 'I $1 ');
  return fill(words, { author: nameOf(view, view.hand.seat), target: nameOf(view, target) });
}

export function voteWords(view: Speaker, vote: Intent): string {
  const { memory, hand } = view;
  const count = memory.table.counts.find(({ ballot }) => ballot.id === vote.act);
  if (!count) return '';
  const standing = count.votes.find(({ voter }) => voter === hand.seat)?.choice;
  const left = typeof standing === 'number' ? standing : undefined;
  const speech = count.ballot.eliminates ? caseAgainst(view, count, vote, left) : caseFor(view, vote, left);
  const unvote = standing !== undefined && count.ballot.needsUnvote && count.ballot.words.unvote;
  return [speech, unvote, moveWords(view, memory.table.moves, vote)].filter(Boolean).join('\n');
}

function caseFor(view: Speaker, { target, reason: { why, other } }: Intent, left: SeatId | undefined): string {
  const own = why === 'hunch' ? undefined : FOR_OFFICE[why];
  const general = left === undefined ? FOR_OFFICE.hunch : OFFICE_CHANGES;
  return freshLine(view, own ?? [], { target, other }) || freshLine(view, general, { target });
}

function caseAgainst(view: Speaker, count: RunningCount, { target, reason }: Intent, left: SeatId | undefined): string {
  const { memory, hand } = view;
  if (target === hand.seat) return freshLine(view, ON_ONESELF);
  const { other, trait } = reason;
  // What a bot has found out is given as a reason only once it has claimed its role.
  const isOwnNews = reason.why === 'known' || sightingsOf(view).some(({ visitor }) => visitor === target);
  const why = isOwnNews && !memory.claimedBy(hand.seat) ? 'hunch' : reason.why;
  const backers = pressureOf(memory, count, hand.seat)[target] ?? 0;
  const guesses = left === undefined ? AGAINST.hunch : SECOND_GUESSES;
  const own = (other === hand.seat && AGAINST_IN_PERSON[why]) || (why !== 'hunch' && AGAINST[why]) || guesses;
  const slots = { target, other, trait };
  const grounds =
    (backers >= 2 && OFTEN_SAID.includes(why) ? '' : freshLine(view, own, slots)) ||
    freshLine(view, backers > 0 ? SECONDS : guesses, slots);

  const backsOff = left !== undefined && tradeOf(memory.claimedBy(left)) && other !== left;
  const turn =
    left !== undefined && left !== hand.seat && freshLine(view, backsOff ? RETREATS : CHANGES, { other: left });
  const isOneShort = count.ballot.majorityEnds && backers + 2 === majorityOf(memory.living.length);
  return [turn, grounds, isOneShort && freshLine(view, ONE_SHORT, slots)].filter(Boolean).join(' ');
}

/** Each is worded with the ones before it in mind, so that no phrase comes twice in a breath. */
export function claimWords(view: Speaker, claims: readonly Claim[]): string {
  return claims
    .reduce((said, claim) => `${said} ${wordsFor({ ...view, transcript: view.transcript + said }, claim)}`, '')
    .trim();
}

function wordsFor(view: Speaker, claim: Claim): string {
  const { memory, hand } = view;
  const { roles, census } = memory;
  if (claim.kind === 'sighting') return line(view, SIGHTINGS, { target: claim.about, other: claim.target });
  if (claim.kind === 'verdict') {
    const foe = roles.isThreat('robots') ? 'a robot' : 'Mafia';
    const [guilty, innocent] = roles.areComposed ? ['guilty', 'innocent'] : [foe, `not ${foe}`];
    return line(view, VERDICTS, { target: claim.about, verdict: claim.guilty ? guilty : innocent });
  }
  const name = roles.job(claim.role)?.name ?? '';
  const isAlive = memory.isAlive(hand.seat);
  const isUnique = census.unseen(claim.role) <= Number(isAlive);
  const role = `${isUnique ? 'the' : /^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`;
  const other = isUnique ? memory.living.find((seat) => memory.claimedBy(seat) === claim.role) : undefined;
  const lines = other !== undefined ? COUNTERCLAIMS : isOnTheBlock(memory, hand.seat) ? CORNERED : CLAIMS;
  const trade = other === undefined && isAlive && tradeOf(claim.role);
  return [line(view, lines, { role, other }), trade && freshLine(view, AFTER_CLAIM[trade])].filter(Boolean).join(' ');
}

function gistOf(template: string): string {
  return bestOf(template.split(/\{\w+\}/), ({ length }) => length) ?? '';
}

function nameOf({ memory }: View, seat: SeatId | undefined): string {
  return seat === undefined ? '' : escapeMarkup(memory.table.seats[seat]?.name ?? '');
}
