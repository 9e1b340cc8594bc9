import type { Rulebook } from '../protocol/rulebook.ts';
import { listed, plain } from '../protocol/wording.ts';
import { entriesOf, fieldsOf, refuse, textOf } from '../reader/fields.ts';

type Readers = Record<string, (value: unknown, what: string) => unknown>;

const SPELLINGS: Record<string, string> = { flavor: 'flavour', ending: 'endings' };

/** A text alone stands for the first field. A field that is left empty is left out. */
function record(given: unknown, what: string, readers: Readers): Record<string, unknown> {
  const names = Object.keys(readers);
  const holding = listed(names);
  const fields = typeof given === 'string' ? new Map([[names[0] ?? '', given]]) : fieldsOf(given, what, holding);
  const filled = [...fields].filter(([, value]) => (value ?? '') !== '');
  return Object.fromEntries(
    filled.map(([key, value]) => {
      const name = names.find((known) => plain(known) === key || known === SPELLINGS[key]);
      if (!name) refuse(`${what} has no field "${key}". Its fields are ${holding}.`);
      return [name, readers[name]?.(value, `${what}'s "${name}"`)];
    }),
  );
}

/** By id, where a key is an id or a name in any letter case. */
function keyed(known: readonly { id: string; name: string }[], read: Readers[string]): Readers[string] {
  const idOf = (key: string): string =>
    known.find(({ id, name }) => [id, name].map(plain).includes(plain(key)))?.id ?? key;
  return (given, what) =>
    Object.fromEntries(
      entriesOf(given, what, 'names and their wording').map(([key, value]) => [idOf(key), read(value, `"${key}"`)]),
    );
}

const deck: Readers[string] = (given, what) => [given].flat().map((story) => textOf(story, `Each of ${what}`));
const wording = { name: textOf, flavour: textOf };

/** A theme as somebody typed it, in the shape that its schema takes. */
export function themeIn(book: Rulebook, given: unknown): unknown {
  if (typeof given === 'string') refuse('The theme must be a map of fields such as narrator, roles and opening.');
  const claim: Readers[string] = (value, what) => record(value, what, { role: textOf, ...wording });
  return record(given, 'The theme', {
    narrator: textOf,
    lynch: (value, what) => record(value, what, { verb: textOf, past: textOf, noun: textOf }),
    sides: keyed(book.sides, textOf),
    // Composed roles are read with the rest of the setup.
    roles: keyed(book.modifiers ? [] : book.roles, (value, what) => record(value, what, { ...wording, claim })),
    opening: textOf,
    endings: keyed([...book.sides, { id: 'draw', name: 'draw' }], textOf),
    deaths: deck,
    eliminations: deck,
    onlyOwnStories: (value) => /^(?:true|yes|on)$/i.test(String(value)),
  });
}
