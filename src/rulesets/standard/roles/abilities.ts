import type { Ability } from './ability.ts';
import { ACTIONS } from './actions.ts';
import { INVESTIGATIONS } from './investigations.ts';

/** The abilities without an order. The step that each bears on asks for it by its id. */
const PASSIVES: readonly Ability[] = [
  {
    id: 'bulletproof',
    name: 'Bulletproof',
    aliases: ['bp'],
    takesLimits: true,
    text: 'Your vest cancels kills on you, but not a strong one. You are not told when it does.',
  },
  {
    id: 'strongman',
    name: 'Strongman',
    takesLimits: true,
    needsKill: true,
    text: 'When you carry your side\'s kill, only commuting stops it. If this ability has a limit, ask for it with "Strong kill: name".',
  },
  {
    id: 'ninja',
    name: 'Ninja',
    takesLimits: true,
    needsKill: true,
    text: 'When you carry your side\'s kill, nobody sees the visit. If this ability has a limit, ask for it with "Ninja kill: name".',
  },
  {
    id: 'godfather',
    name: 'Godfather',
    aliases: ['investigation immune', 'gf'],
    text: 'A Cop or a Seer always finds you innocent.',
  },
  { id: 'miller', name: 'Miller', text: 'A Cop finds you guilty.' },
  { id: 'ascetic', name: 'Ascetic', text: 'Orders on you at night are turned away, kills aside.' },
  { id: 'macho', name: 'Macho', text: 'No Doctor, Bodyguard, jail or stop saves you from a kill.' },
  {
    id: 'mason',
    name: 'Mason',
    room: 'Masons',
    text: "You share a room with the other Masons of your group, and are told each other's side.",
  },
  {
    id: 'neighbor',
    name: 'Neighbor',
    room: 'Neighbors',
    text: 'You share a room with the other Neighbors of your group. You are not told their side.',
  },
  {
    id: 'innocent-child',
    name: 'Innocent Child',
    aliases: ['ic'],
    text: 'You are announced as town when play begins.',
  },
  {
    id: 'encryptor',
    name: 'Encryptor',
    text: 'While you live, your rooms are open by day, even in a game without day talk.',
  },
  {
    id: 'traitor',
    name: 'Traitor',
    text: 'You know your team, which does not know you. You count in its half of the living, but have no room and no kill, and you die when its last member who is no Traitor does.',
  },
  { id: 'doublevoter', name: 'Doublevoter', text: 'Your vote weighs two, and the count shows it.' },
  {
    id: 'vengeful',
    name: 'Vengeful',
    hasGun: true,
    text: 'If you are voted out, your role is shown and you get a twilight, in which your latest "Kill: name" cannot be stopped. The win waits for it.',
  },
  {
    id: 'universal-backup',
    name: 'Universal Backup',
    text: 'You gain the waking abilities with an order of the first of your side to die with any, with their modifiers and fresh shots.',
  },
];

export const ABILITIES: readonly Ability[] = [...ACTIONS, ...INVESTIGATIONS, ...PASSIVES];
