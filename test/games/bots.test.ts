import { expect, test } from 'vitest';
import { verifyArchive } from '../../src/index.ts';
import { ENTROPY, TestGame } from '../support/game.ts';
import { randomSetup } from '../support/random-setups.ts';
import { serverForEachTest } from './server.ts';

const server = serverForEachTest({});

async function practise(choice) {
  const guest = server().visitor();
  const { id } = await guest.call('POST /practice', { body: { rules: 'standard', ...choice, entropy: ENTROPY } });
  return new TestGame(server(), id, guest);
}

test.each([1, 2, 3, 4, 5, 6, 'matrix6'])('a game of bots ends and its archive verifies: setup %s', async (seed) => {
  const game = await practise({ setup: typeof seed === 'number' ? randomSetup(seed) : { preset: seed } });
  for (let phase = await game.phase(); phase > 0; phase = await game.phase()) {
    await game.desk({ action: 'end-phase', phase });
  }
  const archive = await game.host.call('GET /games/:game/archive', game.address);
  expect(verifyArchive(archive)).toMatchObject({ verified: true });
  expect(server().log).toEqual([]);
});

test('the first day waits for the person, who may play any role, and the bots agree as it closes', async () => {
  const game = await practise({ role: 'odd night town jailer' });
  const { hand, table } = await game.view();
  expect([hand.role, table.phase.label]).toEqual(['Town Odd-Night Jailkeeper', 'Day 1']);
  await game.desk({ action: 'end-phase', phase: 1 });
  expect((await game.view()).table.seats.flatMap(({ death }) => death?.how ?? [])).toEqual(['voted-out']);
});

test.each([
  [{ setup: { roles: { VT: 40, 'Mafia Goon': 9 } } }, 'up to 30 players'],
  [{ setup: { preset: 'c9' }, role: 'Town Cop' }, 'always deals'],
  [{ setup: { roles: { VT: 4, Hitman: 1 }, ownRoles: [{ name: 'Hitman', side: 'mafia', card: 'x' }] } }, 'need a host'],
])('a practice game refuses %j', (choice, message) => expect(practise(choice)).rejects.toThrow(message));
