import { type ColumnDefinitionBuilder, type CreateTableBuilder, sql } from 'kysely';
import type { Db, Flavour } from '../database.ts';

type Columns = Record<string, `${'text' | 'integer' | 'bigint'}${'' | '?'}`>;

/** A type that ends in `?` may be null. */
function table({ schema }: Db, name: string, key: string[], columns: Columns): CreateTableBuilder<string, string> {
  let builder: CreateTableBuilder<string, string> = schema.createTable(name);
  for (const [column, type] of Object.entries(columns)) {
    const nullability = (definition: ColumnDefinitionBuilder) =>
      type.endsWith('?') ? definition : definition.notNull();
    builder = builder.addColumn(column, sql.raw(type.replace('?', '')), nullability);
  }
  return builder.addPrimaryKeyConstraint(`${name}Key`, key);
}

export async function createGames(db: Db, flavour: Flavour): Promise<void> {
  const index = (name: string, on: string, columns: string[]) => db.schema.createIndex(name).on(on).columns(columns);
  const storedByKey = sql.raw(flavour === 'sqlite' ? 'without rowid' : '');
  const statements = [
    table(db, 'games', ['id'], { id: 'text', stamp: 'text', due: 'bigint?', counters: 'text' }),
    index('gamesByDue', 'games', ['due']),
    table(db, 'sheets', ['game'], {
      game: 'text',
      kind: 'text',
      stage: 'text',
      visibility: 'text',
      created: 'bigint',
      seed: 'text',
      sheet: 'text',
    }),
    index('sheetsByStage', 'sheets', ['visibility', 'stage', 'created']),
    index('sheetsByKind', 'sheets', ['kind', 'created']),
    table(db, 'memberships', ['game', 'account'], { game: 'text', account: 'text' }),
    index('membershipsByAccount', 'memberships', ['account']),
    table(db, 'journal', ['game', 'number'], { game: 'text', number: 'integer', cursor: 'integer', entry: 'text' }),
    table(db, 'posts', ['game', 'feed', 'number'], {
      game: 'text',
      feed: 'text',
      number: 'integer',
      kind: 'text',
      author: 'text',
      seat: 'integer?',
      time: 'bigint',
      phase: 'text?',
      text: 'text',
      notice: 'text?',
      removed: 'text?',
      request: 'text?',
      receipts: 'text?',
    }),
    index('postsBySeat', 'posts', ['game', 'feed', 'seat', 'number']).where('seat', 'is not', null),
    index('postsByRequest', 'posts', ['game', 'request']).unique().where('request', 'is not', null),
    table(db, 'words', ['game', 'feed', 'volume', 'word'], {
      game: 'text',
      feed: 'text',
      volume: 'integer',
      word: 'text',
      places: 'text',
    }).modifyEnd(storedByKey),
    table(db, 'bookmarks', ['game', 'account', 'feed'], {
      game: 'text',
      account: 'text',
      feed: 'text',
      read: 'integer',
    }),
    table(db, 'notes', ['game', 'account', 'seat'], { game: 'text', account: 'text', seat: 'integer', text: 'text' }),
    table(db, 'pulse', ['id'], { id: 'integer', time: 'bigint' }),
    table(db, 'outages', ['ended'], { began: 'bigint', ended: 'bigint' }),
  ];
  for (const statement of statements) await statement.execute();
}
