import { Refusal } from '../../src/protocol/refusal.ts';
import { rulesetOf } from '../../src/rulesets/registry.ts';
import { ABILITIES } from '../../src/rulesets/standard/roles/abilities.ts';
import { dealtSetup } from '../../src/simulation/trial.ts';
import { randomOptions, seeded } from './random-play.ts';

const SIDES = [...Array(10).fill('Town'), 'Mafia', 'Mafia', 'Mafia', 'Werewolf', 'Serial Killer', 'Jester', 'Survivor'];
const MODIFIERS = '1-Shot 2-Shot Odd-Night Novice Non-Consecutive Compulsive Weak Loyal Loud Day Backup'.split(' ');

function unlessRefused<Result>(attempt: () => Result): Result {
  for (;;) {
    try {
      return attempt();
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
    }
  }
}

/** Any legal setup of the standard book, from all of its sides, abilities and options. Every other one is closed. */
export function randomSetup(seed: number) {
  const random = seeded(seed);
  const standard = rulesetOf('standard');
  const ability = () => `${random.below(3) === 0 ? random.pick(MODIFIERS) : ''} ${random.pick(ABILITIES).name}`;
  const role = () => {
    const [side, length] = [random.pick(SIDES), random.below(3)];
    return unlessRefused(() => standard.roleId([side, ...Array.from({ length }, ability)].join(' ')));
  };
  return unlessRefused(() => {
    const roles = {};
    for (const id of Array.from({ length: 6 + random.below(9) }, role)) roles[id] = (roles[id] ?? 0) + 1;
    return dealtSetup({ rules: 'standard', roles, options: randomOptions(standard, random), closed: seed % 2 === 0 });
  });
}
