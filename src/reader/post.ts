import { tokenize } from './markup-tokens.ts';
import { buildTree, type MarkupNode } from './markup-tree.ts';
import { layOut } from './post-layout.ts';
import { withMarks } from './post-marks.ts';

/**
 * A post as it is shown: the tree of `parseMarkup`, with colour, tables, heading tags, links to posts and uploads.
 * These are laid over that tree, so they cannot move a word into or out of a quote. Only a heading bears on a vote.
 */
export function parsePost(text: string): MarkupNode[] {
  return layOut(buildTree(withMarks(tokenize(text, { coloured: true }))));
}
