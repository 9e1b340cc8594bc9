import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/service/context.ts';
import { actsIn } from '../games/server.ts';
import { TestGame } from '../support/game.ts';
import { Ledger } from './ledger.ts';
import { BY_DAY, serverForThisTest } from './servers.ts';

const DISK_BYTES = 16 * 1024 * 1024;

/** Null where this user may not mount one. */
function mountSmallDisk(): string | null {
  const folder = mkdtempSync(join(tmpdir(), 'deathpost-'));
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_BYTES}`, 'tmpfs', folder]);
  onTestFinished(() => {
    if (status === 0) spawnSync('umount', ['--lazy', folder]);
    rmdirSync(folder);
  });
  return status === 0 ? folder : null;
}

test('a full disk refuses posts clearly, lets everyone read, and costs the phase no time', async ({ skip }) => {
  const disk = mountSmallDisk();
  skip(disk === null, 'Mounting a small tmpfs needs root on Linux.');
  const server = await serverForThisTest({ database: { file: join(disk, 'deathpost.db') } });
  const ledger = new Ledger(await TestGame.start(server, BY_DAY));
  const { game } = ledger;
  const [ann] = game.players;
  await server.advance((await game.deadline()) - HOUR - server.clock.now());
  await ledger.rush(await ledger.compose(1));

  const ballast = join(disk, 'ballast');
  expect(() => writeFileSync(ballast, Buffer.alloc(DISK_BYTES))).toThrow('ENOSPC');
  while (ledger.unanswered.length === 0) await ledger.rush(await ledger.compose(3));
  const refusal = { status: 503, message: expect.stringContaining('disk is full, so this was not saved') };
  await expect(game.post(ann, 'Long. '.repeat(3000))).rejects.toMatchObject(refusal);
  // The last few free pages still take the heartbeat, a page a beat.
  for (let beat = 0; beat < 24; beat++) await server.advance(5000);
  await server.advance(2 * DAY);
  expect(server.log.join()).toContain('SQLITE_FULL');

  const expectOnlyTheAcknowledged = async () => {
    const seats = game.players.map((_, seat) => seat).join();
    const last = ledger.acknowledged.map(({ answer }) => answer.post).sort((one, other) => other.number - one.number);
    expect((await game.page(ann, 'thread', { seats })).posts.at(-1)).toEqual(last[0]);
    expect((await game.view(ann)).summary.phase).toBe('Day 1');
  };
  await expectOnlyTheAcknowledged();
  await server.restart();
  await expectOnlyTheAcknowledged();

  rmSync(ballast);
  await ledger.retry();
  expect(ledger.acknowledged).toEqual(ledger.attempts);
  expect(await actsIn(game)).toContain('outage');
  expect((await game.deadline()) - server.clock.now()).toBeGreaterThanOrEqual(HOUR - 2 * MINUTE);
  await game.reachDeadline();
  expect(await ledger.audit()).toBe(1);
});
