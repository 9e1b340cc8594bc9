import { NUMBER_WORDS } from './terms.ts';

/** `doubt` is for a row whose number stands under a heading that does not say what it is. */
export type Row = { typed: string; fault?: string; doubt?: string };

const COLUMNS = {
  role: /^(?:roles?(?: names?)?|abilit(?:y|ies)|side|alignment|faction|team)$/i,
  modifier: /^mod(?:ifier)?s?$/i,
  shots: /^(?:shots|uses|charges)$/i,
  count: /^(?:count|qty\.?|quantity|amount|copies|seats|slots|total|how many\??|[x×]|(?:number|no\.?|#) of .+)$/i,
  /** These count the role in one table, and number the rows in another. */
  countOrPlace: /^(?:#|n|n[or]\.?|num\.?|number|players)?$/i,
  place: /^(?:seat|slot|place|order|id|row)$/i,
};
const WHOLE_NUMBER = /^(\d+)(?:[.,]0+)?$/;

export function isHeaderRow(cells: readonly string[]): boolean {
  return cells.length > 1 && cells.some((cell) => COLUMNS.role.test(cell));
}

function counted(written: string, words: string): Row {
  const count = Number(written.replace(/[x×]/i, '').replace(',', '.') || Number.NaN);
  const known = Number.isInteger(count) ? count : NUMBER_WORDS.indexOf(written.toLowerCase());
  return known >= 0
    ? { typed: `${known}x ${words}` }
    : { typed: words, fault: `Its count must be a whole number, not "${written.slice(0, 40)}".` };
}

/** A row of a spreadsheet as the line that a host would have typed. A header says which cells matter. */
export function rowInWords(given: readonly string[], header: readonly string[] | undefined): Row {
  const cells = given.map((cell) => cell.replace(WHOLE_NUMBER, '$1'));
  if (!header) return { typed: cells.filter(Boolean).join(' ') };
  const under = (column: RegExp): string[] =>
    cells.filter((cell, place) => /[\p{L}\p{N}]/u.test(cell) && column.test(header[place] ?? ''));
  const isNumber = (cell: string): boolean => WHOLE_NUMBER.test(cell);
  const shots = under(COLUMNS.shots).filter(isNumber);
  const words = [...shots.map((count) => `${count}-Shot`), ...under(COLUMNS.modifier), ...under(COLUMNS.role)].join(
    ' ',
  );
  const [count] = under(COLUMNS.count);
  if (count !== undefined) return counted(count, words);
  if (header.some((heading) => COLUMNS.count.test(heading))) return { typed: words };
  const either = under(COLUMNS.countOrPlace).findLast((cell) => /^[x×]?\d+[x×]?$/i.test(cell));
  if (either !== undefined) return isNumber(either) ? { typed: `${either} ${words}` } : counted(either, words);
  const isKnown = (heading = ''): boolean => Object.values(COLUMNS).some((column) => column.test(heading));
  const place = cells.findIndex((cell, at) => isNumber(cell) && !isKnown(header[at]));
  if (place < 0) return { typed: words };
  const doubt = `Is "${header[place]?.slice(0, 40)}" how many have the role? Then head that column Count. If not, take it out.`;
  return { typed: `${cells[place]} ${words}`, doubt };
}
