import { Refusal } from '../protocol/refusal.ts';
import type { Rulebook } from '../protocol/rulebook.ts';
import type { Options } from '../protocol/setup.ts';
import { plain } from '../protocol/wording.ts';

// The fields of a document that somebody typed, in whatever letter case and spacing.

const SWITCHES: Record<string, boolean> = { true: true, yes: true, on: true, false: false, no: false, off: false };

export function optionsOf(book: Rulebook, given: unknown): Options {
  const entries = entriesOf(given || {}, 'The field "options"', 'each option and its value');
  return Object.fromEntries(
    entries.map(([key, value]) => {
      const spec = book.options.find(({ id }) => plain(id) === plain(key));
      const word = String(value).trim().toLowerCase();
      if (spec?.type === 'switch') return [spec.id, SWITCHES[word] ?? word];
      if (spec?.type === 'percent' && /^\d+ ?%?$/.test(word)) return [spec.id, Number.parseInt(word, 10)];
      if (spec?.type === 'number' && /^\d+(?:\.0+)?$/.test(word)) return [spec.id, Number(word)];
      if (spec?.type === 'number' && (word === 'never' || SWITCHES[word] === false)) return [spec.id, 0];
      return [spec?.id ?? key, word];
    }),
  );
}

export function fieldsOf(value: unknown, what: string, holding: string): Map<string, unknown> {
  return new Map(entriesOf(value, what, holding).map(([key, field]) => [plain(key), field]));
}

/** A Map keeps names such as "42" in the order written, which an object does not. */
export function entriesOf(value: unknown, what: string, holding: string): [string, unknown][] {
  if (value instanceof Map) return [...value].map(([key, field]) => [String(key), field]);
  if (value && typeof value === 'object' && !Array.isArray(value)) return Object.entries(value);
  return refuse(`${what} must be a map of ${holding}.`);
}

export function textOf(value: unknown, what: string): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  return refuse(
    (value ?? null) === null ? `${what} is missing.` : `${what} must be text. In YAML, put quotes around it.`,
  );
}

export function refuse(message: string): never {
  throw new Refusal('invalid', message);
}
