import { tokenize } from './markup-tokens.ts';
import { buildTree, type MarkupNode } from './markup-tree.ts';

export type { MarkupNode };

/**
 * BBCode and Markdown, freely mixed, as one tree. Raw HTML and unknown tags stay text, an image becomes a link,
 * and an unclosed tag runs to the end of its block. Depth is capped and time is linear.
 *
 * No library is used because each reads one of the two. Chained, they would not know each other's quotes and code,
 * and what a page shows as quoted could then count as a vote.
 */
export function parseMarkup(text: string): MarkupNode[] {
  return buildTree(tokenize(text));
}

const MARKUP = /[\\`*~|[\]<>]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+#]|(?<=^\d+)[.)]|(?<=https?|mailto):|^!/giu;

/** Writes a name so that `parseMarkup` reads it back as the same plain text, wherever it stands in a line. */
export function escapeMarkup(name: string): string {
  return name.replace(MARKUP, '\\$&');
}
