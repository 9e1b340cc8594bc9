import { expect, test } from 'vitest';
import { commitmentTo } from '../../src/engine/dice.ts';
import { hashOf, JournalEntry } from '../../src/engine/journal.ts';
import { journalAfter } from '../../src/store/games.ts';
import { emptyTable, foldTable } from '../../src/view/table.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { serverForEachTest } from './server.ts';

onEachDatabase('A whole game', (flavour) => {
  const server = serverForEachTest({ flavour });

  async function expectWholeRecord(game) {
    const visitor = server().visitor();
    const { seed, commitment, table, hands } = await game.view(visitor);
    expect(commitmentTo(seed)).toBe(commitment);
    expect(hands.map(({ role }) => role)).toEqual(table.seats.map(({ role }) => role));
    const notices = await visitor.call('GET /games/:game/notices', game.address);
    expect(notices.reduce(foldTable, emptyTable)).toEqual(table);
    for (const after of [1, 7, notices.length - 1, notices.length]) {
      const rest = await visitor.call('GET /games/:game/notices', { ...game.address, query: { after } });
      expect(rest).toEqual(notices.slice(after));
    }
    let previous = commitment;
    for (const row of await journalAfter(server().service.store.db, game.id, 'number', 0)) {
      const entry = JournalEntry.parse(JSON.parse(row.entry));
      expect(entry.hash).toBe(hashOf(previous, entry));
      previous = entry.hash;
    }
    expect(previous).not.toBe(commitment);
    expect(server().log).toEqual([]);
  }

  test('of Classic runs from the deal to a win, across a restart', async () => {
    const game = await TestGame.start(server());
    const [mafia] = await game.living('mafia');
    const [victim, bystander] = await game.living('citizen');
    const [officer] = await game.living('police-officer');
    expect((await game.view(mafia)).summary).toMatchObject({ phase: 'Night 1', waitsFor: ['Your order'] });
    await game.post(mafia, 'Tonight, the baker.', { feed: 'room-mafia' });
    expect((await game.pm(mafia, `Kill: ${victim.account.name}`)).receipts).toMatchObject([{ counted: true }]);
    await game.pm(officer, mafia.account.name);

    const before = await game.view(officer);
    await server().restart();
    expect(await game.view(officer)).toEqual(before);

    await game.reachDeadline();
    const morning = await game.view(officer);
    expect(morning.table.seats[game.seatOf(victim)].death).toEqual({ how: 'killed', phase: 'Night 1' });
    expect(morning.hand.learned).toMatchObject([{ about: game.seatOf(mafia), is: 'mafia' }]);
    expect(morning).toMatchObject({ seed: null, hands: null, summary: { waitsFor: ['Your Lynch vote'] } });
    await expect(game.post(victim, 'Avenge me')).rejects.toMatchObject({ status: 403 });
    await expect(officer.call('GET /games/:game/recap', game.address)).rejects.toMatchObject({ status: 403 });

    await game.move(officer, 'lynch', mafia);
    await game.move(bystander, 'lynch', mafia);
    await game.reachDeadline();
    expect((await game.view()).summary).toMatchObject({ stage: 'over', winner: 'town', clock: { deadline: null } });
    expect((await game.page(server().visitor(), 'room-mafia')).posts).toMatchObject([{ text: 'Tonight, the baker.' }]);
    expect((await game.post(victim, 'Good game')).post.kind).toBe('post');
    const recap = await server().visitor().call('GET /games/:game/recap', game.address);
    expect(recap.map(({ deaths }) => deaths)).toEqual([[], [game.seatOf(victim)], [game.seatOf(mafia)]]);
    await expectWholeRecord(game);
  });

  test('of Deathmatch runs to a win', async () => {
    const game = await TestGame.start(server(), { rules: 'deathmatch', players: 9 });
    for (const robot of await game.living('robots')) {
      const [first, second] = await game.living('criminals');
      await game.move(first, 'loser', robot);
      await game.move(second, 'loser', robot);
      await game.reachDeadline();
    }
    expect((await game.view()).summary).toMatchObject({ stage: 'over', winner: 'criminals' });
    await expectWholeRecord(game);
  });

  test('can be followed by a rematch, to which its members need no link', async () => {
    const game = await TestGame.start(server(), { hosting: { visibility: 'invite-only' } });
    const [ann, bob] = game.players;
    await expect(ann.call('POST /games/:game/rematch', game.address)).rejects.toMatchObject({ status: 409 });
    await game.desk({ action: 'call-off' });
    const { id } = await ann.call('POST /games/:game/rematch', game.address);
    expect(await bob.call('POST /games/:game/rematch', game.address)).toEqual({ id });
    const rematch = new TestGame(server(), id, ann);
    expect((await rematch.view(bob)).summary).toMatchObject({ stage: 'sign-ups', hosts: ['Ann'] });
    expect(await bob.call('GET /notifications')).toContainEqual(expect.objectContaining({ path: `/games/${id}` }));
    await expect(rematch.view(server().visitor())).rejects.toMatchObject({ status: 404 });
  });
});
