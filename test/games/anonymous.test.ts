import { expect, test } from 'vitest';
import { archiveSummary } from '../../src/archive/summary.ts';
import { verifyArchive } from '../../src/index.ts';
import { STOCK_ALIASES } from '../../src/protocol/aliases.ts';
import { acceptableName } from '../../src/service/names.ts';
import { seenFor } from '../../src/view/desk.ts';
import { NAMES, TestGame } from '../support/game.ts';
import { serverForEachTest } from './server.ts';

const server = serverForEachTest({});
const seatsIn = async (game: TestGame) => (await game.view()).table.seats.map(({ name }) => name);

test('our aliases are enough for any game, and none begins another', () => {
  expect(new Set(STOCK_ALIASES.map(acceptableName)).size).toBeGreaterThan(100);
  expect(
    STOCK_ALIASES.filter((name) => STOCK_ALIASES.some((other) => other !== name && other.startsWith(name))),
  ).toEqual([]);
});

test.each([
  [{ seatNames: ['Red'] }, 'only for an anonymous game'],
  [{ anonymous: true, seatNames: ['Red Fox', 'red-fox'] }, '"red-fox" is on the list twice'],
  [{ anonymous: true, seatNames: ['Nobody'] }, 'a meaning of its own'],
  [{ description: 'x'.repeat(40_001) }, '40,?000'],
])('a game is refused its settings: %#', async (hosting, message) => {
  await expect(TestGame.open(server(), { players: 0, hosting })).rejects.toThrow(new RegExp(message));
});

test("aliases come from the host's list and then ours, last through a redeal, and are lifted at the end", async () => {
  const description = 'Ж'.repeat(40_000);
  const hosting = { anonymous: true, seatNames: ['Red', 'Hope', 'auk', 'Blue'], description };
  const game = await TestGame.open(server(), { hosting, sighted: true });
  await expect(game.desk({ action: 'edit', hosting: { anonymous: false } })).rejects.toThrow('signed up unnamed');
  await game.desk({ action: 'deal' });
  expect(await seatsIn(game)).toEqual(['Red', 'auk', 'Blue', 'Badger', 'Cobra', 'Dingo', 'Egret']);
  await expect(game.desk({ action: 'edit', hosting: { anonymous: false } })).rejects.toThrow('too late');
  const seated = (await game.seated()).map(({ account }) => account.name);
  expect(seated).not.toEqual(NAMES.slice(0, 7));
  expect((await game.view()).members.flatMap(({ playedBy }) => playedBy ?? [])).toEqual(seated);

  await game.desk({ action: 'remove-sign-up', name: 'Red' });
  const kit = await game.join('Kit');
  await game.desk({ action: 'redeal' });
  expect(await seatsIn(game)).toEqual(['auk', 'Blue', 'Badger', 'Cobra', 'Dingo', 'Egret', 'Ferret']);
  await game.desk({ action: 'begin' });
  const modkill = { action: 'modkill', seat: 0, reason: '' } as const;
  const body = { key: 'a stale modkill', do: modkill, seen: seenFor(await game.view(), modkill) };
  await game.desk({ action: 'replace', seat: 0, name: (await game.join('Lou', 'spectator')).account.name });
  await expect(game.host.call('POST /games/:game/desk', { ...game.address, body })).rejects.toThrow(
    'A new player has taken that seat',
  );
  await game.desk({ action: 'call-off' });

  expect((await game.view(server().visitor())).members).toContainEqual(
    expect.objectContaining({ name: 'Ferret', playedBy: ['Kit'] }),
  );
  const archive = await kit.call('GET /games/:game/archive', game.address);
  expect(archive.feeds[0].posts.at(-1).notice.text).toMatch(
    new RegExp(`auk was ${seated[1]}, then Lou\\. Blue was ${seated[2]}\\..* Ferret was Kit\\.$`),
  );
  expect(archive.description).toBe(description);
  expect(verifyArchive(archive).verified).toBe(true);
  expect(archiveSummary(archive).entropy.map(({ player }) => player)).toEqual(Array(7).fill(null));
});
