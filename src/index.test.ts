import { expect, it } from 'vitest';
import * as library from './index.ts';

const { Refusal, ...functions } = library;

it.each(Object.entries(functions))('%s refuses an argument of the wrong kind', (_, call) => {
  for (const argument of [undefined, null, 3, '', {}, [], [{}], new Uint8Array(2)]) {
    expect(() => call(argument), JSON.stringify(argument)).toThrow(Refusal);
  }
});

it("reads a thread from a file's bytes as from its text", () => {
  const log = 'Zoë: [b]Vote: Ann[/b]';
  expect(library.readThread(Buffer.from(`\uFEFF${log}`, 'utf16le'))).toEqual(library.readThread(log));
});
