import { distance } from 'fastest-levenshtein';
import { type CommandName, HOST_COMMANDS, type Person, PLAYER_COMMANDS } from '../../../protocol/carrying.ts';
import { plain } from '../../../protocol/wording.ts';
import type { Prose } from '../../../reader/prose.ts';
import type { Game } from '../../games/state/game.ts';
import type { Request } from '../commands/opening.ts';
import { memberFor } from '../state.ts';

// What someone in a hurry meant by a message in which no command, vote or order was found.

type Meant = Pick<Request, 'words' | 'mistyped'> & { command: CommandName };

const SLASHED = /^[ \t]*\/(\p{L}\S{2,12})(?!\S)/gmu;
const CONFIRMS = /\bconfirm(?:ed|ing)?\b/i;
const DOUBTS = /\?|\b(?:not|cannot|never|cant|wont|dont)\b|n['’]t\b/i;

/** A slip is never acted on, since a command may not be undone: its author is asked. */
export function slipIn(game: Game, author: Person, { text }: Prose): Meant[] {
  const member = memberFor(game, author);
  const known: CommandName[] = member ? [...PLAYER_COMMANDS, ...(member.host ? HOST_COMMANDS : [])] : ['in'];
  for (const [, typed = ''] of text.matchAll(SLASHED)) {
    const meant = known.find((command) => distance(plain(typed), plain(command)) === 1);
    if (meant) return [{ command: 'help', words: '', mistyped: { typed, meant } }];
  }
  return [];
}

/** Some forums will not send the bare word, so any answer that says it will do. */
export function confirmationIn(game: Game, author: Person, { text }: Prose): Meant[] {
  const member = memberFor(game, author);
  const isAwaited = member && member.seat !== null && (game.info.stage === 'confirming' || !member.confirmed);
  return isAwaited && CONFIRMS.test(text) && !DOUBTS.test(text) ? [{ command: 'confirm', words: '' }] : [];
}
