import { beforeEach, expect, test } from 'vitest';
import { verifyArchive } from '../../src/archive/checks/verify.ts';
import { DAY } from '../../src/service/context.ts';
import { serverForEachTest } from '../games/server.ts';
import { onEachDatabase } from '../support/database.ts';
import { personNamed, TestGame } from '../support/game.ts';
import { PASSWORD, type Person } from '../support/server.ts';
import { finish, logOf, moderate, queueOf, refusal, report } from './moderating.ts';

const BY_DAY = { setup: { options: { opening: 'day' } } };
const NEW_GAME = { body: { setup: { rules: 'classic' }, hosting: { title: 'Mine' } } };

const newsOf = async (person: Person) => (await person.call('GET /notifications')).map(({ text }) => text);

onEachDatabase('Moderation', (flavour) => {
  const limits = { reportsPerAccount: 3, reportsByVisitors: 2 };
  const server = serverForEachTest({ flavour, settings: { limits } });
  let admin: Person;
  let mod: Person;
  const signIn = (name: string) =>
    server()
      .visitor()
      .call('POST /session', { body: { name, password: PASSWORD } });

  beforeEach(async () => {
    admin = await server().registerAdmin('Ada');
    mod = await personNamed(server(), 'Mo');
    await moderate(admin, { action: 'set-moderator', name: 'Mo', moderator: true }, '');
  });

  test('a reported post is queued, removed and logged; its vote stands, and the archive verifies', async () => {
    const game = await TestGame.start(server(), BY_DAY);
    const [ann, bob] = game.players;
    const { post } = await game.post(ann, 'Buy PILLS\n[b]Vote: Bob[/b]');
    const about = { type: 'post', game: game.id, feed: 'thread', post: post.number } as const;
    await report(bob, about, 'Rude');
    await report(bob, about, 'Spam, I mean');
    await expect(report(bob, { ...about, post: 1 })).rejects.toMatchObject(refusal(400, 'not a post by a person'));
    const [queued, ...others] = await queueOf(mod);
    expect(others).toEqual([]);
    expect(queued).toMatchObject({ reporter: 'Bob', note: 'Spam, I mean', text: post.text, account: 'Ann' });
    expect((await newsOf(mod)).filter((text) => text.includes('report waits'))).toHaveLength(1);

    const removal = { action: 'remove-reported-post', report: queued.id } as const;
    await expect(moderate(mod, removal, ' ')).rejects.toMatchObject(refusal(400, 'Give a reason'));
    for (const _retry of [1, 2]) await moderate(mod, removal, 'Spam', 'the same key');
    const { posts } = await game.page(server().visitor());
    expect(posts[post.number - 1]).toMatchObject({ text: '', removed: 'Removed by a moderator: Spam' });
    expect((await game.view()).table.counts[0].votes).toMatchObject([{ voter: 0, choice: 1 }]);
    expect(await queueOf(mod)).toMatchObject([{ text: post.text, post: { removed: true } }]);
    await moderate(mod, { action: 'close-report', report: queued.id }, '');
    await expect(moderate(admin, removal)).rejects.toMatchObject(refusal(404, 'may have closed it'));
    expect(await newsOf(bob)).toContain('A moderator has dealt with your report of a post. Thank you.');
    expect(await logOf(admin)).toEqual([
      `Closed a report of post #${post.number} of "A test".`,
      `Removed post #${post.number} of "A test".`,
      'Mo is now a moderator.',
    ]);

    const [wolf] = await game.living('mafia');
    for (const feed of ['room-mafia', `pm-${game.seatOf(wolf)}`, `host-${game.seatOf(wolf)}`]) {
      const sent = await game.post(wolf, 'Kill: more PILLS', { feed });
      await report(wolf, { ...about, feed, post: sent.post.number });
    }
    for (const { id } of await queueOf(mod)) await moderate(mod, { action: 'remove-reported-post', report: id });
    await moderate(mod, { action: 'unseat', report: (await queueOf(mod))[0].id });
    await expect(game.join(wolf.account.name)).rejects.toMatchObject(refusal(403, 'taken off this game'));
    expect((await game.view(wolf)).you).toMatchObject({ needsReplacement: true, barred: true });
    await finish(game);
    const archive = await ann.call('GET /games/:game/archive', game.address);
    expect(JSON.stringify(archive)).not.toMatch(/PILLS|host-\d/);
    expect(verifyArchive(archive).verified).toBe(true);
  });

  test('anyone can report what they can see, up to a limit', async () => {
    const game = await TestGame.open(server(), { players: 3, hosting: { visibility: 'invite-only' } });
    const about = { type: 'game', game: game.id } as const;
    const visitor = server().visitor();
    await expect(report(visitor, about)).rejects.toMatchObject(refusal(404));
    await expect(moderate(mod, { action: 'hide-game', game: game.id })).rejects.toMatchObject(refusal(404));
    const { invitation } = await game.view();
    for (const note of ['One', 'One', 'Two']) await report(visitor, { ...about, invitation }, note);
    await expect(report(visitor, { type: 'account', name: 'Ann' })).rejects.toMatchObject(refusal(429, 'Sign in'));
    for (const name of ['Bob', 'Cal', 'Hope']) await report(game.players[0], { type: 'account', name });
    await expect(report(game.players[0], about)).rejects.toMatchObject(refusal(429, '3 reports'));
    expect((await mod.call('GET /moderation/reports')).total).toBe(5);
    await moderate(mod, { action: 'hide-game', game: game.id });
    await expect(game.view(mod)).rejects.toMatchObject(refusal(404));
  });

  test('a hidden game is gone for outsiders, and its members play on', async () => {
    const game = await TestGame.start(server(), BY_DAY);
    const visitor = server().visitor();
    const listed = async () => (await visitor.call('GET /games')).watchable.length;
    const stream = await game.listen(visitor);
    await moderate(mod, { action: 'hide-game', game: game.id });
    expect(await stream.next()).toBeNull();
    await game.desk({ action: 'edit', hosting: { title: 'Still spam' } });
    expect(await listed()).toBe(0);
    const query = { invitation: (await game.view()).invitation };
    await expect(visitor.call('GET /games/:game', { ...game.address, query })).rejects.toMatchObject(refusal(404));
    expect((await game.view(game.players[0])).summary.hidden).toBe('Spam');
    await game.post(game.players[0], 'Still here');
    expect(await game.view(mod)).toMatchObject({ hands: null, you: null });
    expect((await mod.call('GET /moderation/measures')).hiddenGames).toEqual([{ id: game.id, title: 'Still spam' }]);
    await moderate(mod, { action: 'show-game', game: game.id }, '');
    expect(await listed()).toBe(1);
  });

  test('a suspended player still votes and gives orders, but says nothing until it ends', async () => {
    const game = await TestGame.start(server());
    const other = await TestGame.open(server(), { players: 0 });
    const [[wolf], [victim]] = [await game.living('mafia'), await game.living('citizen')];
    const { name } = wolf.account;
    await moderate(mod, { action: 'suspend', name, days: 30 });
    expect((await game.move(wolf, 'kill', victim)).receipts).toMatchObject([{ counted: true }]);
    await game.reachDeadline();
    expect((await game.post(wolf, '[b]Vote: no lynch[/b]')).receipts).toMatchObject([{ counted: true }]);
    await game.post(wolf, 'Sorry', { feed: `host-${game.seatOf(wolf)}` });
    for (const refused of [
      () => game.post(wolf, 'You fool. [b]Vote: Eve[/b]'),
      () => game.post(wolf, 'Fools', { feed: 'room-mafia' }),
      () => other.join(name),
      () => wolf.call('POST /games', NEW_GAME),
      () => wolf.call('PUT /account/profile', { body: { pronouns: 'fools' } }),
    ]) {
      await expect(refused()).rejects.toMatchObject(refusal(403, 'suspended'));
    }
    await expect(other.desk({ action: 'add-host', name })).rejects.toMatchObject(refusal(403));
    await game.desk({ action: 'call-off' });
    await server().advance(30 * DAY);
    await other.join(name);
  });

  test('a banned player is signed out, their sign-ups go, and their seats call for replacements', async () => {
    const [running, open] = [await TestGame.start(server()), await TestGame.open(server())];
    const rita = await running.join('Rita');
    const [, bob] = running.players;
    const stream = await running.listen(bob);
    const profile = () => mod.call('GET /profiles/:name', { params: { name: 'Bob' } });
    const before = await profile();
    await moderate(mod, { action: 'ban', name: 'bob' });
    await expect(stream.until(() => false)).rejects.toThrow('ended');
    expect((await bob.call('GET /session')).account).toBeNull();
    await expect(signIn('Bob')).rejects.toMatchObject(refusal(403, 'banned this account. Reason: Spam'));
    expect((await open.view()).members.map(({ name }) => name)).not.toContain('Bob');
    expect((await running.view()).members.filter((member) => member.needsReplacement)).toMatchObject([{ name: 'Bob' }]);
    expect(await newsOf(rita)).toContain("Bob's seat needs a replacement.");
    expect(await profile()).toEqual(before);
    await running.desk({ action: 'replace', seat: 1, name: 'Rita' });
    await expect(open.desk({ action: 'hand-over', name: 'Bob' })).rejects.toMatchObject(refusal(403));
    await moderate(mod, { action: 'reinstate', name: 'Bob' }, '');
    await signIn('Bob');
  });

  test("a banned host's games pass to a co-host, end undealt, or ask for a host", async () => {
    const [shared, undealt, alone] = [
      await TestGame.start(server()),
      await TestGame.open(server()),
      await TestGame.start(server()),
    ];
    const sid = await personNamed(server(), 'Sid');
    await shared.desk({ action: 'add-host', name: 'Sid' });
    const appoint = (name) => moderate(mod, { action: 'appoint-host', game: alone.id, name }, '');
    await expect(appoint('Sid')).rejects.toMatchObject(refusal(409, 'has a main host'));
    await moderate(mod, { action: 'ban', name: 'Hope' });
    await shared.desk({ action: 'add-host', name: 'Ada' }, sid);
    expect((await undealt.view(sid)).summary).toMatchObject({ stage: 'over', hosts: [] });
    expect(await queueOf(mod)).toMatchObject([{ reporter: null, game: { id: alone.id, needsHost: true } }]);
    await expect(appoint('Mo')).rejects.toMatchObject(refusal(403, 'other than yourself'));
    await appoint('Sid');
    expect(await alone.view(sid)).toMatchObject({ you: { host: 'blind' }, hands: null, summary: { stage: 'playing' } });
  });

  test('a new name passes the rules, reaches sign-ups but no dealt seat, and the old one stays taken', async () => {
    const [running, open] = [await TestGame.start(server()), await TestGame.open(server())];
    const rename = (to) => moderate(mod, { action: 'rename', name: 'Ann', to });
    await expect(rename('B0b')).rejects.toMatchObject(refusal(409, 'taken'));
    await expect(rename('Admin')).rejects.toMatchObject(refusal(400));
    await rename('Annie');
    const names = async (game) => (await game.view()).members.map(({ name }) => name);
    expect(await names(open)).toContain('Annie');
    expect(await names(running)).toContain('Ann');
    for (const name of ['Ann', 'Annie']) expect((await signIn(name)).name).toBe('Annie');
    await expect(server().register('ann')).rejects.toMatchObject(refusal(409));
    expect(await newsOf(open.players[0])).toContain('A moderator has changed your name to Annie. Reason: Spam');
  });

  test('hosting can be kept to approved accounts, by every way of becoming a host', async () => {
    const game = await TestGame.start(server());
    await finish(game);
    const [ann, bob] = game.players;
    await moderate(mod, { action: 'limit-hosts', hosts: 'approved' }, '');
    await expect(ann.call('POST /games', NEW_GAME)).rejects.toMatchObject(refusal(403, 'Only approved'));
    await expect(ann.call('POST /games/:game/rematch', game.address)).rejects.toMatchObject(refusal(403, 'approved'));
    await moderate(mod, { action: 'set-hosting', name: 'Ann', hosting: 'approved' }, '');
    const own = new TestGame(server(), (await ann.call('POST /games', NEW_GAME)).id, ann);
    await expect(own.desk({ action: 'add-host', name: 'Bob' })).rejects.toMatchObject(refusal(403, 'may not host'));
    await moderate(mod, { action: 'limit-hosts', hosts: 'anyone' }, '');
    await moderate(mod, { action: 'set-hosting', name: 'Bob', hosting: 'barred' });
    await expect(bob.call('POST /games', NEW_GAME)).rejects.toMatchObject(refusal(403, 'barred'));
    expect((await mod.call('GET /moderation/measures')).accounts.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Mo']);
  });

  test('only the admin acts on moderators, nobody on the admin, and the log is read in pages', async () => {
    await server().register('Max');
    const promotion = { action: 'set-moderator', name: 'Max', moderator: true } as const;
    await expect(moderate(mod, promotion)).rejects.toMatchObject(refusal(403));
    await moderate(admin, promotion);
    for (const name of ['Ada', 'Max'])
      await expect(moderate(mod, { action: 'ban', name })).rejects.toMatchObject(refusal(403));
    await report(admin, { type: 'account', name: 'Mo' });
    const [{ id }] = await queueOf(mod);
    await expect(moderate(mod, { action: 'close-report', report: id })).rejects.toMatchObject(
      refusal(403, 'about you'),
    );
    await moderate(admin, { action: 'suspend', name: 'Mo', days: 1 });
    await expect(queueOf(mod)).rejects.toMatchObject(refusal(403));
    for (let count = 0; count < 49; count++) await moderate(admin, { action: 'clear-profile', name: 'Mo' });
    const { entries, earlier } = await admin.call('GET /moderation/log');
    expect([entries.length, earlier, entries.at(-1).text]).toEqual([50, true, 'Suspended Mo for 1 day.']);
    expect(await admin.call('GET /moderation/log', { query: { before: entries.at(-1).id } })).toMatchObject({
      entries: [
        { text: 'Max is now a moderator.', moderator: 'Ada', reason: 'Spam' },
        { text: 'Mo is now a moderator.' },
      ],
      earlier: false,
    });
  });
});
