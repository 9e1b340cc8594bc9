import { describe, expect, it } from 'vitest';
import { decide } from '../../src/engine/decide.ts';
import { completeSetup } from '../../src/engine/setup.ts';
import { undealt } from '../../src/engine/state.ts';
import { classic } from '../../src/rulesets/classic/index.ts';
import { deathmatch } from '../../src/rulesets/deathmatch/index.ts';
import { rulesetFor } from '../../src/rulesets/registry.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const cast = { Lou: 'mafia', Pol: 'police-officer', Ann: 'citizen', Cal: 'citizen', Eve: 'citizen', Gus: 'citizen' };

describe('the draw after quiet rounds', () => {
  it.each([
    [1, 'draw'],
    [4, 'draw'],
    [5, null],
    [0, null],
  ])('set to %i, leaves %s after four', (quietRounds, winner) => {
    const game = new Rehearsal(classic, cast, { quietRounds });
    for (let phase = 0; phase < 8 && game.state.stage === 'playing'; phase++) game.close();
    expect(game.state.winner).toBe(winner);
  });

  it('comes after three in a game from before the option', () => {
    const game = new Rehearsal(classic, cast);
    delete game.state.setup.options.quietRounds;
    expect([game.close(5).state.winner, game.close().state.winner]).toEqual([null, 'draw']);
  });
});

it('a modkilled player is not among the winners', () => {
  const game = new Rehearsal(classic, cast);
  for (const name of ['Ann', 'Lou']) game.run({ type: 'modkill', seat: game.seat(name), reason: '' });
  expect(game.table.winners.map((seat) => game.names[seat])).toEqual(['Pol', 'Cal', 'Eve', 'Gus']);
  expect(game.stories.at(-1).summary[0]).toBe('The Townsfolk win: Pol, Cal, Eve and Gus.');
});

it("the Scanbot's card gives the setup's chance and win", () => {
  const cardWith = (options) =>
    rulesetFor(completeSetup(deathmatch, { options })).book.roles.find(({ id }) => id === 'scanbot').card;
  expect(cardWith({})).toMatch(/75% chance.*at least half of the living/);
  expect(cardWith({ investigationPercent: 60, robotsWin: 'when-alone' })).toMatch(/60% chance.*no criminal is left/);
});

it('traits are dealt only if a story can use one, or the game is of the first revision', () => {
  const hasTraits = (cluePercent, redHerringPercent, revision?) => {
    const setup = completeSetup(classic, { options: { cluePercent, redHerringPercent } });
    const players = Object.keys(cast).map((name) => ({ name, aliases: [] }));
    const deal = { type: 'deal', setup, players, commitment: '', entropy: [], revision } as const;
    return decide(classic, undealt, deal, () => 0).state.seats[0].traits.length > 0;
  };
  expect([hasTraits(0, 0), hasTraits(0, 10), hasTraits(10, 0), hasTraits(0, 0, 1)]).toEqual([false, true, true, true]);
});

it.each([{ cluePercent: 101 }, { quietRounds: -1 }, { votesNeedBold: 'no' }, { votesByPm: 'twice' }])(
  'a refusal names the option in %j by its label',
  (options) => {
    const { label } = classic.book.options.find(({ id }) => id in options);
    expect(() => completeSetup(classic, { options })).toThrow(new RegExp(`^"${label}" takes`));
  },
);

it('a book that is played in the open has no closed setups', () => {
  expect(() => completeSetup(classic, { roles: { citizen: 5, mafia: 1 }, closed: true })).toThrow(/no closed/);
});

describe('a theme', () => {
  const theme = {
    narrator: 'The Parrot',
    lynch: { verb: 'maroon', past: 'marooned' },
    sides: { town: 'Crew', mafia: 'Mutineers' },
    roles: { 'police-officer': { name: 'Bosun', flavour: 'You keep the keys.' } },
    opening: 'We sail at dawn.',
    deaths: ['{victim}, a {role}, went overboard.'],
    eliminations: ['{victim} gets an island.'],
    endings: { town: 'Land ho.' },
  };

  it('rewords names, cards and stories, and leaves the players their own names', () => {
    const game = new Rehearsal(
      classic,
      { ...cast, Mafia: 'citizen' },
      { cluePercent: 0, redHerringPercent: 0 },
      undefined,
      { theme },
    );
    game.pm('Lou', 'Kill: Mafia');
    game.close().post('Ann', '[b]Maroon: Lou[/b]');
    expect(game.table.counts[0].ballot.label).toBe('Maroon');
    expect(game.close().stories.map(({ text, summary }) => [text, summary[0]])).toEqual([
      ['We sail at dawn.', 'The game begins with 7 players, 1 of them Mutineers.'],
      ['Mafia, a Citizen, went overboard.', 'Mafia was murdered. Their role: Citizen.'],
      ['Lou gets an island.', 'Lou was marooned. Their role: Mutineers.'],
      ['Land ho.', 'The Crew win: Pol, Ann, Cal, Eve, Gus and Mafia.'],
    ]);
    expect(game.told(game.seat('Pol')).find(({ type }) => type === 'letter')).toMatchObject({
      title: 'Your role: Bosun',
      text: expect.stringMatching(
        /^You keep the keys\.\n\nEach night, PM me "Investigate: name".*whether they are Mutineers/,
      ),
    });
    expect(rulesetFor(game.state.setup).book.organizer).toBe('The Parrot');
  });

  it('may name only what the book has', () => {
    expect(() => completeSetup(classic, { theme: { roles: { cook: {} } } })).toThrow(/no role "cook"/);
  });
});
