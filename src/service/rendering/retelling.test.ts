import { expect, test } from 'vitest';
import { MARKUPS } from '../../forums/report/markups.ts';
import { retold } from './retelling.ts';

test("a host's story takes the forum's markup", () => {
  const story = 'A [b]grim[/b] and *wet* night.\nNobody **slept**.\n\n[quote]Dawn.[/quote]';
  expect(retold(story, MARKUPS.bbcode)).toEqual([['A [b]grim[/b] and wet night.', 'Nobody [b]slept[/b].'], ['Dawn.']]);
  expect(retold(story, MARKUPS.markdown)[0][0]).toBe('A **grim** and wet night.');
});
