import { createContext, use } from 'react';
import type { Game } from '../../../src/protocol/api/games.ts';
import { venueOf } from '../../../src/protocol/venue.ts';

/** What every route of a game is given. */
export type Address = { params: { game: string }; query: { invitation?: string } };

export type GameContextValue = {
  game: Game;
  address: Address;
  /** The path of one of the game's tabs, keeping the invitation that a visitor came with. */
  link: (tab: string, query?: Record<string, string>) => string;
  /** The private conversation or `role` on show; null while all is sealed. It is kept out of the address and history. */
  unsealed: string | null;
  unseal: (part: string | null) => void;
};

export const GameContext = createContext<GameContextValue | null>(null);

export function useGame(): GameContextValue {
  const value = use(GameContext);
  if (!value) throw new Error('This belongs inside the game page.');
  return value;
}

/** The post in which a vote was cast, which may be one of another forum's. */
export function useVoteLink(): (post: number) => string {
  const { game, link } = useGame();
  const permalink = usePermalink();
  return venueOf(game.summary).threadIsHere ? permalink : (post) => link(`forum/${post}`);
}

export function usePermalink(): (post: number) => string {
  const { link } = useGame();
  return (post) => `${link('')}#post-${post}`;
}
