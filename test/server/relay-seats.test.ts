import { afterAll, beforeAll, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/service/context.ts';
import { onEachDatabase } from '../support/database.ts';
import { ENTROPY, personNamed } from '../support/game.ts';
import { PLAYERS, TestRelay } from '../support/relay.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

onEachDatabase("a relay game's players", (flavour) => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ flavour });
  });
  afterAll(() => server.close());

  const claim = (token: string, by = server.visitor()) =>
    by.call('POST /seats/:token', { params: { token }, body: { entropy: ENTROPY } });

  it('come from a list as it was typed, and can be changed until the deal', async () => {
    const list = 'Host: Mittens\n\nPlayers:\n1. Ann (aka Annie)\n2. Bob\n\n3. Cal replacing Dee\n4. Oops\n5. Flo';
    const relay = await TestRelay.create(server, {}, list);
    expect((await server.visitor().call('GET /games')).open).toEqual([]);
    await relay.game.desk({ action: 'remove-sign-up', name: 'Oops' });
    await expect(relay.game.desk({ action: 'deal' })).rejects.toMatchObject({ code: 'invalid' });
    await relay.act({ action: 'add-players', players: 'Gus, Ann' });
    await relay.claim('Gus');
    await relay.game.desk({ action: 'deal' });
    const { table, summary } = await relay.game.view();
    expect(table.seats.map(({ name, aliases }) => [name, ...aliases])).toEqual([
      ['Ann', 'Annie'],
      ['Bob'],
      ['Cal', 'Dee'],
      ['Flo'],
      ['Gus'],
    ]);
    expect(table.entropy).toEqual([ENTROPY]);
    expect(summary).toMatchObject({ kind: 'relay', waitsFor: ['Your word to begin'] });
    await expect(relay.act({ action: 'add-players', players: 'Hal' })).rejects.toMatchObject({ code: 'conflict' });
  });

  it('are refused when they do not fit the setup, as is a rule that a relay cannot keep', async () => {
    const roles = { citizen: 4, mafia: 1 };
    await expect(TestRelay.create(server, { setup: { roles } })).rejects.toThrow('5 roles, but there are 7 players');
    const decisive = { setup: { options: { votesByPm: 'decisive' } } };
    await expect(TestRelay.create(server, decisive)).rejects.toThrow('a vote by PM cannot end the vote');
    await expect(TestRelay.create(server, { sighted: true }, 'Hope, Ann')).rejects.toThrow('cannot play');
  });

  it('claim a link once, by a POST, and on the public record', async () => {
    const relay = await TestRelay.start(server);
    const token = await relay.token('Ann');
    const preview = await server.visitor().call('GET /seats/:token', { params: { token } });
    expect(preview).toEqual({ game: relay.game.id, title: 'At sea', name: 'Ann', claims: 0, yours: false });
    expect(await relay.token('Ann')).toBe(token);

    const rivals = [server.visitor(), server.visitor()];
    const outcomes = await Promise.allSettled(rivals.map((rival) => claim(token, rival)));
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    const hands = await Promise.all(rivals.map(async (rival) => (await relay.game.view(rival)).hand?.seat));
    expect(hands.sort()).toEqual([0, undefined]);
    const ann = rivals[outcomes.findIndex(({ status }) => status === 'fulfilled')];
    expect(await claim(token, ann)).toMatchObject({ claims: 1, yours: true });
    expect((await relay.desk()).links[0]).toEqual({ name: 'Ann', url: null });
    expect((await relay.record()).filter((line) => line.includes('link'))).toEqual(["Ann's link was claimed."]);
    await expect(claim(await relay.token('Bob'), ann)).rejects.toThrow("You have held Ann's seat");
    await expect(claim(token.slice(0, -1))).rejects.toMatchObject({ status: 404 });
  });

  it('are shut out by a revocation, and a second claim cannot be hidden', async () => {
    const relay = await TestRelay.start(server);
    const old = await relay.token('Ann');
    const peeker = await relay.claim('Ann');
    const { role } = (await relay.game.view(peeker)).hand ?? {};
    await relay.act({ action: 'revoke-link', name: 'Ann' });
    expect(await relay.game.view(peeker)).toMatchObject({ hand: null, you: null });
    await expect(relay.game.page(peeker, 'pm-0')).rejects.toMatchObject({ status: 404 });
    await expect(claim(old, peeker)).rejects.toMatchObject({ status: 404 });
    await expect(relay.claim('Bob', peeker)).rejects.toMatchObject({ status: 403 });

    const params = { token: await relay.token('Ann') };
    expect(await server.visitor().call('GET /seats/:token', { params })).toMatchObject({ claims: 1 });
    expect((await relay.game.view(await relay.claim('Ann'))).hand?.role).toBe(role);
    expect((await relay.record()).slice(-2)).toEqual([
      "The host revoked Ann's link, which had been claimed, and has a new one.",
      "Ann's link was claimed. This seat has now been claimed 2 times.",
    ]);
    expect(await relay.postNotices()).toContain("The host revoked Ann's link");
  });

  it('may include a blind host, and never a sighted one', async () => {
    const named = await TestRelay.start(server, {}, ['Hope', ...PLAYERS].join());
    expect(await named.game.view()).toMatchObject({ hand: { seat: 0 }, hands: null, you: { host: 'blind' } });

    const relay = await TestRelay.start(server);
    await relay.claim('Cal', relay.game.host);
    expect(await relay.record()).toContain("Cal's link was claimed by Hope, a host.");
    await relay.game.desk({ action: 'replace', seat: 2, name: 'Hal' });
    expect(await relay.game.view()).toMatchObject({ hand: null, you: { name: 'Hope', host: 'blind' } });
    await expect(relay.claim('Ann', relay.game.host)).rejects.toMatchObject({ status: 403 });

    const sighted = await TestRelay.start(server, { sighted: true });
    await expect(sighted.claim('Ann', sighted.game.host)).rejects.toThrow('You have had sight');
  });

  it('are replaced by name, and only the newcomer then votes for the seat', async () => {
    const relay = await TestRelay.day(server);
    const bob = await relay.claim('Bob');
    const { role } = (await relay.game.view(bob)).hand ?? {};
    relay.forum.post('Bob', '[b]Vote: Ann[/b]');
    await server.advance(MINUTE);
    await relay.game.desk({ action: 'replace', seat: 1, name: 'Hal' });
    await server.advance(MINUTE);
    relay.forum.post('Bob', '[b]Unvote[/b]');
    relay.forum.post('Cal', '[b]Vote: Bob[/b]');
    await relay.bring(relay.forum.page());
    expect(await relay.votes()).toEqual({ Hal: 'Ann', Cal: 'Hal' });
    expect((await relay.game.view(bob)).hand).toBeNull();
    expect((await relay.game.view(await relay.claim('Hal'))).hand).toMatchObject({ seat: 1, role });
    await expect(relay.game.desk({ action: 'replace', seat: 0, name: 'bob' })).rejects.toThrow('has held a seat');
  });

  it('are never prodded, cannot post in the thread here, and alone hold its seats and its desk', async () => {
    const relay = await TestRelay.day(server, { hosting: { prodAfterHours: 1 } });
    const ann = await relay.claim('Ann');
    await server.advance(2 * DAY);
    expect((await relay.record()).join()).not.toContain('prod');
    await expect(relay.game.post(ann, '[b]Vote: Bob[/b]')).rejects.toThrow('on its forum');
    await expect(relay.game.join('Ivy')).rejects.toThrow('played on a forum');
    for (const stranger of [ann, await personNamed(server, 'Ivy')]) {
      await expect(relay.desk(stranger)).rejects.toMatchObject({ status: 403 });
      await expect(relay.act({ action: 'revoke-link', name: 'Bob' }, stranger)).rejects.toMatchObject({ status: 403 });
      const posts = { ...relay.game.address, body: { sources: [{ text: 'Bob: [b]Vote: Ann[/b]' }] } };
      await expect(stranger.call('POST /games/:game/relay/posts', posts)).rejects.toMatchObject({ status: 403 });
    }
  });

  it('have their PMs carried only by a sighted host', async () => {
    const blind = await TestRelay.start(server);
    const pm = { action: 'enter-pm', phase: 1, seat: 0, text: 'Kill: Bob' } as const;
    await expect(blind.act(pm)).rejects.toMatchObject({ status: 403 });
    await expect(blind.game.host.call('GET /games/:game/relay/letters', blind.game.address)).rejects.toThrow('sighted');

    const relay = await TestRelay.start(server, { sighted: true });
    const { hands } = await relay.game.view();
    const seatOf = (role: string) => hands?.find((hand) => hand.role === role)?.seat ?? -1;
    const [police, mafia] = [seatOf('police-officer'), seatOf('mafia')];
    const investigate = (target: number, sent?: number) =>
      relay.act({
        ...pm,
        seat: police,
        text: `Investigate: ${PLAYERS[target]}`,
        sent: sent ? new Date(sent).toISOString() : undefined,
      });
    const deadline = await relay.game.deadline();
    await relay.game.reachDeadline();
    await investigate(mafia, deadline - 1000);
    await investigate(seatOf('citizen'), deadline - 2000);
    await expect(investigate(seatOf('citizen'), deadline)).rejects.toMatchObject({ code: 'too-late' });
    await expect(relay.act({ ...pm, text: 'Good evening!' })).rejects.toThrow('No vote or order');
    await relay.confirm();

    const query = { format: 'markdown' } as const;
    const letters = await relay.game.host.call('GET /games/:game/relay/letters', { ...relay.game.address, query });
    const [card, taken, ignored, result] = letters.filter(({ seat }) => seat === police).map(({ text }) => text);
    expect(card).toContain('**Your role: Police Officer**');
    expect(taken).toContain(PLAYERS[mafia]);
    expect(ignored).toContain('A later order of yours already stands');
    expect(result).toContain(PLAYERS[mafia]);
  });
});
