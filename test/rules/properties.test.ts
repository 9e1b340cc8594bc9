import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decide } from '../../src/engine/decide.ts';
import { Fact } from '../../src/engine/facts.ts';
import { evolve, undealt } from '../../src/engine/state.ts';
import { Addressed } from '../../src/protocol/notice.ts';
import { deathmatch } from '../../src/rulesets/deathmatch/index.ts';
import { rulesets } from '../../src/rulesets/registry.ts';
import { emptyHand, foldHand } from '../../src/view/hand.ts';
import { emptyTable, foldTable } from '../../src/view/table.ts';
import { randomGame } from '../support/random-play.ts';

const stored = (value) => JSON.parse(JSON.stringify(value));

function gamesOf(ruleset) {
  const drawn = fc.tuple(fc.integer({ min: ruleset.book.players.min, max: 18 }), fc.noBias(fc.nat()));
  return fc.sample(drawn, { seed: 1, numRuns: 60 }).map(([players, seed]) => randomGame(ruleset, players, seed));
}

describe.each(rulesets.map((ruleset) => [ruleset.book.id, ruleset]))('random whole games of %s', (_, ruleset) => {
  const games = gamesOf(ruleset);

  it('all end, with wins for either side', () => {
    expect(games.filter(({ state }) => state.stage !== 'over')).toEqual([]);
    const dealt = ruleset.book.roles.filter(({ id }) => ruleset.defaultRoles(18)[id]);
    for (const id of new Set(dealt.map(({ side }) => side)))
      expect(games.map(({ state }) => state.winner)).toContain(id);
  });

  it('replay to the same state from their stored facts, and to the same facts from their commands', () => {
    for (const game of games) {
      const facts = game.steps.flatMap((step) => stored(step.facts).map((fact) => Fact.parse(fact)));
      expect(facts.reduce(evolve, undealt)).toEqual(game.state);
      let state = undealt;
      const again = game.steps.flatMap(({ command }) => {
        const step = decide(ruleset, state, stored(command), game.dice);
        state = step.state;
        return step.facts;
      });
      expect(again).toEqual(facts);
    }
  });

  it('send only notices that the protocol describes, with no slot left unfilled', () => {
    for (const game of games.slice(0, 20)) {
      const notices = game.steps.flatMap((step) => step.notices);
      expect(notices.map((sent) => Addressed.parse(sent))).toEqual(notices);
      expect(notices.map(({ notice }) => notice.text ?? '').join('\n')).not.toMatch(/[{}]|undefined/);
    }
  });

  it('give every viewer a picture that agrees with the facts at every step', () => {
    for (const game of games) {
      let table = emptyTable;
      const hands = game.names.map((_, seat) => emptyHand(seat));
      for (const { state, notices } of game.steps) {
        for (const { to, notice } of notices) {
          if (to === 'all') table = foldTable(table, notice);
          else if (to !== 'backstage') hands[to] = foldHand(hands[to], notice);
        }
        const pictured = hands.map(({ role, voice }, seat) => [role, voice, table.seats[seat].death?.how ?? null]);
        expect(JSON.stringify(pictured)).toBe(JSON.stringify(state.seats.map((s) => [s.role, s.voice, s.fate])));
        expect(JSON.stringify(table.counts)).toBe(JSON.stringify(state.counts));
        const untold = state.orders.filter(
          ({ by, act, target }) => !state.seats[by].fate && hands[by].standing[act] !== target,
        );
        expect(untold).toEqual([]);
      }
      for (const { about, is } of hands.flatMap(({ learned }) => learned.filter(({ ability }) => !ability))) {
        const { role } = game.state.seats[about];
        expect([null, role, role === 'mafia' ? role : 'not-mafia']).toContain(is);
      }
    }
  });

  it('never repeat a story among 25 players', () => {
    for (let seed = 0; seed < 8; seed++) {
      const game = randomGame(ruleset, 25, seed, {});
      const names = new RegExp(`${game.names.join('|')}|\\d+`, 'g');
      const passages = game.stories.flatMap(({ text }) => text.replace(names, '_').split('\n\n'));
      expect(passages.filter((passage, place) => passages.indexOf(passage) !== place)).toEqual([]);
    }
  });
});

it('the robots kill at most one player a round', () => {
  const kills = gamesOf(deathmatch).flatMap(({ steps }) =>
    steps.map(({ facts, notices, state }) => {
      const shooters = notices
        .filter(({ notice }) => notice.type === 'visit' && state.seats[notice.target].role === 'itchy-trigger-finger')
        .map(({ notice }) => notice.target);
      return facts.filter((fact) => fact.how === 'killed').length - new Set(shooters).size;
    }),
  );
  expect(Math.max(...kills)).toBe(1);
});
