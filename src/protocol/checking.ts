import * as z from 'zod';

const MOST_FAULTS = 3;
/** Where the definition of a schema holds other schemas. */
const INNER = ['innerType', 'in', 'out', 'left', 'right', 'catchall', 'options', 'shape'];

type Entry = [key: string | number, value: unknown];

const stopping = new WeakMap<z.ZodType, z.ZodType>();

/** Each entry's checked value, up to the first few faults. */
function checkEntries(schema: z.ZodType, entries: Iterable<Entry>, { issues }: z.RefinementCtx): unknown[] {
  const values: unknown[] = [];
  for (const [key, value] of entries) {
    const { data, error } = checkEarly(schema, value);
    values.push(data);
    for (const issue of error?.issues ?? []) {
      issues.push({ ...issue, path: [key, ...issue.path] } as z.core.$ZodRawIssue);
    }
    if (issues.length >= MOST_FAULTS) break;
  }
  return values;
}

function cloned(schema: z.ZodType, patch: object): z.ZodType {
  return schema.clone(z.core.util.mergeDefs(schema.def, patch));
}

function innerStopping(inner: unknown): unknown {
  if (inner instanceof z.ZodType) return stoppingEarly(inner);
  if (Array.isArray(inner)) return inner.map(innerStopping);
  return Object.fromEntries(Object.entries(inner as object).map(([key, field]) => [key, innerStopping(field)]));
}

function rebuilt(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodArray) {
    return z.preprocess(
      (list, check) => (Array.isArray(list) ? checkEntries(schema.element as z.ZodType, list.entries(), check) : list),
      cloned(schema, { element: z.unknown() }),
    );
  }
  if (schema instanceof z.ZodRecord) {
    return z.preprocess((record, check) => {
      if (z.core.util.isPlainObject(record)) checkEntries(schema.valueType as z.ZodType, Object.entries(record), check);
      return record;
    }, schema);
  }
  const inner = INNER.flatMap((key) => {
    const held = Reflect.get(schema.def, key);
    return held ? [[key, innerStopping(held)]] : [];
  });
  return inner.length > 0 ? cloned(schema, Object.fromEntries(inner)) : schema;
}

function stoppingEarly(schema: z.ZodType): z.ZodType {
  const made = stopping.get(schema) ?? rebuilt(schema);
  stopping.set(schema, made);
  return made;
}

/** As `safeParse`, but a list is left at its first few faults. Zod would describe every one, in kilobytes each. */
export function checkEarly<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.ZodSafeParseResult<z.output<Schema>> {
  return (stoppingEarly(schema) as Schema).safeParse(value, { reportInput: true });
}
