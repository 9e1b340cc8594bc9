import type { Move } from '../../../protocol/declaration.ts';
import type { Hand } from '../../../protocol/picture.ts';
import { venueOf } from '../../../protocol/venue.ts';
import { ORDER_OWED } from '../../../protocol/wording.ts';
import { isHeld } from '../clock/clock.ts';
import { type Game, isPlaying, type Member } from '../state/game.ts';
import { playersOf, seatsOnOffer } from './dealing.ts';

/** Nothing waits for an order that is done at once: its holder picks the moment, or none. */
function isDue({ kind, act, atOnce }: Move, { standing }: Hand): boolean {
  return kind === 'order' && !atOnce && standing[act] === undefined;
}

/** The votes and orders that a player has yet to send in this phase. It rests on their own view alone. */
export function movesOwed(game: Game, member: Member): string[] {
  const hand = member.seat === null ? undefined : game.play.hands[member.seat];
  if (!hand || game.info.stage !== 'playing' || isHeld(game)) return [];
  const unvoted = game.play.table.counts.filter(
    ({ ballot, votes }) =>
      isPlaying(game, member) &&
      venueOf(game.info).seesPostsLive &&
      (hand.standing[ballot.id] ?? null) === null &&
      !votes.some(({ voter }) => voter === hand.seat),
  );
  // The order goes unnamed, because a list of games is read with others looking on.
  const owesOrder = hand.moves.some((move) => isDue(move, hand));
  return [...unvoted.map(({ ballot }) => `Your ${ballot.label} vote`), ...(owesOrder ? [ORDER_OWED] : [])];
}

function hostDuties({ info }: Game, member: Member): (string | false)[] {
  const { stage, clock, hosting, members } = info;
  const { takesSignUps, confirmsRoles } = venueOf(info);
  const isFull = stage === 'sign-ups' && (!takesSignUps || playersOf(info).length >= seatsOnOffer(info));
  return [
    isFull && !hosting.startsAt && 'The deal',
    clock.halt === 'review' && member.host === 'sighted' && 'Your review of the result',
    clock.halt === 'relay' && 'The thread, up to the deadline',
    !confirmsRoles && stage === 'confirming' && 'Your word to begin',
    clock.halt === 'broken' && 'Your attention to a fault',
    members.some(({ vacancy }) => vacancy) && 'A replacement',
  ];
}

export function dutiesOf(game: Game, member: Member | undefined): string[] {
  if (!member || game.info.stage === 'over') return [];
  const duties = [
    isPlaying(game, member) && game.info.stage === 'confirming' && !member.confirmed && 'Your confirmation',
    ...movesOwed(game, member),
    venueOf(game.info).seesPostsLive &&
      member.seat !== null &&
      game.play.hands[member.seat]?.voice === 'last-words' &&
      'Your last words',
    ...(member.host ? hostDuties(game, member) : []),
  ];
  return duties.filter((duty) => duty !== false);
}
