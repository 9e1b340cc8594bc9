import { composedFor, publicPart } from '../engine/composing.ts';
import type { Ruleset } from '../engine/turn.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { Setup } from '../protocol/setup.ts';
import { listed, plain } from '../protocol/wording.ts';
import { classic } from './classic/index.ts';
import { deathmatch } from './deathmatch/index.ts';
import { standard } from './standard/index.ts';

export const rulesets: readonly Ruleset[] = [classic, deathmatch, standard];

/** The rules of one game: its book, with the roles, cards and theme of its setup. Its `book` is as secret as the setup. */
export function rulesetFor(setup: Setup): Ruleset {
  return composedFor(rulesetOf(setup.rules), setup);
}

/** What players know of a setup until the game is over. */
export function publicSetup(setup: Setup): Setup {
  return publicPart(rulesetOf(setup.rules), setup);
}

/** A book before any setup. By its id, or as somebody might type that or the book's name. */
export function rulesetOf(id: string): Ruleset {
  const ruleset =
    rulesets.find(({ book }) => book.id === id) ??
    rulesets.find(({ book }) => [book.id, book.name].map(plain).includes(plain(id)));
  if (ruleset) return ruleset;
  const known = listed(
    rulesets.map(({ book }) => book.id),
    'or',
  );
  throw new Refusal('invalid', `There is no rulebook "${id}". Choose ${known}.`);
}
