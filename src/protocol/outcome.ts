import type { Rulebook, Side } from './rulebook.ts';
import type { Setup } from './setup.ts';

type Sides = Pick<Rulebook, 'sides'>;

/** The first side of a book that does not say is its town, and the others are threats. */
export function kindOfSide({ sides }: Sides, id: string | null): NonNullable<Side['kind']> {
  return sides.find((side) => side.id === id)?.kind ?? (id === sides[0]?.id ? 'town' : 'threat');
}

/** "The Mafia win", "The Town wins", "A draw" or "Called off". */
export function outcomeInWords({ sides }: Sides, winner: string | null): string {
  if (winner === null) return 'Called off';
  if (winner === 'draw') return 'A draw';
  const side = sides.find(({ id }) => id === winner);
  return `The ${side?.name ?? winner} ${side?.singular ? 'wins' : 'win'}`;
}

/** "5 to eliminate", in the theme's word. */
export function majorityInWords(votes: number, setup: Setup | null): string {
  const verb = setup?.theme?.lynch?.verb ?? 'eliminate';
  return `${votes} to ${verb.charAt(0).toLowerCase()}${verb.slice(1)}`;
}
