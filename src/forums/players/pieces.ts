import { type Entry, isRemark, readEntry } from './entry.ts';

/** "Cal, Vanilla Townie, lynched day 1" is one player, not two. */
const OBITUARY = /^[^,;]+,[^,;]+, ?(?:died|lynched|eliminated|(?:mod|night)?killed|shot)\b[^,;]*$/i;

/** A numbered or bulleted line is one seat. Any other may hold several, between commas. */
export function entriesOf(text: string, marked: boolean): Entry[] {
  const numberedInline = marked ? text.split(/[,;]?\s\d{1,3}[.)]\s/) : piecesOf(text);
  return numberedInline.flatMap((piece) => readEntry(piece.replace(/[,;]+$/, '')) ?? []);
}

export function piecesOf(text: string): string[] {
  if (/^@[^@,;:(]+(?: @[^@,;:(]+)+$/.test(text) && readEntry(text)?.names.length === 1) return text.split(/ (?=@)/);
  if (OBITUARY.test(text)) return [text];
  if (/^[^,;\t(]*\s(?:aka|=|[-–—])\s/i.test(text)) return [text];
  const cells = (text.match(/(?:"[^"]*"|\([^()]*\)|[^,;\t、，])+/g) ?? []).map((cell) => cell.trim()).filter(Boolean);
  const last = cells.length > 1 ? (cells.pop() ?? '').split(/(?:^|\s)(?:and|&)\s(?![^(]*\))/) : [];
  const pieces: string[] = [];
  for (const cell of [...cells, ...last].filter(Boolean)) {
    const bare = cell.replace(/^"|"$/g, '');
    pieces.push(isRemark(bare) && pieces.length > 0 ? `${pieces.pop()}, ${bare}` : cell);
  }
  return pieces;
}
