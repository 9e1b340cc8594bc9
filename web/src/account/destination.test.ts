import { expect, it } from 'vitest';
import { destinationOf } from './destination.ts';

it('returns to a page of this site, with its query and anchor', () => {
  expect(destinationOf('/games/a1?invitation=b2#post-3')).toBe('/games/a1?invitation=b2#post-3');
});

it.each([null, '', 'new', '//site.invalid', '/\\site.invalid', '/\t/site.invalid', 'https://site.invalid/'])(
  'leads to the front page in place of %j',
  (next) => expect(destinationOf(next)).toBe('/'),
);
