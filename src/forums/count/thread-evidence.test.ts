import { describe, expect, test } from 'vitest';
import { countVotes } from './count.ts';
import { findDays } from './days.ts';
import type { Count, CountOptions } from './types.ts';

const PLAYERS = ['Ann', 'Samwise', 'Samantha', 'RustyDoorbell', 'Pip'].map((name) => ({ name }));

/** Each line is "Author: words", as HTML if it holds a tag. */
function postsOf(lines: string[]) {
  return lines.map((line, index) => {
    const [, author = '', words = ''] = /^(.*?): (.*)$/s.exec(line) ?? [];
    return { number: index + 1, author, ...(words.includes('<') ? { html: words } : { text: words }) };
  });
}

const count = (lines: string[], options: Partial<CountOptions> = {}): Count =>
  countVotes({ players: PLAYERS, hosts: ['Host'], posts: postsOf(lines) }, { rules: 'open', ...options });

/** The wagons, and then each doubt's code, with a plus if it was counted. */
function gist({ tallies, doubts }: Count): string {
  const wagons = tallies[0]?.wagons.map(({ target, total }) => `${target} ${total}`) ?? [];
  return [...wagons, ...doubts.map(({ code, counted }) => `${counted ? '+' : ''}${code}`)].join(', ');
}

const TALK = Array(4).fill('Pip: Hm.');

describe("other forums' votes", () => {
  test.each([
    '##Vote: Pip',
    'Enough. ## vote Pip',
    'He lies so yeah ##Vote Pip',
    '/vote Pip',
    '<p>Right, !vote Pip because he lies</p>',
    '[vote Pip]',
    '[vote=Pip] and that is that',
    '[highlight]Vote: Pip[/highlight]',
    'Enough [color=#f00]vote pip[/color]',
    'Enough <span style="color: red">Vote Pip</span>',
    '<font color="red"><u>Vote: Pip</u></font>',
    '<mark>vote Pip</mark>',
  ])('%j counts, but not under Classic', (words) => {
    expect(gist(count([`Ann: ${words}`]))).toBe('Pip 1');
    expect(count([`Ann: ${words}`], { rules: 'classic' }).eliminated).toBeNull();
  });

  test.each([
    '##Unvote',
    '/unvote',
    '[UNV]Pip[/UNV]',
    '<p>[UNV][/UNV]</p>',
    '<p>[UNV]</p>',
    '[color=red]Unvote[/color]',
    '[v]unvote[/v]',
  ])('%j withdraws', (words) => expect(gist(count(['Ann: **Vote: Pip**', `Ann: ${words}`]))).toBe(''));

  test.each([
    'You have to type /vote Pip or it will not count',
    'Did you mean /vote Pip?',
    'I thought /vote Pip would be enough for the bot',
    '[color=red]I would never vote Pip[/color]',
    '> ##Vote: Pip',
    '<table><tr><td><font color="red">vote Pip</font></td></tr></table>',
  ])('%j does not count', (words) => expect(count([`Ann: ${words}`]).eliminated).toBeNull());

  test.each(['**Elim: Pip**', '##Elim Pip', '<b>VTL Pip</b>', 'Well.<br>Elim: Pip'])(
    '%j is a doubt until its word is given',
    (words) => {
      expect(gist(count([`Ann: ${words}`]))).toBe('other-word');
      expect(gist(count([`Ann: ${words}`], { voteWords: ['Elim:', 'vtl'], plainVotes: true }))).toBe('Pip 1');
    },
  );

  test.each([
    '<p>Enough. <b>Pip</b></p>',
    'Well.<br><strong>Airlock: Pip</strong><br>Bye.',
    '<b>Switch to Pip</b>',
    '<p>He lies. Changing to Pip. Bye.</p>',
    '<p>Moving my vote to Pip</p>',
    '<p>I&#39;ll vote Pip</p>',
    '<p>Pip gets my vote</p>',
    '<p>Right, /lynch Pip</p>',
    '<span style="color:red">Elim Pip</span>',
  ])('%j is a doubt, unless the next count of the host settles it', (words) => {
    const day = ['Samwise: **Vote: Pip**', `Ann: ${words}`, ...TALK];
    expect(gist(count(day))).toBe('Pip 1, other-word');
    expect(gist(count([...day, 'Host: Pip (2): Samwise, Ann']))).toBe('Pip 2, +other-word');
    expect(gist(count([...day, 'Host: Pip (1): Samwise\nNot voting: Ann, Pip']))).toBe('Pip 1');
    expect(gist(count([...day, 'Host: Pip (1): Samwise\nNot voting: Pip']))).toBe('Pip 1');
    expect(gist(count([...day, 'Host: Pip (2): Samwise, Zzyzx\nNot voting: Pip']))).toBe('Pip 1, other-word');
  });

  test('a bare vote for "me" is each author\'s own', () => {
    const day = ['Ann', 'Pip'].map((name) => `${name}: <b>Vote: me</b>`);
    expect(gist(count(day))).toBe('Ann 1, Pip 1');
  });

  test('a hint that a count may have crossed with is still a doubt', () => {
    const day = ['Samwise: **Vote: Pip**', 'Ann: **Pip**', 'Host: Pip (1): Samwise\nNot voting: Ann, Pip'];
    expect(gist(count(day))).toBe('Pip 1, other-word');
  });

  test('plain votes are offered when most are plain, and then count', () => {
    const day = [
      'Ann: Enough.<br>vote Pip',
      'Samwise: I vote for Pip.',
      'Pip: **Vote: Ann**',
      'Samantha: Why vote Ann?',
    ];
    expect(count(day)).toMatchObject({ eliminated: 'Ann', suggestsPlainVotes: true });
    expect(count(day.slice(1)).suggestsPlainVotes).toBe(false);
    expect(gist(count(day, { plainVotes: true }))).toBe('Pip 2, Ann 1');
  });

  test.each([
    [{ voteWords: 'elim' }, 'options.voteWords must be a list of words.'],
    [{ voteWords: [' '] }, 'options.voteWords[0] must be a word.'],
    [{ plainVotes: 'yes' }, 'options.plainVotes must be true or false.'],
  ])('%j is refused', (options, message) => expect(() => count([], options)).toThrow(message));
});

describe('names that the thread settles', () => {
  test.each([
    [['Ann: **Vote: BellDoor**'], 'RustyDoorbell 1, +guessed-name'],
    [['Ann: **Vote: llebrood**'], 'RustyDoorbell 1, +guessed-name'],
    [[`Ann: **Vote: Samwi${'i'.repeat(90)}**`], 'Samwise 1, +guessed-name'],
    [
      ['Ann: **Vote: Samwise**', 'Pip: **Vote: Samantha**', 'Samwise: **Vote: Sam**'],
      'Samantha 2, Samwise 1, +guessed-name',
    ],
    [['Pip: **Vote: Samwise**', 'Ann: **Vote: Sam**'], 'Samwise 2, +guessed-name'],
    [['Pip: Sam lies. **Vote: Samantha**', 'Pip: **Unvote**', 'Ann: **Vote: Sam**'], 'Samantha 1, +guessed-name'],
    [
      ['Pip: **Vote: Samwise**', 'Samwise: **Vote: Samantha**', 'Ann: **Vote: Sam**'],
      'Samwise 1, Samantha 1, unclear-name',
    ],
    [['Pip: **Vote: Ann**', 'Samwise: **Vote: Ann or Samantha**'], 'Ann 1, unclear-name'],
    [
      [
        ...['Ann', 'Samwise', 'Samantha'].map((by) => `${by}: Chuck lies. **Vote: Pip**`),
        'RustyDoorbell: **Vote: Chuck**',
      ],
      'Pip 4, +guessed-name',
    ],
  ])('%j gives %s', (lines, expected) => expect(gist(count(lines))).toBe(expected));
});

describe("the host's counts", () => {
  const votes = ['Ann: **Vote: Pip**', 'Samwise: **Vote: Pip**'];

  test.each([
    'Pip (2): Ann, Samwise\nNot voting (3): Pip, Samantha, RustyDoorbell',
    'Votecount<br><b>Pip</b> [L-1] - Ann, Samwise',
    'Vote count<br>2 Pip (Ann, Samwise) L-1',
    'Vote count\nPip - 2 - Ann (#1), Samwise (#2)',
    'Vote count<br>Pip [2]: Ann<br>Samwise<br>Abstaining [1]: Pip',
    '<div style="display:inline">Pip</div> (2): Ann, <span style="text-decoration:line-through">Samantha,</span> Samwise',
    'Pip (2):\nAnn, Samwise',
    'Pip (2): Ann Samwise',
    'Voting Pip-Ann, Samwise',
    'Vote count<br>5. Pip (2): Ann, Samwise',
    'Vote count<br>[L~1] Pip - [Ann, Samwise]',
    'Votes<table><tr><td>Pip</td><td>2</td><td>Ann, Samwise</td></tr></table>',
  ])('%j is read, and a difference is shown', (posted) => {
    expect(count([...votes, `Host: ${posted}`])).toMatchObject({
      hostCounts: [{ post: 3, differences: [] }],
      doubts: [],
    });
    const differing = count([votes[0], 'Samwise: **Vote: Ann**', ...TALK, `Host: ${posted}`]);
    expect(gist(differing)).toBe('Pip 1, Ann 1, host-count');
    expect(differing.hostCounts[0]?.differences).toEqual([
      { voter: 'Samwise', ours: { target: 'Ann' }, hosts: { target: 'Pip' } },
    ]);
  });

  test.each(['Prodding Ann, Pip and Samwise, who must vote', 'Ann, Pip, Samwise: please vote'])(
    '%j is no count',
    (words) => {
      expect(count([...votes, `Host: ${words}`]).hostCounts).toEqual([]);
    },
  );

  test('settle a pet name and a vote that is not bold, but a book still wants its bold', () => {
    const day = [
      'Ann: **Vote: Chuck**',
      'Samwise: vote: Pip',
      'Host: Pip (2): Ann, Samwise',
      'Samantha: **Vote: chuck**',
    ];
    expect(gist(count(day))).toBe('Pip 3, +guessed-name, +not-bold');
    expect(gist(count(day, { rules: 'classic' }))).toBe('Pip 2, +guessed-name, not-bold, host-count');
  });

  test('do not lend one use of a name to another that they passed over', () => {
    const first = ['Ann: **Vote: Chuck**', 'Samwise: **Vote: Ann**', ...TALK, 'Host: Pip (1): Ann\nAnn (1): Samwise'];
    const day = [...first, 'Samwise: **Vote: Chuck**', ...TALK, 'Host: Pip (1): Ann\nAnn (1): Samwise'];
    expect(gist(count(day))).toBe('Pip 1, Ann 1, +guessed-name, unknown-name');
  });

  test('are read past one voter who is listed twice', () => {
    const players = [...PLAYERS, { name: 'Dot' }];
    const posted = 'Host: Pip (3): Ann, Samwise, Dot\nNot voting: Pip, Samantha, RustyDoorbell, Dot';
    const { hostCounts } = countVotes(
      { players, hosts: ['Host'], posts: postsOf([...votes, posted]) },
      { rules: 'open' },
    );
    expect(hostCounts).toEqual([{ post: 3, differences: [] }]);
  });

  test('take back a guess that the host passed over', () => {
    const day = [...votes, 'Ann: **Vote: BellDoor**', ...TALK, 'Host: Pip (2): Ann, Samwise'];
    expect(gist(count(day))).toBe('Pip 2, unclear-name');
  });
});

describe('a majority that play goes on past', () => {
  const on = (target: string, voters: string[]) => voters.map((voter) => `${voter}: **Vote: ${target}**`);
  const early = on('Pip', ['Ann', 'Samwise', 'Samantha']);
  const later = on('Ann', ['Samwise', 'RustyDoorbell', 'Samantha', 'Pip']);

  test.each([
    [['Host: Pip (2): Ann, Samwise\nNot voting: Pip, Samantha', ...later], 'Ann'],
    [on('RustyDoorbell', ['Ann', 'Samwise']).concat(on('Ann', ['RustyDoorbell', 'Pip', 'Samantha'])), 'Ann'],
    [['Host: Pip (3): Ann, Samwise, Samantha', ...later], 'Pip'],
    [['Host: Day 2. Not voting: Ann, Samwise, Samantha', ...later.slice(0, 3)], 'Pip'],
  ])('followed by %j, ends on %s, with a doubt', (rest, eliminated) => {
    const result = count([...early, ...rest], { majority: true });
    expect(result.eliminated).toBe(eliminated);
    expect(result.doubts[0]?.code).toBe(eliminated === 'Pip' ? 'late-votes' : 'false-majority');
  });
});

test('a joke is neither counted nor doubted once dismissed', () => {
  const day = ['Ann: **Vote: Pip** **Vote: the moon**', 'Pip: **Vote: BellDoor**'];
  expect(gist(count(day, { notVotes: [{ post: 1, text: 'Vote: the moon' }, { post: 2 }] }))).toBe('Pip 1');
});

test('a vote in an edited post counts, with a doubt', () => {
  const posts = postsOf(['Ann: **Vote: Pip**', 'Pip: Hm.']).map((post) => ({ ...post, edited: true as const }));
  expect(gist(countVotes({ players: PLAYERS, posts }, { rules: 'open' }))).toBe('Pip 1, +edited');
});

test("the days' first posts are found", () => {
  const posts = postsOf([
    'Host: Day 1 starts here\nDay 2 starts here',
    'Host: Day 1 begins in two hours.',
    'Host: <b>Day One has begun!</b>',
    'Host: Day 1 ends on Friday. Day 1 vote count.',
    'Host: Pip was lynched on Day 1.<br>It is now Day 2.',
    'Host: Dawn.\n\n**DAY 3**',
  ]);
  expect(findDays(posts).map(({ label, post }) => `${label} ${post}`)).toEqual(['Day 1 3', 'Day 2 5', 'Day 3 6']);
});
