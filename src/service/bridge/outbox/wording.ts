import type { Markup } from '../../../forums/report/markups.ts';
import type { Move } from '../../../protocol/declaration.ts';
import { fill } from '../../../protocol/wording.ts';
import { proseOfMarkup } from '../../../reader/prose.ts';
import type { Game } from '../../games/state/game.ts';
import { timeInWords } from '../../rendering/paragraphs.ts';
import { isChat, type Place, placeOf } from '../state.ts';

const ON_A_FORUM = {
  place: 'thread',
  open: 'To host a game, start its thread, and send me a PM whose first line has "open", a book or preset, and the link to the thread.',
  signUp: 'To play, post /in on a line of its own, and /out to withdraw. You need no other account.',
  deal: 'The host starts the game with /deal.',
  confirm: 'Answer your role PM with "confirm", or post /confirm here.',
  confirmInLetter: 'Answer this with "confirm".',
  vote: 'Vote in the thread. Post /count for the count.',
  room: 'Talk here. An order counts once you have its receipt.',
  order: 'To give an order, answer this message with',
  letters: 'Make room in your inbox, or let me write to you, and post /role to have your letters again.',
  help: 'Players: /in, /out, /confirm, /count, /role, /graveyard, /last-words.\nHosts: /deal, /begin, /pause, /resume, /extend 12h, /end-phase, /prod NAME, /replace NAME with NAME, /modkill NAME, /call-off, /pace 6h, /desk, /move LINK.\nEach goes on a line of its own, in the thread or a PM to me. /move works only by PM.',
};

/** A room is one message to many, and a plain reply would reach only the bridge. */
const ON_PHPBB = { ...ON_A_FORUM, room: 'Talk with "Reply to all". An order counts once you have its receipt.' };

const IN_A_CHAT: typeof ON_A_FORUM = {
  place: 'channel',
  open: 'To host a game, use /newgame in its channel.',
  signUp: 'To play, press Sign up. You need no other account.',
  deal: 'The host starts the game with /host deal.',
  confirm: 'Press See my role to read and confirm yours.',
  confirmInLetter: 'Press See my role in the channel, or answer this with "confirm".',
  vote: 'Vote with /vote, and take it back with /unvote.',
  room: 'Give orders with /order.',
  order: 'To give an order, use /order, or answer this message with',
  letters: 'Use /role to read your letters, and /order to give orders. Only you see the answers.',
  help: 'Players: /in, /out, /vote, /unvote, /count, /role, /order, /graveyard, /last-words.\nHosts: /newgame, and then /host.',
};

/** How things are done on a platform, in plain text. */
export function howTo(place: Pick<Place, 'platform'>): typeof ON_A_FORUM {
  if (place.platform === 'phpbb') return ON_PHPBB;
  return isChat(place) ? IN_A_CHAT : ON_A_FORUM;
}

export function plainTime({ info }: Game, time: number): string {
  return timeInWords(time, info.hosting.deadlineClock?.zone);
}

const stampOf = (time: number, style: 'F' | 'R'): string => `<t:${Math.floor(time / 1000)}:${style}>`;

/** A chat shows it in each reader's own zone. */
export function timeIn(game: Game, markup: Markup, time: number): string {
  return isChat(placeOf(game)) ? stampOf(time, 'F') : markup.escape(plainTime(game, time));
}

export function deadlineIn(game: Game, markup: Markup): string | null {
  const { deadline } = game.info.clock;
  if (deadline === null) return null;
  return timeIn(game, markup, deadline) + (isChat(placeOf(game)) ? ` (${stampOf(deadline, 'R')})` : '');
}

/** The words of a move as a pattern to follow. */
export function formOf({ words }: Move, author: string): string {
  const names = { author, target: 'NAME', second: 'NAME' };
  return `"${fill(proseOfMarkup(words).text.trim(), names)}"`;
}
