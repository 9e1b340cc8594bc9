import Papa from 'papaparse';
import { type Entry, namesIn, readEntry, tellsOfDeath } from './entry.ts';

const SEPARATORS = ['\t', ',', ';', '|'];
const ROWS_ABOVE_HEADER = 6;
const FEWEST_BARE_ROWS = 3;
const NAME = /^(?:(?:player|user|forum) ?)?names?$|^players?$/;
const STATUS = /^(?:status|state|fate|notes?|died|death)$/;
const NICKNAMES = /^(?:nick(?:name)?s?|alias(?:es)?|aka)$/;
const FORMER = /^(?:replac(?:ing|es|ed)|formerly)$/;
const OTHER = /^(?:alive|dead|out|role|alignment|side|team|faction|no|number|seat|slot|pronouns|time ?zone)$/;
const YES = /^(?:y|yes|true|x|1|✓|✔)$/;
const NO = /^(?:n|no|false|0)$/;

/**
 * The seats in rows from a spreadsheet, or undefined if the text is not such rows. Only one column holds
 * names: a host's sheet has the roles beside them, and those must never be posted as players.
 */
export function readSheet(text: string): Entry[] | undefined {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  for (const separator of SEPARATORS) {
    const top = lines.slice(0, ROWS_ABOVE_HEADER).findIndex((line) => isHeader(rowsOf(line, separator)[0] ?? []));
    if (top < 0) continue;
    const [header = [], ...rows] = rowsOf(lines.slice(top).join('\n'), separator);
    const labels = header.map(folded);
    return rows.flatMap((row) => readRow(row, labels));
  }
  const isBare = lines.length >= FEWEST_BARE_ROWS && lines.every((line) => /\p{L}.*\t.*\S/u.test(line.slice(0, 200)));
  return isBare ? rowsOf(text, '\t').flatMap(readBareRow) : undefined;
}

function rowsOf(text: string, delimiter: string): string[][] {
  const { data } = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: 'greedy' });
  return data.map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim()));
}

function folded(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('_', ' ')
    .replace(/[.:?*]/g, '')
    .trim();
}

function isHeader(cells: readonly string[]): boolean {
  const labels = cells.map(folded);
  const isKnown = (label: string): boolean => [STATUS, NICKNAMES, FORMER, OTHER].some((kind) => kind.test(label));
  const [opening = '', ...others] = labels.filter(Boolean);
  if (NAME.test(opening)) return others.length > 0;
  return others.some((label) => NAME.test(label)) && (opening === '#' || labels.some(isKnown));
}

function readRow(row: readonly string[], header: readonly string[]): Entry[] {
  const under = (label: RegExp): string => row[header.findIndex((column) => label.test(column))] ?? '';
  const name = under(NAME);
  const entry = readEntry(name);
  // A header may come again further down, and Markdown puts a row of dashes under it.
  if (!entry || NAME.test(folded(name)) || /^[-:]+$/.test(name)) return [];
  const notes = row.filter((_, column) => STATUS.test(header[column] ?? '')).map(folded);
  const isMarkedDead = YES.test(folded(under(/^(?:dead|out)$/))) || NO.test(folded(under(/^alive$/)));
  return [
    {
      names: [...entry.names, ...namesIn(under(FORMER))],
      nicknames: [...entry.nicknames, ...namesIn(under(NICKNAMES))],
      out: entry.out || isMarkedDead || notes.some(tellsOfDeath),
    },
  ];
}

function readBareRow(row: readonly string[]): Entry[] {
  const [name = '', ...notes] = row.filter((cell) => !/^#?\d{0,3}[.)]?$/.test(cell));
  const entry = readEntry(name);
  return entry ? [{ ...entry, out: entry.out || notes.some(tellsOfDeath) }] : [];
}
