import { counted } from '../../../protocol/wording.ts';
import type { Ability, Held } from './ability.ts';

export type Modifier = {
  /** `#` stands for a number. */
  id: string;
  name: string;
  text: string;
  bindsTo(ability: Ability): boolean;
  /** For a limit by the number of the night or day. */
  allows?(round: number): boolean;
  goesWithDay?: boolean;
};

const any = (): boolean => true;
const hasOrder = ({ power }: Ability): boolean => power !== undefined;
const limit = { bindsTo: (ability: Ability) => hasOrder(ability) || ability.takesLimits === true, goesWithDay: true };

/** In the order in which a role's name gives them. `{night}` is "day" for an ability that works by day. */
export const MODIFIERS: readonly Modifier[] = [
  {
    id: 'backup',
    name: 'Backup',
    bindsTo: any,
    goesWithDay: true,
    text: 'It is asleep until somebody who has that ability awake has died.',
  },
  {
    id: '#-shot',
    name: '#-Shot',
    ...limit,
    text: 'It has {uses} in all, and a use that fails is spent too.',
  },
  {
    id: 'odd-night',
    name: 'Odd-Night',
    ...limit,
    allows: (round) => round % 2 === 1,
    text: 'It works only on odd {night}s.',
  },
  {
    id: 'even-night',
    name: 'Even-Night',
    ...limit,
    allows: (round) => round % 2 === 0,
    text: 'It works only on even {night}s.',
  },
  { id: 'night-#', name: 'Night #', ...limit, text: 'It works only on {night} {numbers}.' },
  { id: 'novice', name: 'Novice', ...limit, allows: (round) => round >= 2, text: 'It does not work before {night} 2.' },
  {
    id: 'non-consecutive',
    name: 'Non-Consecutive',
    ...limit,
    goesWithDay: false,
    text: 'It cannot be used two nights running.',
  },
  {
    id: 'compulsive',
    name: 'Compulsive',
    bindsTo: hasOrder,
    text: 'If you have no order standing and could use it, its target is drawn from all the others alive.',
  },
  {
    id: 'weak',
    name: 'Weak',
    bindsTo: hasOrder,
    text: 'If you visit anyone who is not town with it, you die, whatever protects you. The order still works.',
  },
  { id: 'loyal', name: 'Loyal', bindsTo: hasOrder, text: 'It is blocked unless its target is of your side.' },
  { id: 'disloyal', name: 'Disloyal', bindsTo: hasOrder, text: 'It is blocked if its target is of your side.' },
  { id: 'loud', name: 'Loud', bindsTo: hasOrder, text: 'Its target learns that you visited.' },
  {
    id: 'day',
    name: 'Day',
    bindsTo: ({ worksByDay }) => worksByDay === true,
    goesWithDay: true,
    text: 'It is done at once, unseen and unhindered: only a vest stops a shot. A death by day clears every vote.',
  },
  {
    id: 'enabler',
    name: 'Enabler',
    bindsTo: any,
    goesWithDay: true,
    text: 'You do not have that ability, but once you have died, nobody has.',
  },
];

/** Such as `group-b`, which tells one group of Masons or Neighbors from another. */
export const GROUP = 'group-';

export function numberIn(id: string): number {
  return Number(/\d+/.exec(id)?.[0]);
}

export function modifierOf(id: string): Modifier | undefined {
  const form = id.replace(/\d+/, '#');
  return MODIFIERS.find((modifier) => modifier.id === form);
}

export function modifierName(id: string): string {
  return modifierOf(id)?.name.replace('#', String(numberIn(id))) ?? id;
}

export function shotsOf({ modifiers }: Held): number | undefined {
  const shots = modifiers.find((id) => id.endsWith('-shot'));
  return shots === undefined ? undefined : numberIn(shots);
}

export function usesInWords(held: Held): string {
  return counted(shotsOf(held) ?? 0, 'use');
}

export function namedNights({ modifiers }: Held): number[] {
  return modifiers.filter((id) => id.startsWith('night-')).map(numberIn);
}

/** Whether its limits by number allow it in this round. Named nights add to each other, and the rest must all hold. */
export function allowsRound(held: Held, round: number): boolean {
  const named = namedNights(held);
  if (named.length > 0 && !named.includes(round)) return false;
  return held.modifiers.every((id) => id.startsWith('night-') || (modifierOf(id)?.allows?.(round) ?? true));
}

export function isLimited({ modifiers }: Held): boolean {
  return modifiers.some((id) => id !== 'backup');
}

export function groupOf({ modifiers }: Held): string {
  return (
    modifiers
      .find((id) => id.startsWith(GROUP))
      ?.slice(GROUP.length)
      .toUpperCase() ?? ''
  );
}
