import type { OwnRole, RoleCounts } from '../../../protocol/setup.ts';
import { MOST_VARIANTS } from '../../../protocol/setup-limits.ts';
import { plain } from '../../../protocol/wording.ts';
import { ownRole } from './cards.ts';
import { type Entry, entriesOf } from './list-lines.ts';
import {
  countsIn,
  entriesWithinLimits,
  faultsIn,
  faultsInSize,
  linesOf,
  type OwnCards,
  type RoleLine,
} from './role-list.ts';

const SETUP_HEADING = /^[#\s]*(?:set-?up|variant|option)(?:\s*#?\d{1,3}|\s+[a-z]\d?)\s*(?:$|[:.)–—,;-](.*))/i;
const GRID_HEADING = /^(?:grid|matrix)$/i;
/** A grid's rows and columns are often numbered or lettered. */
const AXIS_LABEL = /^(?:[a-z]|\d{1,2})?$/i;

export type SetupList = {
  /** One, or those that the dice pick from. Each holds every line that was understood. */
  setups: RoleCounts[];
  lines: RoleLine[];
  /** What is wrong with the list as a whole, beside the faults of its lines. */
  faults: string[];
};

/** The lines that tell the setups apart, and all the lines that were read for them. */
type Choices = { choices: RoleLine[][]; lines: RoleLine[]; faults: string[] };

function partOf({ line }: Entry, text: string): Entry[] {
  return entriesOf(text).map((part) => ({ ...part, line }));
}

function underHeadings(entries: readonly Entry[], own: OwnCards): Choices {
  const sections: Entry[][] = [];
  for (const entry of entries) {
    const heading = SETUP_HEADING.exec(entry.text);
    if (heading) sections.push(partOf(entry, heading[1] ?? ''));
    else sections.at(-1)?.push(entry);
  }
  const choices = sections.map((section) => linesOf(section, own, false));
  return { choices, lines: choices.flat(), faults: [] };
}

function inGrid(entries: readonly Entry[], own: OwnCards): Choices {
  const rows = entries
    .map((entry) => {
      const cells = entry.cells.filter((cell) => !AXIS_LABEL.test(cell));
      return cells.map((cell) => linesOf(partOf(entry, `- ${cell}`), own, false));
    })
    .filter((row) => row.length > 0);
  const [first = []] = rows;
  const isWhole = rows.length > 1 && first.length > 1 && rows.every((row) => row.length === first.length);
  const columns = first.map((_, place) => rows.map((row) => row[place] ?? []));
  return {
    choices: isWhole ? [...rows, ...columns].map((cells) => cells.flat()) : [[]],
    lines: rows.flat(2),
    faults: isWhole ? [] : ['A grid needs two rows or more, each with as many roles as the first and | between them.'],
  };
}

/**
 * Reads a role list that may be semi-open. Headings such as "Setup 1" part the setups, or the heading "Grid" stands
 * over a table whose every row and column is one. Roles above the first heading are in all of them.
 */
export function readSetupList(text: string, ownRoles: readonly OwnRole[] = []): SetupList {
  const own = new Map(ownRoles.map((role) => [plain(role.name), ownRole(role)]));
  const entries = entriesWithinLimits(text);
  const headings = entries.filter((entry) => SETUP_HEADING.test(entry.text));
  const grid = entries.find(({ words }) => GRID_HEADING.test(words));
  const first = headings.length > 1 ? headings[0] : grid;
  const start = first ? entries.indexOf(first) : entries.length;
  // A line is a title only if another follows it, so one that holds no role stands in for the first heading.
  const top = [...entries.slice(0, start), ...(first ? partOf(first, 'Total') : [])];
  const shared = linesOf(top, own, true).slice(0, first ? -1 : undefined);
  const { choices, lines, faults }: Choices =
    grid && first === grid ? inGrid(entries.slice(start + 1), own) : underHeadings(entries.slice(start), own);
  const casts = (first ? choices : [[]]).slice(0, MOST_VARIANTS).map((choice) => [...shared, ...choice]);
  const tooMany = choices.length > MOST_VARIANTS ? [`The dice pick from ${MOST_VARIANTS} setups at most.`] : [];
  return {
    setups: casts.map(countsIn),
    lines: [...shared, ...lines],
    faults: [...new Set([...faults, ...tooMany, ...casts.flatMap(faultsInSize)])],
  };
}

export function allFaultsIn({ lines, faults }: SetupList): string[] {
  return [...faultsIn(lines), ...faults];
}

/** A list that reads back as these setups. */
export function writeSetupList(setups: readonly RoleCounts[]): string {
  const least = (role: string): number => Math.min(...setups.map((counts) => counts[role] ?? 0));
  const written = (counts: RoleCounts, countOf: (role: string) => number): string[] =>
    Object.keys(counts).flatMap((role) => (countOf(role) > 0 ? [`${countOf(role)}x ${role}`] : []));
  const shared = written(setups[0] ?? {}, least);
  const sections = setups.map((counts, place) => [
    `Setup ${place + 1}:`,
    ...written(counts, (role) => (counts[role] ?? 0) - least(role)),
  ]);
  return [shared, ...(setups.length > 1 ? sections : [])]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
