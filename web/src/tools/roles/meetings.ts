import { fill } from '../../../../src/protocol/wording.ts';
import { ABILITIES } from '../../../../src/rulesets/standard/roles/abilities.ts';
import type { Ability, Effect, Scene } from '../../../../src/rulesets/standard/roles/ability.ts';
import type { StandardRole } from '../../../../src/rulesets/standard/roles/cards.ts';
import { sideOf } from '../../../../src/rulesets/standard/roles/sides.ts';
import { resolveScenario } from '../../../../src/scenario/resolve.ts';

export const ATTACKS = [
  { label: 'A kill', killer: 'Mafia Goon', victim: 'Town' },
  { label: 'A strong kill', killer: 'Mafia Strongman', victim: 'Town' },
  { label: 'A kill on a Macho', killer: 'Mafia Goon', victim: 'Town Macho' },
] as const;

/** Who has the ability in a trial night, and whom they name. */
type Use = { by: 'Victim' | 'Helper'; on?: string; where: string };

const ON_VICTIM: Use = { by: 'Helper', on: 'Victim', where: 'on the target' };
const OWN: Use = { by: 'Victim', where: 'as the target' };
const USES: Partial<Record<Effect, Use>> = {
  heal: ON_VICTIM,
  guard: ON_VICTIM,
  jail: ON_VICTIM,
  stop: ON_VICTIM,
  block: { by: 'Helper', on: 'Killer', where: 'on the killer' },
  hide: { ...OWN, on: 'Helper' },
  commute: OWN,
};
const PASSIVE_DEFENCES = ['bulletproof', 'ascetic'];

function whoDies({ name, power }: Ability, { by, on = '' }: Use, attack: (typeof ATTACKS)[number]): string {
  const players = { Killer: attack.killer, Victim: attack.victim, Helper: 'Town', Ann: 'Town', Bob: 'Town' };
  const orders = power ? [{ by, pm: fill(power.words, { target: on }) }] : [];
  const { outcomes } = resolveScenario({
    rules: 'standard',
    players: { ...players, [by]: `${players[by]} ${name}` },
    options: { opening: 'night' },
    phases: [[{ by: 'Killer', pm: 'Kill: Victim' }, ...orders]],
  });
  const [dead] = outcomes[0]?.dead ?? [];
  if (!dead) return 'Nobody';
  return dead === 'Victim' ? 'The target' : `The ${name}`;
}

/** Each defence against each of `ATTACKS`, played out by the engine. */
export function defences(): { ability: Ability; where: string; deaths: { attack: string; dead: string }[] }[] {
  return ABILITIES.flatMap((ability) => {
    const use = PASSIVE_DEFENCES.includes(ability.id) ? OWN : ability.effect && USES[ability.effect];
    if (!use) return [];
    const deaths = ATTACKS.map((attack) => ({ attack: attack.label, dead: whoDies(ability, use, attack) }));
    return [{ ability, where: use.where, deaths }];
  });
}

/** What each ability that reads a role or a side learns about this one on the first night. */
export function findingsOn(role: StandardRole): { ability: Ability; text: string }[] {
  const awake = role.held.filter(({ modifiers }) => !modifiers.includes('backup') && !modifiers.includes('enabler'));
  const scene: Scene = {
    name: () => 'Ann',
    names: () => 'Ann',
    side: () => sideOf(role.side),
    dealt: () => role,
    has: (_, id) => awake.some(({ ability }) => ability.id === id),
    isFramed: () => false,
    visitsBy: () => [],
    visitsTo: () => [],
  };
  return ABILITIES.flatMap((ability) =>
    ability.finds && ability.worksByDay ? [{ ability, text: ability.finds(scene, 0, 1).text }] : [],
  );
}
