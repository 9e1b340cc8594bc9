import { describe, expect, it } from 'vitest';
import { checkRules } from '../../src/archive/checks/rules.ts';
import { bookKnowing, composedFor } from '../../src/engine/composing.ts';
import { keyedDraws } from '../../src/engine/dice.ts';
import { livingSeats } from '../../src/engine/state.ts';
import { Addressed } from '../../src/protocol/notice.ts';
import { publicSetup, rulesetFor } from '../../src/rulesets/registry.ts';
import { decideHindrances } from '../../src/rulesets/standard/hindrances.ts';
import { standard } from '../../src/rulesets/standard/index.ts';
import { dealtSetup, playGames } from '../../src/simulation/trial.ts';
import { randomMessages, randomOptions, seeded, send } from '../support/random-play.ts';
import { randomRole, randomTable } from '../support/random-roles.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const stored = (value) => JSON.parse(JSON.stringify(value));
const seeds = (count) => [...Array(count).keys()];

function start(seed, options = {}, cast = randomTable(seeded(seed))) {
  return new Rehearsal(
    standard,
    cast,
    { ...randomOptions(standard, seeded(seed)), ...options },
    keyedDraws(String(seed), []),
    { closed: true },
  );
}

describe('games of any roles', () => {
  const games = seeds(40).map((seed) => {
    const [game, random] = [start(seed), seeded(seed)];
    for (let left = 200; left > 0 && game.state.stage === 'playing'; left--) {
      for (const message of randomMessages(game, random)) send(game, message);
      if (game.state.stage === 'playing' && random.below(12) === 0)
        game.run({ type: 'modkill', seat: random.pick(livingSeats(game.state)), reason: '' });
      if (game.state.stage === 'playing') game.close();
    }
    return game;
  });

  it('all end, and send only notices that the protocol describes, with no slot left unfilled', () => {
    for (const { state, steps } of games) {
      const notices = steps.flatMap((step) => step.notices);
      expect(state.stage).toBe('over');
      expect(notices.map((sent) => Addressed.parse(sent))).toEqual(notices);
      const words = notices.flatMap(({ notice }) => [
        notice.title,
        notice.text,
        notice.rule,
        notice.summary,
        notice.receipt?.text,
      ]);
      expect(words.flat().filter((text) => /[{}]|undefined|NaN/.test(text ?? ''))).toEqual([]);
    }
  });

  it('all verify from their stored journals', () => {
    for (const [seed, { state, steps }] of games.entries()) {
      const ruleset = composedFor(standard, state.setup);
      const journal = steps.map(({ state: _, ...entry }) => entry);
      const { check, remarks } = checkRules(
        stored({ seed: String(seed), setup: state.setup, rulebook: ruleset.book, journal }),
        ruleset,
      );
      expect([check.faults, remarks]).toEqual([[], []]);
    }
  });

  it('offer only orders that count', () => {
    for (const seed of seeds(20)) {
      const game = start(seed, { opening: 'night' });
      for (const [seat, name] of game.names.entries()) {
        for (const { words } of game.hand(name).moves) {
          expect(game.pm(name, words.replace('{target}', game.names.at(seat - 1)))).toMatchObject([{ counted: true }]);
        }
      }
    }
  });

  it('are played to an end by bots', () => {
    for (const seed of seeds(20)) {
      const { roles } = start(seed).state.setup;
      if (Object.keys(roles).some((role) => role.includes('Traitor'))) continue;
      const setup = dealtSetup({ rules: 'standard', roles, options: { quietRounds: 0 } });
      for (const kind of ['random', 'smart'] as const) {
        const { rounds } = playGames({ setup, bots: [kind, kind], seed: '1' }, 0, 1);
        expect(Number(Object.keys(rounds)[0])).toBeLessThan(50);
      }
    }
  });
});

it("the order in which different players' orders arrive changes nothing", () => {
  for (const seed of seeds(60)) {
    const [game, twin] = [start(seed, { opening: 'night' }), start(seed, { opening: 'night' })];
    const sent = randomMessages(game, seeded(seed));
    // A team's kill is the one order that several players share, so each team's messages keep their order.
    const sender = ({ name }) => (['mafia', 'werewolf'].includes(game.hand(name).side) ? game.hand(name).side : name);
    for (const message of sent) send(game, message);
    for (const message of sent.toSorted((a, b) => sender(b).localeCompare(sender(a)))) send(twin, message);
    const [one, other] = [game, twin].map((each) => each.close().steps.at(-1));
    expect([other.facts, other.notices, other.draws]).toEqual([one.facts, one.notices, one.draws]);
  }
});

it('blocks, jails and stops are decided as a slow and literal reading of the rule decides them', () => {
  const hinders = (one, other) =>
    one.effect === 'stop' ? other.effect !== 'stop' && one.target === other.target : one.target === other.by;
  const literally = (acts) => {
    const works = new Map();
    while (works.size < acts.length) {
      const open = acts.filter((act) => !works.has(act));
      const rivals = (act) => acts.filter((other) => hinders(other, act)).map((other) => works.get(other));
      const clear = open.filter((act) => rivals(act).includes(true) || !rivals(act).includes(undefined));
      const forced = ['block', 'jail', 'stop']
        .map((effect) => open.filter((act) => act.effect === effect))
        .find(({ length }) => length);
      if (clear.length > 0) works.set(clear[0], !rivals(clear[0]).includes(true));
      else for (const act of forced) works.set(act, true);
    }
    return acts.map((act) => works.get(act));
  };
  const silent = { name: String, explainBy() {} };
  const random = seeded(1);
  for (const _ of seeds(2000)) {
    const size = 2 + random.below(7);
    const acts = seeds(size).map((by) => ({
      by,
      target: (by + 1 + random.below(size - 1)) % size,
      effect: random.pick(['block', 'jail', 'stop']),
      power: {},
    }));
    const { all } = decideHindrances(silent, acts);
    expect(acts.map((act) => all.has(act))).toEqual(literally(acts));
  }
});

it('twin games that differ in the closed setup itself tell a player the same, while they have learned the same', () => {
  let closesCompared = 0;
  for (const seed of seeds(150)) {
    const random = seeded(seed);
    const cast = randomTable(random);
    const viewer = random.pick(
      Object.keys(cast).filter((name) => /Town/.test(cast[name]) && !/Mason|Neighbor\b/.test(cast[name])),
    );
    if (!viewer) continue;
    // An Innocent Child is public, and the Goon keeps either game from being over.
    const isKept = (name) => name === viewer || cast[name] === 'Mafia Goon' || cast[name].includes('Innocent');
    const other = (name) => (isKept(name) ? cast[name] : randomRole('Town', random).replace(/.*Innocent.*/, 'VT'));
    const twinCast = Object.fromEntries(Object.keys(cast).map((name) => [name, other(name)]));
    const options = { reveal: 'nothing', peek: false, majorityEndsDay: false };
    const twins = [start(seed, options, cast), start(seed, options, twinCast)];
    const [game, twin] = twins;
    const entitlement = (one) => {
      const { learned, saw, rooms, left } = one.hand(viewer);
      const { seats, phase, counts } = one.table;
      const votes = one.told('all').flatMap((notice) => notice.vote?.weight ?? []);
      return JSON.stringify([
        one.state.stage,
        seats,
        phase,
        counts,
        votes,
        learned,
        saw,
        rooms,
        left,
        one.hand(viewer).moves.length,
      ]);
    };
    const received = (one) => {
      const { setup } = one.state;
      const open = publicSetup(setup);
      const book = bookKnowing(standard, setup, new Set([cast[viewer]]));
      return JSON.stringify([one.told('all'), one.told(one.seat(viewer)), book, rulesetFor(open).rulesPage(open)]);
    };
    const isShared = ({ name, channel }) => channel === 'thread' || name === viewer;
    const areTwins = () => game.state.stage === 'playing' && entitlement(game) === entitlement(twin);
    while (areTwins()) {
      expect(received(twin)).toBe(received(game));
      closesCompared += Number(game.state.phase.number > 1);
      const everyOrder = standard.phases.night.powers.map(({ words }) => ({
        name: viewer,
        channel: 'pm',
        text: words.replace('{target}', game.names[0]),
      }));
      for (const message of [random.pick(everyOrder), ...randomMessages(game, random).filter(isShared)]) {
        if (areTwins()) expect(send(twin, message)).toBe(send(game, message));
      }
      if (!areTwins()) break;
      expect(received(twin)).toBe(received(game));
      for (const one of twins.filter(({ state }) => state.phase.kind === 'night')) {
        for (const message of randomMessages(one, random))
          if (!isShared(message) && !/Kill|kill|Shoot/.test(message.text)) send(one, message);
      }
      for (const one of twins) one.close();
    }
  }
  expect(closesCompared).toBeGreaterThan(150);
});
