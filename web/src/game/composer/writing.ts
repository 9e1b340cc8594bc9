import type { Post } from '../../../../src/protocol/api/posts.ts';
import { fill } from '../../../../src/protocol/wording.ts';
import { escapeMarkup, parseMarkup } from '../../../../src/reader/markup.ts';

const INNERMOST_QUOTE = /\[quote\b(?:(?!\[quote\b)[\s\S])*?\[\/quote\]\s*/gi;
const QUOTE_TAG = /\[\/?quote\b[^\]]*\]/gi;
const VOTE_TAG = /\[(v|vote)\](.*?)\[\/\1\]/gi;
const SILENT = /\[(quote|spoiler|code|s)\b[\s\S]*?\[\/\1\]|^ {0,3}>.*|`[^`\n]*`|~~.*?~~/gim;
const MARK = String.raw`(?:\[/?[biu]\]|[*_\\])`;
const MOST_SUGGESTIONS = 4;

/** A move's or a mend's words, with the names put in. */
export function worded(words: string, author: string, target = '', second = ''): string {
  return fill(words, { author: escapeMarkup(author), target: escapeMarkup(target), second: escapeMarkup(second) });
}

export function appended(draft: string, words: string): string {
  return draft.trim() ? `${draft.trimEnd()}\n${words}` : words;
}

/** Quotes the selected words, or else the post without its own quotes. */
export function quoteOf(
  { author, number, text }: Pick<Post, 'author' | 'number' | 'text'>,
  linked: boolean,
  selected: string,
): string {
  const own = without(text, INNERMOST_QUOTE).trim();
  // A stray closing tag would end the quote early, and make the rest of it the quoter's own vote.
  const body = without(selected.trim() || own || text, QUOTE_TAG);
  const opening = `[quote="${author.replace(/["[\]]/g, '')}"${linked ? ` post=${number}` : ''}]`;
  const quote = (words: string): string => `${opening}\n${words}\n[/quote]\n`;
  // Code that was left open would swallow the end of the quote, and the reply with it.
  const closes = parseMarkup(`${quote(body)}reply`).length === 2;
  return quote(closes ? body : escapeMarkup(body));
}

function without(text: string, pattern: RegExp): string {
  const less = text.replace(pattern, '');
  return less === text ? text : without(less, pattern);
}

/** Puts `words` in place of a declaration, which a receipt gives without its markup; failing that, after the draft. */
export function mended(written: string, said: string, words: string): string {
  const draft = written.replace(VOTE_TAG, '[b]Vote: $2[/b]');
  const letters = Array.from(said.replace(/\s+/g, ''), (letter) => letter.replace(/[$()*+.?[\\\]^{|}]/, '\\$&'));
  const pattern = new RegExp(letters.join(`(?:\\s|${MARK}){0,12}`), 'giu');
  const found = said.trim() ? [...spokenIn(draft).matchAll(pattern)].at(-1) : undefined;
  if (!found) return appended(draft, words);
  let before = draft.slice(0, found.index);
  let after = draft.slice(found.index + found[0].length);
  const opener = /(?:\[[biu]\]|\*\*|__)$/i.exec(before)?.[0] ?? '';
  const closer = opener.replace('[', '[/');
  if (opener && (after.startsWith(closer) || found[0].includes(closer))) {
    before = before.slice(0, -opener.length);
    if (after.startsWith(closer)) after = after.slice(closer.length);
  }
  return before + words + after;
}

/** Puts `words` in place of the last of a draft's declarations for one act, and drops the others. */
export function repicked(draft: string, replaced: readonly string[], words: string): string {
  const last = replaced.at(-1);
  if (last === undefined) return appended(draft, words);
  const dropped = replaced.slice(0, -1).reduce((text, said) => replaceLine(text, said, ''), draft);
  return replaceLine(dropped, last, words);
}

/** A button writes a line of its own, which is preferred to the same words in the midst of talk. */
function replaceLine(draft: string, said: string, words: string): string {
  const bare = (text: string): string => text.replace(new RegExp(MARK, 'gi'), '').trim();
  const at = spokenIn(draft)
    .split('\n')
    .findLastIndex((line) => bare(line) === bare(said));
  if (at < 0) return mended(draft, said, words).trimEnd();
  return draft
    .split('\n')
    .toSpliced(at, 1, ...(words ? [words] : []))
    .join('\n');
}

/** The same length and lines, with whatever declares nothing blanked out. */
function spokenIn(draft: string): string {
  return draft.replace(SILENT, (silent) => silent.replace(/[^\n]/g, '\0'));
}

/** What has been added to a draft since `sent` was posted from it, or null if it has been reworded. */
export function unsentPart(draft: string, sent: string): string | null {
  const [text, posted] = [draft.trim(), sent.trim()];
  if (!text || text.replace(/\s/g, '') === posted.replace(/\s/g, '')) return '';
  if (!text.includes(posted)) return null;
  return draft.replace(posted, '').trimStart();
}

export type Completion = { name: string; from: number };

/** The names that the words before the caret begin: after an @ or a colon at once, elsewhere from two letters. */
export function completionsOf(before: string, names: readonly string[]): Completion[] {
  const tail = before.slice(-40);
  if (names.some((name) => tail.endsWith(name) && name.includes(' '))) return [];
  const starts = [...tail.matchAll(/(?<=^|[\s@:*\]])/g)].map(({ index }) => index);
  const found = names.flatMap((name) => {
    const start = starts.find((at) => {
      const typed = tail.slice(at).toLowerCase();
      const least = tail[at - 1] === '@' ? 0 : /: ?$/.test(tail.slice(0, at)) ? 1 : 2;
      return typed.length >= least && typed.length < name.length && name.toLowerCase().startsWith(typed);
    });
    return start === undefined ? [] : [{ name, from: before.length - tail.length + start }];
  });
  return found.slice(0, MOST_SUGGESTIONS);
}
