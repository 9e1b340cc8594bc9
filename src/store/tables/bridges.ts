import type { PlatformName } from '../../protocol/carrying.ts';

/** How far a thread or an inbox has been read: `readTo` by the platform's clock, and `readAt` by ours. */
type Progress = { cursor: string | null; readTo: number; readAt: number; trouble: string | null };

/** A bridge's token and its inbox. A revoked one has no `hash`. */
type CourierRow = Progress & {
  id: string;
  label: string;
  hash: string | null;
  created: number;
  platform: PlatformName | null;
  /** The id of the bridge's own account there. */
  account: string | null;
  site: string | null;
  /** JSON. */
  limits: string | null;
  run: string | null;
};

/** The thread of a bridged game that is not over. */
type CarriedGameRow = Progress & {
  game: string;
  courier: string;
  thread: string;
  since: number;
  wanted: number | null;
  /** 1 once the hosts have been told of the present trouble. */
  told: number;
};

/** A message that a bridge has brought, so that it is taken once. `game` is empty if it concerned none. */
type CarriedMessageRow = {
  courier: string;
  id: string;
  game: string;
  number: number;
  time: number;
  /** For a post: a hash of all of it as last seen, and who declared what in it, if anything. */
  digest: string | null;
  declared: string | null;
  url: string | null;
  /** JSON, until it has had its turn. */
  waiting: string | null;
};

/** The outbox. Each lane of a game goes out in the order of `place`. */
type ParcelRow = {
  id: string;
  courier: string;
  game: string;
  lane: 'public' | 'private';
  place: number;
  type: string;
  content: string;
  tried: number | null;
};

export type BridgeTables = {
  couriers: CourierRow;
  carriedGames: CarriedGameRow;
  carriedMessages: CarriedMessageRow;
  parcels: ParcelRow;
};
