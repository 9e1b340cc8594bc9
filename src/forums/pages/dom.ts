import { compile, selectAll, selectOne } from 'css-select';
import {
  type AnyNode,
  type ChildNode,
  type Document,
  DomHandler,
  type Element,
  isTag,
  type ParentNode,
} from 'domhandler';
import { getInnerHTML, textContent } from 'domutils';
import { Parser } from 'htmlparser2';
import { jsonExcess } from '../../protocol/json.ts';
import { Refusal } from '../../protocol/refusal.ts';

/** Browsers give up at 512. Walking a much deeper tree would overflow the stack. */
const MAX_DEPTH = 800;
/** Searching costs about the sum of all the tags' depths. Real pages average under 30. */
const MOST_AVERAGE_DEPTH = 60;
const DEPTH_FREE = 2_000_000;
const NEVER_WORDS = 'script, style, template, ins.adsbygoogle, iframe, svg';
const COMMON_AUTHOR = [
  '[itemprop=author] [itemprop=name]',
  'a[class*=username i], a[class*=user-name i], a[rel=author]',
  'a:is([href*="member.php"], [href*="members/"], [href*="viewprofile"], [href*="/user/"], [href*="/u/"])',
  ':is([class*=username i], [class*=user-name i], [class*=author-name i], [class*=poster i], .name):not(:has(div))',
];

class ShallowHandler extends DomHandler {
  private depthLeft = DEPTH_FREE;

  override onopentag(name: string, attributes: Record<string, string>): void {
    this.depthLeft += MOST_AVERAGE_DEPTH - this.tagStack.length;
    if (this.tagStack.length > MAX_DEPTH || this.depthLeft < 0) {
      throw new Refusal('too-large', `The page nests ${this.tagStack.length} tags deep. Save it again from a browser.`);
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

export function hasClass({ attribs }: Element, ...names: string[]): boolean {
  return (attribs.class ?? '').split(/\s+/).some((name) => names.includes(name));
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

/** Each parent is gone over once: the library's `removeElement` searches the parent for every child. */
export function remove(root: ParentNode, selector: string): void {
  const gone = new Set<AnyNode>(all(root, selector));
  for (const parent of new Set([...gone].flatMap((element) => element.parent ?? []))) {
    setChildren(
      parent,
      parent.children.filter((child) => !gone.has(child)),
    );
  }
}

export function setChildren(parent: ParentNode, children: ChildNode[]): void {
  parent.children = children;
  for (const [index, child] of children.entries()) {
    Object.assign(child, { parent, prev: children[index - 1] ?? null, next: children[index + 1] ?? null });
  }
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

/** The same for a body that comes as text, in an app's data. */
export function bodyIn(html: string, take: (body: Element) => string): string {
  const body = first(parsePage(`<main>${html}</main>`), 'main');
  return body ? take(body) : '';
}

/** An app's data in its page. Damaged data is no loss while the page has its markup. */
export function embeddedJson(text: unknown): unknown {
  try {
    return jsonExcess(String(text)) ? undefined : JSON.parse(String(text));
  } catch {
    return undefined;
  }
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

/** The author's name by the engine's own marks or, where a theme has dropped those, by the ones that themes share. */
export function authorIn(post: Element, ...selectors: string[]): string | undefined {
  return wordsIn(post, ...selectors, ...COMMON_AUTHOR);
}
