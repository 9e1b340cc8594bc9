import { expect, test } from 'vitest';
import { formsOf, wordsIn } from './words.ts';

test.each([
  ['lynch', 'lynches', 'lynched', 'lynching'],
  ['vote', 'votes', 'voted', 'voting'],
  ['investigate', 'investigated', 'investigating'],
  ['scan', 'scans', 'scanned', 'scanning'],
  ['lie', 'lies', 'lied', 'lying'],
  ['buddy', 'buddies', 'buddied', 'buddying'],
])('each form of %s finds the others', (...forms) => {
  for (const form of forms) expect(formsOf(form)).toEqual(expect.arrayContaining(forms));
});

test('a word does not find another that only looks like a form of it', () => {
  expect(formsOf('cop')).not.toContain('coped');
  expect(formsOf('new')).not.toContain('news');
});

test.each([
  '[quote="Ann Lee" post=4]',
  '[QUOTE=Ann Lee]',
  '[quote="Ann Lee, post:4"]',
  '[quote author=Ann Lee link=x]',
])('of %s, only the author is a word', (tag) => expect([...wordsIn(`${tag}[/quote]`)]).toEqual(['ann', 'lee']));
