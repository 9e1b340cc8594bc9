import type { Move } from '../../../src/protocol/declaration.ts';
import type { Hand } from '../../../src/protocol/picture.ts';

/** A move, and the others that it would take the place of. */
export function rivalsOf(moves: readonly Move[], move: Move): Move[] {
  return move.slot ? moves.filter(({ slot }) => slot === move.slot) : [move];
}

/** Whichever of a move and its rivals stands now. */
export function standingMove({ moves, standing }: Hand, move: Move): Move | undefined {
  return rivalsOf(moves, move).find(({ act }) => (standing[act] ?? null) !== null);
}

/** The living have their say, and so has one of the dead who is left an order. */
export function mayMove(hand: Hand | null): hand is Hand {
  return hand !== null && (hand.voice === 'living' || hand.moves.length > 0);
}
