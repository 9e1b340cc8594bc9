import {
  type APIApplicationCommandBasicOption,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
  type RESTPutAPIApplicationCommandsJSONBody,
} from '@discordjs/core/http-only';
import type { CommandName, Completion } from '../../protocol/carrying.ts';

/** `joint` stands before its value, in the words that a forum's host would type. */
type Field = { about: string; isNeeded?: boolean; list?: Completion['list']; joint?: string };

const FIELDS = {
  book: { about: 'A book, a preset, or the code from your desk', isNeeded: true, list: 'books' },
  players: { about: 'The most players to take', joint: ' ' },
  title: { about: "The game's title, in place of the channel's name" },
  for: { about: 'Who you vote for', isNeeded: true, list: 'vote' },
  order: { about: 'Your order', isNeeded: true, list: 'order' },
  words: { about: 'Your last words', isNeeded: true },
  player: { about: 'The player', isNeeded: true, list: 'players' },
  newcomer: { about: 'Who takes the seat, from the reserve list', isNeeded: true, list: 'reserves', joint: ' with ' },
  time: { about: 'Such as 90m, 12h or 2d', isNeeded: true },
  reason: { about: 'Everyone is told it', joint: ': ' },
  game: { about: 'Which game, if you are not in its channel and play in several', list: 'games' },
} satisfies Record<string, Field>;

type FieldName = keyof typeof FIELDS;
type Commands = Partial<Record<CommandName, readonly [about: string, ...fields: FieldName[]]>>;

const FOR_PLAYERS: Commands = {
  in: ["Sign up for this channel's game"],
  out: ['Withdraw, or ask to be replaced', 'game'],
  vote: ['Vote, in public', 'for', 'game'],
  unvote: ['Take your vote back', 'game'],
  count: ['See the vote count', 'game'],
  role: ['See your role and your results, in private', 'game'],
  order: ['Give an order, in private', 'order', 'game'],
  'last-words': ['Say your last words', 'words', 'game'],
  graveyard: ['Give up last words and haunting, and enter the graveyard', 'game'],
  help: ['List the commands'],
};

const FOR_HOSTS: Commands = {
  deal: ['Close sign-ups and deal the roles', 'game'],
  begin: ['Begin without the last confirmations', 'game'],
  pause: ['Stop the clock', 'reason', 'game'],
  resume: ['Start the clock again', 'reason', 'game'],
  extend: ['Move the deadline: 12h for later, -12h for earlier', 'time', 'reason', 'game'],
  'end-phase': ['End the phase now', 'reason', 'game'],
  prod: ['Prod a player', 'player', 'reason', 'game'],
  replace: ['Give a seat to someone on the reserve list', 'player', 'newcomer', 'reason', 'game'],
  modkill: ['Remove a player from the game', 'player', 'reason', 'game'],
  'call-off': ['End the game with no winner, and show the roles', 'reason', 'game'],
  pace: ['Post a fresh count this often, or "off"', 'time', 'game'],
  desk: ['Get a link to your desk on the web', 'game'],
  move: ['Move the game to this channel', 'game'],
};

const OPEN = 'newgame';

function optionOf(name: FieldName): APIApplicationCommandBasicOption {
  const { about, isNeeded = false, list }: Field = FIELDS[name];
  const option = {
    type: OptionType.String,
    name,
    description: about,
    required: isNeeded,
    max_length: name === 'game' ? 200 : 1000,
  } as const;
  return list ? { ...option, autocomplete: true } : option;
}

function described(
  commands: Commands,
): { name: string; description: string; options: APIApplicationCommandBasicOption[] }[] {
  return Object.entries(commands).map(([name, [description, ...fields]]) => ({
    name,
    description,
    options: fields.map(optionOf),
  }));
}

/** All but the first work in a DM too, since nobody can type in a locked channel. */
export function slashCommands(): RESTPutAPIApplicationCommandsJSONBody {
  const contexts = [InteractionContextType.Guild, InteractionContextType.BotDM];
  return [
    {
      name: OPEN,
      description: 'Open a game of Mafia in this channel',
      options: (['book', 'players', 'title'] as const).map(optionOf),
      contexts: [InteractionContextType.Guild],
      default_member_permissions: `${PermissionFlagsBits.ManageMessages}`,
    },
    ...described(FOR_PLAYERS).map((command) => ({ ...command, contexts })),
    {
      name: 'host',
      description: 'Run your game',
      contexts,
      options: described(FOR_HOSTS).map((command) => ({ ...command, type: OptionType.Subcommand })),
    },
  ];
}

export function commandNamed(name: string): string {
  return name === OPEN ? 'open' : name;
}

export function listOf(field: string): Completion['list'] | undefined {
  const fields: Record<string, Field> = FIELDS;
  return fields[field]?.list;
}

/** The values of a command's fields as one line, in the order of `FIELDS`. */
export function wordsOf(values: Readonly<Record<string, string>>): string {
  const fields = Object.entries<Field>(FIELDS).filter(([name]) => values[name] && name !== 'game' && name !== 'title');
  return fields.map(([name, { joint = '' }]) => joint + values[name]).join('');
}
