import { expect, it } from 'vitest';
import { writeHtml } from './html.ts';
import { markup } from './markup.ts';

it('links only to posts that the thread has, and keeps the other numbers as text', () => {
  let page = '';
  const text = 'See #12, not #13. [quote="Ann" post=999]Hm.[/quote]';
  writeHtml(markup(text, 12), (source) => (page += source));
  expect(page.match(/href="[^"]*"/g)).toEqual(['href="#thread-12"']);
  expect(page).toContain('not #13.');
  expect(page).toContain('wrote in #999:');
});
