import * as z from 'zod';
import { api } from '../../src/protocol/api/index.ts';
import type { Route } from '../../src/protocol/api/route.ts';
import { DEFAULT_LIMITS } from '../../src/service/settings.ts';
import { range } from '../figures.ts';
import { json, type Stage } from './stage.ts';

type Schema = z.core.JSONSchema.JSONSchema;
export type Request = { method: string; path: string; body?: Buffer };

/** Strings are cut to the first of these, and lists to a quarter of it, at which the body is within its limit. */
const LENGTHS = [100_000, 20_000, 2000, 200, 20];
const FORMATS: Record<string, string> = {
  email: `${'a'.repeat(60)}@example.org`,
  'date-time': '2099-01-01T00:00:00Z',
};
let strings = 0;

/** For each thing that a schema allows, a value of that kind at its greatest size. */
function largestValues(schema: Schema, root: Schema, longest: number): unknown[] {
  const of = (inner: unknown): unknown[] => largestValues(inner as Schema, root, longest);
  const { $ref, anyOf, oneOf, type, format = '', maxLength = longest, minimum = 0 } = schema;
  if ($ref) return of(root.$defs?.[$ref.split('/').at(-1) ?? '']);
  if (anyOf ?? oneOf) return (anyOf ?? oneOf ?? []).flatMap(of);
  if (schema.const !== undefined || schema.enum) return [schema.const ?? schema.enum?.[0]];
  if (type === 'string') {
    return [
      FORMATS[format] ??
        (schema.pattern ? 'a'.repeat(64) : `${strings++} `.padEnd(Math.min(maxLength, longest), '[b]Vote: Ann ')),
    ];
  }
  if (type === 'array') return [range(Math.min(schema.maxItems ?? 100, longest / 4)).map(() => of(schema.items)[0])];
  if (type === 'integer' || type === 'number') return [Math.max(1, minimum)];
  if (type !== 'object') return [type === 'boolean' ? false : null];
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => ({ name, values: of(field) }));
  return range(Math.max(1, ...fields.map(({ values }) => values.length))).map((kind) =>
    Object.fromEntries(fields.map(({ name, values }) => [name, values[kind % values.length]])),
  );
}

function largestOf(schema: z.ZodType | undefined, longest: number): unknown[] {
  const root = schema && z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return root ? largestValues(root, root, longest) : [undefined];
}

function largestBodies(schema: z.ZodType | undefined): unknown[] {
  const [longest = [], ...shorter] = LENGTHS.map((length) => largestOf(schema, length));
  const fits = (body: unknown): boolean => json(body ?? null).length < DEFAULT_LIMITS.bodyBytes - 20;
  return longest.map((body, kind) => [body, ...shorter.map((bodies) => bodies[kind])].find(fits));
}

/** Filled to the limit with what is slowest to parse. */
function padded(body: unknown): Buffer {
  const room = DEFAULT_LIMITS.bodyBytes - json(body).length - 20;
  return json({ ...(body as object), padding: Array(Math.max(0, Math.floor(room / 3))).fill({}) });
}

/** Every route that takes a body or a query from a member, with every kind of body that it takes. */
export function largestRequests({ game, relay }: Stage): Request[] {
  const routes: [string, Route][] = Object.entries(api);
  return routes.flatMap(([key, { body, query, caller }]) => {
    const [method = '', pattern = ''] = key.split(' ');
    if ((!body && !query) || pattern.endsWith('/events') || caller === 'courier') return [];
    const params: Record<string, string> = { game: pattern.includes('/relay') ? relay : game.id, feed: 'thread' };
    const search = new URLSearchParams(largestOf(query, 2000)[0] as Record<string, string>);
    const path = `${pattern.replace(/:(\w+)/g, (_, name) => params[name] ?? '1')}?${search}`;
    // Calling the game off would spare the server the requests that follow.
    const bodies = largestBodies(body).filter((value) => !JSON.stringify(value ?? '').includes('"call-off"'));
    return bodies.map((value) => ({ method, path, body: body && padded(value) }));
  });
}
