import { describe, expect, it } from 'vitest';
import { rulesetOf } from '../rulesets/registry.ts';
import { exactOdds } from './exact.ts';
import { atSize, favouredIn, guiltyRate, searchFairCounts } from './fairness.ts';
import { rateOf, reportOf } from './report.ts';
import { dealtSetup, playGames, sumOf } from './trial.ts';

const RANDOM = ['random', 'random'];
const HUMAN = ['human', 'human'];
const SMART = ['smart', 'smart'];

const plain = (citizen, mafia, options = {}) => dealtSetup({ rules: 'classic', roles: { citizen, mafia }, options });
const run = (setup, bots, games) => reportOf(setup, playGames({ setup, bots, seed: 'test' }, 0, games));

describe('exact odds', () => {
  it.each([
    [5, 1, '46.67'],
    [10, 2, '35.21'],
    [17, 3, '30.66'],
  ])('are the published ones for %i town and %i Mafia', (citizen, mafia, published) => {
    expect((100 * exactOdds(plain(citizen, mafia)).town).toFixed(2)).toBe(published);
  });

  it('come as a fraction, and follow the opening', () => {
    expect(exactOdds(plain(5, 1)).fraction).toBe('7/15');
    expect(exactOdds(plain(5, 1, { opening: 'day' })).fraction).toBe('3/8');
    expect(exactOdds(plain(3, 2)).fraction).toBe('0/1');
    expect(exactOdds(plain(80, 20)).town).toBeGreaterThan(0);
  });

  it('are not offered with power roles', () => {
    expect(exactOdds(dealtSetup({ rules: 'classic' }, 12))).toBeNull();
  });

  it.each([
    [10, 2, {}],
    [6, 1, { opening: 'day', majorityEndsDay: true }],
  ])('are within the interval of random bots for %i town and %i Mafia', (citizen, mafia, options) => {
    const { rates, exact } = run(plain(citizen, mafia, options), RANDOM, 4000);
    expect(rates.town.low).toBeLessThan(exact.town);
    expect(rates.town.high).toBeGreaterThan(exact.town);
  });
});

describe.each(['classic', 'deathmatch'])('smart bots in %s', (rules) => {
  it('win at least 20 points more often than random ones, on either side', () => {
    const guiltyWins = (bots) => guiltyRate(run(dealtSetup({ rules }, 13), bots, 400)).rate;
    const even = guiltyWins(SMART);
    expect(guiltyWins(['random', 'smart']) - even).toBeGreaterThan(0.2);
    expect(even - guiltyWins(['smart', 'random'])).toBeGreaterThan(0.2);
  });

  it('finish games under every option, and at the largest table', () => {
    const { book } = rulesetOf(rules);
    const others = (spec) =>
      ({ switch: [!spec.default], percent: [0, 75], number: [0, 1] })[spec.type] ?? spec.choices.map(({ id }) => id);
    const setups = book.options.flatMap((spec) =>
      others(spec).map((value) => dealtSetup({ rules, options: { [spec.id]: value } }, 12)),
    );
    for (const setup of [...setups, dealtSetup({ rules }, book.players.max)]) {
      const { wins } = run(setup, SMART, 4);
      expect(wins[book.sides[0].id] + wins[book.sides[1].id] + wins.draw).toBe(4);
    }
  });
});

describe("Deathmatch's default counts", () => {
  it.each([9, 10, 13, 17, 24])('are fair for %i human bots', (players) => {
    const { low, high } = guiltyRate(run(dealtSetup({ rules: 'deathmatch' }, players), HUMAN, 200));
    expect(high).toBeGreaterThan(0.4);
    expect(low).toBeLessThan(0.6);
  });

  it.each([7, 8])('are fair for %i once Criminals stand in for the Hired Muscle and the Cat Burglar', (players) => {
    const { roles } = dealtSetup({ rules: 'deathmatch' }, players);
    const plainer = { ...roles, 'hired-muscle': 0, 'cat-burglar': 0, criminal: roles.criminal + 2 };
    const { low, high } = guiltyRate(run(dealtSetup({ rules: 'deathmatch', roles: plainer }), HUMAN, 400));
    expect(high).toBeGreaterThan(0.4);
    expect(low).toBeLessThan(0.6);
  });

  it.each([7, 8, 9, 10, 11, 12, 13])('seldom end a game of %i in its first round', (players) => {
    expect(run(dealtSetup({ rules: 'deathmatch' }, players), HUMAN, 100).overInRoundOne).toBeLessThan(0.05);
  });

  it("have the book's roles wherever they fit", () => {
    for (let players = 7; players <= 30; players++) {
      const { roles } = dealtSetup({ rules: 'deathmatch' }, players);
      const lacking = Object.keys(roles).filter((id) => roles[id] === 0);
      expect(lacking).toEqual(players < 9 ? ['heister', 'sneakbot'] : players < 11 ? ['heister'] : []);
    }
  });

  it('never let the first vote end the game', () => {
    for (let players = 7; players <= 30; players++) {
      const { criminal, deathbot, scanbot, sneakbot } = dealtSetup({ rules: 'deathmatch' }, players).roles;
      expect(criminal).toBeGreaterThanOrEqual(0);
      expect(2 * (deathbot + scanbot + sneakbot)).toBeLessThan(players - 1);
    }
  });
});

describe('a report', () => {
  it('does not depend on how the games are shared out', () => {
    const trial = { setup: dealtSetup({ rules: 'deathmatch' }, 9), bots: SMART, seed: 'test' };
    expect(sumOf(playGames(trial, 13, 27), playGames(trial, 0, 13))).toEqual(playGames(trial, 0, 40));
    expect(playGames({ ...trial, seed: 'other' }, 0, 40)).not.toEqual(playGames(trial, 0, 40));
  });

  it('gives the length and the survivors of a game that can go only one way', () => {
    expect(run(plain(3, 2), RANDOM, 10)).toMatchObject({
      wins: { town: 0, mafia: 10, draw: 0 },
      rounds: { mean: 1, shortest: 1, median: 1, longest: 1 },
      days: { mean: 1 },
      survival: { citizen: 2 / 3, mafia: 1 },
    });
  });

  it("has Wilson's intervals", () => {
    expect(rateOf(50, 100).low).toBeCloseTo(0.4038, 4);
    expect(rateOf(0, 10)).toEqual({ rate: 0, low: 0, high: expect.closeTo(0.2775, 4) });
  });
});

describe('fairer counts', () => {
  const measure = async (setup) => run(setup, RANDOM, 300);

  it.each([
    [16, 4, 'mafia'],
    [19, 1, 'town'],
  ])('are found from %i town and %i Mafia', async (citizen, mafia, favoured) => {
    const start = await measure(plain(citizen, mafia));
    const [best] = await searchFairCounts(start, measure);
    expect([favouredIn(start), favouredIn(best)]).toEqual([favoured, null]);
    expect(best.setup.roles).toEqual({ citizen: 18, mafia: 2 });
  });

  it('stop at the last count that can be dealt', async () => {
    const start = await measure(plain(4, 1));
    expect(await searchFairCounts(start, measure)).toEqual([start]);
  });

  it('are plotted with plain players added or taken away', () => {
    const draft = { rules: 'classic', roles: { citizen: 7, mafia: 3 } };
    expect(atSize(draft, 12).roles).toEqual({ citizen: 9, mafia: 3 });
    expect(atSize(draft, 6)).toBeNull();
  });
});
