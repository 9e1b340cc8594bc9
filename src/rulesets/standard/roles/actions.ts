import { labelledPower, type Power } from '../../../engine/ruleset.ts';
import { type Ability, OWN_ORDER, ordered, SIDE_KILL } from './ability.ts';

// The orders that do something to somebody. Those that find something out are in investigations.ts.

function sideKill(label: string, text: string, labels: readonly string[] = []): Power {
  const act = label.toLowerCase().replaceAll(' ', '-');
  return labelledPower({ act, label, labels, text, purpose: 'attack', slot: SIDE_KILL, isVariant: act !== SIDE_KILL });
}

/** The side's kill, and the ways of asking for a Strongman or a Ninja with it. */
export const KILL = sideKill(
  'Kill',
  "A team has one kill a night, and so has a Serial Killer. Whoever sent the team's latest carries it, on top of their own order.",
  ['night kill', 'factional kill'],
);
export const KILLS: readonly { power: Power; asks: readonly string[] }[] = [
  { power: KILL, asks: [] },
  { power: sideKill('Strong kill', 'The kill, as a Strongman.', ['strongman', 'strongman kill']), asks: ['strongman'] },
  { power: sideKill('Ninja kill', 'The kill, as a Ninja.', ['ninja']), asks: ['ninja'] },
  {
    power: sideKill('Strong ninja kill', 'The kill, as both.', [
      'ninja strong kill',
      'strongman ninja kill',
      'ninja strongman kill',
    ]),
    asks: ['strongman', 'ninja'],
  },
];

const COMMUTE =
  'You leave town for the night: every order on you is blocked, and nothing blocks this one. It is no visit.';

const commute: Power = {
  act: 'commute',
  label: 'Commute',
  words: 'Commute',
  withdrawal: 'Do not commute',
  phrases: [
    {
      form: 'keyword',
      act: 'commute',
      words: ['commute', 'commuter', 'commuting', 'commute: yes', 'i commute', 'i will commute', 'commute tonight'],
      choice: 'nobody',
      loose: true,
    },
    {
      form: 'keyword',
      act: 'commute',
      words: [
        'commute: no',
        'commute: nobody',
        'do not commute',
        "don't commute",
        'no commute',
        'cancel commute',
        'stay home',
      ],
      choice: 'withdraw',
      loose: true,
    },
  ],
  targets: 0,
  inThread: false,
  excludesSelf: false,
  text: COMMUTE,
  purpose: 'hide',
  slot: OWN_ORDER,
};

export const ACTIONS: readonly Ability[] = [
  ordered({
    id: 'vigilante',
    name: 'Vigilante',
    aliases: ['vig'],
    verb: 'Shoot',
    verbs: ['dayvig', 'day vig', 'day vigilante'],
    kind: 'killing',
    effect: 'kill',
    purpose: 'attack',
    worksByDay: true,
    hasGun: true,
    text: 'You kill that player, unless something saves them.',
  }),
  ordered({
    id: 'doctor',
    name: 'Doctor',
    aliases: ['doc'],
    verb: 'Protect',
    verbs: ['heal', 'nurse'],
    kind: 'protective',
    effect: 'heal',
    purpose: 'guard',
    text: 'You cancel one kill on that player.',
  }),
  ordered({
    id: 'bodyguard',
    name: 'Bodyguard',
    aliases: ['bg'],
    verb: 'Guard',
    kind: 'protective',
    effect: 'guard',
    purpose: 'guard',
    text: "You take one kill in that player's place.",
  }),
  ordered({
    id: 'hider',
    name: 'Hider',
    verb: 'Hide',
    verbs: ['hide behind'],
    kind: 'protective',
    effect: 'hide',
    purpose: 'hide',
    text: 'Kills on you fail, but if that player is killed that night, or dies Weak or hiding, you die too.',
  }),
  { id: 'commuter', name: 'Commuter', power: commute, effect: 'commute', text: COMMUTE },
  ordered({
    id: 'roleblocker',
    name: 'Roleblocker',
    aliases: ['rb'],
    verb: 'Block',
    verbs: ['roleblock', 'role block'],
    kind: 'blocking',
    effect: 'block',
    purpose: 'block',
    text: "That player's orders are blocked.",
  }),
  ordered({
    id: 'jailkeeper',
    name: 'Jailkeeper',
    aliases: ['jailer', 'jailor', 'jk'],
    verb: 'Jail',
    verbs: ['jailkeep'],
    kind: 'blocking',
    effect: 'jail',
    purpose: 'block',
    text: "That player's orders are blocked, and every kill on them is cancelled.",
  }),
  ordered({
    id: 'rolestopper',
    name: 'Rolestopper',
    verb: 'Stop',
    verbs: ['rolestop', 'role stop'],
    kind: 'blocking',
    effect: 'stop',
    purpose: 'guard',
    text: 'Orders on that player, other stops aside, are turned away.',
  }),
  ordered({
    id: 'framer',
    name: 'Framer',
    verb: 'Frame',
    kind: 'other',
    effect: 'frame',
    purpose: 'frame',
    text: 'That night a Cop finds that player guilty, unless they are a Godfather.',
  }),
  ordered({
    id: 'neighborizer',
    name: 'Neighborizer',
    verb: 'Neighborize',
    verbs: ['neighbourize', 'neighborise', 'neighbourise', 'neighbourizer', 'neighboriser', 'neighbouriser'],
    kind: 'other',
    effect: 'invite',
    purpose: 'befriend',
    worksByDay: true,
    text: 'That player joins your room, if you both live to see it.',
    gives: ({ name }, _, by) => ({
      is: 'neighbor',
      text: `${name(by)} has made you their neighbor, and you share a room.`,
    }),
  }),
  ordered({
    id: 'friendly-neighbor',
    name: 'Friendly Neighbor',
    verb: 'Befriend',
    verbs: ['friendly neighbour'],
    kind: 'other',
    purpose: 'befriend',
    text: 'That player learns your side.',
    gives: ({ name, side }, _, by) => ({
      is: side(by).id,
      text: `${name(by)} called on you. Their side: ${side(by).name}.`,
    }),
  }),
  ordered({
    id: 'fruit-vendor',
    name: 'Fruit Vendor',
    verb: 'Sell',
    verbs: ['sell fruit', 'sell fruit to'],
    kind: 'other',
    purpose: 'befriend',
    text: 'That player gets a piece of fruit, and is not told from whom.',
    gives: (_, target) => ({ is: 'fruit', about: target, text: 'Somebody left you a piece of fruit.' }),
  }),
];
