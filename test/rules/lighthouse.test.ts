import { expect, it } from 'vitest';
import { randomGame } from '../support/random-play.ts';
import { Rehearsal } from '../support/rehearsal.ts';
import { lighthouse } from './lighthouse.ts';

it('a third ruleset plays in its own words, from the deal to the win', () => {
  const cast = { Ann: 'keeper', Cal: 'keeper', Eve: 'keeper', Gus: 'keeper', Ida: 'keeper', Lou: 'wrecker' };
  const game = new Rehearsal(lighthouse, cast);
  game.post('Ann', 'Maroon: Eve');
  game.post('Eve', 'Maroon: Cal');
  game.pm('Lou', 'Push: Ann');
  expect(game.close().dead).toEqual(['Ann', 'Cal']);
  expect(game.table.phase.label).toBe('Tide 2');
  game.post('Eve', 'Maroon: Lou');
  expect(game.close().table.ending).toEqual({ winner: 'keepers' });
});

it('its random games end, with wins for every side', () => {
  const winners = Array.from({ length: 30 }, (_, seed) => randomGame(lighthouse, 7, seed).state.winner);
  expect(winners).not.toContain(null);
  expect(winners).toEqual(expect.arrayContaining(['keepers', 'wreckers', 'sea']));
});

it('an order may take two targets', () => {
  const game = new Rehearsal(lighthouse, {
    Ann: 'keeper',
    Cal: 'keeper',
    Eve: 'steward',
    Gus: 'keeper',
    Lou: 'wrecker',
  });
  expect(game.pm('Eve', 'Swap: Ann')).toMatchObject([{ counted: false, text: expect.stringMatching(/Name both/) }]);
  expect(game.pm('Eve', 'Swap: Ann and Cal')).toMatchObject([{ counted: true, text: 'Swap: Ann and Cal.' }]);
  game.pm('Lou', 'Push: Ann');
  expect(game.close().dead).toEqual(['Cal']);
});
