import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../protocol/refusal.ts';
import { countVotes } from './count.ts';
import type { Count, CountOptions, Thread, ThreadPlayer } from './types.ts';

const PLAYERS: ThreadPlayer[] = [
  { name: 'Ann' },
  { name: 'Samwise' },
  { name: 'Samantha' },
  { name: 'Riverboatman', aliases: ['Old Gus'] },
  { name: 'Pip' },
  { name: 'Ghost', out: true },
];

/** Each line is "Author: words", as HTML if it holds a tag. */
function threadOf(lines: string[], players = PLAYERS): Thread {
  const posts = lines.map((line, index) => {
    const [, author = '', words = ''] = /^(.*?): (.*)$/s.exec(line) ?? [];
    return { number: index + 1, author, ...(words.includes('<') ? { html: words } : { text: words }) };
  });
  return { players, hosts: ['Host'], posts };
}

const count = (lines: string[], options: Partial<CountOptions> = {}): Count =>
  countVotes(threadOf(lines), { rules: 'open', ...options });

const wagons = ({ tallies }: Count, ballot = 0): string =>
  tallies[ballot]?.wagons.map(({ target, total }) => `${target} ${total}`).join(', ') ?? '';

describe('the custom of most forums', () => {
  test.each([
    '[b]vote pip[/b]',
    '[v]Pip[/v]',
    '<b>Vote: Pip</b>',
    '<STRONG>VOTE: @Pip</STRONG>',
    '<span class="noboldsig">Unvote, vote Pip</span>',
    '<div style="display:inline;font-weight:bold"><div style="font-style:italic">Hm.</div> Vote: Pip</div>',
    '<span class="bbvote">VOTE: Pip</span>',
    '<p>[vote]Pip[/vote]</p>',
    'Well.<br><b>One<br>two<br>Vote:<br>Pip<br>three</b><br>Done.',
    '<b>V<i>ote</i>:&nbsp;P&#105;p</b>',
    '<b>Vote: Samwise</b> no, <b>Vote: Pip</b>',
    '<blockquote><b>Vote: Samwise</b></blockquote><b>Vote: Pip</b>',
  ])('%j is a vote', (words) => {
    const result = count([`Ann: ${words}`]);
    expect([result.eliminated, result.doubts]).toEqual(['Pip', []]);
  });

  test.each([
    'Ann: <blockquote><blockquote>a</blockquote><b>Vote: Pip</b></blockquote>',
    'Ann: <div class="quotecontent"><br>a<br><b>Vote: Pip</b></div>',
    'Ann: <div class="signature"><b>Vote: Pip</b></div>',
    'Ann: <s><b>Vote: Pip</b></s>',
    'Ann: <b>Really.</b> Why would you vote Pip?',
    'Host: <b>Vote: Pip</b>',
    'Ghost: <b>Vote: Pip</b>',
  ])('%j is neither a vote nor a doubt', (line) => {
    const result = count([line]);
    expect([wagons(result), result.doubts]).toEqual(['', []]);
  });

  test('a new vote replaces the old one, an Unvote withdraws it, and a tie eliminates nobody', () => {
    const day = ['Ann: **Vote: Pip**', 'Pip: **Vote: Ann**', 'Ann: **Vote: Samwise**'];
    expect(count(day).eliminated).toBeNull();
    expect(count([...day, 'Pip: **Unvote**']).eliminated).toBe('Samwise');
  });

  test('no lynch is a candidate', () => {
    const result = count(['Ann: **Vote: no lynch**', 'Pip: **Vote: sleep**', 'Samwise: **Vote: Pip**']);
    expect([result.eliminated, wagons(result)]).toEqual([null, 'null 2, Pip 1']);
  });

  test("a seat's earlier occupant may post and be voted for", () => {
    expect(wagons(count(['Old Gus: **Vote: Pip**', 'riverboatman: **Vote: Ann**', 'Pip: **Vote: gus**']))).toBe(
      'Ann 1, Riverboatman 1',
    );
  });

  test('posts are read in the order of their numbers, between from and to', () => {
    const thread = threadOf(['Ann: **Vote: Pip**', 'Pip: **Vote: Ann**', 'Pip: **Vote: Samwise**', 'Pip: **Unvote**']);
    const result = countVotes({ ...thread, posts: thread.posts.toReversed() }, { rules: 'open', from: 2, to: 3 });
    expect([wagons(result), result.lastPost]).toEqual(['Samwise 1', 3]);
  });
});

describe('a majority', () => {
  const onPip = ['Ann', 'Samwise', 'Samantha'].map((voter) => `${voter}: **Vote: Pip**`);

  test('is more than half of the living, and ends the count', () => {
    expect(count(onPip.slice(0, 2), { majority: true }).eliminated).toBeNull();
    const result = count([...onPip, 'Ann: **Vote: Samwise**'], { majority: true });
    expect(result).toMatchObject({ eliminated: 'Pip', lastPost: 3, doubts: [], tallies: [{ majorityPost: 3 }] });
  });

  test('is doubted when the players go on voting', () => {
    const result = count([...onPip, ...onPip, ...onPip], { majority: true });
    expect(result).toMatchObject({ eliminated: 'Pip', doubts: [{ post: 6, counted: false }] });
  });
});

describe('doubts', () => {
  test.each([
    ['Ann: **Vote: Sam**', '"Sam" could be Samwise or Samantha.'],
    ['Ann: **Vote: Pip and Samwise**', '"Pip and Samwise" could be Pip or Samwise.'],
    ['Ann: **Vote: Quorn**', 'No player is called "Quorn".'],
    ['Ann: **Vote: Ghost**', 'Ghost is out of the game.'],
    ['Ann: Vote: Pip', 'It is not in bold.'],
    ['Ann: Well.<br>Vote: Pip<br>So there.', 'It is not in bold.'],
    ['Ann: **Lynch: Pip**', 'not in the words that the rules ask for'],
    ['Ann: **If you doubt it, vote me**', 'talk about a vote'],
    ['Ann: [quote=Gus<br><b>Vote: Pip</b><br>Ha.<br>[/quote]', 'a quote whose tags are broken'],
    ['Stranger: **Vote: Pip**', 'Stranger is not on the player list'],
  ])('%j is not counted, and the host is told', (line, reason) => {
    const result = count([line]);
    expect(wagons(result)).toBe('');
    expect(result.doubts).toMatchObject([{ post: 1, counted: false, reason: expect.stringContaining(reason) }]);
  });

  test('a weak guess counts, and is raised once', () => {
    const result = count(['Ann: **Vote: RBM**', 'Pip: **Vote: rbm**']);
    expect(wagons(result)).toBe('Riverboatman 2');
    expect(result.doubts).toMatchObject([{ post: 1, counted: true, written: 'RBM', candidates: ['Riverboatman'] }]);
  });

  test('a nickname settles one', () => {
    const players = PLAYERS.map((player) => (player.name === 'Samwise' ? { ...player, aliases: ['Sam'] } : player));
    const result = countVotes(threadOf(['Ann: **Vote: Sam**'], players), { rules: 'open' });
    expect(result).toMatchObject({ eliminated: 'Samwise', doubts: [] });
  });

  test('the start that two names share never counts for either', () => {
    const letters = (minLength: number) => fc.stringMatching(new RegExp(`^[bcdfgh]{${minLength},6}$`));
    fc.assert(
      fc.property(letters(2), letters(1), letters(1), (start, one, other) => {
        const players = [{ name: 'Ann' }, { name: `${start}a${one}` }, { name: `${start}o${other}` }];
        const result = countVotes(threadOf([`Ann: **Vote: ${start}**`], players), { rules: 'open' });
        expect(result).toMatchObject({ eliminated: null, doubts: [{ counted: false }] });
      }),
      { seed: 4, numRuns: 300 },
    );
  });
});

describe('the books', () => {
  test('Classic wants an Unvote first, and No vote abstains', () => {
    const day = ['Ann: **Vote: Pip**', 'Ann: **Vote: Samwise**', 'Pip: **Vote: Ann**', 'Pip: **No vote**'];
    const result = count(day, { rules: 'classic' });
    expect(result).toMatchObject({
      eliminated: 'Pip',
      doubts: [{ post: 2 }],
      tallies: [{ abstaining: [{ voter: 'Pip' }] }],
    });
    expect(count([...day, 'Ann: **Unvote, Vote: Samwise**'], { rules: 'classic' }).eliminated).toBe('Samwise');
  });

  test('Deathmatch has two ballots, a double vote and null votes', () => {
    const round = [
      'Ann: <p>Ann votes for Pip for Team Loser</p><p>I vote for Samwise for Team Leader</p>',
      'Pip: Pip votes for Ann for lynch. Pip votes for Ann for Team Leader.',
      'Samwise: Samwise votes for Samwise for Team Leader. Samantha votes for Ann for lynch.',
    ];
    const result = count(round, { rules: 'deathmatch', teamLeader: 'Ann' });
    const on = (id: string) =>
      wagons(
        result,
        result.tallies.findIndex(({ ballot }) => ballot === id),
      );
    expect([result.eliminated, on('loser'), on('leader'), result.doubts]).toEqual([
      'Pip',
      'Pip 2, Ann 1',
      'Samwise 2',
      [],
    ]);
  });

  test.each(['Ann: **Vote: Pip**', 'Ann: Ann votes for Pip'])('Deathmatch doubts %j, which names no ballot', (line) => {
    expect(count([line], { rules: 'deathmatch' })).toMatchObject({ eliminated: null, doubts: [{ post: 1 }] });
  });
});

describe('bad arguments', () => {
  const thread = threadOf(['Ann: hello']);
  const open = { rules: 'open' };
  test.each([
    [thread, undefined, 'options must be an object'],
    [thread, { rules: 'poker' }, 'options.rules must be "classic", "deathmatch" or "open".'],
    [thread, { ...open, from: 5, to: 2 }, 'The first post (5) comes after the last (2).'],
    [thread, { ...open, teamLeader: 'Ann' }, 'Only Deathmatch has a Team Leader.'],
    [thread, { rules: 'deathmatch', teamLeader: 'Sam' }, 'is not one player on the list'],
    [null, open, 'thread must be an object'],
    [{ ...thread, players: [] }, open, 'thread.players must be a list of 1 to 200 players.'],
    [{ ...thread, players: [{ name: ' ' }] }, open, 'thread.players[0].name must be a name.'],
    [{ ...thread, posts: [null] }, open, 'thread.posts[0] must be an object'],
    [{ ...thread, posts: [{ number: '1', author: 'Ann', text: '' }] }, open, 'thread.posts[0].number must be a whole'],
    [{ ...thread, posts: [{ number: 1, author: 'Ann' }] }, open, 'thread.posts[0] must have its words in'],
  ])('case %# is refused', (given, options, message) => {
    const call = () => countVotes(given as Thread, options as CountOptions);
    expect(call).toThrow(Refusal);
    expect(call).toThrow(message);
  });
});
