import { labelledPower, type Power } from '../../../engine/ruleset.ts';
import type { Purpose } from '../../../protocol/rulebook.ts';
import type { SeatId } from '../../../protocol/setup.ts';

export const KINDS = ['blocking', 'investigative', 'killing', 'other', 'protective'] as const;
export type Kind = (typeof KINDS)[number];

/** What an order does in the night's steps. One without an effect only finds something out, or gives something. */
export type Effect = 'kill' | 'heal' | 'guard' | 'hide' | 'commute' | 'block' | 'jail' | 'stop' | 'frame' | 'invite';

/** An ability in a role, with the ids of its modifiers. */
export type Held = { ability: Ability; modifiers: readonly string[]; isInJoat?: boolean };

/** What an order can find out. */
export type Scene = {
  name(seat: SeatId): string;
  names(seats: readonly SeatId[]): string;
  side(seat: SeatId): { id: string; name: string };
  /** The role as it was dealt: its abilities, and these in words, which is empty for a vanilla role. */
  dealt(seat: SeatId): { held: readonly Held[]; words: string };
  has(seat: SeatId, ability: string): boolean;
  isFramed(seat: SeatId): boolean;
  /** The visits that can be seen, in seat order. */
  visitsBy(seat: SeatId): readonly { target: SeatId; kind: Kind }[];
  visitsTo(seat: SeatId, kind?: Kind): readonly { by: SeatId }[];
};

/** A result: its id, the sentence that gives it, and any players that it names. */
export type Finding = { is: string; text: string; seats?: SeatId[]; about?: SeatId };

type Finder = (scene: Scene, target: SeatId, by: SeatId) => Finding;

export type Ability = {
  id: string;
  name: string;
  aliases?: readonly string[];
  /** What it does, said to its holder. */
  text: string;
  /** Absent from an ability that needs no order. */
  power?: Power;
  kind?: Kind;
  effect?: Effect;
  /** What its holder learns, and what its target does. */
  finds?: Finder;
  gives?: Finder;
  /** Whether it takes the modifier `day`, and, without an order, shots and the limits by night. */
  worksByDay?: boolean;
  takesLimits?: boolean;
  /** Whether it changes the side's kill, and whether its holders form groups with a room each. */
  needsKill?: boolean;
  room?: string;
  hasGun?: boolean;
};

/** A player has one order a night, whichever ability it is for. The side's kill comes on top. */
export const OWN_ORDER = 'own';
export const SIDE_KILL = 'kill';

type Ordered = Omit<Ability, 'power'> & { verb: string; verbs?: readonly string[]; purpose: Purpose };

/** An ability that is used by a PM such as `Protect: Ann`, in which its name works as the verb too. */
export function ordered({ verb, verbs = [], purpose, ...ability }: Ordered): Ability {
  const { name, aliases = [], text } = ability;
  const act = verb.toLowerCase().replaceAll(' ', '-');
  const labels = [...new Set([name.toLowerCase(), ...aliases, ...verbs])].filter((word) => word !== verb.toLowerCase());
  return { ...ability, power: labelledPower({ act, label: verb, labels, text, purpose, slot: OWN_ORDER }) };
}
