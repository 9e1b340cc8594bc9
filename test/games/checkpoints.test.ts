import { expect, test } from 'vitest';
import { digestOf } from '../../src/engine/journal.ts';
import { speak } from '../../src/service/games/posts/speech.ts';
import { FOLD_FORMAT, lastCheckpoint } from '../../src/service/games/state/checkpoints.ts';
import { unplayed, withEntry } from '../../src/service/games/state/journal.ts';
import { readGame } from '../../src/service/games/state/loading.ts';
import { changeGame } from '../../src/service/games/writing/change-game.ts';
import { frozen } from '../support/archives.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { serverForEachTest } from './server.ts';

test('a fold survives JSON, and changes only together with FOLD_FORMAT', () => {
  let digest = '';
  for (const { commitment, journal } of [frozen('classic-v1'), frozen('deathmatch-v1')]) {
    let play = unplayed(commitment);
    for (const entry of journal) {
      play = withEntry(play, entry);
      expect(JSON.parse(JSON.stringify(play))).toStrictEqual(play);
      digest = digestOf(digest, play);
    }
  }
  expect([FOLD_FORMAT, digest.slice(0, 16)]).toEqual([2, '07cab2766e818413']);
});

onEachDatabase('A long game', (flavour) => {
  const server = serverForEachTest({ flavour });

  /** Its checkpoint lies a few entries short of the journal's end. */
  async function longGame() {
    const game = await TestGame.start(server(), { setup: { options: { opening: 'day' } } });
    const vote = (turn) => `**Unvote** **Vote: ${game.players[1 + (turn % 3)].account.name}**`;
    await changeGame(server().service, game.id, (change) => {
      const voter = change.info.members.find(({ seat }) => seat === 0);
      for (let turn = 0; turn < 70; turn++) speak(change, voter, { feed: 'thread', text: vote(turn), phase: 1 });
    });
    await game.post(game.players[4], vote(0));
    return readGame(server().service, game.id);
  }

  async function playAfter(damage, id) {
    await server().service.store.write(({ db }) => damage(db).execute());
    await server().restart();
    return (await readGame(server().service, id)).play;
  }

  test('loads without its early entries being read', async () => {
    const { id, play } = await longGame();
    const spoilEarlyEntries = (db) => db.updateTable('journal').set({ entry: '?' }).where('number', '<', 60);
    expect(await playAfter(spoilEarlyEntries, id)).toEqual(play);
  });

  test.each([
    ['of another format', FOLD_FORMAT + 1, { hands: [] }],
    ['that the journal does not bear out', FOLD_FORMAT, { hands: [], head: 'another' }],
  ])('passes over a checkpoint %s', async (_, format, change) => {
    const { id, play } = await longGame();
    const checkpoint = await lastCheckpoint(server().service.store.db, id);
    expect(checkpoint.entries).toBe(play.entries - 1);
    const row = { format, play: JSON.stringify({ ...checkpoint, ...change }) };
    expect(await playAfter((db) => db.updateTable('checkpoints').set(row), id)).toEqual(play);
  });
});
