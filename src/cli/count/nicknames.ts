import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import * as z from 'zod';
import type { ThreadPlayer } from '../../forums/count/types.ts';
import { findPlayer, type Nickname, remembering, requirePlayer, usableNicknames } from '../../forums/players/roster.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { counted } from '../../protocol/wording.ts';
import { readText } from '../shared/io.ts';

const NicknamesFile = z.record(z.string(), z.string());

/** The nicknames kept in `file`, after adding each `word=player` choice to it. */
export async function settleNicknames(
  file: string,
  choices: readonly string[],
  players: readonly ThreadPlayer[],
  tell: (message: string) => void,
): Promise<Nickname[]> {
  const nicknames = choices.map((choice) => readChoice(choice, players)).reduce(remembering, await load(file));
  if (choices.length > 0) await save(file, nicknames);
  const used = usableNicknames(players, nicknames).length;
  if (used > 0) tell(`Using ${counted(used, 'nickname')} kept in ${file}.`);
  return nicknames;
}

function readChoice(choice: string, players: readonly ThreadPlayer[]): Nickname {
  // Either side may hold an equals sign of its own.
  const splits = [...choice.matchAll(/=/g)].map(({ index }) => ({
    written: choice.slice(0, index).trim(),
    player: choice.slice(index + 1).trim(),
  }));
  const split = splits.find(({ player }) => findPlayer(players, player)) ?? splits[0];
  if (!split?.written) throw new Refusal('invalid', `Write --nickname as WORD=PLAYER, not "${choice}".`);
  const player = requirePlayer(players, split.player);
  const holder = findPlayer(players, split.written);
  if (holder && holder !== player) {
    throw new Refusal('invalid', `"${split.written}" already means ${holder.name}. Change the player list instead.`);
  }
  return { written: split.written, player: player.name };
}

async function load(file: string): Promise<Nickname[]> {
  if (!existsSync(file)) return [];
  const text = await readText(file);
  try {
    const entries = Object.entries(NicknamesFile.parse(JSON.parse(text.trim() || '{}')));
    return entries.map(([written, player]) => ({ written, player }));
  } catch {
    throw new Refusal('invalid', `${file} should hold nicknames as JSON, such as {"annie": "Ann"}. Mend or remove it.`);
  }
}

async function save(file: string, nicknames: readonly Nickname[]): Promise<void> {
  const entries = Object.fromEntries(nicknames.map(({ written, player }) => [written, player]));
  try {
    await writeFile(file, `${JSON.stringify(entries, null, 2)}\n`);
  } catch (error) {
    throw new Refusal(
      'invalid',
      `Cannot write ${file} (${(error as Error).message}). Name another with --nickname-file.`,
    );
  }
}
