import { proseOfHtml } from '../../reader/html.ts';
import { proseOfMarkup } from '../../reader/prose.ts';
import { withoutQuotes } from './prefilter.ts';
import type { ThreadPost } from './types.ts';

const STRUCK = /<(s|strike|del)>[^<>]*<\/\1>/gi;
const LINE_END = /<\/?(?:br|hr|p|div|li|tr|h\d|fieldset|legend)\b[^<>]*>/i;
const CELL_END = /<\/t[dh]>/gi;
const TAG = /<[^<>]*>/g;

/** A host's post as lines of plain text. It cares nothing for bold, and so is several times quicker than the reader. */
export function linesOf(post: ThreadPost): string[] {
  const { html, text = '' }: { html?: string; text?: string } = post;
  if (typeof html !== 'string') return proseOfMarkup(text).text.split('\n');
  const lines: string[] = [];
  for (const marked of withoutQuotes(html).replace(STRUCK, '').replace(CELL_END, '|').split(LINE_END)) {
    const bare = marked.includes('<') ? marked.replace(TAG, '') : marked;
    const line = (bare.includes('&') ? proseOfHtml(bare).text : bare).trim();
    if (line) lines.push(line);
  }
  return lines;
}
