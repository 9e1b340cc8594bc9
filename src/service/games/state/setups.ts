import { bookKnowing } from '../../../engine/composing.ts';
import type { Rulebook } from '../../../protocol/rulebook.ts';
import type { Setup } from '../../../protocol/setup.ts';
import { publicSetup, rulesetFor } from '../../../rulesets/registry.ts';
import { seesEverything } from './access.ts';
import type { Game, Member } from './game.ts';

/** The setup as it was dealt or, until then, as the host has it. It may hold secrets. */
export function wholeSetup({ info, play }: Game): Setup {
  return play.state.deals > 0 ? play.state.setup : info.setup;
}

export function setupFor(game: Game, member: Member | undefined): Setup {
  const setup = wholeSetup(game);
  return seesEverything(game, member) ? setup : publicSetup(setup);
}

/** The book with the cards of those roles that a viewer may know to be in the game. */
export function bookFor(game: Game, member: Member | undefined): Rulebook {
  const { info, play } = game;
  if (info.imported) return info.imported.head.rulebook;
  const setup = wholeSetup(game);
  const ruleset = rulesetFor(setup);
  if (seesEverything(game, member)) return ruleset.book;
  const hand = play.hands.find(({ seat }) => seat === member?.seat);
  const partners = hand?.learned.filter(({ by }) => by === 'deal').map(({ is }) => is) ?? [];
  const shown = [...play.table.seats.map(({ role }) => role), hand?.role, ...partners];
  return bookKnowing(ruleset, setup, new Set(shown.filter((role) => typeof role === 'string')));
}
