import type { Declaration } from '../protocol/declaration.ts';
import { type ReadingContext, readProse } from './declarations.ts';
import { proseOfHtml } from './html.ts';

/** `readDeclarations` for a forum's HTML. It stands apart so that the game page's bundle needs no HTML parser. */
export function readHtmlDeclarations(html: string, context: ReadingContext): Declaration[] {
  return readProse(proseOfHtml(html), context);
}
