import type { Align, BlockNode, Cell, InlineNode, Mark, Row, Style, Table } from './markup-tree.ts';

type Tag = Extract<Mark, { type: 'tag' }>;

/** The styles that can be begun again in each cell. A link or a spoiler stays whole, and shows its tags as typed. */
type Divisible = { type: Exclude<Style, 'inline-spoiler'>; children: InlineNode[] };

const isDivisible = (node: InlineNode): node is Divisible => /^(?:bold|italic|underline|strike)$/.test(node.type);
const holdsTag = (node: InlineNode): boolean =>
  node.type === 'tag' || (isDivisible(node) && node.children.some(holdsTag));
const isBlank = (node: InlineNode): boolean => node.type === 'break' || (node.type === 'text' && !node.text.trim());
const isBar = ({ type }: InlineNode): boolean => type === 'bar';

function splitAt(nodes: readonly InlineNode[], type: 'break' | 'bar'): InlineNode[][] {
  const parts: InlineNode[][] = [[]];
  for (const node of nodes) {
    if (node.type === type) parts.push([]);
    else parts.at(-1)?.push(node);
  }
  return parts;
}

function cellsOf(line: readonly InlineNode[]): InlineNode[][] {
  const cells = splitAt(line, 'bar');
  return cells.slice(cells[0]?.every(isBlank) ? 1 : 0, cells.at(-1)?.every(isBlank) ? -1 : undefined);
}

/** The columns of a line such as `|---|:-:|`, which stands under a Markdown table's head. */
function columnsOf(line: readonly InlineNode[] = []): (Align | undefined)[] | null {
  const cells = cellsOf(line).map(([first, more]) => (first?.type === 'text' && !more ? first.text.trim() : ''));
  if (!line.some(isBar) || cells.length === 0 || !cells.every((cell) => /^:?-+:?$/.test(cell))) return null;
  return cells.map((cell) => (cell.endsWith(':') ? (cell.startsWith(':') ? 'center' : 'right') : undefined));
}

/** Lays out the blocks of one container. Nothing leaves its container or its style, and no word is dropped. */
class Layout {
  readonly blocks: BlockNode[] = [];
  private table: Table | null = null;
  private row: Row | null = null;
  private cell: Cell | null = null;
  private words: InlineNode[] | null = null;
  private heading: number | null = null;

  take(block: BlockNode): void {
    if (block.type === 'paragraph') this.paragraph(block.children);
    else if (block.type === 'heading') {
      this.heading = block.level;
      this.inlines(block.children, []);
    } else if (block.type === 'code-block' || block.type === 'rule' || block.type === 'table') this.place().push(block);
    else this.place().push({ ...block, children: layOut(block.children) });
    this.words = null;
    this.heading = null;
  }

  private paragraph(children: readonly InlineNode[]): void {
    const lines = splitAt(children, 'break');
    for (let at = 0; at < lines.length; ) {
      const line = lines[at++] ?? [];
      const columns = !this.table && line.some(isBar) && columnsOf(lines[at]);
      if (!columns) {
        this.words?.push({ type: 'break' });
        this.inlines(line, []);
        continue;
      }
      const rowOf = (nodes: readonly InlineNode[] = [], head = false): Row => ({
        type: 'row',
        children: cellsOf(nodes).map((children, column) => ({
          type: 'cell',
          head,
          align: columns[column],
          children: children.every(isBlank) ? [] : [{ type: 'paragraph', children }],
        })),
      });
      const rows = [rowOf(line, true)];
      while (lines[++at]?.some(isBar)) rows.push(rowOf(lines[at]));
      this.blocks.push({ type: 'table', children: rows });
      this.words = null;
    }
  }

  private inlines(nodes: readonly InlineNode[], styles: readonly Divisible['type'][]): void {
    for (const node of nodes) {
      if (node.type === 'tag' && this.obey(node)) this.words = null;
      else if (isDivisible(node) && holdsTag(node)) this.inlines(node.children, [...styles, node.type]);
      else if (this.words || !isBlank(node)) {
        this.wordsHere().push(styles.reduceRight<InlineNode>((child, type) => ({ type, children: [child] }), node));
      }
    }
  }

  private wordsHere(): InlineNode[] {
    if (this.words) return this.words;
    const children: InlineNode[] = [];
    this.place().push(
      this.heading ? { type: 'heading', level: this.heading, children } : { type: 'paragraph', children },
    );
    this.words = children;
    return children;
  }

  /** What stands in a table but in no cell gets a cell of its own. */
  private place(): BlockNode[] {
    return this.table ? (this.cell ?? this.openCell(false)).children : this.blocks;
  }

  private openCell(head: boolean): Cell {
    if (!this.row) {
      this.row = { type: 'row', children: [] };
      if (this.table?.children.push(this.row) === 1) this.blocks.push(this.table);
    }
    this.cell = { type: 'cell', head, children: [] };
    this.row.children.push(this.cell);
    return this.cell;
  }

  /** False for a tag that makes no sense where it stands, which is then shown as typed. */
  private obey({ name, closing, level }: Tag): boolean {
    if (name === 'heading') {
      if (closing && !this.heading) return false;
      this.heading = closing ? null : level;
      return true;
    }
    if (!this.table && (name !== 'table' || closing)) return false;
    this.cell = null;
    if (name === 'table') this.table = closing ? null : { type: 'table', children: [] };
    if (name !== 'td' && name !== 'th') this.row = null;
    else if (!closing) this.openCell(name === 'th');
    return true;
  }
}

/** Makes tables and headings of a tree's marks. */
export function layOut(blocks: readonly BlockNode[]): BlockNode[] {
  const layout = new Layout();
  for (const block of blocks) layout.take(block);
  return layout.blocks;
}
