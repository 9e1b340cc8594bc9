import { type CommandName, HOST_COMMANDS, type Message, PLAYER_COMMANDS } from '../protocol/carrying.ts';
import { plain } from '../protocol/wording.ts';
import { proseOfHtml } from './html.ts';
import { type Prose, proseOfMarkup } from './prose.ts';

/** A line of a post or PM that is addressed to a bridge. */
export type TypedCommand = { command: CommandName; words: string };

const MOST_IN_A_MESSAGE = 5;

const OTHER_WORDS: Partial<Record<CommandName, string[]>> = {
  in: ['join', 'sign up'],
  out: ['withdraw'],
  confirm: ['confirmed'],
  count: ['vc', 'vote count', 'votals', 'tally'],
  role: ['resend'],
  deal: ['start'],
  resume: ['unpause'],
};

const NAMES = new Map(
  ([...PLAYER_COMMANDS, ...HOST_COMMANDS, 'open'] as const).flatMap((command) =>
    [command, ...(OTHER_WORDS[command] ?? [])].map((word) => [plain(word), command] as const),
  ),
);

/** These do no harm if they were only talk, so a PM that says nothing else needs no slash. Nor does `open` with a link. */
const SAFE_WITHOUT_SLASH: readonly CommandName[] = ['confirm', 'count', 'role', 'help', 'desk'];

const LINK = /https?:\/\/[^\s"'<>[\]()]+/i;
const LINKS = /(?:https?:\/\/|www\.)\S+(?: (?:\.\.\.|…) \S+)?/gi;

export function proseOfMessage({ body, format }: Pick<Message, 'body' | 'format'>): Prose {
  return format === 'html' ? proseOfHtml(body) : proseOfMarkup(body);
}

/** The first link in a message. It is taken from the source, as a forum may show a long one cut short. */
export function linkIn({ body }: Pick<Message, 'body'>): string | undefined {
  return LINK.exec(body)?.[0]
    .replaceAll('&amp;', '&')
    .replace(/[.,;:!?]+$/, '');
}

export function withoutLinks(words: string): string {
  return words.replace(LINKS, '').trim();
}

function commandIn(line: string): TypedCommand | undefined {
  const words = line.split(' ');
  for (const length of [2, 1]) {
    const command = NAMES.get(plain(words.slice(0, length).join('')).replace(/[!?,:;]+$/, ''));
    if (command) return { command, words: words.slice(length).join(' ') };
  }
  return undefined;
}

/** Lines that begin with `/` or `!`, outside quotes and code. Last words run on to the end of the message. */
export function readCommands({ text }: Prose, channel: 'thread' | 'pm'): TypedCommand[] {
  const lines = text.split('\n').flatMap((line) => line.trim() || []);
  const found: TypedCommand[] = [];
  for (const [row, line] of lines.entries()) {
    const hasSlash = /^[/!]\p{L}/u.test(line);
    const typed = hasSlash || (channel === 'pm' && row === 0) ? commandIn(line.slice(Number(hasSlash))) : undefined;
    if (!typed) continue;
    const { command, words } = typed;
    if (!hasSlash && !(command === 'open' ? LINK.test(text) : !words && SAFE_WITHOUT_SLASH.includes(command))) continue;
    if (command === 'last-words')
      return [...found, { command, words: [words, ...lines.slice(row + 1)].join('\n').trim() }];
    if (found.push(typed) === MOST_IN_A_MESSAGE) break;
  }
  return found;
}
