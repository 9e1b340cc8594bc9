import { INLINE_STYLE, proseOfHtml } from '../../reader/html.ts';
import { proseOfMarkup } from '../../reader/prose.ts';
import { withoutQuotes } from './prefilter.ts';
import type { ThreadPost } from './types.ts';

const STRUCK = /<(s|strike|del)>[^<>]*<\/\1>/gi;
const STRUCK_BY_STYLE = /<span [^<>]{0,200}line-through[^<>]{0,200}>[^<>]*<\/span>/gi;
const DIV = /<(\/?)div\b([^<>]*)>/gi;
const LINE_END = /<\/?(?:br|hr|p|div|li|tr|h\d|fieldset|legend)\b[^<>]*>/i;
const CELL_END = /<\/t[dh]>/gi;
const TAG = /<[^<>]*>/g;

/** Some forums style words with a `div` that breaks no line. */
function withInlineSpans(html: string): string {
  if (!html.includes('inline')) return html;
  const open: boolean[] = [];
  return html.replace(DIV, (tag, slash: string, attributes: string) => {
    if (!slash) open.push(INLINE_STYLE.test(attributes));
    return (slash ? open.pop() : open.at(-1)) ? `<${slash}span${attributes}>` : tag;
  });
}

/** A host's post as lines of plain text. It cares nothing for bold, and so is several times quicker than the reader. */
export function linesOf(post: ThreadPost): string[] {
  const { html, text = '' }: { html?: string; text?: string } = post;
  if (typeof html !== 'string') return proseOfMarkup(text).text.split('\n');
  const own = withInlineSpans(withoutQuotes(html));
  const kept = own.includes('line-through') ? own.replace(STRUCK_BY_STYLE, '') : own;
  const lines: string[] = [];
  for (const marked of kept.replace(STRUCK, '').replace(CELL_END, '|').split(LINE_END)) {
    const bare = marked.includes('<') ? marked.replace(TAG, '') : marked;
    const line = (bare.includes('&') ? proseOfHtml(bare).text : bare).trim();
    if (line) lines.push(line);
  }
  return lines;
}
