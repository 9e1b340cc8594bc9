import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classicGrammar, deathmatchGrammar } from '../../test/support/grammars.ts';
import type { Channel, Phrase } from '../protocol/declaration.ts';
import { fill } from '../protocol/wording.ts';
import { readDeclarations } from './declarations.ts';
import { escapeMarkup } from './markup.ts';

const NAMES = ['Pip', 'Ann', 'Dee Dee', 'Maximilian', 'Gus', 'Samwise', 'Samantha', 'Big Pip', 'Everyman'];

/** Each declaration as "act choice", with a star when bold. The author is the first of `names`. */
function read(text: string, grammar: readonly Phrase[], channel: Channel = 'thread', names = NAMES): string {
  const players = names.map((name) => ({ name }));
  return readDeclarations(text, { grammar, players, author: 0, channel })
    .map(({ act, choice, candidates, bold, doubt }) => {
      const unclear = `?${candidates?.map((seat) => names[seat]).join('|')}`;
      const whom = typeof choice === 'number' ? names[choice] : choice === 'unclear' ? unclear : choice;
      return `${bold ? '*' : ''}${act} ${whom}${doubt ? ` (${doubt})` : ''}`;
    })
    .join(', ');
}

describe('labelled votes', () => {
  test.each([
    ['[b]Vote: Ann[/b]', '*lynch Ann'],
    ['I am sure now. **Vote: Ann**', '*lynch Ann'],
    ['[B]vote: dee dee[/B]', '*lynch Dee Dee'],
    ['[b]VOTE Ann[/b]', '*lynch Ann'],
    ['[b]Vote - @Ann![/b]', '*lynch Ann'],
    ['[b]Vote:Ann[/b]because', '*lynch Ann'],
    ['[b]Vote:[/b] Ann', '*lynch Ann'],
    ['[b]Vote:\nAnn[/b]', '*lynch Ann'],
    ['[b]I vote for Ann[/b]', '*lynch Ann'],
    ['[vote]Ann[/vote] then [uv][/uv][v]Gus[/v]', '*lynch Ann, *lynch withdraw, *lynch Gus'],
    ['[b]Vote: [s]Ann[/s] Gus[/b]', '*lynch Gus'],
    ['[b]Vote: Max for lying to Ann[/b]', '*lynch Maximilian'],
    ['[b]Vote: myself[/b]', '*lynch Pip'],
    ['Vote: Ann', 'lynch Ann'],
    ['vote ann', 'lynch Ann'],
    ['> he lies\n**Vote: Ann**', '*lynch Ann'],
    ['[b]Vote: Sam[/b]', '*lynch ?Samwise|Samantha'],
    ['[b]Vote: Ann or Gus[/b]', '*lynch ?Ann|Gus'],
    ['[b]Vote: Ann and Gus[/b]', '*lynch ?Ann|Gus'],
    ['[b]Vote: Ann and Gus is next[/b]', '*lynch Ann'],
    ['[b]Vote: Ann[/b] or Gus will win', '*lynch Ann'],
    ['[b]Vote: Quorn the Third[/b]', '*lynch ?'],
    ['[b]Vote: Gas[/b]', '*lynch ?Gus'],
    ['[b]Vote: that liar Gus[/b]', '*lynch ?Gus'],
    ['[b]Vote: [s]Ann[/s][/b] Gus is odd', '*lynch Gus (talk)'],
    ['[b]No vote[/b]', '*lynch nobody'],
    ['[b]Vote: no lynch[/b]', '*lynch nobody'],
    ['[b]Vote: No-Lynch[/b]', '*lynch nobody'],
    ['[b]Vote: no vote[/b]', '*lynch nobody'],
    ['[b]Unvote[/b]', '*lynch withdraw'],
    ['Fine. Unvote.', 'lynch withdraw'],
    ['[b]Unvote: Ann[/b] and so [b]Vote: Gus[/b]', '*lynch withdraw, *lynch Gus'],
    ['[b]Unvote, Vote: Gus[/b]', '*lynch withdraw, *lynch Gus'],
    ['[b]Unvote Ann vote Gus[/b]', '*lynch withdraw, *lynch Gus'],
    ['[b]Unvote[/b][b]Vote: Gus[/b]', '*lynch withdraw, *lynch Gus'],
    ['**Unvote\r\nVote: Gus**', '*lynch withdraw, *lynch Gus'],
  ])('%j declares %s', (text, expected) => {
    expect(read(text, classicGrammar)).toBe(expected);
  });

  test.each([
    'who should I vote for?',
    'I will not unvote',
    '[b]I will not unvote[/b]',
    "[b]Don't vote Ann[/b]",
    '[b]Should I vote Ann?[/b]',
    'Why did you [b]vote[/b] Ann?',
    '[b]Vote count[/b]',
    '[b]Vote now![/b]',
    '[b]Ann, unvote me[/b]',
    'I have no vote to give',
    "I'd kill Ann for a sandwich",
    'Protect Ann at all costs',
    'We must devote: Ann says so',
    'Ann',
    '[quote=Gus][b]Vote: Ann[/b][/quote] Why?',
    '[quote][quote]a[/quote][b]Vote: Ann[/b][/quote]',
    '[s][b]Vote: Ann[/b][/s]',
    '~~**Vote: Ann**~~',
    '> **Vote: Ann**',
    '[spoiler][b]Vote: Ann[/b][/spoiler]',
    '||**Vote: Ann**||',
    '`**Vote: Ann**`',
    '```\n**Vote: Ann**\n```',
    '[code][b]Vote: Ann[/b][/code]',
  ])('%j declares nothing', (text) => {
    expect(read(text, classicGrammar)).toBe('');
  });

  test('what was said is given without its markup', () => {
    const context = { grammar: classicGrammar, players: [{ name: 'Ann' }], author: 0, channel: 'thread' } as const;
    expect(readDeclarations('So. [b]Vote: [i]Ann[/i][/b], sorry', context)[0]?.said).toBe('Vote: Ann');
  });

  test.each([
    ['[b]Vote: No[/b]', '*lynch No'],
    ['[b]Vote: no lynch[/b]', '*lynch nobody'],
    ['[b]No vote[/b]', '*lynch nobody'],
    ['[b]Vote: Vote[/b]', '*lynch Vote'],
    ['[b]Unvote: Vote[/b]', '*lynch withdraw'],
    ['[b]Unvote Vote: I[/b]', '*lynch withdraw, *lynch I'],
    ['[b]Vote: *Star*[/b]', '*lynch *Star*'],
    ['**Vote: a_b_c**', '*lynch a_b_c'],
    ['[b]Vote: [TAG]Bob[/b]', '*lynch [TAG]Bob'],
    ['[b]Vote：小明[/b]', '*lynch 小明'],
  ])('among awkward names, %j declares %s', (text, expected) => {
    const names = ['No', 'Vote', 'I', '*Star*', 'a_b_c', '[TAG]Bob', '小明'];
    expect(read(text, classicGrammar, 'thread', names)).toBe(expected);
  });
});

describe('orders by PM', () => {
  test.each([
    ['Kill: Ann', 'kill Ann'],
    ['hit ann', 'kill Ann'],
    ['Hello! Tonight I want to investigate: Gus, thanks', 'investigate Gus'],
    ['Defend: nobody', 'protect nobody'],
    ['Kill: Zzyzx', 'kill ?'],
    [' ann. ', 'null Ann'],
    ['Ann, please', 'null Ann'],
    ['max', 'null Maximilian'],
    ['sam', 'null ?Samwise|Samantha'],
    ['Ann?', ''],
    ['Ann is scaring me', ''],
    ['thanks', ''],
    ['Can I protect: Ann?', ''],
  ])('%j gives %j', (text, expected) => {
    expect(read(text, classicGrammar, 'pm')).toBe(expected);
  });
});

describe('sentences', () => {
  test.each([
    ['Pip votes for Ann for Team Leader', 'leader Ann'],
    ['Enough talk. pip votes for dee dee for team loser! Who is with me?', 'loser Dee Dee'],
    ['I vote for max for lynch', 'loser Maximilian'],
    ['I vote for Ann for Team Leader and Gus for Team Loser', 'leader Ann, loser Gus'],
    ['Pip votes for Ann for Team Loser\nPip votes for Gus for Team Leader', 'loser Ann, leader Gus'],
    ['Pip votes for no one for Team Loser', 'loser nobody'],
    ['Pip votes for Zzyzx for Team Loser', 'loser ?'],
    ['Pip votes for Sam for Team Loser', 'loser ?Samwise|Samantha'],
    ['I protect Ann tonight', 'protect Ann'],
    ['Pip protects Big Pip', 'protect Big Pip'],
    ['Deathbot has locked onto @Gus.', 'lock-on Gus'],
    ['Deathbot has locked onto Zzyzx', 'lock-on ?'],
    ['Unvote', 'loser withdraw'],
    ['**Unvote** Pip votes for Ann for lynch', '*loser withdraw, loser Ann'],
    ['Pip votes for Ann for lynch Who is with me?', 'loser Ann'],
    ['I protect everyone', ''],
    ['Well, [b]unvote[/b] then', '*loser withdraw'],
    ['Fine. Unvote. For now.', ''],
    ['Ann votes for Gus for Team Loser', ''],
    ['Big Pip votes for Gus for Team Loser', ''],
    ['Should I vote for Ann for Team Loser?', ''],
    ['If I vote for Ann for Team Loser, we lose', ''],
    ['I watch closely', ''],
    ['I watch every post', ''],
    ["I watch Ann's posts", ''],
    ['I protect my friends', ''],
  ])('%j gives %j', (text, expected) => {
    expect(read(text, deathmatchGrammar)).toBe(expected);
  });
});

test.each([
  ['Maximilian', 'protect Ann'],
  ['Max', 'protect Ann'],
  ['Maxine', ''],
  ['Sam', ''],
])('as the subject of a sentence by Maximilian, %s gives %j', (subject, expected) => {
  expect(read(`${subject} protects Ann`, deathmatchGrammar, 'pm', ['Maximilian', 'Ann'])).toBe(expected);
});

describe('declarations in a row read as each does alone', () => {
  const names = [
    'Pip',
    'May',
    'Will',
    'Can',
    'No',
    'Ann',
    'Anna',
    'Ann Marie',
    'Dr. Who',
    "O'Neil",
    'Ёжик',
    '小明',
    'x_X',
  ];
  const classic = [
    ['Vote: @', '*lynch @'],
    ['Unvote: @', '*lynch withdraw'],
    ['Unvote', '*lynch withdraw'],
    ['No vote', '*lynch nobody'],
    ['Vote: no lynch', '*lynch nobody'],
  ];
  const deathmatch = [
    ['Pip votes for @ for Team Leader', '*leader @'],
    ['I vote for @ for lynch', '*loser @'],
    ['Pip watches @', '*watch @'],
    ['Sneakbot stalks @', '*stalk @'],
    ['Deathbot has locked onto @', '*lock-on @'],
    ['Unvote', '*loser withdraw'],
    ['Anna protects @', ''],
  ];
  const shown = ['[b]@[/b]', '**@**', '[B][i]@[/i][/B]'];
  const hidden = ['[quote=Ann][b]@[/b][/quote]', '[s][b]@[/b][/s]', '~~**@**~~', '[spoiler]**@**[/spoiler]', '`**@**`'];

  test.each([
    ['Classic', classicGrammar, classic],
    ['Deathmatch', deathmatchGrammar, deathmatch],
  ])('in %s', (_, grammar, forms) => {
    const part = fc.record({
      form: fc.constantFrom(...forms),
      name: fc.constantFrom(...names),
      markup: fc.constantFrom(...shown, ...shown, ...hidden),
      joint: fc.constantFrom(' ', '\n', ', ', '. ', ' and so ', '\n\nWho should I vote for? '),
    });
    fc.assert(
      fc.property(fc.array(part, { minLength: 1, maxLength: 4 }), (parts) => {
        const text = parts.map(
          ({ form, name, markup, joint }) => markup.replace('@', form[0] ?? '').replace('@', name) + joint,
        );
        const expected = parts.map(({ form, name, markup }) => shown.includes(markup) && form[1]?.replace('@', name));
        expect(read(text.join(''), grammar, 'thread', names)).toBe(expected.filter(Boolean).join(', '));
      }),
      { seed: 5, numRuns: 1500 },
    );
  });
});

describe('a name written by a button reads back as that player', () => {
  const pieces = [
    ...'*_~`|[]()<>#\\:-+.!?@,;/"\' aB1é小😀',
    '[b]',
    '[/b]',
    '[quote]',
    '**',
    'http://',
    'Vote',
    'Unvote',
  ];
  const words = ['no vote', 'nobody', 'No', 'I', 'me', ' or ', ' for ', ' for lynch', 'I protect ', 'not ', 'Kill: '];
  const name = fc
    .oneof(
      fc.array(fc.constantFrom(...pieces, ...words), { minLength: 1, maxLength: 5 }).map((parts) => parts.join('')),
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }),
    )
    .map((text) => text.normalize().replace(/\s+/g, ' ').trim())
    .filter((text) => text !== '');
  const roster = fc.uniqueArray(name, { minLength: 2, maxLength: 4, selector: (text) => text.toLowerCase() });

  test.each([
    ['[b]Vote: {target}[/b]', classicGrammar, 'thread', 'lynch'],
    ['**Vote: {target}**', classicGrammar, 'thread', 'lynch'],
    ['Kill: {target}', classicGrammar, 'pm', 'kill'],
    ['{target}', classicGrammar, 'pm', null],
    ['{author} votes for {target} for Team Leader', deathmatchGrammar, 'thread', 'leader'],
    ['{author} protects {target}', deathmatchGrammar, 'pm', 'protect'],
  ] as const)('in %s', (template, grammar, channel, act) => {
    fc.assert(
      fc.property(roster, (names) => {
        fc.pre(!names.includes(`Kill: ${names[1]}`));
        const players = names.map((name) => ({ name }));
        const values = { author: escapeMarkup(names[0] ?? ''), target: escapeMarkup(names[1] ?? '') };
        const readAs = (words) => readDeclarations(fill(words, values), { grammar, players, author: 0, channel });
        const found = readAs(template);
        // A name with two meanings is asked about, and the fix puts an @ before it.
        const settled = found[0]?.doubt === 'look-alike' ? readAs(template.replace('{target}', '@{target}')) : found;
        expect(settled).toEqual([expect.objectContaining({ act, choice: 1 })]);
        expect(settled[0]?.doubt).toBeUndefined();
      }),
      { seed: 7, numRuns: 1000 },
    );
  });
});
