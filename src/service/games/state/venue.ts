import type { HostAction } from '../../../protocol/api/desk.ts';
import type { Checked } from '../../../protocol/api/index.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import type { Context } from '../../context.ts';
import type { GameChange } from './change.ts';
import type { Game, GameInfo } from './game.ts';

export type GameForm = Checked<'POST /games', 'body'>;

/** The steps that a venue adds to the life of its games. What merely differs is data, in `protocol/venue.ts`. */
export type VenueHooks = Partial<{
  /** A new game has its host, and nobody else yet. */
  setUp(change: GameChange, form: GameForm): void;
  /** Refuses a setup that cannot be played there. */
  checkSetup(info: GameInfo): void;
  threadUrl(info: GameInfo): string | null;
  /** The clock of the new phase is not yet running. */
  phaseOpened(change: GameChange): void;
  /** The phase has had its time. True if it must wait: the venue calls `closePhase` again when it may close. */
  holdsClose(change: GameChange): boolean;
  /** In the same write as an act at the ordinary desk. */
  hostActed(change: GameChange, act: HostAction): void;
  /** Once that write is committed, for work that may be long. */
  afterHostAction(context: Context, id: string): Promise<void>;
  /** Any change is about to be stored, with all that it announced and sent. */
  beforeSave(change: GameChange): Promise<void>;
  /** Seats a newcomer who has no account here. */
  replace(change: GameChange, seat: SeatId, name: string, reason: string): Promise<void>;
}>;

export type Venues = Partial<Record<GameInfo['kind'], VenueHooks>>;

declare module '../../context.ts' {
  interface Context {
    venues: Venues;
  }
}

export function hooksOf({ venues }: Context, { info }: Game): VenueHooks {
  return venues[info.kind] ?? {};
}
