import { expect, it } from 'vitest';
import { classic } from '../../src/rulesets/classic/index.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const citizens = Object.fromEntries(['Ann', 'Bob', 'Cal', 'Dee', 'Eve'].map((name) => [name, 'citizen']));
/** Lou leads, and Max is drawn after him. */
const night = () => new Rehearsal(classic, { Lou: 'mafia', Max: 'mafia', Ned: 'mafia', ...citizens });
const overrulings = (game, name) => game.told(game.seat(name)).filter(({ title }) => title?.includes('overruled'));

it('tells a Mafia member whom the Leader overrules, before or after their own order, and nobody else', () => {
  const game = night();
  expect(game.pm('Max', 'Kill: Ann')[0].text).toBe('Kill: Ann.');
  game.pm('Lou', 'Kill: Bob');
  expect(game.steps.at(-1).notices.filter(({ to }) => ![0, 1, 2].includes(to))).toEqual([]);
  expect(game.hand('Max').finalOrder).toEqual({ act: 'kill', by: 0, target: game.seat('Bob') });
  expect(overrulings(game, 'Max')).toHaveLength(1);
  expect(overrulings(game, 'Ned')).toEqual([]);
  expect(game.pm('Ned', 'Kill: Cal')[0].text).toContain('Lou has the final say, and has named Bob.');
  expect(game.pm('Ned', 'Kill: Bob')[0].text).toBe('Kill: Bob.');
  expect(game.close().dead).toEqual(['Bob']);
  expect(game.hand('Max').finalOrder).toBeUndefined();
});

it('lets their order stand again when the Leader withdraws', () => {
  const game = night();
  game.pm('Max', 'Kill: Ann');
  game.pm('Lou', 'Kill: Bob');
  game.pm('Lou', 'Kill: nobody');
  expect(game.hand('Max').finalOrder).toBeUndefined();
  expect(game.close().dead).toEqual(['Ann']);
});

it('passes the final say to the successor of a Leader who is modkilled', () => {
  const game = night();
  game.pm('Lou', 'Kill: Bob');
  game.pm('Max', 'Kill: Ann');
  game.run({ type: 'modkill', seat: 0, reason: '' });
  expect(game.hand('Max').finalOrder).toBeUndefined();
  expect(game.hand('Ned').finalOrder).toEqual({ act: 'kill', by: 1, target: game.seat('Ann') });
  expect(game.close().dead).toEqual(['Lou', 'Ann']);
});
