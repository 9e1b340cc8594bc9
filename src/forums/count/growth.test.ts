import { test } from 'vitest';
import { expectLinearWork } from '../../../test/support/fuzz.ts';
import { classicGrammar, deathmatchGrammar } from '../../../test/support/grammars.ts';
import { readDeclarations } from '../../reader/declarations.ts';
import { countVotes } from './count.ts';

const players = ['Pip', 'Samwise', 'Samantha'].map((name) => ({ name }));

test.each([
  ['Please kill Sam and check Pip. ', classicGrammar, 'pm'],
  ['[quote]I vote Pip. **Lynch: Sam** ', classicGrammar, 'thread'],
  ['**Samwise**\n[h2]Switch to Samantha[/h2] I take back my vote. ', classicGrammar, 'thread'],
  ['Pip votes Samwise as Looser. I scan Pip. ', deathmatchGrammar, 'thread'],
] as const)('reading %j many times over takes work in proportion', (words, grammar, channel) => {
  expectLinearWork(
    (size) => words.repeat(size),
    (text) => readDeclarations(text, { grammar, players, author: 0, channel }),
    50,
  );
});

test("so does settling a thread's names and majorities by its host's counts", () => {
  const round = [
    'Pip|Chuck ##vote Samwise',
    'Samantha|**Vote: Chuck**',
    'Pip|**Vote: Sam**',
    'Host|Pip (2): Pip, Samwise',
  ];
  const count = (text: string) => {
    const posts = text
      .split('\n')
      .map((line, number) => ({ number, author: line.split('|')[0], text: line.split('|')[1] }));
    return countVotes({ players, hosts: ['Host'], posts }, { rules: 'open', majority: true });
  };
  expectLinearWork((size) => Array(size).fill(round).flat().join('\n'), count, 100);
});
