import type { Kysely } from 'kysely';
import type { AccountTables } from './tables/accounts.ts';
import type { BridgeTables } from './tables/bridges.ts';
import type { CommunityTables } from './tables/community.ts';
import type { GameTables } from './tables/games.ts';
import type { ImageTables } from './tables/images.ts';
import type { NotificationTables } from './tables/notifications.ts';
import type { RelayTables } from './tables/relay.ts';

/**
 * Columns keep to what both databases read alike: `text` (JSON too), `integer` (0 or 1 for a flag) and `bigint`
 * (a time, in milliseconds since 1970). No column counts up by itself, so that a backup is only rows.
 */
interface Database
  extends AccountTables,
    CommunityTables,
    BridgeTables,
    NotificationTables,
    GameTables,
    ImageTables,
    RelayTables {
  migrations: { name: string };
}

export type Db = Kysely<Database>;
export type Flavour = 'sqlite' | 'postgres';
