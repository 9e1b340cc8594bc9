import type { Markup, Paragraph } from '../../forums/report/markups.ts';
import { type MarkupNode, parseMarkup } from '../../reader/markup.ts';

function inline(node: MarkupNode, markup: Markup): string {
  if (node.type === 'break') return '\n';
  if (!('children' in node)) return 'text' in node ? markup.escape(node.text) : '';
  const inside = node.children.map((child) => inline(child, markup)).join('');
  if (node.type === 'link') return markup.link(inside, node.href);
  return node.type === 'bold' || node.type === 'heading' ? inside.replace(/\S(?:.*\S)?/g, markup.bold) : inside;
}

function paragraphsOf(node: MarkupNode, markup: Markup): Paragraph[] {
  if (node.type === 'code-block') return [node.text.split('\n').map(markup.escape)];
  if (node.type === 'paragraph' || node.type === 'heading') return [inline(node, markup).split('\n')];
  return 'children' in node ? node.children.flatMap((child) => paragraphsOf(child, markup)) : [];
}

/** A host's own story in a forum's markup, whichever it was typed in. It keeps its bold and its links. */
export function retold(text: string, markup: Markup): Paragraph[] {
  return parseMarkup(text).flatMap((node) => paragraphsOf(node, markup));
}
