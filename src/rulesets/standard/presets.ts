import type { Options, RoleCounts } from '../../protocol/setup.ts';

/** A preset has `casts` for the dice to pick from, or else `rolesFor` however many sign up. */
export type Preset = {
  id: string;
  name: string;
  text: string;
  players: { min: number; max: number };
  casts?: readonly (readonly string[])[];
  rolesFor?(players: number): RoleCounts;
  options?: Options;
};

const VT = 'Vanilla Townie';
const GOON = 'Mafia Goon';
const BLOCKER = 'Mafia Roleblocker';
const ROLE_COP = 'Mafia Role Cop';
const COP = 'Town Cop';
const DOCTOR = 'Town Doctor';
const JAILKEEPER = 'Town Jailkeeper';
const TRACKER = 'Town Tracker';
const MASON = 'Town Mason';
const FRIEND = 'Town Friendly Neighbor';
const VEST = 'Town 1-Shot Bulletproof';

/** Vanilla Townies fill each cast. */
function fixed(
  players: number,
  always: readonly string[],
  choices: readonly (readonly string[])[] = [[]],
): Pick<Preset, 'players' | 'casts'> {
  const casts = choices.map((choice) => [
    ...Array<string>(players - always.length - choice.length).fill(VT),
    ...always,
    ...choice,
  ]);
  return { players: { min: players, max: players }, casts };
}

export const PRESETS: readonly Preset[] = [
  {
    id: 'mountainous',
    name: 'Mountainous',
    text: 'Goons and Vanilla Townies, and nothing else. About one in five is Mafia.',
    players: { min: 7, max: 25 },
    rolesFor(players) {
      const goons = Math.max(2, Math.floor((players + 1) / 5));
      return { [VT]: players - goons, [GOON]: goons };
    },
  },
  {
    id: 'cop9',
    name: 'Cop 9',
    text: 'A Cop with a head start, against two Goons.',
    ...fixed(9, [COP, GOON, GOON]),
    options: { peek: true },
  },
  {
    id: 'cop13',
    name: 'Cop 13',
    text: 'A Cop with a head start, against three Goons.',
    ...fixed(13, [COP, GOON, GOON, GOON]),
    options: { peek: true },
  },
  {
    id: 'vig10',
    name: 'Vig 10',
    text: 'A Vigilante, against two Goons.',
    ...fixed(10, ['Town Vigilante', GOON, GOON]),
  },
  {
    id: 'c9',
    name: 'C9',
    text: 'Two Goons. A Cop and a Doctor are each in the game with an even chance.',
    ...fixed(7, [GOON, GOON], [[], [COP], [DOCTOR], [COP, DOCTOR]]),
  },
  {
    id: '2of4',
    name: '2 of 4',
    text: 'A Goon and a Mafia Role Cop. The town has two of a Cop, a Doctor, a Jailkeeper and one more Vanilla Townie.',
    ...fixed(
      9,
      [GOON, ROLE_COP],
      [[COP, DOCTOR], [COP, JAILKEEPER], [DOCTOR, JAILKEEPER], [COP], [DOCTOR], [JAILKEEPER]],
    ),
  },
  {
    id: 'matrix6',
    name: 'Matrix6',
    text: 'One row or column of a three-by-three grid, so two Mafia and one or two town roles. Rooms open only at night.',
    ...fixed(
      9,
      [GOON],
      [
        [JAILKEEPER, GOON],
        [BLOCKER, COP, DOCTOR],
        [VEST, GOON, TRACKER],
        [JAILKEEPER, BLOCKER, VEST],
        [COP, GOON],
        [GOON, DOCTOR, TRACKER],
      ],
    ),
    options: { daytalk: false },
  },
  {
    id: 'newd3',
    name: 'NewD3',
    text: 'One of nine setups for newcomers, each with two Mafia and one or two town roles.',
    ...fixed(
      9,
      [GOON],
      [
        [BLOCKER, COP, DOCTOR],
        [BLOCKER, JAILKEEPER, TRACKER],
        [BLOCKER, MASON, MASON],
        [ROLE_COP, TRACKER, FRIEND],
        [ROLE_COP, JAILKEEPER, FRIEND],
        [ROLE_COP, TRACKER, DOCTOR],
        [GOON, COP],
        [GOON, JAILKEEPER],
        [GOON, MASON, MASON],
      ],
    ),
  },
];

/** Every role that `usualRoles` deals, and others to practise. The plain role of each side comes first. */
export const COMMON_ROLES: readonly string[] = [
  VT,
  GOON,
  COP,
  DOCTOR,
  'Town Vigilante',
  JAILKEEPER,
  TRACKER,
  BLOCKER,
  'Mafia Godfather',
  'Serial Killer',
];

/** For a host who names no roles: about a quarter are Mafia, as in most forum games, and larger tables get more roles. */
export function usualRoles(players: number): RoleCounts {
  const from = (size: number): number => Number(players >= size);
  const mafia = Math.max(1, Math.floor((players + 1) / 4));
  const special = {
    [GOON]: mafia - from(9),
    [COP]: from(5),
    [DOCTOR]: from(7),
    'Town Vigilante': from(15),
    [JAILKEEPER]: from(19),
    [TRACKER]: from(11),
    [BLOCKER]: from(9),
  };
  const dealt = Object.entries(special).filter(([, count]) => count > 0);
  return { [VT]: dealt.reduce((left, [, count]) => left - count, players), ...Object.fromEntries(dealt) };
}
