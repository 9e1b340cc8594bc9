import { expect, onTestFinished, test } from 'vitest';
import { verifyArchive } from '../../src/index.ts';
import { playStandard } from '../support/finished-games.ts';
import { TestGame } from '../support/game.ts';
import { startTestServer } from '../support/server.ts';

async function started() {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  return server;
}

test('a closed game is played to its end, and its archive verifies', async () => {
  const game = await playStandard(await started());
  const { summary, table } = await game.view();
  expect([summary.stage, summary.winner, table.winners.length]).toEqual(['over', 'town', 5]);
  const archive = await game.host.call('GET /games/:game/archive', game.address);
  expect(verifyArchive(archive)).toMatchObject({
    verified: true,
    remarks: [expect.stringMatching(/closed setup was not changed/)],
  });
});

test('a player of a closed game sees their own role and the dead, and a shot by day can end it', async () => {
  const roles = { 'Town Dayvig': 2, 'Mafia Ninja': 1, 'Town Macho Voyeur': 1, 'Town Miller': 1 };
  const options = { rules: 'standard', players: 5, setup: { roles, closed: true, options: { daytalk: false } } };
  const server = await started();
  const game = await TestGame.start(server, options);
  expect((await game.view()).you.host).toBe('sighted');
  const [[first, second], [ninja], [miller]] = await Promise.all(
    ['Town Day Vigilante', 'Mafia Ninja', 'Town Miller'].map((role) => game.living(role)),
  );
  await expect(game.post(ninja, 'Hello?', { feed: 'room-mafia' })).rejects.toThrow(/read this, but not write/);

  await game.move(first, 'shoot', miller);
  const seen = await game.view(second);
  expect(seen.rulebook.roles.map(({ id }) => id)).toEqual(['Town Day Vigilante', 'Town Miller']);
  expect(JSON.stringify([seen, await second.call('GET /games/:game/rules', game.address)])).not.toMatch(
    /Mafia Ninja|Macho Voyeur/,
  );

  await game.move(second, 'shoot', ninja);
  expect((await game.view(second)).summary).toMatchObject({ stage: 'over', winner: 'town', clock: { deadline: null } });
});
