import type { Side } from '../../../protocol/rulebook.ts';

export type StandardSide = Side & {
  /** As a role's name has it, and a role with no abilities. */
  prefix: string;
  plainRole: string;
  aliases: readonly string[];
  /** A team shares a room and one kill. */
  isTeam?: boolean;
  flavour: string;
  duties: string;
  goal: string;
};

const TEAM =
  'You know your team and share a room with it. Each night one of you may send "Kill: name", by PM or in that room; the latest counts, and its sender carries it.';
const TEAM_GOAL = 'You win, alive or dead, when your team is the only threat left and is half of the living.';

export const SIDES: readonly StandardSide[] = [
  {
    id: 'town',
    name: 'Town',
    kind: 'town',
    singular: true,
    prefix: 'Town',
    plainRole: 'Vanilla Townie',
    aliases: ['townie', 'citizen', 'villager', 'vt'],
    flavour: 'You live here, and you would like to go on doing so.',
    duties: '',
    goal: 'You win, alive or dead, when every threat to the town is gone and some of it still lives.',
  },
  {
    id: 'mafia',
    name: 'Mafia',
    kind: 'threat',
    prefix: 'Mafia',
    plainRole: 'Mafia Goon',
    aliases: ['mafia a'],
    isTeam: true,
    flavour: 'You are a good neighbor in every way but one.',
    duties: TEAM,
    goal: TEAM_GOAL,
  },
  {
    id: 'werewolf',
    name: 'Werewolves',
    kind: 'threat',
    prefix: 'Werewolf',
    plainRole: 'Werewolf Goon',
    aliases: ['mafia b', 'wolf', 'wolves'],
    isTeam: true,
    flavour: 'You have never felt better than you do after dark.',
    duties: TEAM,
    goal: TEAM_GOAL,
  },
  {
    id: 'serial-killer',
    name: 'Serial Killer',
    kind: 'threat',
    singular: true,
    prefix: 'Serial Killer',
    plainRole: 'Serial Killer',
    aliases: ['sk'],
    flavour: 'You keep yourself to yourself, and everybody says so.',
    duties: 'You are a side of one. Each night you may send "Kill: name".',
    goal: 'You win when you are the only threat left and are half of the living.',
  },
  {
    id: 'jester',
    name: 'Jester',
    kind: 'harmless',
    singular: true,
    prefix: 'Jester',
    plainRole: 'Jester',
    aliases: [],
    flavour: 'You have always wanted to be the center of attention.',
    duties: '',
    goal: 'You win by being voted out, beside whoever else wins. The game goes on without you.',
  },
  {
    id: 'survivor',
    name: 'Survivor',
    kind: 'harmless',
    singular: true,
    prefix: 'Survivor',
    plainRole: 'Survivor',
    aliases: [],
    flavour: 'You have no opinion on any of this, and you hope to keep it that way.',
    duties: '',
    goal: 'You win by being alive at the end, beside whoever else wins.',
  },
];

export function sideOf(id: string): StandardSide {
  const side = SIDES.find((known) => known.id === id);
  if (!side) throw new Error(`The standard book has no side ${id}`);
  return side;
}
