import { describe, expect, it } from 'vitest';
import { decide } from '../../src/engine/decide.ts';
import { commitmentTo, keyedDraws } from '../../src/engine/dice.ts';
import { completeSetup } from '../../src/engine/setup.ts';
import { undealt } from '../../src/engine/state.ts';
import { classic } from '../../src/rulesets/classic/index.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const cast = { Lou: 'mafia', Polly: 'police-officer', Ann: 'citizen', Cal: 'citizen', Eve: 'citizen', Gus: 'citizen' };
const night = () => new Rehearsal(classic, cast);
const reason = 'As agreed';

describe("the host's commands", () => {
  it('rechecks the win after a modkill', () => {
    const game = night();
    game.run({ type: 'modkill', seat: 0, reason });
    expect(game.table.ending).toEqual({ winner: 'town' });
  });

  it('voids the votes and orders on a modkilled player, and their own', () => {
    const game = night();
    game.pm('Lou', 'Ann');
    game.run({ type: 'modkill', seat: 2, reason });
    expect(game.hand('Lou').standing).toEqual({ kill: null });
    game.close().post('Cal', '[b]Vote: Eve[/b]');
    game.post('Eve', '[b]Vote: Gus[/b]');
    game.run({ type: 'modkill', seat: 4, reason });
    expect(game.table.counts[0].votes).toEqual([]);
  });

  it('lets both names of a replaced player work, and keeps the votes on them', () => {
    const game = night().close();
    game.post('Ann', '[b]Vote: Gus[/b]');
    game.run({ type: 'replace', seat: 5, name: 'Wren', reason });
    game.post('Cal', '[b]Vote: Gus[/b]');
    game.post('Eve', '[b]Vote: Wren[/b]');
    expect(game.table.counts[0].votes.map(({ choice }) => choice)).toEqual([5, 5, 5]);
  });

  it("refuses a nickname that is another player's", () => {
    expect(() => night().run({ type: 'nickname', seat: 0, nickname: 'ANN', reason })).toThrow(/already means Ann/);
  });

  it('enters an order in private, and a vote in public', () => {
    const game = night();
    const { notices } = game.run({ type: 'enter', phase: 1, seat: 0, act: 'kill', choice: 2, reason });
    expect(notices.filter(({ to }) => to === 'all')).toEqual([]);
    expect(game.close().dead).toEqual(['Ann']);
    game.run({ type: 'enter', phase: 2, seat: 3, act: 'lynch', choice: 0, reason });
    expect(game.told('all').at(-1)).toMatchObject({ text: "The host entered Cal's Lynch vote for Lou.", reason });
  });

  it('reveals all when the game is called off, and takes nothing more', () => {
    const game = night();
    game.run({ type: 'call-off', reason });
    expect(game.table.seats.map(({ role }) => role)).toEqual(Object.values(cast));
    expect(() => game.close()).toThrow(/over/);
  });
});

describe('a command that names its phase', () => {
  it('never lands in the next', () => {
    const game = night().close(2);
    const declarations = [{ act: 'kill', choice: 2, bold: false, said: 'Kill: Ann' }];
    const late = { type: 'say', phase: 1, seat: 0, channel: 'pm', post: null, length: 9, declarations };
    expect(() => game.run(late)).toThrow(/has closed/);
    expect(() => game.run({ type: 'close', phase: 2 })).toThrow(/has closed/);
  });

  it('lets the order that was written last stand, whichever arrived last', () => {
    const game = night();
    game.say('Lou', 'pm', 'Ann', 2000);
    game.say('Lou', 'pm', 'Cal', 1000);
    expect(game.close().dead).toEqual(['Ann']);
  });
});

describe('the dice', () => {
  const request = { phase: 3, purpose: 'shot:2', sides: 2 ** 30 };

  it('depend on the seed, the entropy, the phase and the purpose, and on nothing else', () => {
    const dice = keyedDraws('seed', ['ab']);
    const rolls = [
      dice(request),
      keyedDraws('other', ['ab'])(request),
      keyedDraws('seed', ['ac'])(request),
      dice({ ...request, phase: 4 }),
      dice({ ...request, purpose: 'shot:3' }),
    ];
    expect(new Set(rolls).size).toBe(5);
    expect(dice(request)).toBe(rolls[0]);
  });

  it('have no bias toward low faces', () => {
    const dice = keyedDraws('seed', []);
    const rolls = Array.from({ length: 3000 }, (_, phase) => dice({ phase, purpose: 'bias', sides: 3 * 2 ** 30 }));
    expect(Math.abs(rolls.filter((roll) => roll < 2 ** 30).length - 1000)).toBeLessThan(100);
  });

  it('are committed to by SHA-256', () => {
    expect(commitmentTo('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
  });

  it('deal the Mafia card to each seat equally often', () => {
    const players = Object.keys(cast).map((name) => ({ name, aliases: [] }));
    const deal = { type: 'deal', setup: completeSetup(classic, {}), players, commitment: '', entropy: [] };
    const times = players.map(() => 0);
    for (let seed = 0; seed < 600; seed++) {
      const { seats } = decide(classic, undealt, deal, keyedDraws(String(seed), [])).state;
      times[seats.findIndex(({ role }) => role === 'mafia')]++;
    }
    expect(Math.max(...times.map((count) => Math.abs(count - 100)))).toBeLessThan(30);
  });
});
