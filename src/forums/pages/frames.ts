import { type Document, Element, isTag, type ParentNode } from 'domhandler';
import { prevElementSibling } from 'domutils';
import { all, closest, first, setChildren } from './dom.ts';

/** A theme may wrap a post in a second element with the same marks. */
const MOST_WRAPPERS = 1;

/**
 * The elements that frame the posts. A tag left open makes each post hold all the later ones, whose marks would be
 * taken for its own and searched again for each. So those are moved out, to follow the outermost.
 */
export function postFrames(page: Document, selector: string, fits = (_: Element) => true): Element[] {
  const frames = all(page, selector).filter(fits);
  const around = new Map<ParentNode, { outermost: Element; depth: number }>();
  const inside = new Map<Element, Element[]>();
  for (const frame of frames) {
    let holder = frame.parent;
    while (holder && isTag(holder) && !around.has(holder)) holder = holder.parent;
    const { outermost, depth } = (holder && around.get(holder)) ?? { outermost: frame, depth: -1 };
    around.set(frame, { outermost, depth: depth + 1 });
    if (outermost === frame) inside.set(frame, []);
    else inside.get(outermost)?.push(frame);
  }
  if ([...around.values()].some(({ depth }) => depth > MOST_WRAPPERS)) moveOut(inside);
  return frames;
}

function moveOut(inside: ReadonlyMap<ParentNode, readonly Element[]>): void {
  const moved = new Set<unknown>([...inside.values()].flat());
  const parents = new Set([...inside].flat(2).flatMap((frame) => frame.parent ?? []));
  for (const parent of parents) {
    const staying = parent.children.filter((child) => !moved.has(child));
    setChildren(
      parent,
      staying.flatMap((child) => [child, ...((isTag(child) && inside.get(child)) || [])]),
    );
  }
}

export type Framed = { body: Element; frame: Element };

/** Each body with its frame: the engine's own if it has one to itself, or else the widest that holds no other post. */
export function framesOf(bodies: readonly Element[], frameSelector: string, authorSelector: string): Framed[] {
  const held = new Map<ParentNode, number>();
  const claims = new Map<Element | undefined, number>();
  const usual = bodies.map((body) => closest(body, frameSelector));
  for (const [index, body] of bodies.entries()) {
    for (let node: ParentNode | null = body; node; node = node.parent) held.set(node, (held.get(node) ?? 0) + 1);
    claims.set(usual[index], (claims.get(usual[index]) ?? 0) + 1);
  }
  return bodies.map((body, index) => {
    const own = usual[index];
    if (own && claims.get(own) === 1) return { body, frame: own };
    let frame = body;
    while (frame.parent && isTag(frame.parent) && held.get(frame.parent) === 1) frame = frame.parent;
    return { body, frame: withLeadIn(frame, held, authorSelector) };
  });
}

/** Where posts are bare rows or siblings, the name and date stand in the one ahead of the body. */
function withLeadIn(frame: Element, holders: ReadonlyMap<ParentNode, number>, authorSelector: string): Element {
  const leadIn = prevElementSibling(frame);
  if (!leadIn || holders.has(leadIn) || first(frame, authorSelector)) return frame;
  const both = new Element('div', {}, [leadIn, frame]);
  return first(both, authorSelector) ? both : frame;
}
