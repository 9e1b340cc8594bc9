import { type Numbers, withNumbersSettled } from './list-numbers.ts';
import { isHeaderRow, type Row, rowInWords } from './list-rows.ts';
import { NUMBER_WORDS, numberOf } from './terms.ts';

/** One line of a pasted list, with its markup, numbering and count taken off. */
export type Entry = {
  line: number;
  /** The whole line, without markup. */
  text: string;
  /** The same, split as the row of a table. */
  cells: string[];
  /** The same, split wherever it may go on to another role. */
  parts: string[];
  words: string;
  count: number | undefined;
  /** A number in front with nothing to say whether it counts the role or numbers the line. */
  bareNumber?: number | undefined;
  isListed: boolean;
  /** Whether it ends in a colon, is a Markdown heading, or is set off by an empty line below it. */
  isSetOff: boolean;
  isHeader?: boolean;
  fault?: string | undefined;
};

const TAG =
  /\[\/?(?:[bius]|list|ul|ol|li|colou?r|size|font|url|center|left|right|indent|area|spoiler|quote|code|table|tr|h\d|hr|highlight)(?:[= ][^[\]]{0,200})?\]|<\/?[a-z][^<>]{0,200}>|[*_`~]{2,}/gi;
const BULLET = /^(?:[-*•·–—+>]+\s+|#?\d{1,3}\s*(?:[):]|\.(?!\d+\s)|[-–—]\s)\s*|#\d{1,3}\s+|\(\d{1,3}\)\s*)/;
const RANGE = /^(\d{1,3}) ?[-–] ?(\d{1,3})[.):] /;
const MAY_COUNT = /^(?:\d+\s*[-–—:]|\()/;
const NUMBER = `(\\d{1,6}|${NUMBER_WORDS.join('|')})`;
const TIMES_BEFORE = /^(?:(\d{1,6})\s*(?:[x×](?![a-z])|\*)|[x×]\s*(\d{1,6})\b)\s*/i;
const NUMBER_BEFORE = new RegExp(`^${NUMBER}\\s+(?![\\s-]*shot)`, 'i');
const COUNT_AFTER = /(?:[\s:=,–—-]|(?=[([×*]))[([]?\s?[x×*]?\s?(\d{1,3}|(?<=[x×])\d{4,6})\s?[x×]?\s?[)\]]?$/i;

/** Splits at a separator, but not inside brackets or quotation marks. */
export function cellsOf(text: string, separator: RegExp): string[] {
  const cells = [''];
  let depth = 0;
  let isQuoted = false;
  for (const character of text) {
    if (character === '"') isQuoted = !isQuoted;
    else if (depth === 0 && !isQuoted && separator.test(character)) cells.push('');
    else cells[cells.length - 1] += character;
    depth = Math.max(0, depth + Number(character === '(') - Number(character === ')'));
  }
  return cells.map((cell) => cell.trim());
}

export function partsOf(text: string): string[] {
  return cellsOf(text.replace(/ (?:and|vs\.?|versus) /gi, ','), /[,;+|/&]/).filter(Boolean);
}

export function withCount(text: string): Pick<Entry, 'words' | 'count' | 'bareNumber'> {
  const times = TIMES_BEFORE.exec(text);
  if (times) return { words: text.slice(times[0].length), count: Number(times[1] ?? times[2]) };
  const before = NUMBER_BEFORE.exec(text);
  const rest = text.slice(before?.[0].length ?? 0);
  const after = COUNT_AFTER.exec(rest);
  if (after) return { words: rest.slice(0, after.index).replace(/[\s:=,–—-]+$/, ''), count: Number(after[1]) };
  const bareNumber = before?.[1] ? numberOf(before[1]) : undefined;
  return { words: rest, count: bareNumber, bareNumber };
}

function plainLines(text: string): { line: number; raw: string }[] {
  return text.split(/\r\n?|\n/).flatMap((whole, index) =>
    whole
      .normalize('NFKC')
      .replace(/\[\*\]|\[li\]|<li\b[^<>]{0,200}>/gi, '\n- ')
      .replace(/\[\/tr\]|<\/tr>|<br\s?\/?>/gi, '\n')
      .replace(/\[\/t[dh]\]|<\/t[dh]>/gi, '\t')
      .replace(/\[t[dh]\]/gi, '')
      .replace(TAG, '')
      .replace(/[^\S\n\t]+|\uFEFF|&nbsp;/g, ' ')
      .replace(/^(?: ?\p{Extended_Pictographic}\uFE0F?)+ ?/u, '')
      .split('\n')
      .filter((raw, _, all) => raw.trim() !== '' || all.length === 1)
      .map((raw) => ({ line: index + 1, raw })),
  );
}

/** What stands in front of the role, such as "3." or "4-9.", and how many lines it stands for. */
function bulletOf(typed: string): { bullet: string; lines?: number; label?: number | undefined } {
  const [range, from, to] = RANGE.exec(typed) ?? [];
  if (range && Number(to) > Number(from)) return { bullet: range, lines: Number(to) - Number(from) + 1 };
  const bullet = BULLET.exec(typed)?.[0] ?? '';
  return { bullet, label: MAY_COUNT.test(bullet) ? Number(/\d+/.exec(bullet)?.[0]) : undefined };
}

export function entriesOf(list: string): Entry[] {
  const lines = plainLines(list);
  let header: string[] | undefined;
  const entries = lines.flatMap(({ line, raw }, place): (Entry & Numbers)[] => {
    if (!/[\p{L}\p{N}]/u.test(raw)) return [];
    const text = raw.replace(/\s+/g, ' ').trim();
    const isRuled = /[\t|]/.test(raw);
    const cells = cellsOf(raw, isRuled ? /[\t|]/ : /[,;]/);
    const isHeader = isHeaderRow(cells);
    if (isHeader) header = cells;
    const isRow =
      cells.length > 1 && (header !== undefined || isRuled || cells.some((cell) => /^(?:\d+(?:\.0+)?)?$/.test(cell)));
    const row: Row = isRow ? rowInWords(cells, header) : { typed: text };
    const typed = row.typed.replace(/^#+\s+/, '');
    const { bullet, lines: span, label } = bulletOf(typed);
    const counted = withCount(typed.slice(bullet.length).replace(/[\s.:;,]+$/, ''));
    return [
      {
        line,
        text,
        cells,
        parts: isRow && header ? [] : partsOf(isRuled ? cells.join('|') : text),
        ...counted,
        count: counted.count ?? span,
        label: counted.count === undefined ? label : undefined,
        isListed: bullet !== '',
        isSetOff: /:$|^#+\s/.test(text) || !/[\p{L}\p{N}]/u.test(lines[place + 1]?.raw ?? 'end'),
        isHeader,
        fault: isHeader ? undefined : row.fault,
        doubt: row.doubt,
      },
    ];
  });
  return withNumbersSettled(entries);
}
