import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import * as library from '../../src/index.ts';
import { rulesets } from '../../src/rulesets/registry.ts';
import { DEFAULT_LIMITS } from '../../src/service/settings.ts';
import { deathpost } from '../support/command.ts';
import { startTestServer } from '../support/server.ts';
import { declarationsOf } from './declarations.ts';

// A failure here is a change to what is promised. Read docs/compatibility.md before updating a snapshot.

const asJson = (value) => `${JSON.stringify(value, null, 2)}\n`;

async function output(args) {
  const { status, errors, output } = await deathpost(args);
  expect({ status, errors }).toEqual({ status: 0, errors: '' });
  return `${output}`;
}

/** The path and type of each field. */
function fieldsIn(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsIn(item, `${path}[]`));
  if (value === null || typeof value !== 'object') return [`${path}: ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([key, field]) => fieldsIn(field, `${path}.${key}`));
}

it('keeps the exports and their types', async () => {
  const declarations = declarationsOf(join(import.meta.dirname, '../../dist/index.d.ts'));
  for (const name of Object.keys(library)) expect(declarations).toMatch(new RegExp(`^declare \\w+ ${name}\\b`, 'm'));
  await expect(declarations).toMatchFileSnapshot('exports.txt');
});

it('keeps the commands and their flags', async () => {
  const overview = await output(['--help']);
  const commands = [...overview.matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
  const pages = await Promise.all(commands.map((name) => output([name, '--help'])));
  await expect([overview, ...pages].join('\n\n')).toMatchFileSnapshot('commands.txt');
});

// What resolve and verify print is an exported type.
it('keeps the fields that count and balance print with --json', async () => {
  const thread = join(import.meta.dirname, 'files/thread-v1.json');
  const setup = ['--rules', 'classic', '--roles', 'citizen=7,mafia=2', '--bots', 'random', '--games', '20'];
  const runs = [
    ['count', thread],
    ['count', thread, '--to', '3'],
    ['balance', ...setup, '--suggest'],
  ];
  const printed = await Promise.all(runs.map((args) => output([...args, '--json'])));
  const fields = printed.flatMap((json, run) => fieldsIn(JSON.parse(json), runs[run][0]));
  await expect(`${[...new Set(fields)].sort().join('\n')}\n`).toMatchFileSnapshot('json-output.txt');
});

it('keeps the OpenAPI description', async () => {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const description = await (await fetch(`${server.url}/api/v1/openapi.json`)).json();
  await expect(asJson(description)).toMatchFileSnapshot('openapi.json');
});

it('keeps the names that setups and --limits go by, and the defaults of options', async () => {
  const ids = (items) => items.map(({ id }) => id);
  const books = rulesets.map(({ book: { id, players, sides, roles, phases, options } }) => ({
    id,
    players,
    sides: ids(sides),
    roles: ids(roles),
    minutes: Object.fromEntries(phases.map(({ id, minutes }) => [id, minutes])),
    options: options.map((option) => ({
      id: option.id,
      default: option.default,
      choices: option.choices && ids(option.choices),
    })),
  }));
  await expect(asJson({ books, limits: Object.keys(DEFAULT_LIMITS) })).toMatchFileSnapshot('names.json');
});
