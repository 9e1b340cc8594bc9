import { describe, expect, it } from 'vitest';
import { keyedDraws } from '../../src/engine/dice.ts';
import { rulesets } from '../../src/rulesets/registry.ts';
import { randomCast, randomMessages, randomOptions, seeded, send } from '../support/random-play.ts';
import { Rehearsal } from '../support/rehearsal.ts';

/**
 * What the books let a viewer learn at the close of a phase, worked out from the facts and not from any
 * wording. Once this differs, the two games are twins no longer.
 */
function entitlement(game, viewer) {
  const { state, ruleset, steps } = game;
  const shown = ({ role, fate }) => {
    const { side } = ruleset.book.roles.find(({ id }) => id === role);
    return { role, side, nothing: '' }[ruleset.reveals(state.setup.options, fate)];
  };
  const deaths = state.seats.map((seat) => seat.fate && [seat.fate, shown(seat)]);
  const hitFailed = game.told('backstage').filter(({ rule }) => rule?.includes('Bodyguard defends fails')).length;
  const closes = steps.filter(({ command }) => command.type === 'close');
  const votesByPm = closes.map((step) => steps[steps.indexOf(step) - 1].state.secretVotes);
  const { learned, saw, rooms, offices } = game.hand(viewer);
  const clues = game.stories.map(({ trait }) => trait);
  return JSON.stringify([state.stage, deaths, hitFailed, votesByPm, clues, learned, saw, rooms, offices]);
}

/** Deals the roles that the viewer does not know afresh. */
function twinCast(game, cast, viewer, random) {
  const known = [viewer, ...game.hand(viewer).learned.map(({ about }) => game.names[about])];
  const pile = game.names.filter((name) => !known.includes(name)).map((name) => cast[name]);
  const roleOf = (name) => (known.includes(name) ? cast[name] : pile.splice(random.below(pile.length), 1)[0]);
  return Object.fromEntries(game.names.map((name) => [name, roleOf(name)]));
}

describe.each(rulesets.map((ruleset) => [ruleset.book.id, ruleset]))('twin games of %s', (_, ruleset) => {
  it('send a player the same notices and refusals while they differ only in secrets', () => {
    let closesCompared = 0;
    for (let seed = 0; seed < 750; seed++) {
      const random = seeded(seed);
      const cast = randomCast(ruleset, 9 + random.below(6), random);
      const options = randomOptions(ruleset, random);
      // A PM that ends the vote is meant to be noticed.
      if (options.votesByPm === 'decisive') options.votesByPm = 'counted';
      const dice = keyedDraws(String(seed), []);
      const game = new Rehearsal(ruleset, cast, options, dice);
      const viewer = random.pick(game.names);
      const twin = new Rehearsal(ruleset, twinCast(game, cast, viewer, random), options, dice);
      const received = (one) => JSON.stringify([one.told('all'), one.told(one.seat(viewer))]);
      // The living Mafia are told of their Leader's hit.
      const givesViewerOrders = (name) =>
        game.state.phase.kind === 'night' &&
        !game.dead.includes(viewer) &&
        game.hand(viewer).offices['mafia-leader'] === game.seat(name);
      // A team whose kill is one order is told who sent what.
      const sharesKill = (name) =>
        game.hand(viewer).moves.some(({ slot }) => slot === 'kill') && game.hand(viewer).side === game.hand(name).side;
      const isSecret = ({ name, channel, text }) =>
        channel === 'pm' &&
        name !== viewer &&
        !givesViewerOrders(name) &&
        !(text.startsWith('Kill') && sharesKill(name));

      while (game.state.stage === 'playing' && entitlement(game, viewer) === entitlement(twin, viewer)) {
        expect(received(twin)).toBe(received(game));
        if (game.state.phase.number > 1) closesCompared++;
        const quiet = random.below(2) === 0;
        for (const one of [game, twin]) {
          const secrets = randomMessages(one, random).filter(isSecret);
          for (const message of secrets) if (!quiet || !/Kill|locked/.test(message.text)) send(one, message);
        }
        for (const message of randomMessages(game, random).filter((message) => !isSecret(message))) {
          expect(send(twin, message)).toBe(send(game, message));
        }
        expect(received(twin)).toBe(received(game));
        game.close();
        twin.close();
      }
    }
    expect(closesCompared).toBeGreaterThan(100);
  });
});
