import type { SeatId } from '../../../protocol/setup.ts';
import { keyOf } from '../../../reader/likeness.ts';
import type { Game } from '../../games/state/game.ts';
import { relayOf } from '../hosting.ts';
import type { Window } from '../state.ts';

/** An act of the host, or a death, that parts a seat's posts into those that count and those that do not. */
export type Cutoff = {
  moment: number;
  event: string;
  countsIf: 'before' | 'after';
  /** The one ballot that it bears on, or null for everything. */
  act: string | null;
};

/** A seat answers to the names of those who held it before, but their later posts are not its own. */
function replacementOf({ info, play }: Game, seat: SeatId, author: string): Cutoff[] {
  const { name = '', aliases = [] } = play.table.seats[seat] ?? {};
  const plain = (text: string): string => keyOf(text.toLowerCase()) || text.toLowerCase();
  const place = aliases.findIndex((alias) => plain(alias) === plain(author));
  if (place < 0 || author.toLowerCase() === name.toLowerCase()) return [];
  // A replacement puts the old name after the nicknames that its holder had.
  const [gone] = aliases
    .slice(place)
    .flatMap((alias) => info.members.filter((member) => member.standing === 'replaced' && member.name === alias));
  return gone ? [{ moment: gone.seatedAt, event: `${gone.name} was replaced`, countsIf: 'before', act: null }] : [];
}

/** A vote that was made before the death is cleared by it, however late it is brought in. */
function clearingIn({ cleared }: Window): Cutoff[] {
  if (!cleared) return [];
  return [
    { moment: cleared.at, event: `the death of ${cleared.names} cleared the votes`, countsIf: 'after', act: null },
  ];
}

export function cutoffsFor(game: Game, seat: SeatId, author: string): Cutoff[] {
  const event = `the host set ${game.play.table.seats[seat]?.name}'s vote by hand`;
  const { window } = relayOf(game);
  const entered = window.entered?.filter((entry) => entry.seat === seat) ?? [];
  return [
    ...clearingIn(window),
    ...replacementOf(game, seat, author),
    ...entered.map(({ at, act }): Cutoff => ({ moment: at, event, countsIf: 'after', act })),
  ];
}
