import { type CommandName, HOST_COMMANDS } from '../../../protocol/carrying.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { GameChange } from '../../games/state/change.ts';
import { type Game, nameInGame } from '../../games/state/game.ts';
import type { Part } from '../outbox/letters.ts';
import { howTo } from '../outbox/wording.ts';
import { bridgeOf, memberFor, placeOf } from '../state.ts';
import { type HostCommand, runHostCommand } from './hosts.ts';
import type { Request } from './opening.ts';
import { type PlayerCommand, playerCommands } from './players.ts';

const isForHosts = (command: CommandName): command is HostCommand => HOST_COMMANDS.some((name) => name === command);
const isForPlayers = (command: CommandName): command is PlayerCommand => command in playerCommands;

/** A chat writes a mention as the person's id. */
export function withNames(game: Game, text: string, write = (name: string) => name): string {
  return text.replace(/<@!?(\d{1,20})>/g, (mention, id: string) => {
    const person = bridgeOf(game).people.find((known) => known.id === id);
    const member = person && memberFor(game, person);
    return member ? `@${write(nameInGame(game, member))}` : mention;
  });
}

/** Gives the answer for its author alone. */
export async function runCommand(change: GameChange, command: CommandName, asked: Request): Promise<Part[]> {
  const request = { ...asked, words: withNames(change, asked.words).trim() };
  if (isForHosts(command)) return runHostCommand(change, command, request);
  if (isForPlayers(command)) return playerCommands[command](change, request);
  throw new Refusal('conflict', `That cannot be done here. ${howTo(placeOf(change)).open}`);
}
