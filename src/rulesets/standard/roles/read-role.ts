import { Refusal } from '../../../protocol/refusal.ts';
import { listed, printable } from '../../../protocol/wording.ts';
import type { Ability, Held } from './ability.ts';
import { GROUP, groupOf, MODIFIERS, modifierName, modifierOf, numberIn, shotsOf } from './modifiers.ts';
import { SIDES, sideOf } from './sides.ts';
import { type Meaning, nearestTo, termsOf } from './terms.ts';

export const MOST_ABILITIES = 12;
const LONGEST_ROLE = 2000;
const USUAL_JOAT = 'Cop, Doctor, Roleblocker, Vigilante';
const SIDE = SIDES.flatMap(({ prefix, aliases }) => [...aliases, prefix])
  .join('|')
  .replaceAll(' ', '[ -]');
/** In brackets, after a colon or, if it has several items, after a dash. The side may stand before the list, and is none. */
const JOAT_LIST = new RegExp(
  String.raw`(?<joat>j\.?o\.?a\.?t|trades)[\s.)]*(?:\(?(?<side>${SIDE})[\s)]*)?` +
    String.raw`(?:[([{](?!(?:${SIDE})[)\]}])(?<inside>[^()[\]{}]*)(?:[)\]}]|$)|(?::|[-–—](?=[^,/(]*[,/]))(?<after>.*))`,
  'i',
);
const OPPOSITES = [
  ['loyal', 'disloyal'],
  ['odd-night', 'even-night'],
];

export type ComposedRole = { side: string; held: readonly Held[] };

/** A role as the book understood it. */
export type ReadRole = {
  /** In the book's own spelling, which reads back as the same role. */
  name: string;
  side: string;
  abilities: { id: string; modifiers: string[] }[];
};

function refuse(message: string): never {
  throw new Refusal('invalid', message);
}

type Part = Meaning & { list?: string };

function partsOf(text: string): Part[] {
  const found = JOAT_LIST.exec(text);
  const { joat, side = '', inside, after = '' } = found?.groups ?? {};
  const before = found ? text.slice(0, found.index) + joat : text;
  const parts = termsOf(before).map(
    ({ written, meaning }): Part =>
      meaning ?? refuse(`"${written.slice(0, 40)}" is no side, ability or modifier. ${nearestTo(written)}`),
  );
  if (!found) return parts;
  const rest = `${side} ${text.slice(found.index + found[0].length)}`;
  return [...parts.slice(0, -1), { ...parts.at(-1), list: inside ?? after }, ...partsOf(rest)];
}

function checked(ability: Ability, given: readonly string[]): Held {
  const place = (id: string): number => MODIFIERS.findIndex((modifier) => modifier.id === modifierOf(id)?.id);
  const modifiers = [...new Set(given)].sort((a, b) => place(a) - place(b) || numberIn(a) - numberIn(b));
  const clash = [modifiers.filter((id) => id.endsWith('-shot')), ...OPPOSITES].find(
    (pair) => pair.length > 1 && pair.every((id) => modifiers.includes(id)),
  );
  if (clash) refuse(`A ${ability.name} cannot be both ${listed(clash.map(modifierName))}. Keep one.`);
  const unfit = modifiers.includes('day') && modifiers.find((id) => !modifierOf(id)?.goesWithDay);
  if (unfit) refuse(`Day goes only with shots and limits by number, not with ${modifierName(unfit)}.`);
  return { ability, modifiers };
}

function joatOf(list: string, outer: readonly string[]): Held[] {
  const items = list.split(/[,/;+&]|\band\b/i).filter((item) => item.trim());
  return (items.length > 0 ? items : USUAL_JOAT.split(','))
    .flatMap((item) => readAbilities(item))
    .map(({ ability, modifiers }) => {
      if (!modifierOf('1-shot')?.bindsTo(ability))
        refuse(
          `A JOAT has one shot of each ability, but ${ability.name} takes no shots. Write it outside the brackets.`,
        );
      const all = [...modifiers, ...outer.filter((id) => modifierOf(id)?.bindsTo(ability))];
      const shots = shotsOf({ ability, modifiers: all }) === undefined ? ['1-shot'] : [];
      return { ...checked(ability, [...all, ...shots]), isInJoat: true };
    });
}

/** A modifier binds to the next ability that can take it. Only Enabler follows its own. */
function bound(parts: readonly Part[]): Held[] {
  const groups: Held[][] = [];
  let waiting: string[] = [];
  for (const { ability, modifiers = [], isJoat, list = '' } of parts) {
    if (ability || isJoat) {
      const fitting = waiting.filter((id) => ability && modifierOf(id)?.bindsTo(ability));
      const group = ability ? [checked(ability, [...fitting, ...modifiers])] : joatOf(list, waiting);
      waiting = waiting.filter((id) => !group.some((held) => held.modifiers.includes(id)));
      groups.push(group);
    } else if (modifiers.includes('enabler')) {
      const last = groups.pop() ?? refuse('Enabler goes after an ability, as in "Cop Enabler", and here follows none.');
      groups.push(last.map((held) => ({ ...held, ...checked(held.ability, [...held.modifiers, 'enabler']) })));
    } else {
      waiting.push(...modifiers);
    }
  }
  const [loose] = waiting;
  if (loose)
    refuse(
      `${modifierName(loose)} binds to nothing. Put it before an ability that can take it, as in "${modifierName(loose)} Cop".`,
    );
  const held = groups.flat();
  if (held.length <= MOST_ABILITIES) return held;
  throw new Refusal('too-large', `A role may have ${MOST_ABILITIES} abilities, and this has ${held.length}.`);
}

/** Abilities with their modifiers, and no side. */
export function readAbilities(text: string): Held[] {
  const parts = partsOf(text);
  const side = parts.find((part) => part.side)?.side;
  if (side) refuse(`${sideOf(side).prefix} is a side, and this is a list of abilities. Name the side apart from it.`);
  return bound(parts);
}

export function checkedRole(side: string, held: readonly Held[]): ComposedRole {
  const killer = held.find(({ ability, modifiers }) => ability.needsKill && !modifiers.includes('enabler'));
  const { kind, prefix } = sideOf(side);
  if (killer && kind !== 'threat')
    refuse(`${killer.ability.name} changes the side's kill, and the ${prefix} side has none.`);
  return { side, held };
}

/** `usualSide` is for a role that names none, as under a heading in a list. */
export function composeRole(text: string, usualSide?: string): ComposedRole {
  if (text.length > LONGEST_ROLE) throw new Refusal('too-large', `A role is at most ${LONGEST_ROLE} characters long.`);
  if (text.includes('?'))
    refuse('It has a question mark, and nothing is guessed. Write the role as it is to be dealt.');
  const parts = partsOf(text);
  const [side = usualSide, another] = new Set(parts.flatMap((part) => part.side ?? []));
  const held = bound(parts);
  if (!side)
    refuse(
      `It has no side. Add ${listed(
        SIDES.map(({ prefix }) => prefix),
        'or',
      )}.`,
    );
  if (another) refuse(`It has two sides, ${sideOf(side).prefix} and ${sideOf(another).prefix}. Keep one.`);
  return checkedRole(side, held);
}

export function heldInWords(held: Held): string {
  const before = held.modifiers.filter(
    (id) => id !== 'enabler' && !id.startsWith(GROUP) && !(held.isInJoat && id === '1-shot'),
  );
  const after = held.modifiers.includes('enabler') ? 'Enabler' : '';
  return [...before.map(modifierName), held.ability.name, groupOf(held), after].filter(Boolean).join(' ');
}

export function abilitiesInWords(held: readonly Held[]): string {
  const joat = held.filter(({ isInJoat }) => isInJoat).map(heldInWords);
  const others = held.filter(({ isInJoat }) => !isInJoat).map(heldInWords);
  return [...others, ...(joat.length > 0 ? [`JOAT (${joat.join(', ')})`] : [])].join(' ');
}

export function nameOfRole({ side, held }: ComposedRole): string {
  const { prefix, plainRole, isTeam } = sideOf(side);
  if (held.length === 0) return plainRole;
  const abilities = abilitiesInWords(held);
  return isTeam || side === 'town' ? `${prefix} ${abilities}` : `${abilities} ${prefix}`;
}

/** Runs a reading, and puts the role's own words before any refusal. */
export function naming<Result>(text: string, read: () => Result): Result {
  try {
    return read();
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    throw new Refusal(fault.code, `In the role "${printable(text).slice(0, 80)}": ${fault.message}`);
  }
}

/** Reads a role as hosts write it, such as "Town Odd-Night Macho Cop". Throws a Refusal that names what is wrong. */
export function readRole(text: string): ReadRole {
  if (typeof text !== 'string') refuse('A role must be text, such as "Town Cop".');
  const role = naming(text, () => composeRole(text));
  const abilities = role.held.map(({ ability, modifiers }) => ({ id: ability.id, modifiers: [...modifiers] }));
  return { name: nameOfRole(role), side: role.side, abilities };
}
