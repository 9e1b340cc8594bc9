import type { Power, Role } from '../../engine/ruleset.ts';
import type { RoleCounts } from '../../protocol/setup.ts';

export const kill: Power = {
  act: 'kill',
  label: 'Kill',
  words: 'Kill: {target}',
  inThread: false,
  excludesSelf: false,
};

export const investigate: Power = {
  act: 'investigate',
  label: 'Investigate',
  words: 'Investigate: {target}',
  inThread: false,
  excludesSelf: true,
};

export const protect: Power = {
  act: 'protect',
  label: 'Protect',
  words: 'Protect: {target}',
  inThread: false,
  excludesSelf: true,
};

export const roles: Role[] = [
  {
    id: 'citizen',
    name: 'Citizen',
    side: 'town',
    powers: [],
    card: 'You pay your rent and you lock your door, and lately that is not enough. You have no badge and no gun: only the thread, your wits and one vote a day. You win, alive or dead, when the last of the Mafia is gone.',
  },
  {
    id: 'mafia',
    name: 'Mafia',
    side: 'mafia',
    powers: [kill],
    card: 'By day you tip your hat to the neighbors. By night you help decide which of them will not need a hat again. Each night, PM me "Kill: name". The Leader has the final say; if the Leader names nobody, the name that most of you send is hit. You win, alive or dead, when the Mafia are at least half of the living.',
  },
  {
    id: 'police-officer',
    name: 'Police Officer',
    side: 'town',
    powers: [investigate],
    card: 'You are the last cop in the precinct who buys their own lunch. Each night, PM me "Investigate: name" for another player. If you live to see the morning, I will tell you whether they are Mafia. You may speak only in the thread and to me. You win, alive or dead, when the last of the Mafia is gone.',
  },
  {
    id: 'bodyguard',
    name: 'Bodyguard',
    side: 'town',
    powers: [protect],
    card: 'You stand in doorways for a living, and trouble goes around. Each night, PM me "Protect: name" for another player, never yourself. A hit on them that night fails. You may speak only in the thread and to me. You win, alive or dead, when the last of the Mafia is gone.',
  },
];

export function defaultRoles(players: number): RoleCounts {
  const mafia = Math.round(players / 5);
  return { citizen: players - mafia - 2, mafia, 'police-officer': 1, bodyguard: 1 };
}
