import { expect, test } from 'vitest';
import { HOUR } from '../../src/service/context.ts';
import { deathpost, flagsFor } from '../support/command.ts';
import { TestGame } from '../support/game.ts';
import { hasPostgres } from '../support/postgres.ts';
import { TestClock } from '../support/server.ts';
import { Ledger, wholeFeed } from './ledger.ts';
import { BY_DAY, databaseForThisTest, serverForThisTest } from './servers.ts';

test.for([
  ['sqlite', 'sqlite'],
  ['sqlite', 'postgres'],
  ['postgres', 'postgres'],
] as const)('a backup of %s made in a rush, restored into %s, plays on to the end', async ([from, to], { skip }) => {
  skip(to === 'postgres' && !hasPostgres);
  const server = await serverForThisTest({ flavour: from });
  const ledger = new Ledger(await TestGame.start(server, BY_DAY));
  const { game } = ledger;
  const left = (await game.deadline()) - server.clock.now();
  await ledger.rush(await ledger.compose(2));
  const earlier = ledger.acknowledged.map(({ answer }) => answer.post);
  let backup: Awaited<ReturnType<typeof deathpost>>;
  const saving = deathpost(['backup', '-', ...flagsFor(server.database)]).then((ending) => {
    backup = ending;
  });
  while (!backup) await ledger.rush(await ledger.compose(2));
  await saving;
  await ledger.rush(await ledger.compose(1));
  const original = await wholeFeed(game, game.host);

  const database = await databaseForThisTest(to);
  const restoring = await deathpost(['restore', '-', ...flagsFor(database)], { input: backup.output });
  expect([backup, restoring]).toMatchObject([{ status: 0 }, { status: 0 }]);
  const heir = await serverForThisTest({ database, clock: new TestClock(server.clock.now() + 100 * HOUR) });
  for (const person of [game.host, ...game.players]) Object.assign(person, { url: heir.url });
  Object.assign(game, { server: heir });
  const restored = await wholeFeed(game, game.host);
  expect(restored).toEqual(original.slice(0, restored.length));
  expect(restored).toEqual(expect.arrayContaining(earlier));
  await heir.tick();
  expect([await game.phase(), await game.deadline()]).toEqual([1, heir.clock.now() + left]);

  // What came after the backup's moment is not in it, so it is forgotten here too.
  ledger.attempts = ledger.attempts.filter(({ answer }) => answer.post.number <= restored.length);
  await ledger.rush([ledger.attempts.slice(0, 3)]);
  await ledger.playOut();
  expect(await ledger.audit()).toBeGreaterThan(0);
});
