import { readdirSync, readFileSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { API_ROOT } from '../../src/protocol/api/route.ts';
import { backUp, restore } from '../../src/store/lifecycle/backup.ts';
import { expectVerified, Ledger } from '../faults/ledger.ts';
import { databaseForThisTest, serverForThisTest } from '../faults/servers.ts';
import { Client } from '../support/client.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { TestRelay } from '../support/relay.ts';
import { PASSWORD, TestClock } from '../support/server.ts';

// These files stand for sites that people run. If one stops opening, mend the code and never the file.
const NAMES = readdirSync(import.meta.dirname).flatMap((file) => /^(.*)\.db$/.exec(file)?.[1] ?? []);

/** SQLite opens a copy of the file as it is. PostgreSQL has it restored. */
async function thaw(name: string, flavour) {
  const path = join(import.meta.dirname, name);
  const record = JSON.parse(readFileSync(`${path}.json`, 'utf8'));
  const database = await databaseForThisTest(flavour);
  const copyTo = (file) => copyFile(`${path}.db`, file);
  await ('file' in database ? copyTo(database.file) : restore(database, copyTo));
  const server = await serverForThisTest({ database, clock: new TestClock(record.time) });
  const person = (name) => Object.assign(new Client(server.url, record.cookies[name]), { account: { name } });
  async function game(kind: string): Promise<TestGame> {
    const thawed = new TestGame(server, record.games[kind], person('Hope'));
    thawed.players.push(...(await thawed.view(person('Ann'))).table.seats.map(({ name }) => person(name)));
    return thawed;
  }
  return { record, server, person, game };
}

test('a frozen database is kept', () => {
  expect(NAMES).toEqual(expect.arrayContaining(['v1', 'v2']));
});

onEachDatabase('A frozen database', (flavour) => {
  test.each(NAMES)('%s opens whole, and answers as it did', async (name) => {
    const { record, server, person } = await thaw(name, flavour);
    expect(await backUp(server.database, async () => {})).toMatchObject(record.rows);
    for (const { reader, path, answer } of record.answers) {
      const response = await fetch(server.url + API_ROOT + path, { headers: { cookie: record.cookies[reader] } });
      expect(JSON.parse((await response.text()).replaceAll(server.url, '')), path).toMatchObject(answer);
    }
    for (const game of [record.games.finished, record.games.imported]) {
      const archive = await person('Ann').call('GET /games/:game/archive', { params: { game } });
      expectVerified(archive);
    }
    const headers = { authorization: `Bearer ${record.token}` };
    expect((await server.visitor().call('GET /session', { headers })).account.name).toBe('Ann');
    const body = { name: 'Vera', password: PASSWORD };
    expect(await server.visitor().call('POST /session', { body })).toMatchObject({ admin: true });
    expect(server.log).toEqual([]);
  });

  test.each(NAMES)('%s has games that play on to their ends', async (name) => {
    const { record, server, game } = await thaw(name, flavour);
    const relay = new TestRelay(await game('relay'));
    relay.forum.posts.push(...record.forum.map((post) => ({ ...post })));
    relay.forum.posts.push({ id: 5000, author: 'Gus', html: '<b>Vote: Bob</b>', time: record.time });
    await relay.bring(relay.forum.page());
    expect(await relay.votes()).toEqual({ Ann: 'Bob', Cal: 'Bob', Gus: 'Bob' });
    await relay.endPhase();
    await relay.confirm(relay.forum.posts.length);
    expect(await relay.dead()).toEqual(['Bob']);

    for (const book of ['classic', 'deathmatch', 'standard'].filter((kind) => kind in record.games)) {
      const running = await game(book);
      await new Ledger(running).playOut();
      const archive = await running.host.call('GET /games/:game/archive', running.address);
      expectVerified(archive);
    }
    expect(server.log).toEqual([]);
  });
});
