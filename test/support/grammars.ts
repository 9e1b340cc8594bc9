import type { Phrase } from '../../src/protocol/declaration.ts';

const nobody = ['nobody', 'no one'];

/** Grammars in the shape of the two books', so that the reader is tested apart from the rulesets. */
export const classicGrammar: Phrase[] = [
  { form: 'labelled', act: 'lynch', labels: ['vote'], nobody: ['no vote', 'no lynch', ...nobody] },
  { form: 'keyword', act: 'lynch', words: ['unvote'], choice: 'withdraw', loose: true },
  { form: 'keyword', act: 'lynch', words: ['no vote'], choice: 'nobody', loose: false },
  { form: 'labelled', act: 'kill', labels: ['kill', 'hit'], nobody },
  { form: 'labelled', act: 'investigate', labels: ['investigate'], nobody },
  { form: 'labelled', act: 'protect', labels: ['protect', 'defend'], nobody },
  { form: 'bare-name' },
];

const votes = (...offices: string[]): string[] =>
  offices.flatMap((office) => [`{author} votes for {target} for ${office}`, `I vote for {target} for ${office}`]);

export const deathmatchGrammar: Phrase[] = [
  { form: 'sentence', act: 'leader', patterns: votes('Team Leader') },
  { form: 'sentence', act: 'loser', patterns: votes('Team Loser', 'lynch') },
  { form: 'keyword', act: 'loser', words: ['unvote'], choice: 'withdraw', loose: false },
  { form: 'sentence', act: 'protect', patterns: ['{author} protects {target}', 'I protect {target}'] },
  { form: 'sentence', act: 'watch', patterns: ['{author} watches {target}', 'I watch {target}'] },
  { form: 'sentence', act: 'lock', patterns: ['Deathbot has locked onto {target}'] },
];
