export type Difference = { path: string; found: unknown; expected: unknown };

const LONGEST_QUOTE = 120;

function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The first place at which two JSON values differ. The order of an object's keys makes no difference. */
export function firstDifference(found: unknown, expected: unknown, path = ''): Difference | null {
  if (found === expected) return null;
  if (!isNested(found) || !isNested(expected) || Array.isArray(found) !== Array.isArray(expected)) {
    return { path, found, expected };
  }
  const own = (holder: Record<string, unknown>, key: string): unknown =>
    Object.hasOwn(holder, key) ? holder[key] : undefined;
  for (const key of new Set([...Object.keys(expected), ...Object.keys(found)])) {
    const difference = firstDifference(own(found, key), own(expected, key), path ? `${path}.${key}` : key);
    if (difference) return difference;
  }
  return null;
}

/** A value from an archive, short enough for a sentence. */
export function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
