import { compile, selectAll, selectOne } from 'css-select';
import { type AnyNode, type Document, DomHandler, type Element, isTag, type ParentNode } from 'domhandler';
import { getInnerHTML, removeElement, textContent } from 'domutils';
import { Parser } from 'htmlparser2';
import { Refusal } from '../../protocol/refusal.ts';

/** Browsers give up at 512. Walking a much deeper tree would overflow the stack. */
const MAX_DEPTH = 800;
const NEVER_WORDS = 'script, style, template, ins.adsbygoogle, iframe, svg';

class ShallowHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH) {
      throw new Refusal('too-large', `The page nests over ${MAX_DEPTH} tags deep. Save it again from a browser.`);
    }
    super.onopentag(name, attributes);
  }
}

export function parsePage(html: string): Document {
  const handler = new ShallowHandler();
  new Parser(handler).end(html);
  return handler.root;
}

export function all(root: ParentNode, selector: string): Element[] {
  return selectAll<AnyNode, Element>(selector, root.children);
}

/** The first match of the first selector that has one, so list them from the surest down. */
export function first(root: ParentNode, ...selectors: string[]): Element | undefined {
  for (const selector of selectors) {
    const found = selectOne<AnyNode, Element>(selector, root.children);
    if (found) return found;
  }
  return undefined;
}

export function closest(element: Element, selector: string): Element | undefined {
  const matches = compile<AnyNode, Element>(selector);
  for (let node = element.parent; node && isTag(node); node = node.parent) {
    if (matches(node)) return node;
  }
  return undefined;
}

export function wordsOf(nodes: AnyNode | AnyNode[] | undefined): string | undefined {
  return (nodes && textContent(nodes).replace(/\s+/g, ' ').trim()) || undefined;
}

/** The words of the first match that has any: a theme may give an avatar the class of a name. */
export function wordsIn(root: ParentNode, ...selectors: string[]): string | undefined {
  for (const selector of selectors) {
    const words = all(root, selector).map(wordsOf).find(Boolean);
    if (words) return words;
  }
  return undefined;
}

export function attributeIn(root: ParentNode, attribute: string, ...selectors: string[]): string | undefined {
  return first(root, ...selectors.map((selector) => `${selector}[${attribute}]`))?.attribs[attribute];
}

export function remove(root: ParentNode, selector: string): void {
  for (const element of all(root, selector)) removeElement(element);
}

/** Gives each match a standard tag, so that the reader of votes needs to know no forum's classes. */
export function retag(root: ParentNode, selector: string, tag: 'blockquote' | 'details' | 'pre'): void {
  for (const element of all(root, selector)) {
    element.name = tag;
    element.attribs = {};
  }
}

/**
 * The body's markup. It is taken out of the page, so that a name, date or link that is looked for
 * afterwards cannot come from something that the author quoted.
 */
export function takeBody(body: Element): string {
  remove(body, NEVER_WORDS);
  retag(body, '[class*=spoiler i]:not(img, input, button)', 'details');
  const html = getInnerHTML(body, { encodeEntities: 'utf8' }).trim();
  body.children = [];
  return html;
}

/** The "#12" that most forums print on a post. */
export function ordinalIn(post: Element): number | undefined {
  for (const element of all(post, 'a, span, strong')) {
    const digits = /^(?:post )?# ?(\d[\d,. ]{0,9})$/i.exec(wordsOf(element) ?? '')?.[1];
    if (digits) return wholeNumberIn(digits);
  }
  return undefined;
}

export function wholeNumberIn(text: string | undefined): number | undefined {
  const digits = text?.replace(/\D/g, '');
  return digits && digits.length < 16 ? Number(digits) : undefined;
}

/** Each body with its frame: the widest element around it that holds no other post. */
export function framesOf(bodies: readonly Element[], frameSelector: string): { body: Element; frame: Element }[] {
  const held = new Map<ParentNode, number>();
  for (const body of bodies) {
    for (let node = body.parent; node; node = node.parent) held.set(node, (held.get(node) ?? 0) + 1);
  }
  return bodies.map((body) => {
    let widest = body;
    while (widest.parent && isTag(widest.parent) && held.get(widest.parent) === 1) widest = widest.parent;
    return { body, frame: closest(body, frameSelector) ?? widest };
  });
}
