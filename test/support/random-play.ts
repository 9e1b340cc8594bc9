import { keyedDraws } from '../../src/engine/dice.ts';
import { livingSeats } from '../../src/engine/state.ts';
import type { Ruleset } from '../../src/engine/turn.ts';
import { Refusal } from '../../src/protocol/refusal.ts';
import { fill } from '../../src/protocol/wording.ts';
import { Rehearsal } from './rehearsal.ts';

const NAMES = `Abel Bea Cyrus Dagny Emil Flora Gideon Hattie Ivo Juno Kasper Lotte Milo Nadia Otto Petra Quentin
Rosa Silas Tilda Ulric Vera Wendel Xenia Yusuf Zelda Anouk Bram Cleo Dorian`.split(/\s+/);

export type Random = { below(limit: number): number; pick<Item>(items: readonly Item[]): Item };

export function seeded(seed: number): Random {
  let value = seed >>> 0;
  const below = (limit) => {
    value = (Math.imul(value, 1664525) + 1013904223) >>> 0;
    return Math.floor(((value ^ (value >>> 15)) >>> 0) / (2 ** 32 / limit));
  };
  return { below, pick: (items) => items[below(items.length)] };
}

export function randomCast(ruleset: Ruleset, players: number, random: Random): Record<string, string> {
  const pile = Object.entries(ruleset.defaultRoles(players)).flatMap(([role, count]) => Array(count).fill(role));
  return Object.fromEntries(
    NAMES.slice(0, players).map((name) => [name, pile.splice(random.below(pile.length), 1)[0]]),
  );
}

export function randomOptions({ book }: Ruleset, random: Random) {
  const values = ({ type, choices }) =>
    type === 'choice'
      ? choices.map(({ id }) => id)
      : type === 'switch'
        ? [true, false]
        : type === 'number'
          ? [2, 3]
          : [0, 25, 50];
  return Object.fromEntries(book.options.map((spec) => [spec.id, random.pick(values(spec))]));
}

export type Message = { name: string; channel: 'thread' | 'pm'; text: string };

/** Anyone tries any of the moves on offer to anyone, so bluffs, ghosts and bad targets all come up. */
export function randomMessages(game: Rehearsal, random: Random): Message[] {
  const publicMoves = game.table.moves;
  const living = livingSeats(game.state).map((seat) => game.names[seat]);
  return game.names.flatMap((name) => {
    const own = game.hand(name).moves.filter(() => random.below(5) > 0);
    const open = publicMoves.filter(({ kind }) => random.below(kind === 'vote' ? 2 : 8) === 0);
    return [...own, ...open].map(({ words, channel }) => {
      const target = random.pick(
        random.below(10) === 0 ? game.names : living.slice(0, 1 + random.below(living.length)),
      );
      return { name, channel, text: fill(words, { author: name, target }) };
    });
  });
}

/** Gives the refusal's message, if there is one. */
export function send(game: Rehearsal, { name, channel, text }: Message): string | undefined {
  try {
    game.say(name, channel, text);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export function randomGame(ruleset: Ruleset, players: number, seed: number, options?): Rehearsal {
  const random = seeded(seed);
  const cast = randomCast(ruleset, players, random);
  const game = new Rehearsal(ruleset, cast, options ?? randomOptions(ruleset, random), keyedDraws(String(seed), []));
  // Three rounds of up to three phases may pass between two deaths.
  for (let left = players * 9; left > 0 && game.state.stage === 'playing'; left--) {
    for (const message of randomMessages(game, random)) send(game, message);
    if (random.below(25) === 0) game.run({ type: 'modkill', seat: random.pick(livingSeats(game.state)), reason: '' });
    if (game.state.stage === 'playing') game.close();
  }
  return game;
}
