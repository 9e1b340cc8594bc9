import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

const cwd = join(import.meta.dirname, '../..');
const examples = [...readFileSync(join(cwd, 'docs/library.md'), 'utf8').matchAll(/^## ([^\n]+)\n\n```js\n(.*?)```/gms)];

it.each(examples.map(([, title, code]) => [title, code]))('the example "%s" prints what it says', async (_, code) => {
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', code], { cwd });
  const said = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line);
  expect(stdout.trimEnd().split('\n')).toEqual(said);
});
