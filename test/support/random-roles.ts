import { readRole } from '../../src/index.ts';
import { ABILITIES } from '../../src/rulesets/standard/roles/abilities.ts';
import type { Random } from './random-play.ts';

const MODIFIERS =
  '1-Shot,2-Shot,Odd-Night,Even-Night,Night 2,Novice,Non-Consecutive,Compulsive,Weak,Loyal,Disloyal,Loud,Day,Backup'.split(
    ',',
  );
const OTHER_SIDES = [
  'Town',
  'Town',
  'Town',
  'Town',
  'Town',
  'Town',
  'Town',
  'Mafia',
  'Werewolf',
  'Serial Killer',
  'Jester',
  'Survivor',
];
const NAMES = 'Abel Bea Cyrus Dagny Emil Flora Gideon Hattie Ivo Juno Kasper Lotte Milo Nadia'.split(' ');

/** Any role of the standard book, with up to three abilities. */
export function randomRole(side: string, random: Random): string {
  for (;;) {
    const abilities = Array.from({ length: random.below(4) }, () => {
      const modifier = random.below(3) === 0 ? random.pick(MODIFIERS) : '';
      return `${modifier} ${random.pick(ABILITIES).name} ${random.below(15) === 0 ? 'Enabler' : ''}`;
    });
    try {
      return readRole(`${side} ${abilities.join(' ')}`).name;
    } catch {
      // A modifier that its ability cannot take: draw again.
    }
  }
}

/** A Goon, three townies and anything else, so that it is not over before it starts. */
export function randomTable(random: Random): Record<string, string> {
  const names = NAMES.slice(0, 9 + random.below(6));
  const sides = names.map((_, seat) => (seat < 5 ? 'Town' : random.pick(OTHER_SIDES)));
  const roles = ['Mafia Goon', ...sides.slice(1).map((side) => randomRole(side, random))];
  return Object.fromEntries(names.map((name) => [name, roles.splice(random.below(roles.length), 1)[0]]));
}
