/** A line of a list, with those of its numbers that may count its role or only number the line. */
export type Numbers = {
  text: string;
  words: string;
  count: number | undefined;
  isListed: boolean;
  fault?: string | undefined;
  /** As in "6 VT". */
  bareNumber?: number | undefined;
  /** As in "6 - VT", "6: VT" or "(6) VT". */
  label?: number | undefined;
  /** What to ask, if its number stood in a column whose heading is not known. */
  doubt?: string | undefined;
};

const roleIn = ({ words }: Numbers): string => words.toLowerCase();

function repeatsARole(lines: readonly Numbers[]): boolean {
  return new Set(lines.map(roleIn)).size < lines.length;
}

/** "1 Cop, 2 Goons, 3 VTs" counts its roles. A run from 1 that is longer, or repeats a role, numbers its lines. */
function areBareNumbersPlaces(lines: readonly Numbers[]): boolean {
  const numbered = lines.filter(({ bareNumber }) => bareNumber !== undefined);
  const isRun = numbered.every(({ bareNumber }, place) => bareNumber === place + 1);
  return isRun && (numbered.length > 4 || repeatsARole(numbered));
}

/** Labels that number their lines go up by one, and may start again under a heading. */
function areLabelsPlaces(lines: readonly Numbers[]): boolean {
  let last = 0;
  const isRun = lines.every(({ label, isListed }, place) => {
    const fits = label === undefined || label === last + 1 || (label === 1 && !lines[place - 1]?.isListed);
    last = label ?? last + Number(isListed);
    return fits;
  });
  return isRun || repeatsARole(lines.filter(({ label }) => label !== undefined));
}

/** The roles that are told apart as "Goon 1" and "Goon 2". */
function numberedRoles(lines: readonly Numbers[]): Set<string> {
  const numbers = new Map<string, number>();
  for (const line of lines) {
    const isNext = line.text.endsWith(`${line.words} ${(numbers.get(roleIn(line)) ?? 0) + 1}`);
    numbers.set(roleIn(line), isNext ? (line.count ?? 0) : Number.NaN);
  }
  return new Set([...numbers].filter(([, last]) => last > 1).map(([role]) => role));
}

/** Decides, from the list as a whole, which numbers are counts. */
export function withNumbersSettled<Line extends Numbers>(lines: readonly Line[]): Line[] {
  const [areBarePlaces, arePlaces, numbered] = [
    areBareNumbersPlaces(lines),
    areLabelsPlaces(lines),
    numberedRoles(lines),
  ];
  // A table that repeats a role has a row for each player, and needs no counts.
  const needsCounts = !repeatsARole(lines.filter(({ doubt }) => doubt));
  return lines.map((line) => {
    if (areBarePlaces && line.bareNumber) return { ...line, count: undefined, isListed: true };
    if (line.doubt) return { ...line, count: undefined, fault: needsCounts ? line.doubt : undefined };
    if (line.label !== undefined && !arePlaces) return { ...line, count: line.label };
    return numbered.has(roleIn(line)) ? { ...line, count: undefined } : line;
  });
}
