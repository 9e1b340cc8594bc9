import { afterAll, beforeAll, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/service/context.ts';
import { PLAYERS, TestRelay } from '../support/relay.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

const vote = (name: string) => `[b]Vote: ${name}[/b]`;

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

/** The forum's posts from #2 on: with exact times, with times but no zone, or as pasted lines. */
const SOURCES = {
  exact: ({ forum }: TestRelay) => forum.page(),
  zoneless: ({ forum }: TestRelay) => forum.page(1, forum.posts.length, -5),
  pasted: ({ forum }: TestRelay) =>
    forum.posts
      .slice(1)
      .map(({ author, html }) => `${author}: ${html.replace(/<(\/?)b>/g, '[$1b]').replaceAll('<br>', ' ')}`)
      .join('\n'),
};
const KINDS = ['exact', 'zoneless', 'pasted'] as const;

/** One post an hour before an act of the host, and one an hour after it, brought in together. */
async function around(kind: keyof typeof SOURCES, author: string, act: (relay: TestRelay) => Promise<unknown>) {
  const relay = await TestRelay.day(server);
  await relay.bring(relay.forum.page(1, 1, kind === 'zoneless' ? -5 : undefined));
  await server.advance(HOUR);
  relay.forum.post(author, vote('Bob'));
  await server.advance(HOUR);
  await act(relay);
  await server.advance(HOUR);
  relay.forum.post(author, `[b]Unvote[/b]\n${vote('Cal')}`);
  await server.advance(HOUR);
  await relay.bring(SOURCES[kind](relay));
  if (kind === 'pasted') {
    expect((await relay.desk()).questions).toMatchObject([{ type: 'timing' }, { type: 'timing' }]);
    await relay.act({ action: 'settle-timing', post: 2, made: 'before' });
    await relay.act({ action: 'settle-timing', post: 3, made: 'after' });
  }
  return relay;
}

it.each(KINDS)('counts a replaced player’s posts only from before the replacement (%s)', async (kind) => {
  const relay = await around(kind, 'Flossie', async ({ game }) => {
    await game.desk({ action: 'nickname', seat: 5, nickname: 'Flossie' });
    await game.desk({ action: 'replace', seat: 5, name: 'Wren' });
  });
  await relay.bring(`Flo: [b]Unvote[/b]`);
  expect(await relay.votes()).toEqual({ Wren: 'Bob' });
  const text = 'Posted after Flo was replaced, so it does not count.';
  expect(await relay.desk()).toMatchObject({ questions: [], flags: [{ post: { number: 3 }, text }, { text }] });
  await relay.bring(`Wren: [b]Unvote[/b] ${vote('Gus')}`);
  expect(await relay.votes()).toEqual({ Wren: 'Gus' });
});

it.each(KINDS)('lets only a later post change a vote that was entered by hand (%s)', async (kind) => {
  const relay = await around(kind, 'Ann', ({ game }) =>
    game.desk({ action: 'enter', phase: 1, seat: 0, act: 'lynch', choice: 6 }),
  );
  expect(await relay.votes()).toEqual({ Ann: 'Cal' });
  expect((await relay.desk()).flags).toMatchObject([
    { post: { number: 2 }, text: expect.stringContaining("before the host set Ann's vote by hand") },
  ]);
});

it('suggests no last post while a late deathpost leaves the pages’ zone open', async () => {
  const relay = await TestRelay.start(server, { setup: { options: { opening: 'day' } } });
  const deadline = await relay.game.deadline();
  await server.advance(3 * HOUR);
  await relay.postNotices();
  await server.advance(deadline - server.clock.now() - HOUR);
  relay.forum.post('Ann', vote('Bob'));
  await server.advance(3.5 * HOUR);
  relay.forum.post('Cal', vote('Gus'));
  await server.advance(DAY);
  await relay.bring(relay.forum.page(1, 3, 9));
  const onClock = (hours: number) => new Date(deadline + hours * HOUR).toISOString().slice(0, 16).replace('T', ' ');
  expect((await relay.desk()).closing).toMatchObject({ suggested: null, deadlineShown: { latest: onClock(12) } });
  await relay.act({ action: 'set-zone', zone: 'Pacific/Kiritimati' });
  expect(await relay.desk()).toMatchObject({
    closing: { suggested: null },
    warnings: [expect.stringContaining('cannot be')],
  });
  await relay.act({ action: 'set-zone', zone: 'Asia/Tokyo' });
  expect((await relay.desk()).closing).toMatchObject({
    suggested: 2,
    deadlineShown: { earliest: onClock(9), latest: onClock(9) },
  });
  await expect(relay.act({ action: 'set-zone', zone: 'Mars/Olympus' })).rejects.toMatchObject({ code: 'invalid' });
});

it('warns at the close until the thread’s end has been seen since the deadline', async () => {
  const relay = await TestRelay.day(server);
  const missing = async () => (await relay.desk()).closing?.missing;
  relay.forum.post('Ann', vote('Bob'));
  await server.advance((await relay.game.deadline()) - server.clock.now() - 90 * MINUTE);
  await relay.bring(relay.forum.page());
  await relay.game.reachDeadline();
  expect(await missing()).toMatch(/last brought in 90 minutes before the deadline. Any post after #2/);
  await relay.bring(relay.forum.page().replace('</head>', '<link rel="next" href="page-2"></head>'));
  expect(await missing()).toContain('links to a later page');
  const careful = { action: 'confirm', phase: await relay.game.phase(), last: 2, anyway: false } as const;
  await expect(relay.act(careful)).rejects.toThrow('links to a later page');
  await relay.bring(relay.forum.page());
  expect(await missing()).toBeNull();
});

it('takes a confirmation without `anyway`, as the first release did, though the page links to a later one', async () => {
  const relay = await TestRelay.day(server);
  relay.forum.post('Ann', vote('Bob'));
  await relay.game.reachDeadline();
  await relay.bring(relay.forum.page().replace('</head>', '<link rel="next" href="page-2"></head>'));
  await relay.confirm(2);
  expect(await relay.dead()).toEqual(['Bob']);
});

it('reads posts with the counter’s guards and settings, and lets the host overrule a doubt', async () => {
  const relay = await TestRelay.day(server);
  relay.forum.post('Ann', `[quote="Bob"\n${vote('Gus')}\n[/quote] Really?`);
  relay.forum.post('Bob', '[b]Lynch: Cal[/b]');
  relay.forum.post('Cal', 'Vote: Flo');
  relay.forum.post('Gus', '[b]Yeet: Ann[/b]');
  await relay.bring(relay.forum.page());
  expect(await relay.votes()).toEqual({});
  const { flags } = await relay.desk();
  expect(flags.slice(0, 3)).toMatchObject([2, 3, 4].map((number) => ({ post: { number }, countable: true })));
  await relay.act({ action: 'count-anyway', phase: 1, post: 3, said: flags[1]?.said });
  expect(await relay.votes()).toEqual({ Bob: 'Cal' });
  await relay.act({ action: 'set-votes', plainVotes: true, voteWords: ['Yeet'] });
  expect(await relay.votes()).toEqual({ Bob: 'Cal', Cal: 'Flo', Gus: 'Ann' });
  expect((await relay.desk()).flags).toMatchObject([{ post: { number: 2 } }]);
  await relay.act({ action: 'set-votes', plainVotes: false });
  expect(await relay.votes()).toEqual({ Bob: 'Cal', Gus: 'Ann' });
  expect(await relay.postNotices()).toContain('They need no bold.');
});

it('keeps what was posted and sent for every device, and passes announcements on', async () => {
  const relay = await TestRelay.day(server, { sighted: true });
  const { game } = relay;
  const due = async () => (await relay.notices('bbcode', (await relay.notices()).posted)).notices;
  await relay.bring(relay.forum.page());
  await game.desk({ action: 'announce', text: 'Be [i]kind[/i].' });
  expect(await due()).toMatchObject([{ title: 'An announcement', text: 'Be [i]kind[/i].' }]);
  await game.desk({ action: 'call-off' });
  await relay.act({ action: 'mark-posted', cursor: (await due()).at(-1)?.cursor ?? 0 });
  await relay.act({ action: 'mark-posted', cursor: 1 });
  expect(await due()).toEqual([]);

  const letters = () => game.host.call('GET /games/:game/relay/letters', game.address);
  await relay.act({ action: 'mark-sent', name: 'Bob', number: (await letters()).at(-1)?.number ?? 0 });
  expect(new Set((await letters()).filter(({ sent }) => sent).map(({ seat }) => seat))).toEqual(new Set([1]));
});

it('shows how each line of the player list was understood', async () => {
  const list = ['Hosted by Mittens', ...PLAYERS, 'Eve (out of town this weekend)', 'Dot (dead)'];
  const { playerList, links } = await (await TestRelay.create(server, {}, list.join('\n'))).desk();
  expect(links.map(({ name }) => name)).toEqual([...PLAYERS, 'Eve']);
  expect(playerList.filter(({ as }) => as !== 'player')).toEqual([
    { text: 'Hosted by Mittens', as: 'host', names: ['Mittens'] },
    { text: 'Dot (dead)', as: 'dead', names: ['Dot'] },
  ]);
});

it('takes how votes are read when the game is made', async () => {
  const { host } = (await TestRelay.create(server)).game;
  const voteSettings = { plainVotes: true, voteWords: ['VTL'] };
  const relay = { players: PLAYERS.join('\n'), ...voteSettings };
  const { id } = await host.call('POST /games', {
    body: { setup: { rules: 'classic' }, hosting: { title: 'Plain' }, relay },
  });
  expect(await host.call('GET /games/:game/relay', { params: { game: id } })).toMatchObject({ voteSettings });
});
