import { expect, test } from 'vitest';
import * as z from 'zod';
import { api } from '../protocol/api/index.ts';
import { nameOfField } from './field-names.ts';
import { checked } from './validation.ts';

function refusalOf(route: string, body: unknown) {
  try {
    return checked(api[route].body, body);
  } catch ({ message, fields }) {
    return { message, fields };
  }
}

function pathsIn(schema, path: string[] = []): string[][] {
  const alike = [...(schema.anyOf ?? []), ...(schema.oneOf ?? []), ...(schema.items ? [schema.items] : [])];
  const fields = Object.entries(schema.properties ?? {});
  return [
    ...alike.flatMap((each) => pathsIn(each, path)),
    ...fields.flatMap(([key, field]) => [[...path, key], ...pathsIn(field, [...path, key])]),
  ];
}

test('a refusal names the field as its form does, and gives programs the path', () => {
  const game = { setup: { rules: 'classic', minutes: { night: 64_800 } }, hosting: { title: ' ', prodAfterHours: 0 } };
  expect(refusalOf('POST /games', game)).toEqual({
    message:
      'The length of night must be at most 30 days. The title cannot be empty. The number of hours before a prod must be at least 1.',
    fields: ['setup.minutes.night', 'hosting.title', 'hosting.prodAfterHours'],
  });
  const move = { key: '12345678', do: { action: 'move-deadline', phase: 1, minutes: -99_999 } };
  expect(refusalOf('POST /games/:game/desk', move).message).toBe(
    'The time by which the deadline moves must be at most 30 days.',
  );
});

test('no field of any route is called by a path or a name from the code', () => {
  const schemas = Object.values(api).flatMap(({ body, query }) => [body, query].filter(Boolean));
  const paths = schemas.flatMap((schema) => pathsIn(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })));
  expect(paths.length).toBeGreaterThan(100);
  for (const path of paths) expect(nameOfField(path)).toMatch(/^(the|whether) [a-z\d ]+$/);
});
