import { afterAll, beforeAll, expect, it } from 'vitest';
import { verifyArchive } from '../../src/archive/checks/verify.ts';
import { DAY, HOUR, MINUTE } from '../../src/service/context.ts';
import { onEachDatabase } from '../support/database.ts';
import { PLAYERS, TestRelay } from '../support/relay.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

const vote = (name: string) => `[b]Vote: ${name}[/b]`;

onEachDatabase("a relay game's deadlines", (flavour) => {
  let server: TestServer;
  beforeAll(async () => {
    // With this seed and no entropy, Bob is not the Mafia, so the game outlives him.
    server = await startTestServer({ flavour, chance: { seed: () => 'c0de'.repeat(16) } });
  });
  afterAll(() => server.close());

  /** Ann votes for Bob a second before the deadline (#2), and Cal and Flo for Gus as it falls (#3, #4). */
  async function photoFinish(): Promise<TestRelay> {
    const relay = await TestRelay.day(server);
    await server.advance((await relay.game.deadline()) - server.clock.now() - 1000);
    relay.forum.post('Ann', vote('Bob'));
    await server.advance(1000);
    relay.forum.post('Cal', vote('Gus'));
    relay.forum.post('Flo', vote('Gus'));
    await server.advance(2 * DAY);
    return relay;
  }

  it('wait for the thread, and then go by each post’s own time', async () => {
    const relay = await photoFinish();
    expect((await relay.game.view()).summary).toMatchObject({ phase: 'Day 1', clock: { halt: 'relay' } });
    await relay.bring(relay.forum.page());
    expect((await relay.desk()).closing).toMatchObject({
      choices: [{ number: 2 }],
      suggested: 2,
      firstLate: { number: 3 },
    });
    await expect(relay.confirm(4)).rejects.toThrow('#4 was posted after the deadline');
    await relay.confirm(2);
    expect(await relay.dead()).toEqual(['Bob']);
    const deathpost = await relay.postNotices();
    expect(deathpost).toMatch(
      /^\[b\]Final count \(Lynch\)\[\/b\]\n\[b\]Bob \(1\)\[\/b\]: Ann \(\[url=\S+902\]#2\[\/url\]\)/,
    );
    expect(deathpost).toMatch(/is open, and counts from this post on.\[\/b\]\nThe deadline is \w+day.* UTC\./);
    await expect(relay.act({ action: 'confirm', phase: 1, last: 2 })).rejects.toMatchObject({ code: 'too-late' });
  });

  it.each([
    [-7, 'America/Phoenix'],
    [0, 'UTC'],
    [5.75, 'Asia/Kathmandu'],
  ])('leave pages %d hours ahead, with no zone, to the confirmed post', async (hoursAhead, zone) => {
    const relay = await photoFinish();
    await relay.bring(relay.forum.page(1, 4, hoursAhead));
    expect(await relay.votes()).toEqual({});
    // The deathpost may have gone up late, so its time alone does not give the zone away.
    expect((await relay.desk()).closing).toMatchObject({ choices: { length: 4 }, suggested: null });
    await relay.act({ action: 'set-zone', zone });
    expect((await relay.desk()).closing).toMatchObject({ choices: { length: 4 }, suggested: 2 });
    await relay.confirm(2);
    expect(await relay.dead()).toEqual(['Bob']);
  });

  it('leave pasted posts to the confirmed post, and close once a doubt before it is settled', async () => {
    const relay = await photoFinish();
    await relay.bring(`Ann: ${vote('Mar')}\nCal: ${vote('Gus')}\nFlo: ${vote('Gus')}`);
    await expect(relay.confirm(1)).rejects.toThrow('First say which post opened Day 1');
    await relay.act({ action: 'open-at', phase: 1, first: 1 });
    expect((await relay.desk()).closing).toMatchObject({ suggested: null });
    await relay.confirm(1);
    expect((await relay.game.view()).summary.clock.halt).toBe('relay');
    await relay.act({ action: 'interpret', post: 1, said: 'Vote: Mar', seat: 4 });
    expect(await relay.dead()).toEqual(['Marlowe']);
  });

  it('cannot be confirmed while posts are missing around them', async () => {
    const relay = await photoFinish();
    await relay.bring(relay.forum.page(1, 1), relay.forum.page(4, 4));
    expect((await relay.desk()).questions).toMatchObject([{ type: 'gap', from: 2, to: 3 }]);
    await expect(relay.confirm(1)).rejects.toThrow('#2 is missing');
    await relay.bring(relay.forum.page(2, 3));
    await relay.confirm(2);
    expect(await relay.dead()).toEqual(['Bob']);
  });

  it('cannot be confirmed early, or short of a vote that was in time', async () => {
    const relay = await TestRelay.day(server);
    relay.forum.post('Ann', vote('Mar'));
    relay.forum.post('Cal', vote('Gus'));
    await relay.bring(relay.forum.page(1, 3, 2));
    await expect(relay.confirm(3)).rejects.toThrow('not waiting for the thread');
    await relay.game.reachDeadline();
    await expect(relay.confirm(2)).rejects.toThrow('#3 was posted before the deadline');
  });

  it.each([undefined, 3])('keep what was posted between two phases out of both (zone: %s)', async (hoursAhead) => {
    const relay = await TestRelay.start(server, { rules: 'deathmatch' });
    const { forum } = relay;
    const bring = () => relay.bring(forum.page(1, forum.posts.length, hoursAhead));
    await relay.postNotices();
    await relay.game.reachDeadline();
    forum.post('Ann', 'Ann votes for Bob for Team Loser');
    await bring();
    forum.post('Bob', 'Bob votes for Ann for Team Loser');
    await relay.confirm(1);
    await server.advance(5 * MINUTE);
    forum.post('Cal', 'Round 2 is open, and counts from this post on.\nCal votes for Ann for Team Loser');
    await bring();
    expect(await relay.votes()).toEqual({});
    await relay.postNotices();
    forum.post('Flo', 'Flo votes for Gus for Team Loser');
    await bring();
    expect(await relay.dead()).toEqual([]);
    expect(await relay.votes()).toEqual({ Flo: 'Gus' });
    expect((await relay.desk()).flags.map(({ post }) => post.author)).toEqual(['Ann', 'Bob', 'Cal']);
  });

  it('end at the post that made a majority', async () => {
    const relay = await TestRelay.day(server, { setup: { options: { majorityEndsDay: true } } });
    for (const name of ['Ann', 'Cal', 'Flo', 'Gus']) relay.forum.post(name, vote('Bob'));
    relay.forum.post('Ann', '[b]Unvote[/b]');
    await relay.bring(relay.forum.page(4, 6));
    await relay.bring(relay.forum.page(1, 3));
    expect(await relay.desk()).toMatchObject({ countedTo: 5, closing: { choices: [] } });
    await relay.confirm();
    expect(await relay.dead()).toEqual(['Bob']);
  });

  it.each([undefined, -5])(
    'let the later of a PM and a post count, not the later to arrive (zone: %s)',
    async (ahead) => {
      const relay = await TestRelay.day(server);
      const { forum, game } = relay;
      const bring = () => relay.bring(forum.page(1, forum.posts.length, ahead));
      const [cal, flo] = [await relay.claim('Cal'), await relay.claim('Flo')];
      forum.post('Ann', vote('Bob'));
      forum.post('Bob', vote('Gus'));
      await bring();
      await game.reachDeadline();
      await relay.confirm(3);
      await relay.postNotices();

      await server.advance(HOUR);
      forum.post('Cal', '[b]Unvote[/b]');
      await game.pm(flo, 'Vote: Gus');
      await server.advance(HOUR);
      await game.pm(cal, 'Vote: Bob');
      forum.post('Flo', '[b]Unvote[/b]');
      await game.reachDeadline();
      await expect(game.pm(flo, 'Vote: Gus')).rejects.toMatchObject({ code: 'too-late' });
      await bring();
      await relay.confirm(6);
      expect(await relay.dead()).toEqual(['Bob']);
    },
  );

  it('stay where the forum was told when the server has been down', async () => {
    const relay = await TestRelay.day(server);
    const deadline = await relay.game.deadline();
    await server.restart(() => {
      server.clock.time = deadline + HOUR;
    });
    await server.tick();
    expect((await relay.desk()).closing?.deadline).toBe(new Date(deadline).toISOString());
  });

  it('can be put back before they are confirmed, and what was late then counts', async () => {
    const relay = await photoFinish();
    await relay.bring(relay.forum.page());
    await relay.act({ action: 'reopen', phase: 1, minutes: 90 });
    expect(await relay.game.deadline()).toBe(server.clock.now() + 90 * MINUTE);
    expect(await relay.votes()).toEqual({ Ann: 'Bob', Cal: 'Gus', Flo: 'Gus' });
    expect(await relay.postNotices()).toMatch(/reopened Day 1.*The deadline is/s);
    await expect(relay.act({ action: 'reopen', phase: 1, minutes: 90 })).rejects.toMatchObject({ code: 'conflict' });
  });

  it('lead through a review to a win, a recap and an archive that verifies', async () => {
    const relay = await TestRelay.day(server, { sighted: true, hosting: { holdForReview: true } });
    const { game } = relay;
    const mafia = (await game.view()).hands?.find(({ role }) => role === 'mafia')?.seat ?? -1;
    await relay.claim('Ann');
    relay.forum.post('Ann', vote(PLAYERS[mafia] ?? ''));
    await server.advance(HOUR);
    await relay.endPhase();
    await relay.bring(relay.forum.page());
    await relay.confirm(2);
    expect(await game.host.call('GET /games/:game/review', game.address)).toMatchObject({ deaths: [mafia] });
    expect(await relay.postNotices()).not.toContain('Final count');
    await game.desk({ action: 'publish', phase: 1, story: 'Overboard [at last].' });
    const ending = await relay.postNotices();
    expect(ending).toContain('Overboard [\u200Bat last].');
    expect(ending).toContain('The Townsfolk win');
    expect((await server.visitor().call('GET /games/:game/recap', game.address)).at(-1)?.deaths).toEqual([mafia]);
    const archive = await (await server.visitor().send('GET /games/:game/archive', game.address)).text();
    expect(verifyArchive(archive)).toMatchObject({ verified: true });
  });
});
