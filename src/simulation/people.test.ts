import { describe, expect, it } from 'vitest';
import { earliestLosses } from './earliest-loss.ts';
import { guiltyRate } from './fairness.ts';
import { amongPeople, realRecordOf } from './people.ts';
import { rateOf, reportOf } from './report.ts';
import { dealtSetup, noTotals, playGames } from './trial.ts';
import { worthOfRoles } from './worth.ts';

const GOON = 'Mafia Goon';
const standard = (roles, options = {}) => dealtSetup({ rules: 'standard', roles, options });
const run = (setup, bots, games) => reportOf(setup, playGames({ setup, bots, seed: 'test' }, 0, games));
const HUMAN = ['human', 'human'];

describe('human bots', () => {
  it('do as people do in a usual game of 13', () => {
    const roles = { VT: 7, 'Town Cop': 1, 'Town Doctor': 1, 'Town Vigilante': 1, [GOON]: 2, 'Mafia Roleblocker': 1 };
    const { rates, hitRates } = run(standard(roles), HUMAN, 600);
    const people = [0.418, 0.253, 0.436, 0.401];
    for (const [place, found] of [rates.town.rate, ...hitRates.slice(0, 3)].entries()) {
      expect(Math.abs(found - people[place])).toBeLessThan(0.08);
    }
  });

  it('find a game harder for each Mafia more', () => {
    const [two, four] = [2, 4].map((goons) => run(standard({ VT: 13 - goons, [GOON]: goons }), HUMAN, 200).rates.town);
    expect(two.low).toBeGreaterThan(four.high);
  });
});

it.each(['classic', 'deathmatch', 'standard'])(
  'smart Mafia beat random ones against any town that thinks, in %s',
  (rules) => {
    for (const town of ['smart', 'human']) {
      const [smart, random] = ['smart', 'random'].map((kind) =>
        guiltyRate(run(dealtSetup({ rules }, 11), [town, kind], 250)),
      );
      expect(smart.rate, town).toBeGreaterThan(random.high);
    }
  },
);

it('keeps the range among people wide, however many games are played', () => {
  const { low, high } = amongPeople(rateOf(500_000, 1_000_000));
  expect([low, high]).toEqual([expect.closeTo(0.35, 2), expect.closeTo(0.65, 2)]);
  expect(amongPeople(rateOf(0, 10)).low).toBe(0);
});

it('knows the real record of a preset by its roles', () => {
  const { variants } = dealtSetup({ rules: 'standard', preset: 'matrix6' });
  expect(realRecordOf(dealtSetup({ rules: 'standard', variants: variants.toReversed() }))).toMatchObject({
    games: 449,
  });
  expect(realRecordOf(dealtSetup({ rules: 'standard', preset: 'newd3' }))).toBeNull();
});

it('gives the hits of each day, and the swing of the first round', () => {
  const totals = {
    ...noTotals(),
    games: 100,
    votedOut: { 1: 100, 3: 10 },
    hits: { 1: 25, 3: 5 },
    starts: { foe: 50, plain: 50 },
    startsWon: { foe: 40, plain: 10 },
  };
  expect(reportOf(standard({ VT: 5, [GOON]: 2 }), totals)).toMatchObject({
    hitRates: [0.25, null, 0.5],
    swing: { spread: expect.closeTo(0.3), worst: 0.2, best: 0.8 },
  });
});

it('finds what each role is worth by playing without it', async () => {
  const measure = async (setup) => run(setup, ['smart', 'smart'], 300);
  const start = await measure(standard({ VT: 7, 'Town Cop': 1, 'Mafia Godfather': 1, 'Serial Killer': 1 }));
  const [cop, godfather, killer] = await worthOfRoles(start, measure);
  expect([cop, godfather, killer].map(({ without }) => without)).toEqual(['Vanilla Townie', GOON, 'Vanilla Townie']);
  expect(cop.townChance.change).toBeLessThan(0);
  expect(killer.townChance.change).toBeGreaterThan(0);
  expect(killer.townChance.margin).toBeCloseTo(0.08, 2);
});

it.each([
  [{ VT: 10, [GOON]: 3 }, {}, ['Day 4', 'Day 3']],
  [{ VT: 7, [GOON]: 2 }, { opening: 'night' }, ['Night 2', 'Day 2']],
  [{ VT: 9, 'Town Vigilante': 1, [GOON]: 3 }, {}, ['Day 3', 'Day 2']],
  [{ VT: 6, 'Town Dayvig': 1, [GOON]: 2 }, {}, ['Day 2', 'Day 1']],
  [{ VT: 9, [GOON]: 3, 'Serial Killer': 1 }, {}, ['Day 3', 'Day 2', 'Day 1']],
])('finds how soon each side can lose in %j %j', (roles, options, phases) => {
  expect(earliestLosses(standard(roles, options)).map(({ phase }) => phase)).toEqual(phases);
});
