import type { Colour } from './colours.ts';

export type Style = 'bold' | 'italic' | 'underline' | 'strike' | 'inline-spoiler';

/** Only `withMarks` finds these, and `layOut` tables. A `tag` or a `bar` that is left in its tree is plain text. */
export type Mark =
  | { type: 'tag'; text: string; name: string; closing: boolean; level: number }
  | { type: 'bar'; text: string }
  | { type: 'post-link'; text: string; post: number }
  /** Its text is its caption. */
  | { type: 'image'; text: string; id: string; width?: number; height?: number };

export type Align = 'center' | 'right';
export type Cell = { type: 'cell'; head: boolean; align?: Align; children: BlockNode[] };
export type Row = { type: 'row'; children: Cell[] };
export type Table = { type: 'table'; children: Row[] };

export type InlineNode =
  | { type: 'text'; text: string; colour?: Colour }
  | Mark
  | { type: 'break' }
  | { type: 'code'; text: string }
  | { type: Style; children: InlineNode[] }
  /** `href` is always http, https or mailto. */
  | { type: 'link'; href: string; children: InlineNode[] };

export type BlockNode =
  | { type: 'paragraph'; children: InlineNode[] }
  | { type: 'heading'; level: number; children: InlineNode[] }
  | Table
  | { type: 'code-block'; text: string }
  | { type: 'rule' }
  | { type: 'quote'; author?: string; post?: number; children: BlockNode[] }
  | { type: 'spoiler'; title?: string; children: BlockNode[] }
  /** Holds only items. `start` is set on a numbered list. */
  | { type: 'list'; start?: number; children: BlockNode[] }
  | { type: 'item'; children: BlockNode[] };

/** Blocks hold blocks, but for paragraphs and headings, which hold inline nodes: the tree maps to valid HTML. */
export type MarkupNode = BlockNode | InlineNode | Row | Cell;

export type Container = Extract<BlockNode, { type: 'quote' | 'spoiler' | 'list' | 'item' }>;
type Wrapper = { type: Style } | { type: 'link'; href: string };
/** `heading` is a level, or 0. */
export type LineStart = { quotes: number; heading: number; item?: { level: number; start?: number } };

export type Token =
  | { kind: 'text'; text: string; colour?: Colour; escaped?: true }
  | { kind: 'mark'; mark: Mark }
  | { kind: 'code' | 'code-block'; text: string }
  | { kind: 'rule' | 'item' | 'break' }
  | { kind: 'line'; start: LineStart }
  | { kind: 'style'; wrapper: Wrapper }
  | { kind: 'unstyle'; type: Wrapper['type'] }
  | { kind: 'open'; node: Container }
  | { kind: 'close'; type: Container['type'] };

/** Each kind of container has its own cap, so that no nesting of others can keep a quote from being a quote. */
const MAX_NESTING = 6;
/** A link is written out again in each paragraph that it spans. Past this many characters of that, it ends. */
const MAX_REPEATED_HREF = 4000;

/** `byLine` marks Markdown's containers, which last only while each line renews them. */
type Frame = { node: Container; byLine: boolean; overflow: number };
type Active = { wrapper: Wrapper; count: number; depth: number; drawn?: true };

class TreeBuilder {
  readonly root: BlockNode[] = [];
  private readonly frames: Frame[] = [];
  private active: Active[] = [];
  private paragraph: InlineNode[] | null = null;
  private chain: { style: Active; children: InlineNode[] }[] = [];
  private breaks = 0;
  private heading = 0;
  private repeatedHref = 0;

  take(token: Token): void {
    if (token.kind === 'text') this.text(token.text, token.colour);
    else if (token.kind === 'mark') this.inline().push(token.mark);
    else if (token.kind === 'code') this.inline().push({ type: 'code', text: token.text });
    else if (token.kind === 'code-block') this.block({ type: 'code-block', text: token.text });
    else if (token.kind === 'rule') this.block({ type: 'rule' });
    else if (token.kind === 'break') this.breaks++;
    else if (token.kind === 'line') this.line(token.start);
    else if (token.kind === 'style') this.style(token.wrapper);
    else if (token.kind === 'unstyle') this.unstyle(token.type);
    else if (token.kind === 'open') this.open(token.node, false);
    else if (token.kind === 'close') this.close(token.type);
    else this.item();
  }

  private text(written: string, colour: Colour | undefined): void {
    const text = this.paragraph && this.breaks === 0 ? written : written.trimStart();
    if (!text) return;
    const siblings = this.inline();
    const last = siblings.at(-1);
    if (last?.type === 'text' && last.colour === colour) last.text += text;
    else siblings.push(colour ? { type: 'text', text, colour } : { type: 'text', text });
  }

  /** The place for the next inline node: in a paragraph, inside every active style. */
  private inline(): InlineNode[] {
    if (!this.paragraph || this.breaks > 1) {
      const children: InlineNode[] = [];
      this.block(this.heading ? { type: 'heading', level: this.heading, children } : { type: 'paragraph', children });
      this.paragraph = children;
      this.chain = [];
      this.breaks = 0;
    }
    const stale = this.chain.findIndex(({ style }, index) => style !== this.active[index]);
    if (stale >= 0) this.chain.length = stale;
    let siblings = this.chain.at(-1)?.children ?? this.paragraph;
    if (this.breaks) siblings.push({ type: 'break' });
    this.breaks = 0;
    for (const style of this.active.slice(this.chain.length)) {
      if (this.mayDraw(style)) {
        const children: InlineNode[] = [];
        siblings.push({ ...style.wrapper, children });
        siblings = children;
      }
      this.chain.push({ style, children: siblings });
    }
    return siblings;
  }

  private mayDraw(style: Active): boolean {
    if (!style.drawn || style.wrapper.type !== 'link') {
      style.drawn = true;
      return true;
    }
    this.repeatedHref += style.wrapper.href.length;
    return this.repeatedHref <= MAX_REPEATED_HREF;
  }

  private block(node: BlockNode): void {
    if (node.type !== 'item' && this.frames.at(-1)?.node.type === 'list') this.item();
    (this.frames.at(-1)?.node.children ?? this.root).push(node);
    this.paragraph = null;
  }

  private style(wrapper: Wrapper): void {
    const same = this.active.find((style) => style.wrapper.type === wrapper.type);
    if (same) same.count++;
    else this.active.push({ wrapper, count: 1, depth: this.frames.length });
  }

  private unstyle(type: Wrapper['type']): void {
    const same = this.active.find(({ wrapper }) => wrapper.type === type);
    if (same && --same.count === 0) this.active = this.active.filter((style) => style !== same);
  }

  private open(node: Container, byLine: boolean): void {
    const alike = this.frames.filter((frame) => frame.node.type === node.type && frame.byLine === byLine);
    const innermost = alike[MAX_NESTING - 1];
    if (innermost) {
      innermost.overflow++;
      this.paragraph = null;
      return;
    }
    this.block(node);
    this.frames.push({ node, byLine, overflow: 0 });
  }

  private close(type: Container['type']): void {
    const index = this.frames.findLastIndex(({ node, byLine }) => node.type === type && !byLine);
    const frame = this.frames[index];
    if (!frame) return;
    if (frame.overflow > 0) {
      frame.overflow--;
      this.paragraph = null;
      return;
    }
    this.closeTo(index);
    if (type !== 'list') this.active = this.active.filter(({ depth }) => depth <= index);
  }

  private closeTo(depth: number): void {
    if (depth >= this.frames.length) return;
    this.frames.length = depth;
    this.paragraph = null;
  }

  private item(): void {
    if (this.frames.at(-1)?.node.type === 'item') this.closeTo(this.frames.length - 1);
    const list = this.frames.at(-1);
    if (list?.node.type === 'list') this.open({ type: 'item', children: [] }, list.byLine);
    else this.breaks = 1;
  }

  private line({ quotes, heading, item }: LineStart): void {
    this.breaks++;
    if (heading || this.heading) this.paragraph = null;
    this.heading = heading;
    const base = this.frames.findLastIndex(({ byLine }) => !byLine) + 1;
    const wanted = Math.min(quotes, MAX_NESTING);
    let kept = 0;
    while (kept < wanted && this.frames[base + kept]?.node.type === 'quote') kept++;
    const list = this.frames[base + kept]?.node;
    const staysInList = item && kept === wanted && list?.type === 'list';
    this.closeTo(base + kept + (staysInList ? 2 * (item.level + 1) : 0));
    for (; kept < wanted; kept++) this.open({ type: 'quote', children: [] }, true);
    if (item) this.listLine(base + wanted + 2 * item.level, item.start);
  }

  private listLine(depth: number, start: number | undefined): void {
    const list = this.frames[depth]?.node;
    if (list?.type !== 'list' || (list.start === undefined) !== (start === undefined)) {
      this.closeTo(depth);
      this.open({ type: 'list', ...(start !== undefined && { start }), children: [] }, true);
    }
    this.item();
  }
}

export function buildTree(tokens: Iterable<Token>): BlockNode[] {
  const builder = new TreeBuilder();
  for (const token of tokens) builder.take(token);
  return builder.root;
}
