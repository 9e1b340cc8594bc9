import { expect, onTestFinished, test } from 'vitest';
import { verifyArchive } from '../../src/index.ts';
import { NAMES, TestGame } from '../support/game.ts';
import { startTestServer } from '../support/server.ts';

test('seats can be shuffled, and go by names of their own through a replacement and into the archive', async () => {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const seatNames = ['Red', 'Blue', 'Green', 'Amber', 'Violet', 'Teal', 'Grey'];
  const game = await TestGame.open(server, {
    setup: { options: { opening: 'day' } },
    hosting: { shuffleSeats: true, seatNames: seatNames.slice(1) },
  });
  await expect(game.desk({ action: 'deal' })).rejects.toThrow(/7 players need as many different names/);
  await game.desk({ action: 'edit', hosting: { seatNames } });
  await game.desk({ action: 'deal' });
  for (const player of game.players) await player.call('POST /games/:game/confirmation', game.address);

  const { table, members } = await game.view();
  const seats = NAMES.slice(0, 7).map((name) => members.find((member) => member.name === name).seat);
  expect(table.seats.map(({ name }) => name)).toEqual(seatNames);
  expect(seats.toSorted()).toEqual([...seatNames.keys()]);
  expect(seats).not.toEqual([...seatNames.keys()]);

  const [seat] = seats;
  expect((await game.post(game.players[0], '[b]Vote: Teal[/b]')).post.author).toBe(seatNames[seat]);
  const heir = await game.join('Kit');
  await game.desk({ action: 'warn', seat, reason: 'Manners' });
  await game.desk({ action: 'replace', seat, name: 'Kit', reason: '' });
  expect((await game.post(heir, 'Hello')).post.author).toBe(seatNames[seat]);
  await game.desk({ action: 'call-off', reason: 'Rain' });
  expect(JSON.stringify((await game.page(heir)).posts)).not.toMatch(/\b(?:Ann|Kit)\b/);
  expect(verifyArchive(await heir.call('GET /games/:game/archive', game.address)).verified).toBe(true);
});
