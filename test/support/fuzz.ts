import fc from 'fast-check';
import { expect } from 'vitest';
import { Refusal } from '../../src/protocol/refusal.ts';
import { workOf } from './work.ts';

/** Up to `most` of the pieces, with a stray character here and there, joined at random. */
export function soupOf(pieces: readonly string[], most = 60): fc.Arbitrary<string> {
  const stray = fc.string({ unit: 'binary', maxLength: 3 });
  const piece = fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 9 }, stray);
  return fc.array(piece, { maxLength: most, size: 'max' }).map((chosen) => chosen.join(''));
}

/** A good text with a few stretches cut out, repeated, or replaced by one of the pieces. */
export function damaged(text: string, pieces: readonly string[] = ['']): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(40), fc.nat(3), fc.constantFrom('', ...pieces));
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) =>
    edits.reduce((now, [at, length, times, piece]) => {
      return now.slice(0, at) + now.slice(at, at + length).repeat(times) + piece + now.slice(at + length);
    }, text),
  );
}

function resultOrRefusal(parse: (text: string) => unknown, text: string): unknown {
  try {
    return parse(text) ?? null;
  } catch (fault) {
    if (fault instanceof Refusal) return fault.message;
    throw fault;
  }
}

/** `parse` returns or throws a `Refusal`, and either, as JSON, is at most `times` its input and `plus` characters. */
export function fuzz(
  inputs: fc.Arbitrary<string>,
  parse: (text: string) => unknown,
  { runs = 300, times = 30, plus = 2000 } = {},
): void {
  fc.assert(
    fc.property(inputs, (text) => {
      expect(JSON.stringify(resultOrRefusal(parse, text)).length).toBeLessThanOrEqual(times * text.length + plus);
    }),
    { seed: 1, numRuns: runs },
  );
}

/** Four times the input is four times the work for a linear `parse`, and sixteen for a quadratic one. Six passes. */
export function expectLinearWork(
  inputOf: (size: number) => string,
  parse: (text: string) => unknown,
  size = 500,
): void {
  const [small, large] = [inputOf(size), inputOf(4 * size)];
  // What is done only once must not pad the smaller count.
  resultOrRefusal(parse, small);
  const [less, more] = [small, large].map((text) => workOf(() => resultOrRefusal(parse, text)));
  expect(more / less, `growth of the work on ${JSON.stringify(inputOf(2).slice(0, 200))}`).toBeLessThan(6);
}
