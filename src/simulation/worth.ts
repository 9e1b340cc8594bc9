import { rulesetFor, rulesetOf } from '../rulesets/registry.ts';
import { changed, playable } from './fairness.ts';
import { contendersIn, type Report, Z_95 } from './report.ts';
import type { DealtSetup } from './trial.ts';

export type Worth = {
  role: string;
  /** The plain role that takes one of its seats. */
  without: string;
  /** What that does to the town's chance, and the 95% margin of that. Null where the setup could not then be played. */
  townChance: { change: number; margin: number } | null;
};

/** Plays the setup again without each special role, and gives what it has found after each. */
export async function worthOfRoles(
  start: Report,
  measure: (setup: DealtSetup) => Promise<Report>,
  show: (found: Worth[]) => void = () => {},
): Promise<Worth[]> {
  const { setup } = start;
  const found: Worth[] = [];
  for (const { role, without } of setup.variants ? [] : swapsIn(setup)) {
    const other = playable({ ...setup, theme: undefined, roles: changed(changed(setup.roles, role, -1), without, 1) });
    found.push({ role, without, townChance: other && difference(start, await measure(other)) });
    show([...found]);
  }
  return found;
}

/** A role gives way to the plain one of its side. One that is a side by itself gives way to a plain townie. */
function swapsIn(setup: DealtSetup): Pick<Worth, 'role' | 'without'>[] {
  const { book, roleId } = rulesetOf(setup.rules);
  const dealt = rulesetFor(setup).book.roles.filter(({ id }) => setup.roles[id]);
  const townie = book.roles[0]?.id ?? '';
  return dealt.flatMap(({ id: role, side }) => {
    const isTeam = side === book.sides[0]?.id || side === book.sides[1]?.id || side === 'werewolf';
    const plain = roleId?.(side) ?? book.roles.find((each) => each.side === side)?.id ?? townie;
    const without = isTeam ? plain : townie;
    return role === without ? [] : { role, without };
  });
}

function difference(before: Report, after: Report): Worth['townChance'] {
  const chance = ({ setup, rates }: Report): number => rates[contendersIn(setup)[0]?.id ?? '']?.rate ?? 0;
  const variance = (report: Report): number => (chance(report) * (1 - chance(report))) / report.games;
  return { change: chance(after) - chance(before), margin: Z_95 * Math.sqrt(variance(before) + variance(after)) };
}
