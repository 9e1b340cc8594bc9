import type { ServerProcess } from './processes.ts';

export type Cast = { voter: number; target: number };

/** One game, with all its players connected. */
export type Table = {
  /** Resolves when the server has no more to say to the voter, which may be at once. */
  vote(cast: Cast): Promise<void>;
  leave(): void;
};

/** Called each time that a vote reaches a player. */
export type Hear = (listener: number, cast: Cast) => void;

export type Contender = {
  name: string;
  servers: ServerProcess[];
  /** Connects the players of a game that nobody has voted in yet. */
  seat(hear: Hear): Promise<Table>;
};
