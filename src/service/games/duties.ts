import { ORDER_OWED } from '../../protocol/wording.ts';
import { isHeld } from './clock.ts';
import { playersOf, seatsOnOffer } from './dealing.ts';
import { type Game, isPlaying, type Member } from './game.ts';

/** The votes and orders that a player has yet to send in this phase. It rests on their own view alone. */
export function movesOwed(game: Game, member: Member): string[] {
  const hand = isPlaying(game, member) ? game.play.hands[member.seat] : undefined;
  if (!hand || game.sheet.stage !== 'playing' || isHeld(game)) return [];
  const unvoted = game.play.table.counts.filter(
    ({ ballot, votes }) =>
      !game.sheet.relay &&
      (hand.standing[ballot.id] ?? null) === null &&
      !votes.some(({ voter }) => voter === hand.seat),
  );
  // The order goes unnamed, because a list of games is read with others looking on.
  const owesOrder = hand.moves.some(({ kind, act }) => kind === 'order' && hand.standing[act] === undefined);
  return [...unvoted.map(({ ballot }) => `Your ${ballot.label} vote`), ...(owesOrder ? [ORDER_OWED] : [])];
}

function hostDuties({ sheet }: Game, member: Member): (string | false)[] {
  const { stage, clock, hosting, members } = sheet;
  const isFull = stage === 'sign-ups' && (Boolean(sheet.relay) || playersOf(sheet).length >= seatsOnOffer(sheet));
  return [
    isFull && !hosting.startsAt && 'The deal',
    clock.halt === 'review' && member.host === 'sighted' && 'Your review of the result',
    clock.halt === 'relay' && 'The thread, up to the deadline',
    Boolean(sheet.relay) && stage === 'confirming' && 'Your word to begin',
    clock.halt === 'broken' && 'Your attention to a fault',
    members.some(({ vacancy }) => vacancy) && 'A replacement',
  ];
}

export function dutiesOf(game: Game, member: Member | undefined): string[] {
  if (!member || game.sheet.stage === 'over') return [];
  const duties = [
    isPlaying(game, member) && game.sheet.stage === 'confirming' && !member.confirmed && 'Your confirmation',
    ...movesOwed(game, member),
    !game.sheet.relay &&
      member.seat !== null &&
      game.play.hands[member.seat]?.voice === 'last-words' &&
      'Your last words',
    ...(member.host ? hostDuties(game, member) : []),
  ];
  return duties.filter((duty) => duty !== false);
}
