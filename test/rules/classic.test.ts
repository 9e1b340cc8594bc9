import { describe, expect, it } from 'vitest';
import { keyedDraws } from '../../src/engine/dice.ts';
import { classic } from '../../src/rulesets/classic/index.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const cast = {
  Lou: 'mafia',
  Max: 'mafia',
  Polly: 'police-officer',
  Bruno: 'bodyguard',
  Ann: 'citizen',
  Cal: 'citizen',
  Eve: 'citizen',
  Gus: 'citizen',
  Ida: 'citizen',
};
const night = (options = {}, dice?) => new Rehearsal(classic, cast, options, dice);
const day = (options = {}) => night(options).close();

function extension(options = {}) {
  const game = day(options);
  game.post('Ann', '[b]Vote: Max[/b]');
  game.post('Cal', '[b]Vote: Gus[/b]');
  return game.close();
}

function lynched(name, options = {}) {
  const game = day(options);
  game.post('Ann', `[b]Vote: ${name}[/b]`);
  return game.close();
}

describe('the deal', () => {
  it.each([
    [5, 1],
    [7, 1],
    [8, 2],
    [25, 5],
    [100, 20],
  ])('gives %i players %i Mafia', (players, mafia) => {
    expect(classic.defaultRoles(players)).toEqual({
      mafia,
      'police-officer': 1,
      bodyguard: 1,
      citizen: players - mafia - 2,
    });
  });

  it('introduces the Mafia, and gives nobody else a room', () => {
    const game = night();
    expect(game.hand('Max').learned).toMatchObject([{ about: 0, is: 'mafia' }]);
    expect(game.names.filter((name) => game.hand(name).rooms.length > 0)).toEqual(['Lou', 'Max']);
  });

  it('shares every trait among several seats', () => {
    const traits = night({}, keyedDraws('traits', [])).table.seats.flatMap((seat) => seat.traits);
    expect(traits.length).toBeGreaterThanOrEqual(18);
    expect(traits.filter((trait) => traits.indexOf(trait) === traits.lastIndexOf(trait))).toEqual([]);
  });
});

describe('the night', () => {
  it('does not name the target of a failed hit', () => {
    const game = night();
    game.pm('Lou', 'Kill: Ann');
    game.pm('Bruno', 'Protect: Ann');
    const story = game.close().stories.at(-1);
    expect(story.summary[0]).toMatch(/hit failed/);
    expect(JSON.stringify(story)).not.toMatch(/\b(Ann|Bruno)\b/);
  });

  it('takes no order from the thread, and offers to send it by PM', () => {
    const game = night();
    expect(game.post('Lou', 'Kill: Ann')).toMatchObject([{ counted: false, mends: [{ channel: 'pm' }] }]);
    expect(game.close().dead).toEqual([]);
  });

  it('tells only the Mafia of a new Leader', () => {
    const { notices } = lynched('Lou').steps.at(-1);
    expect(notices.filter(({ notice }) => notice.type === 'office').map(({ to }) => to)).toEqual([1]);
  });

  it('works in a clue, a red herring or neither at their chances', () => {
    const kinds = { clue: 0, herring: 0, none: 0 };
    for (let seed = 0; seed < 400; seed++) {
      const game = night({}, keyedDraws(String(seed), []));
      game.pm('Lou', 'Ann');
      const { trait } = game.close().stories.at(-1);
      const genuine = game.told('backstage').some(({ text }) => text?.includes('a true clue'));
      kinds[trait ? (genuine ? 'clue' : 'herring') : 'none']++;
      if (!trait) continue;
      const holders = game.state.seats.filter((seat) => !seat.fate && seat.traits.includes(trait));
      expect(holders.some(({ role }) => (role === 'mafia') === genuine)).toBe(true);
    }
    expect(Math.abs(kinds.clue - 100)).toBeLessThan(30);
    expect(Math.abs(kinds.herring - 100)).toBeLessThan(30);
  });

  it('may close the thread', () => {
    expect(() => night({ threadOpenAtNight: false }).post('Ann', 'Hello?')).toThrow(/closed until Night 1 ends/);
  });
});

describe('the options', () => {
  it('may open with a day, and still needs three whole rounds for a draw', () => {
    const game = night({ opening: 'day' });
    expect(game.state.phase.label).toBe('Day 1');
    expect(game.close(5).state.winner).toBeNull();
    expect(game.close().state.winner).toBe('draw');
  });

  it('may count plain votes, and revisions without an Unvote', () => {
    const game = day({ votesNeedBold: false, revisionsNeedUnvote: false });
    game.post('Ann', 'Vote: Max');
    game.post('Ann', 'Vote: Gus');
    expect(game.close().dead).toEqual(['Gus']);
  });

  it('may make no lynch a candidate', () => {
    const game = day({ noLynchIsCandidate: true });
    game.post('Ann', '[b]Vote: no lynch[/b]');
    game.post('Cal', '[b]Vote: no lynch[/b]');
    game.post('Eve', '[b]Vote: Max[/b]');
    expect(game.close().dead).toEqual([]);
    expect(game.state.phase.kind).toBe('night');
  });

  it('may end the day at a majority, after which no vote counts', () => {
    const game = day({ majorityEndsDay: true });
    for (const name of ['Ann', 'Cal', 'Eve', 'Gus']) game.post(name, '[b]Vote: Max[/b]');
    expect(game.state.decided).toBe(false);
    expect(game.post('Ida', '[b]Vote: Max[/b] no, [b]Unvote[/b]').map(({ counted }) => counted)).toEqual([true, false]);
    expect(() => game.post('Ann', '[b]Unvote[/b]')).toThrow(/closed/);
  });

  it("may hide the lynched player's role", () => {
    const game = lynched('Max', { showLynchedRole: false });
    expect(game.table.seats[1]).toMatchObject({ role: null, side: null, death: { how: 'voted-out' } });
    expect(game.stories.at(-1).summary).toEqual(['Max was lynched. Their role stays secret.']);
  });
});

describe('a vote by PM', () => {
  it('shows in the final count only', () => {
    const game = extension();
    const before = game.table;
    game.pm('Eve', 'Vote: Max');
    expect(game.table).toEqual(before);
    const counts = game
      .close()
      .told('all')
      .filter(({ type }) => type === 'counted');
    expect(counts.at(-1)).toMatchObject({ elected: 1, votes: [{ voter: 4 }, { voter: 5 }, { voter: 6 }] });
  });

  it('overrides a vote in the thread, and is withdrawn with it by an Unvote', () => {
    const overridden = extension();
    overridden.pm('Cal', 'Vote: Max');
    expect(overridden.close().dead).toEqual(['Max']);
    const withdrawn = extension();
    withdrawn.pm('Ann', 'Vote: Eve');
    withdrawn.post('Ann', '[b]Unvote[/b]');
    expect(withdrawn.close().dead).toEqual(['Gus']);
  });

  it('may end the vote by breaking the tie, or be ignored', () => {
    const decisive = extension({ votesByPm: 'decisive' });
    decisive.pm('Eve', 'Vote: Max');
    expect(decisive.state.decided).toBe(true);
    const ignored = extension({ votesByPm: 'ignored' });
    ignored.pm('Eve', 'Vote: Max');
    expect(ignored.close().dead).toEqual([]);
  });
});

describe('the dead', () => {
  it('give the lynched last words, then three short posts a phase', () => {
    const game = lynched('Gus');
    game.post('Gus', 'x'.repeat(2000));
    expect(() => game.post('Gus', 'x'.repeat(281))).toThrow(/280 characters/);
    for (let post = 0; post < 3; post++) game.post('Gus', 'Boo');
    expect(() => game.post('Gus', 'Boo')).toThrow(/3 posts a phase/);
    expect(game.close().post('Gus', '[b]Vote: Ann[/b]')).toEqual([]);
    expect(game.table.counts[0].votes).toEqual([]);
  });

  it('lose both rights in the graveyard', () => {
    const game = lynched('Gus');
    game.run({ type: 'enter-graveyard', seat: game.seat('Gus') });
    expect(() => game.post('Gus', 'One more thing')).toThrow(/dead/);
  });

  it.each([
    ['lynched', 'ghost', 'silent'],
    ['all', 'ghost', 'ghost'],
    ['none', 'silent', 'silent'],
  ])('haunt as the option says: %s', (haunting, afterLastWords, murdered) => {
    const game = lynched('Gus', { haunting });
    game.post('Gus', 'Farewell');
    game.pm('Lou', 'Eve');
    game.close();
    expect([game.hand('Gus').voice, game.hand('Eve').voice]).toEqual([afterLastWords, murdered]);
  });
});
