import type { DrawRequest, Draws } from '../engine/draws.ts';
import { both, CERTAIN, type Chance, chanceOf } from './chance.ts';

type Face = { value: number; chance: Chance };

/** Runs `play` once for every way that its dice can fall. Dice that only shape a story always show 0. */
export function* everyRoll<Result>(play: (dice: Draws) => Result): Generator<{ result: Result; chance: Chance }> {
  const untried: Face[][] = [[]];
  for (let next = untried.pop(); next; next = untried.pop()) {
    const rolls = next;
    let asked = 0;
    const result = play((request) => {
      if (request.cosmetic) return 0;
      if (asked === rolls.length) {
        const [first, ...others] = facesOf(request);
        for (const other of others) untried.push([...rolls, other]);
        if (first) rolls.push(first);
      }
      return rolls[asked++]?.value ?? 0;
    });
    yield { result, chance: rolls.reduce((chance, face) => both(chance, face.chance), CERTAIN) };
  }
}

function facesOf({ sides, below }: DrawRequest): Face[] {
  if (below === undefined) return Array.from({ length: sides }, (_, value) => ({ value, chance: chanceOf(1, sides) }));
  return [
    { value: 0, chance: chanceOf(below, sides) },
    { value: below, chance: chanceOf(sides - below, sides) },
  ].filter(({ chance: [ways] }) => ways > 0n);
}
