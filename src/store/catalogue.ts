import { sql } from 'kysely';
import type { Db, Flavour } from './database.ts';

export type Table = { name: string; columns: string[] };
export type Row = Record<string, unknown>;

const PAGE = 500;

/** Generated columns and the innards of a search index are left out: the database fills those itself. */
const COLUMNS = {
  sqlite: sql<{ table: string; column: string }>`
    select made.name as "table", field.name as "column"
    from sqlite_schema made, pragma_table_list(made.name) kind, pragma_table_info(made.name) field
    where made.type = 'table' and kind.type = 'table' and made.name not like 'sqlite%'
    order by made.rowid, field.cid`,
  postgres: sql<{ table: string; column: string }>`
    select relname as "table", attname as "column"
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = (select oid from pg_namespace where nspname = current_schema())
      and relkind = 'r' and attnum > 0 and not attisdropped and attgenerated = ''
    order by pg_class.oid, attnum`,
};

/** In the order that they were made, which puts each after those that it refers to. */
export async function listTables(db: Db, flavour: Flavour): Promise<Table[]> {
  const { rows } = await COLUMNS[flavour].execute(db);
  const names = [...new Set(rows.map(({ table }) => table))];
  return names.map((name) => ({
    name,
    columns: rows.filter(({ table }) => table === name).map(({ column }) => column),
  }));
}

async function* postgresPages(db: Db, { name }: Table): AsyncGenerator<Row[]> {
  await sql`declare pages no scroll cursor for select * from ${sql.id(name)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(PAGE)} from pages`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close pages`.execute(db);
}

async function* sqlitePages(db: Db, { name }: Table): AsyncGenerator<Row[]> {
  const primary = await sql<{
    name: string;
  }>`select name from pragma_table_info(${name}) where pk > 0 order by pk`.execute(db);
  const keys = primary.rows.length > 0 ? primary.rows.map((column) => column.name) : ['rowid'];
  const key = sql.join(keys.map((column) => sql.id(column)));
  let rest = sql``;
  for (;;) {
    const { rows } =
      await sql<Row>`select ${key}, * from ${sql.id(name)} ${rest} order by ${key} limit ${PAGE}`.execute(db);
    const last = rows.at(-1);
    if (!last) break;
    yield rows;
    rest = sql`where (${key}) > (${sql.join(keys.map((column) => last[column]))})`;
  }
}

/** A whole table, a page at a time. `db` must be a snapshot. */
export function readTable(db: Db, flavour: Flavour, table: Table): AsyncGenerator<Row[]> {
  return flavour === 'sqlite' ? sqlitePages(db, table) : postgresPages(db, table);
}

export async function writeRows(db: Db, { name, columns }: Table, rows: Row[]): Promise<void> {
  const names = sql.join(columns.map((column) => sql.id(column)));
  const values = sql.join(rows.map((row) => sql`(${sql.join(columns.map((column) => row[column]))})`));
  await sql`insert into ${sql.id(name)} (${names}) values ${values}`.execute(db);
}
