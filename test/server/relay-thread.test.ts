import { afterAll, beforeAll, expect, it } from 'vitest';
import { verifyArchive } from '../../src/archive/checks/verify.ts';
import { onEachDatabase } from '../support/database.ts';
import { PLAYERS, TestRelay, THREAD_URL } from '../support/relay.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

const vote = (name: string) => `[b]Vote: ${name}[/b]`;
const revote = (name: string) => `[b]Unvote[/b]\n${vote(name)}`;

onEachDatabase("a relay game's copy of its thread", (flavour) => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ flavour, chance: { seed: () => '5eed'.repeat(16) } });
  });
  afterAll(() => server.close());

  it('is counted in the forum’s order, whatever order its pages come in', async () => {
    const orders = ['012', '021', '102', '120', '201', '210'];
    for (const order of orders) {
      const relay = await TestRelay.day(server);
      const { forum } = relay;
      forum.post('Ann', vote('Bob'));
      forum.post('Bob', vote('Ann'));
      forum.post('Ann', '[b]Unvote[/b]');
      forum.post('Cal', 'Hmm.');
      forum.post('Ann', vote('Cal'));
      forum.post('Bob', vote('Gus'));
      const pages = [forum.page(1, 3), forum.page(3, 5), forum.page(6, 7)];
      for (const page of order) await relay.bring(pages[Number(page)] ?? '');
      expect(await relay.bring(forum.page())).toMatchObject([{ added: 0, known: 7, edited: 0 }]);
      expect(await relay.votes(), order).toEqual({ Ann: 'Cal', Bob: 'Ann' });
      const { flags, questions, countedTo } = await relay.desk();
      expect({ questions, countedTo }).toEqual({ questions: [], countedTo: 7 });
      expect(flags).toMatchObject([{ post: { number: 7 }, text: expect.stringContaining('needs an Unvote') }]);
    }
  });

  it.each(['standard', 'classic'])('flags an order posted in a %s thread, alike for every role', async (rules) => {
    const relay = await TestRelay.day(server, { rules });
    for (const name of PLAYERS) relay.forum.post(name, '[b]Kill: Gus[/b]');
    relay.forum.post('Bob', 'I would kill for a coffee.');
    relay.forum.post('Ann', `[b]Investigate: Cal[/b]\n${vote('Bob')}`);
    await relay.bring(relay.forum.page());
    const why = "The thread takes no such vote or order in Day 1. Secret orders go by a player's link or by PM.";
    expect((await relay.desk()).flags.map(({ post, text }) => [post.author, text])).toEqual([
      ...PLAYERS.map((name) => [name, `“Kill: Gus” did not count. ${why}`]),
      ['Ann', `“Investigate: Cal” did not count. ${why}`],
    ]);
    expect(await relay.votes()).toEqual({ Ann: 'Bob' });
  });

  it('flags a flood of votes in one post, which would spoil the archive, and counts on', async () => {
    const relay = await TestRelay.day(server);
    relay.forum.post('Ann', `${revote('Bob')}\n`.repeat(600) + vote('Zebedee'));
    relay.forum.post('Cal', vote('Gus'));
    await relay.bring(relay.forum.page());
    expect(await relay.votes()).toEqual({ Cal: 'Gus' });
    expect((await relay.desk()).flags).toMatchObject([
      { post: { author: 'Ann' }, text: expect.stringContaining('over 50') },
    ]);
    await relay.game.desk({ action: 'call-off' });
    expect(verifyArchive(await relay.game.host.call('GET /games/:game/archive', relay.game.address)).verified).toBe(
      true,
    );
  });

  it('waits at a gap until it is filled or skipped, and flags a vote that turns up later', async () => {
    const relay = await TestRelay.day(server);
    for (const name of ['Ann', 'Bob', 'Cal']) relay.forum.post(name, vote('Gus'));
    await relay.bring(relay.forum.page(1, 2), relay.forum.page(4, 4));
    expect((await relay.desk()).questions).toMatchObject([{ type: 'gap', from: 3, to: 3 }]);
    expect(await relay.votes()).toEqual({ Ann: 'Gus' });
    await relay.act({ action: 'skip-gap', before: 4 });
    await relay.bring(relay.forum.page());
    expect(await relay.votes()).toEqual({ Ann: 'Gus', Cal: 'Gus' });
    expect((await relay.desk()).flags).toMatchObject([
      { post: { author: 'Bob' }, text: expect.stringMatching(/passed/) },
    ]);
    expect(await relay.record()).toContain('The host counts on without post #3.');
  });

  it('flags an edit without recounting it, and outlasts a deletion', async () => {
    const relay = await TestRelay.day(server);
    const { forum } = relay;
    forum.post('Cal', 'Spam.');
    forum.post('Ann', vote('Bob'));
    await relay.bring(forum.page());
    Object.assign(forum.posts[2] ?? {}, { html: '<b>Unvote</b> <b>Vote: Cal</b>' });
    forum.posts.splice(1, 1);
    forum.post('Ann', 'Still Bob.');
    forum.post('Gus', vote('Flo'));
    expect(await relay.bring(forum.page())).toMatchObject([{ added: 2, known: 2, edited: 1 }]);
    expect(await relay.votes()).toEqual({ Ann: 'Bob', Gus: 'Flo' });
    expect((await relay.desk()).flags).toMatchObject([{ post: { number: 3 }, text: expect.stringMatching(/^Edited/) }]);
    const params = { game: relay.game.id, number: '3' };
    expect(await server.visitor().call('GET /games/:game/relay/posts/:number', { params })).toMatchObject({
      words: 'Vote: Bob',
      url: `${THREAD_URL}post-903`,
    });
    const talk = await server
      .visitor()
      .send('GET /games/:game/relay/posts/:number', { params: { ...params, number: '2' } });
    expect(talk.status).toBe(404);
  });

  it('takes pasted lines once, even when their page follows', async () => {
    const relay = await TestRelay.day(server);
    await relay.bring(relay.forum.page());
    const posts = [
      ['Ann', vote('Bob')],
      ['Ann', '[b]Unvote[/b]'],
      ['Cal', vote('Ann')],
    ] as const;
    const lines = posts.map((post) => post.join(': '));
    await relay.bring(lines.slice(0, 2).join('\n'));
    expect(await relay.bring(lines.slice(1).join('\n'))).toMatchObject([{ added: 1, known: 1 }]);
    expect(await relay.bring(lines.join('\n'), lines[0] ?? '')).toMatchObject([{ added: 0 }, { added: 0, known: 1 }]);
    for (const [author, text] of posts) relay.forum.post(author, text);
    expect(await relay.bring(relay.forum.page())).toMatchObject([{ added: 0, known: 4, edited: 0 }]);
    expect(await relay.votes()).toEqual({ Cal: 'Ann' });
    await relay.bring({ text: lines[0] ?? '', fresh: true });
    expect(await relay.votes()).toEqual({ Cal: 'Ann', Ann: 'Bob' });
  });

  it('asks about unclear names and unknown authors, and counts the answers in their places', async () => {
    const relay = await TestRelay.day(server);
    const { forum } = relay;
    forum.post('Ann', vote('Mar'));
    forum.post('Ann', revote('Bob'));
    forum.post('Bob', vote('Mar'));
    forum.post('Gustav_77', vote('Ann'));
    forum.post('Lurker', vote('Ann'));
    forum.post('Passer-by', 'Good luck, all.');
    await relay.bring(forum.page());
    expect((await relay.desk()).questions).toMatchObject([
      { type: 'name', post: { number: 2 }, candidates: [3, 4] },
      { type: 'name', post: { number: 4 } },
      { type: 'author', post: { author: 'Gustav_77' } },
      { type: 'author', post: { author: 'Lurker' } },
    ]);
    await relay.act({ action: 'identify', author: 'Lurker', seat: null });
    await relay.act({ action: 'identify', author: 'Gustav_77', seat: 6 });
    await relay.act({ action: 'interpret', post: 4, said: 'Vote: Mar', seat: 3 });
    expect(await relay.votes()).toEqual({});
    await relay.act({ action: 'interpret', post: 2, said: 'Vote: Mar', seat: 4 });
    expect(await relay.votes()).toEqual({ Ann: 'Bob', Bob: 'Marigold', Gus: 'Ann' });
    expect((await relay.game.view()).members.find(({ name }) => name === 'Ann')?.posts).toBe(2);
  });

  it('refuses a bad source by itself, reads a page’s charset, and can discard the wrong thread', async () => {
    const relay = await TestRelay.day(server, {}, [...PLAYERS, 'Zoë'].join());
    relay.forum.post('Zoë', vote('Ann'));
    const page = relay.forum.page().replace('<head>', '<head><meta charset="iso-8859-1">');
    const intakes = await relay.bring(THREAD_URL, '<html></html>', {
      base64: Buffer.from(page, 'latin1').toString('base64'),
    });
    expect(intakes).toMatchObject([
      { refusal: expect.stringContaining('never opens another site') },
      { refusal: expect.stringContaining('shows no posts') },
      { added: 2, refusal: null },
    ]);
    await relay.bring(JSON.stringify([{ number: 400, author: 'Ann', text: `${vote('Cal')}\0` }]));
    await relay.act({ action: 'discard-unread' });
    expect(await relay.desk()).toMatchObject({ posts: 2, questions: [] });
    expect(await relay.votes()).toEqual({ Zoë: 'Ann' });
  });

  it('tells a blind host the same of a bluff as of a real order', async () => {
    const seen = [];
    for (const shift of [0, 1]) {
      const relay = await TestRelay.create(server, { rules: 'deathmatch' });
      // A second deal gives the same names other roles.
      await relay.game.desk({ action: 'deal' });
      if (shift) await relay.game.desk({ action: 'redeal' });
      await relay.game.desk({ action: 'begin' });
      const roles = [];
      for (const name of PLAYERS) roles.push((await relay.game.view(await relay.claim(name))).hand?.role);
      relay.forum.post('Mittens', 'Round 1 is open, and counts from this post on.');
      const before = (await relay.game.view()).table.cursor;
      for (const name of PLAYERS) relay.forum.post(name, `${name} protects Flo. Deathbot has locked onto ${name}.`);
      for (const name of PLAYERS) relay.forum.post(name, `${name} watches Mar`);
      const intakes = await relay.bring(relay.forum.page());
      const notices = await relay.game.host.call('GET /games/:game/notices', {
        ...relay.game.address,
        query: { after: before },
      });
      const { count } = await relay.notices();
      seen.push({ roles, shown: { intakes, desk: await relay.desk(), notices, count } });
    }
    expect(seen[0]?.roles).not.toEqual(seen[1]?.roles);
    expect(seen[0]?.shown.notices).toHaveLength(14);
    expect(seen[0]?.shown.desk.questions).toHaveLength(7);
    expect(seen[0]?.shown).toEqual(seen[1]?.shown);
  });

  it('comes in and goes out by API token, and names stay names', async () => {
    const relay = await TestRelay.day(server, {}, [...PLAYERS, 'x_[img]_@all'].join('\n'));
    const { token } = await relay.game.host.call('POST /account/tokens', { body: { label: 'A bot' } });
    const bot = { ...relay.game.address, headers: { authorization: `Bearer ${token}` } };
    const { notices } = await server
      .visitor()
      .call('GET /games/:game/relay/notices', { ...bot, query: { format: 'markdown' } });
    expect(notices[0]?.text).toContain((await relay.game.view()).commitment);
    const posts = [
      { number: 40, author: 'Bot', text: notices.map(({ text }) => text).join('\n\n') },
      { number: 41, author: 'x_[img]_@all', text: '**Vote: Ann**', url: `${THREAD_URL}41` },
    ];
    const body = { sources: [{ text: JSON.stringify({ posts }) }] };
    await server.visitor().call('POST /games/:game/relay/posts', { ...bot, body });
    expect((await relay.notices('bbcode')).count).toContain(
      `[b]Ann (1)[/b]: x_[\u200Bimg]_@\u200Ball ([url=${THREAD_URL}41]#41[/url])`,
    );
    expect((await relay.notices('markdown')).count).toContain('**Ann (1)**: x\\_\\[\u200Bimg\\]\\_@\u200Ball');
    expect((await relay.notices('markdown', notices.at(-1)?.cursor)).notices).toEqual([]);
  });
});
