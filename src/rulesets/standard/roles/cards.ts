import { cardOfPower, type Role, withCard } from '../../../engine/ruleset.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { AbilityCard, Rulebook } from '../../../protocol/rulebook.ts';
import type { OwnRole } from '../../../protocol/setup.ts';
import { fill, listed } from '../../../protocol/wording.ts';
import { ABILITIES } from './abilities.ts';
import type { Ability, Held } from './ability.ts';
import { KILLS } from './actions.ts';
import { MODIFIERS, modifierOf, namedNights, usesInWords } from './modifiers.ts';
import {
  abilitiesInWords,
  type ComposedRole,
  checkedRole,
  composeRole,
  heldInWords,
  nameOfRole,
  naming,
  readAbilities,
} from './read-role.ts';
import { sideOf } from './sides.ts';

/** Its orders depend on the night and on what is left, so `powers` is empty. `words` is what a Role Cop is told. */
export type StandardRole = Role & { held: readonly Held[]; words: string };

const ROLES_REMEMBERED = 2000;
const known = new Map<string, StandardRole>();

function howToUse({ power }: Ability, isByDay: boolean): string {
  return power ? `${isByDay ? 'Once a day' : 'At night'}, send "${fill(power.words, { target: 'name' })}". ` : '';
}

/** An ability with its modifiers, as a card has it. */
export function describeHeld(held: Held): string {
  const { ability, modifiers } = held;
  const title = heldInWords({ ability, modifiers });
  if (modifiers.includes('enabler')) return `${title}: ${modifierOf('enabler')?.text}`;
  const isByDay = modifiers.includes('day');
  const values = {
    night: isByDay ? 'day' : 'night',
    uses: usesInWords(held),
    numbers: listed(namedNights(held).map(String)),
  };
  const limits = new Set(modifiers.map((id) => fill(modifierOf(id)?.text ?? '', values)));
  return [`${title}: ${howToUse(ability, isByDay)}${ability.text}`, ...limits].filter(Boolean).join(' ');
}

function dutiesOf({ side, held }: ComposedRole): string[] {
  const isApart = held.some(({ ability, modifiers }) => ability.id === 'traitor' && modifiers.length === 0);
  const orders = held.filter(
    ({ ability, modifiers }) => ability.power && !modifiers.includes('day') && !modifiers.includes('enabler'),
  );
  return [
    isApart ? '' : sideOf(side).duties,
    ...held.map(describeHeld),
    orders.length > 1 ? 'You have one of these orders a night.' : '',
  ].filter(Boolean);
}

export function roleFrom(role: ComposedRole): StandardRole {
  const { side, held } = role;
  const { flavour, goal } = sideOf(side);
  const name = nameOfRole(role);
  const duties = dutiesOf(role).join('\n') || 'You have no ability: only your voice and your vote.';
  return withCard({
    id: name,
    name,
    side,
    powers: [],
    acts: held.flatMap(({ ability }) => ability.power?.act ?? []),
    held,
    words: abilitiesInWords(held),
    flavour,
    duties: `${duties}\n${goal}`,
  });
}

/** A role of the book's, by its name or however a host wrote it. Its id is its name. */
export function roleNamed(text: string): StandardRole {
  if (known.size > ROLES_REMEMBERED) known.clear();
  const role = known.get(text) ?? roleFrom(naming(text, () => composeRole(text)));
  known.set(text, role);
  return role;
}

export function ownRole({ name, side: sideWritten, card, abilities = '' }: OwnRole): StandardRole {
  const role = naming(name, () => {
    const { side, held } = composeRole(sideWritten);
    if (held.length > 0) throw new Refusal('invalid', 'Give its side alone, and its abilities apart from that.');
    return checkedRole(side, readAbilities(abilities));
  });
  const { side, held } = role;
  const { prefix, goal } = sideOf(side);
  const byHand = 'Whatever else you send me by PM waits for the host, who rules on it by hand.';
  const words = name.replace(new RegExp(`\\b${prefix}\\b`, 'i'), '').trim() || "a role of the host's own";
  const whole = [card, ...dutiesOf(role), byHand, goal].join('\n');
  return { id: name, name, side, powers: [], held, words, card: whole, isRuledByHost: true };
}

/** For a page that explains every ability and modifier. */
export const abilityCards: AbilityCard[] = [
  ...KILLS.map(({ power }) => ({ ...cardOfPower(power), kind: 'killing' })),
  ...ABILITIES.map((ability) => {
    const { id, name, text, power, kind } = ability;
    const modifiers = MODIFIERS.filter((modifier) => modifier.bindsTo(ability)).map((modifier) => modifier.id);
    return { ...(power && cardOfPower(power)), id, name, text, ...(kind && { kind }), modifiers };
  }),
];

export const modifierCards: NonNullable<Rulebook['modifiers']> = MODIFIERS.map(({ id, name, text }) => ({
  id,
  name: name.replace('#', 'X'),
  text: fill(text, { night: 'night', uses: 'X uses', numbers: 'X' }),
}));
