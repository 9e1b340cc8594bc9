import { afterEach, describe, expect, it, vi } from 'vitest';
import { BotTable } from '../../test/support/bot-table.ts';
import { randomSetup } from '../../test/support/random-setups.ts';
import { decide } from '../engine/decide.ts';
import { undealt } from '../engine/state.ts';
import { rulesetOf } from '../rulesets/registry.ts';
import { ABILITIES } from '../rulesets/standard/roles/abilities.ts';
import { BOT_KINDS, playOut } from './game.ts';
import { Match } from './match.ts';
import { dealtSetup, newMatch } from './trial.ts';

afterEach(() => vi.restoreAllMocks());

/** Plays a match, and then gives its commands and dice to the engine as a server would. */
function playedAndReplayed(setup, kind, game) {
  const run = vi.spyOn(Match.prototype, 'run').mockClear();
  const match = playOut(newMatch(setup, 'test', game), [kind, kind]);
  const rolled = new Map(match.draws.map(({ phase, purpose, value }) => [`${phase} ${purpose}`, value]));
  const dice = ({ phase, purpose }) => rolled.get(`${phase} ${purpose}`) ?? 0;
  let state = undealt;
  const steps = run.mock.calls.map(([command]) => {
    const step = decide(rulesetOf(setup.rules), state, command, dice);
    state = step.state;
    return step;
  });
  const receipts = steps.flatMap(({ notices }) => notices.flatMap(({ notice }) => notice.receipt ?? []));
  return { match, state, receipts };
}

const outcomeOf = ({ seats, phase, winner, winners }) => [seats, phase.number, winner, winners];

describe.each(BOT_KINDS)('%s bots', (kind) => {
  it('end every game of any standard setup, and give every order, and only legal ones', () => {
    const acts = new Set();
    for (let seed = 1; seed <= 80; seed++) {
      const { match, state, receipts } = playedAndReplayed(randomSetup(seed), kind, seed);
      expect(state.stage, `seed ${seed}`).toBe('over');
      expect(outcomeOf(match.state), `seed ${seed}`).toEqual(outcomeOf(state));
      const refused = receipts.filter(({ counted }) => !counted);
      expect(refused, `seed ${seed}`).toEqual([]);
      for (const { act } of receipts) acts.add(act);
    }
    expect(ABILITIES.flatMap(({ power }) => power?.act ?? []).filter((act) => !acts.has(act))).toEqual([]);
  });

  it.each(['classic', 'deathmatch'])('come to the same end in %s without the words as with them', (rules) => {
    for (let game = 0; game < 15; game++) {
      const { match, state } = playedAndReplayed(dealtSetup({ rules }, 12), kind, game);
      expect(outcomeOf(match.state)).toEqual(outcomeOf(state));
    }
  });
});

it('tells bots nothing of a closed setup', () => {
  const known = (special) => {
    const setup = dealtSetup({ rules: 'standard', closed: true, roles: { VT: 6, 'Mafia Goon': 2, ...special } });
    const { rulebook, table, census } = newMatch(setup, 'test', 0).memory;
    return JSON.stringify([rulebook, table, census.guilty, census.livingJob('protector')]);
  };
  expect(known({ 'Town Doctor': 1 })).toBe(known({ 'Serial Killer': 1 }));
});

describe('bots in the standard book', () => {
  const PLAIN = { Pat: 'VT', Agnes: 'Mafia Goon', Bruno: 'Mafia Roleblocker', Clara: 'VT', Dmitri: 'VT' };
  const CAST = { ...PLAIN, Edith: 'VT', Felix: 'VT', Greta: 'VT', Hugo: 'VT' };
  const tableOf = (cast, options = {}, closed = false) =>
    new BotTable('standard', { ...CAST, ...cast }, 'seed', options, { closed });
  const leaderOf = ({ game }) => {
    const votes = game.table.counts[0].votes.map(({ choice }) => game.names[choice]);
    const times = (name) => votes.filter((other) => other === name).length;
    return votes.toSorted((a, b) => times(b) - times(a))[0];
  };

  it('leave the last vote of a day to the person, or to the deadline', () => {
    const [joined, left] = [tableOf({}), tableOf({})];
    for (const table of [joined, left]) table.settle();
    expect(left.game.state.decided).toBe(false);
    joined.write('Pat', { text: `[b]Vote: ${leaderOf(joined)}[/b]` });
    joined.settle();
    expect(joined.game.state.decided).toBe(true);
    left.close();
    expect(left.game.dead).toHaveLength(1);
  });

  it.each([
    ['Town Cop', 'Investigate: Agnes'],
    ['Town Gunsmith', 'Gunsmith: Agnes'],
    ['Town Tracker', 'Track: Agnes'],
    ['Town Watcher', 'Watch: Clara'],
    ['Town Follower', 'Follow: Agnes'],
  ])('act on what a %s finds, in a closed setup', (role, order) => {
    const table = tableOf({ Hugo: role }, { opening: 'night' }, true);
    table.game.pm('Hugo', order);
    table.game.pm('Agnes', 'Kill: Clara');
    table.game.close();
    const [{ text }] = table.ask('Hugo');
    expect(text).toContain(`I am ${/Cop|Gun/.test(role) ? 'the' : 'a'} ${role.slice('Town '.length)}`);
    expect(text).toMatch(/(Agnes is guilty|I saw Agnes visit Clara).*Vote: Agnes/s);
  });

  it('protect a claimed Cop, and block them', () => {
    const table = tableOf({ Pat: 'Town Cop', Hugo: 'Town Doctor' });
    table.write('Pat', { text: "I'm the town cop" });
    table.game.close();
    table.settle();
    expect([table.game.hand('Hugo').standing.protect, table.game.hand('Bruno').standing.block]).toEqual([0, 0]);
  });

  it('send the Goon with the kill, and leave a kill that a person has sent', () => {
    const table = tableOf({ Pat: 'Mafia Godfather' }, { opening: 'night' });
    const kills = () => table.game.state.orders.filter(({ act }) => act === 'kill').map(({ by }) => by);
    table.settle();
    expect(kills()).toEqual([1]);
    table.game.pm('Pat', 'Kill: Hugo');
    table.settle();
    expect(kills()).toEqual([0]);
  });

  it('do not plot before a neighbor', () => {
    const table = tableOf({ Agnes: 'Mafia Neighbor', Pat: 'Town Neighbor' }, { opening: 'night' });
    const rooms = table.settle().flatMap(({ room }) => room ?? []);
    expect(rooms).toEqual(['mafia']);
  });

  it('take their revenge', () => {
    const table = tableOf({ Hugo: 'Town Vengeful' });
    for (const name of Object.keys(PLAIN)) table.game.post(name, '[b]Vote: Hugo[/b]');
    table.close();
    table.settle();
    table.close();
    expect(table.game.dead).toHaveLength(2);
  });
});
