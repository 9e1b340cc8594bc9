import { STOCK_ALIASES } from '../../../protocol/aliases.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { venueOf } from '../../../protocol/venue.ts';
import { acceptableName, nameKey } from '../../names.ts';
import { tokenHash } from '../../tokens.ts';
import type { GameChange } from '../state/change.ts';
import { type Game, type GameInfo, hostsOf, type Member, nameInGame } from '../state/game.ts';

export function checkAliases(info: GameInfo): void {
  const { anonymous, seatNames = [] } = info.hosting;
  if (anonymous && !venueOf(info).threadIsHere) {
    throw new Refusal('invalid', "A game on a forum goes by the forum's names, so it cannot be anonymous.");
  }
  if (!anonymous && seatNames.length > 0) {
    throw new Refusal('invalid', 'Aliases are only for an anonymous game. Make it one, or clear the list.');
  }
  const keys = seatNames.map((name) => nameKey(acceptableName(name)));
  const twice = seatNames.find((name, place) => keys.indexOf(nameKey(name)) !== place);
  if (twice) throw new Refusal('invalid', `The alias "${twice}" is on the list twice. Keep one.`);
}

/** The order rests on the seed, and so is secret with it. */
export function shuffledSeats({ seed }: Game, members: readonly Member[]): Member[] {
  return members
    .map((member, place) => ({ member, lot: tokenHash(`seats ${seed} ${place}`) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .map(({ member }) => member);
}

/** The host's first, and then ours. Whoever has one keeps it, and the choice never looks at a player's own name. */
export function aliasesFor(game: Game, seated: readonly Member[]): string[] {
  const { info, play } = game;
  const taken = new Set([...play.table.seats, ...hostsOf(info)].map(({ name }) => nameKey(name)));
  const free = [...(info.hosting.seatNames ?? []).map((name) => acceptableName(name)), ...STOCK_ALIASES].filter(
    (name) => !taken.has(nameKey(name)) && taken.add(nameKey(name)),
  );
  return seated.map((member, seat) =>
    member.seat === null ? (free.shift() ?? `Seat ${play.state.deals + 1}.${seat + 1}`) : nameInGame(game, member),
  );
}

/** For one who is about to get an alias: what they posted before would be counted under it. */
export function forgetActivity({ info, counters }: GameChange, { account, seat }: Member): void {
  if (info.hosting.anonymous && seat === null) delete counters.activity[account];
}
