import { tokensWithBrokenTags } from './broken-tags.ts';
import { buildTree, type Mark, type MarkupNode } from './markup-tree.ts';
import { layOut } from './post-layout.ts';
import { withMarks } from './post-marks.ts';

/** The words of a message that can declare something: no markup, quotes, spoilers, code or struck text. */
export type Prose = {
  /** Tidied, with `\n` between lines. */
  text: string;
  /** For each character: 0 if plain, else 1 or 2, which alternate so that two bold runs that touch stay two. */
  weight: readonly number[];
};

/** One spelling for text that looks the same: single spaces, composed accents, no invisible characters. */
export function tidy(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text;
  const visible = text.replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '');
  // Composing takes quadratic time in the marks piled on one letter, and no script needs thirty.
  const composed = /[\u0300-\uffff]/.test(visible) ? visible.replace(/(\p{M}{30})\p{M}+/gu, '$1').normalize() : visible;
  return composed.replace(/\s{2,}|[^\S ]/g, ' ');
}

export class ProseWriter {
  private readonly pieces: string[] = [];
  private readonly weights: number[] = [];
  private boldDepth = 0;
  private run = 1;
  private afterSpace = true;

  openBold(): void {
    if (this.boldDepth++ === 0) this.run = 3 - this.run;
  }

  closeBold(): void {
    this.boldDepth--;
  }

  write(written: string): void {
    const tidied = tidy(written);
    const text = this.afterSpace ? tidied.trimStart() : tidied;
    if (text) this.push(text);
  }

  endLine(): void {
    if (this.pieces.at(-1) !== '\n') this.push('\n');
  }

  finish(): Prose {
    const text = this.pieces.join('');
    const weight = new Array<number>(text.length).fill(0);
    let at = 0;
    this.pieces.forEach((piece, index) => {
      const run = this.weights[index];
      if (run) weight.fill(run, at, at + piece.length);
      at += piece.length;
    });
    return { text, weight };
  }

  private push(text: string): void {
    this.pieces.push(text);
    this.weights.push(this.boldDepth > 0 ? this.run : 0);
    this.afterSpace = text === '\n' || text.endsWith(' ');
  }
}

function writeNode(writer: ProseWriter, node: MarkupNode): void {
  const isInline = ['bold', 'italic', 'underline', 'link'].includes(node.type);
  if (node.type === 'text' || node.type === 'tag') writer.write(node.text);
  else if (node.type === 'strike' || node.type === 'code' || node.type === 'inline-spoiler') writer.write(' ');
  else if (node.type === 'quote' || node.type === 'spoiler' || !('children' in node)) writer.endLine();
  else {
    const isBold = node.type === 'bold' || node.type === 'heading';
    if (isBold) writer.openBold();
    for (const child of node.children) writeNode(writer, child);
    if (isBold) writer.closeBold();
    if (!isInline) writer.endLine();
  }
}

const HEADING_TAG = /\[h(?:[1-6]|eading)?[\]= ]/i;
const isHeadingTag = (mark: Mark): boolean => mark.type === 'tag' && mark.name === 'heading';

export function proseOfMarkup(text: string): Prose {
  const writer = new ProseWriter();
  const tokens = tokensWithBrokenTags(text);
  const tree = HEADING_TAG.test(text) ? layOut(buildTree(withMarks(tokens, isHeadingTag))) : buildTree(tokens);
  for (const node of tree) writeNode(writer, node);
  return writer.finish();
}

const WORD = /[\p{L}\p{N}\p{M}]/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** Whether a word may start or end here. A change of weight parts two words as a space does. */
export function isWordEdge({ text, weight }: Prose, at: number): boolean {
  if (at <= 0 || at >= text.length) return true;
  const before = text.charAt(at - 1);
  const after = text.charAt(at);
  if (!WORD.test(before) || !WORD.test(after) || weight[at - 1] !== weight[at]) return true;
  return UNSPACED.test(before) !== UNSPACED.test(after);
}

/** Whether `words`, given in lower case, stand here in any case and end with a word. */
export function standsAt(prose: Prose, at: number, words: string): boolean {
  const end = at + words.length;
  return prose.text.slice(at, end).toLowerCase() === words && isWordEdge(prose, end);
}

/** How far the reader looks around a declaration's words. The bound is what keeps its work linear. */
const REACH = 100;

export function lineBefore({ text }: Prose, at: number): string {
  const before = text.slice(Math.max(0, at - REACH), at);
  return before.slice(before.lastIndexOf('\n') + 1);
}

export function lineAfter({ text }: Prose, at: number): string {
  const after = text.slice(at, at + REACH);
  const end = after.indexOf('\n');
  return end < 0 ? after : after.slice(0, end);
}

/** The part of the line before `at` that is as bold, or as plain, as the character there. */
export function runBefore(prose: Prose, at: number): string {
  const line = lineBefore(prose, at);
  let length = 0;
  while (length < line.length && prose.weight[at - length - 1] === prose.weight[at]) length++;
  return line.slice(line.length - length);
}

/** The rest of the line, cut where bold that holds at `at` gives way to plain words. */
export function runAfter(prose: Prose, at: number): string {
  const line = lineAfter(prose, at);
  if (!prose.weight[at]) return line;
  let length = 0;
  while (length < line.length && (prose.weight[at + length] || line[length] === ' ')) length++;
  return line.slice(0, length);
}
