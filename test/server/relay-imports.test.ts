import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { verifyArchive } from '../../src/archive/checks/verify.ts';
import { HOUR, MINUTE } from '../../src/service/context.ts';
import { onEachDatabase } from '../support/database.ts';
import { htmlPage, xenForoPage } from '../support/forum-pages.ts';
import { PLAYERS, TestRelay } from '../support/relay.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

const vote = (name: string) => `[b]Vote: ${name}[/b]`;
const lines = (...votes: string[]) =>
  votes.map((pair) => pair.replace(/ (\w+)$/, (_, name) => `: ${vote(name)}`)).join('\n');
const flagsOf = async (relay: TestRelay) =>
  (await relay.desk()).flags.map(({ post, text }) => `#${post.number} ${text}`);

async function undo(relay: TestRelay, place = -1): Promise<void> {
  await relay.act({ action: 'undo-import', import: (await relay.desk()).imports.at(place)?.id ?? 0 });
}

async function expectVerified({ game }: TestRelay): Promise<void> {
  await game.desk({ action: 'call-off' });
  expect(verifyArchive(await game.host.call('GET /games/:game/archive', game.address)).verified).toBe(true);
}

onEachDatabase('a relay import', (flavour) => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ flavour });
  });
  afterAll(() => server.close());

  it('says at night that its votes do not count, and that no phase can be opened at them', async () => {
    const relay = await TestRelay.start(server);
    const paste = { text: `Ann: ${vote('Bob')}\nBob: Good night.`, from: 2 };
    const night = 'It is Night 1, in which no post counts.';
    const flag = expect.stringContaining(
      '“Vote: Bob” did not count. The thread takes no such vote or order in Night 1.',
    );
    expect(await relay.preview(paste)).toMatchObject({ intakes: [{ remarks: [night] }], flags: [{ text: flag }] });
    await relay.bring(paste);
    expect(await flagsOf(relay)).toEqual([flag]);
    expect(await relay.bring({ text: 'Cal: Sleep well.', from: 4 })).toMatchObject([{ added: 1, remarks: [] }]);
    await expect(relay.act({ action: 'open-at', phase: 1, first: 2 })).rejects.toThrow(night);
  });

  it('says that a vote after a majority does not count', async () => {
    const relay = await TestRelay.day(server, { setup: { options: { majorityEndsDay: true } } });
    await relay.bring(relay.forum.page(), { text: lines('Ann Bob', 'Cal Bob', 'Flo Bob', 'Gus Bob'), from: 2 });
    expect(await relay.bring({ text: lines('Bob Ann'), from: 6 })).toMatchObject([
      { remarks: ['The vote of Day 1 has ended, so no later post counts.'] },
    ]);
  });

  it('is shown before it is made, and can be undone with the majority that it made', async () => {
    const relay = await TestRelay.day(server, { setup: { options: { majorityEndsDay: true } } });
    const deadline = await relay.game.deadline();
    relay.forum.post('Ann', vote('Cal'));
    await relay.bring(relay.forum.page());
    const junk = { text: `Ann: [b]Unvote[/b]\n${lines('Ann Bob', 'Cal Bob', 'Flo Bob', 'Gus Bob')}`, from: 3 };
    const before = await relay.desk();
    const preview = await relay.preview(junk);
    expect(preview).toMatchObject({
      intakes: [{ added: 5, first: { number: 3 }, last: { number: 7 } }],
      endsVote: true,
    });
    expect(preview.votes.map(({ voter, was, now }) => [voter, was, now])).toEqual([
      [0, 2, 1],
      [2, null, 1],
      [5, null, 1],
      [6, null, 1],
    ]);
    expect(await relay.desk()).toEqual(before);

    await relay.bring(junk);
    expect((await relay.game.view()).summary.clock.halt).toBe('relay');
    await server.advance(HOUR);
    const id = (await relay.desk()).imports[1]?.id ?? 0;
    await relay.act({ action: 'undo-import', import: id }, relay.game.host, 'a key that is retried');
    await relay.act({ action: 'undo-import', import: id }, relay.game.host, 'a key that is retried');
    await expect(relay.act({ action: 'undo-import', import: id })).rejects.toThrow('undone already');
    expect(await relay.desk()).toEqual(before);
    expect((await relay.game.view()).table.counts[0]?.votes).toMatchObject([{ voter: 0, choice: 2, post: 2 }]);
    expect(await relay.game.deadline()).toBe(deadline);
    expect(await relay.record()).toContain('The host took back 5 posts that had been brought in by mistake.');

    relay.forum.post('Gus', vote('Ann'));
    await relay.bring(relay.forum.page());
    expect(await relay.votes()).toEqual({ Ann: 'Cal', Gus: 'Ann' });
    await expectVerified(relay);
  });

  it('of thousands of posts is counted whole, and two at once lose nothing', async () => {
    const relay = await TestRelay.day(server);
    await relay.bring(relay.forum.page());
    const posts = Array.from({ length: 2400 }, (_, index) => ({
      number: index + 2,
      author: PLAYERS[index % 7],
      text: index % 30 === 0 ? `[b]Unvote[/b] ${vote(index < 2100 ? 'Marlowe' : 'Gus')}` : 'Hmm. '.repeat(100),
    }));
    await Promise.all([posts.slice(1000), posts.slice(0, 1000)].map((part) => relay.bring(JSON.stringify(part))));
    expect(await relay.desk()).toMatchObject({ posts: 2401, countedTo: 2401, questions: [] });
    expect(Object.values(await relay.votes())).toEqual(Array(7).fill('Gus'));
    await undo(
      relay,
      (await relay.desk()).imports.findIndex(({ added }) => added === 1400),
    );
    expect(await relay.desk()).toMatchObject({ posts: 1001, countedTo: 1001 });
    expect(Object.values(await relay.votes())).toEqual(Array(7).fill('Marlowe'));
  });
});

describe('a relay import', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer();
  });
  afterAll(() => server.close());

  async function opened(): Promise<TestRelay> {
    const relay = await TestRelay.day(server);
    await relay.bring(relay.forum.page());
    return relay;
  }

  it('that is undone after others frees the votes that it had made late, and keeps what the host entered', async () => {
    const relay = await opened();
    await relay.bring({ text: lines('Cal Flo'), from: 400 });
    await relay.act({ action: 'skip-gap', before: 400 });
    await relay.game.desk({ action: 'enter', phase: 1, seat: 6, act: 'lynch', choice: 0 });
    relay.forum.post('Cal', vote('Bob'));
    await relay.bring(relay.forum.page());
    expect(await flagsOf(relay)).toEqual([expect.stringMatching(/^#2 It arrived after/)]);
    await undo(relay, 1);
    expect(await relay.votes()).toEqual({ Gus: 'Ann', Cal: 'Bob' });
    expect(await relay.desk()).toMatchObject({ flags: [], countedTo: 2 });
    await undo(relay);
    expect(await relay.votes()).toEqual({ Gus: 'Ann' });
    expect(await relay.desk()).toMatchObject({ posts: 1, countedTo: 1 });
  });

  it('that is undone takes its deathpost and orders with it, but not once the phase has closed', async () => {
    const relay = await TestRelay.start(server, { rules: 'deathmatch', sighted: true });
    const seat = (await relay.game.view()).hands?.find(({ role }) => role === 'snitch')?.seat ?? -1;
    const [snitch, other] = [PLAYERS[seat] ?? '', (seat + 1) % 7];
    await relay.act({ action: 'enter-pm', phase: 1, seat, text: `${snitch} investigates ${PLAYERS[other]}` });
    const standing = async () => (await relay.game.view()).hands?.map((hand) => hand.standing);
    const before = await standing();
    const later = new Date(server.clock.now() + MINUTE).toISOString();
    await server.advance(HOUR);
    await relay.bring(
      `Zed: Round 1 is open, and counts from this post on.\n[${later}] ${snitch}: ${snitch} investigates ${PLAYERS[(seat + 2) % 7]}`,
    );
    expect(await standing()).not.toEqual(before);
    await undo(relay);
    expect(await standing()).toEqual(before);
    expect(await relay.desk()).toMatchObject({ posts: 0, countedTo: null });

    await relay.postNotices();
    await relay.bring(relay.forum.page());
    const [{ id = 0 } = {}] = (await relay.desk()).imports;
    await relay.endPhase();
    await relay.confirm(1);
    await expect(relay.act({ action: 'undo-import', import: id })).rejects.toThrow('its phase has closed');
    await expectVerified(relay);
  });

  it('of another thread’s page is refused until the host says that the game has moved', async () => {
    const relay = await opened();
    const page = xenForoPage([{ number: 2, author: 'Ann', html: '<b>Vote: Bob</b>' }]).replaceAll('sea.1', 'train.7');
    expect(await relay.bring(page)).toMatchObject([
      { added: 0, otherThread: true, refusal: expect.stringContaining('another thread') },
    ]);
    expect(await relay.votes()).toEqual({});
    expect(await relay.bring({ text: page, otherThread: true })).toMatchObject([{ added: 1 }]);
    expect(await relay.bring(page)).toMatchObject([{ known: 1, refusal: null }]);
    await undo(relay);
    expect(await relay.bring(page)).toMatchObject([{ otherThread: true }]);
  });

  it.each([0, 1, 2])('takes a pasted line that repeats an earlier day’s as new (line %d)', async (place) => {
    const relay = await TestRelay.start(server, { rules: 'deathmatch' });
    const line = (voter: string, name: string) => `${voter}: ${voter} votes for ${name} for Team Loser`;
    await relay.bring(line('Ann', 'Bob'));
    await relay.act({ action: 'open-at', phase: 1, first: null });
    await relay.endPhase();
    await relay.confirm();
    const paste = [line('Cal', 'Gus'), line('Flo', 'Gus')].toSpliced(place, 0, line('Ann', 'Bob'));
    expect(await relay.bring(paste.join('\n'))).toMatchObject([{ added: 3, known: 0 }]);
    await relay.act({ action: 'open-at', phase: 2, first: 2 });
    expect(await relay.votes()).toEqual({ Ann: 'Bob', Cal: 'Gus', Flo: 'Gus' });
  });

  it('knows an edited line in an overlapping paste, and says when it has had to guess', async () => {
    const relay = await opened();
    await relay.bring(lines('Cal Gus', 'Ann Bob'));
    expect(await relay.bring(lines('Cal Gus', 'Ann Flo', 'Bob Ann'))).toMatchObject([
      { added: 1, known: 2, edited: 1 },
    ]);
    expect(await relay.votes()).toEqual({ Cal: 'Gus', Ann: 'Bob', Bob: 'Ann' });
    expect(await flagsOf(relay)).toEqual([expect.stringMatching(/^#3 Edited.*Flo/)]);
    const long = 'Gus: I have read it all again, and I trust nobody but';
    await relay.bring(`${long} Ann.`);
    expect(await relay.bring(`${long} Flo.\nFlo: Thanks.`)).toMatchObject([{ added: 1, edited: 1 }]);
    expect(await relay.bring(lines('Cal Gus', 'Marlowe Ann'))).toMatchObject([
      { added: 2, remarks: [expect.stringContaining('taken as new: 1 line')] },
    ]);
  });

  describe('after a post was deleted from an earlier phpBB page', () => {
    function phpBB({ forum }: TestRelay, start: number): string {
      const posts = forum.posts.slice(start, start + 3).map(
        ({ id, author, html }) => `<div id="p${id}" class="post"><div class="postbody">
          <p class="author">by <strong><a class="username" href="memberlist.php">${author}</a></strong></p>
          <div class="content">${html}</div></div></div>`,
      );
      return htmlPage(
        posts.join(''),
        `<link rel="canonical" href="https://forum.example/viewtopic.php?t=1&start=${start}">`,
      );
    }

    async function shifted(wait: number): Promise<TestRelay> {
      const relay = await TestRelay.day(server);
      relay.forum.post('Flo', vote('Gus'));
      relay.forum.post('Cal', 'Hmm.');
      await relay.bring(phpBB(relay, 0));
      await server.advance(wait);
      relay.forum.post('Ann', vote('Bob'));
      relay.forum.post('Gus', vote('Bob'));
      relay.forum.posts.splice(1, 1);
      await relay.bring(phpBB(relay, 3));
      return relay;
    }

    it('waits for the page that a vote has moved to', async () => {
      const relay = await shifted(HOUR);
      expect((await relay.desk()).questions).toMatchObject([{ type: 'gap', unsure: true, from: 3 }]);
      await relay.bring(phpBB(relay, 0));
      expect(await relay.votes()).toEqual({ Flo: 'Gus', Ann: 'Bob', Gus: 'Bob' });
      expect(await flagsOf(relay)).toEqual([expect.stringMatching(/^#2 It is no longer on the forum/)]);
    });

    it('only warns if both pages came in one sitting, and can count the vote in its place', async () => {
      const relay = await shifted(0);
      expect(await relay.desk()).toMatchObject({ questions: [], warnings: [expect.stringContaining('before #4')] });
      await relay.bring(phpBB(relay, 0));
      const { flags, warnings } = await relay.desk();
      expect(warnings).toEqual([]);
      await relay.act({
        action: 'count-anyway',
        phase: 1,
        post: flags.find(({ countable }) => countable)?.post.number ?? 0,
      });
      expect(await relay.votes()).toEqual({ Flo: 'Gus', Ann: 'Bob', Gus: 'Bob' });
    });
  });

  it('counts and flags a vote in a post that its source marks as edited', async () => {
    const relay = await opened();
    await relay.bring(JSON.stringify([{ number: 2, author: 'Ann', text: vote('Bob'), edited: true }]));
    expect(await relay.votes()).toEqual({ Ann: 'Bob' });
    expect(await flagsOf(relay)).toEqual([expect.stringMatching(/^#2 It was edited before/)]);
  });
});
