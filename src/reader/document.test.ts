import { expect, test } from 'vitest';
import { fuzz, soupOf } from '../../test/support/fuzz.ts';
import { readDocument } from './document.ts';

test.each(
  [
    ['['.repeat(1e6), /nested more than/],
    ['- '.repeat(5e5), /nested more than/],
    [Array.from({ length: 2000 }, (_, key) => `k${key}: 0`).join('\n'), /keys in one place/],
    [']'.repeat(1e6), /line 1, column 1/],
    [`a: 1\nb: "${'\\q'.repeat(5e5)}"`, /escape.* at line 2/],
    ['a: 1\n---\nb: 2', /second document/],
  ].map(([text, cause]) => ({ text, cause })),
)('a document is refused at once for $cause', ({ text, cause }) => {
  expect(() => readDocument(text)).toThrow(cause);
});

test('any text is read or refused', () => {
  fuzz(
    soupOf([...'[]{}:,-"\'#|>?\n \ta1', ': ', '- ', '\n  ', '---', '!!x ', '&a ', '%']),
    (text) => void readDocument(text),
  );
});
