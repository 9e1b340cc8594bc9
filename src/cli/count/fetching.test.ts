import { afterEach, expect, it } from 'vitest';
import { DAY, htmlPage, xenForoPage } from '../../../test/support/forum-pages.ts';
import { closeForums, startForum } from '../../../test/support/forum-server.ts';
import { fetchThread } from './fetching.ts';

const NOW = Date.parse('2024-03-25T10:00:00Z');
const PAGES = {
  '/1': xenForoPage(DAY.slice(0, 2), '/2'),
  '/2': xenForoPage(DAY.slice(2, 4), '/3'),
  '/3': xenForoPage(DAY.slice(4)),
};

afterEach(closeForums);

async function follow(forum, options = {}) {
  const [waits, told] = [[], []];
  const pages = await fetchThread(`${forum.url}/1`, {
    maxPages: 10,
    timeout: 60_000,
    now: () => NOW,
    wait: async (milliseconds) => waits.push(milliseconds),
    tell: (message) => told.push(message),
    ...options,
  });
  return { pages, waits, told };
}

const answer = (status, headers) => (response) => response.writeHead(status, headers).end();

function busyOnce(headers) {
  let asked = 0;
  return (response) => (asked++ === 0 ? answer(429, headers)(response) : response.end(PAGES['/3']));
}

it('follows the pages, with progress and a pause between them', async () => {
  const { pages, waits, told } = await follow(await startForum(PAGES));
  expect(pages.flatMap(({ posts }) => posts.map(({ number }) => number))).toEqual([1, 2, 3, 4, 5]);
  expect(waits).toEqual([1000, 1000]);
  expect(told).toEqual(['Page 1: posts #1 to #2', 'Page 2: posts #3 to #4', 'Page 3: posts #5 to #5']);
});

it('stops when a page repeats, as when Discourse redirects past its last', async () => {
  const forum = await startForum({ ...PAGES, '/3': answer(302, { location: '/2' }) });
  const { pages } = await follow(forum);
  expect(forum.asked).toEqual(['/1', '/2', '/3', '/2']);
  expect(pages.map(({ next }) => next)).toEqual([`${forum.url}/2`, undefined]);
});

it('fetches nothing past the last post to count', async () => {
  const forum = await startForum(PAGES);
  await follow(forum, { lastPost: 3 });
  expect(forum.asked).toEqual(['/1', '/2']);
});

it('stays on the site that it was given', async () => {
  const other = await startForum(PAGES);
  const forum = await startForum({ ...PAGES, '/1': xenForoPage(DAY.slice(0, 2), `${other.url}/3`) });
  await follow(forum);
  expect([forum.asked, other.asked]).toEqual([['/1', '/3'], []]);
});

it.each([
  [{ 'retry-after': '7' }, 7000],
  [{ 'retry-after': 'Mon, 25 Mar 2024 10:00:30 GMT' }, 30_000],
  [{}, 5000],
])('waits as a busy forum asks with %j', async (headers, wait) => {
  const { pages, waits } = await follow(await startForum({ '/1': busyOnce(headers) }));
  expect([pages.length, waits]).toEqual([1, [wait]]);
});

it('decodes by the charset that the server names', async () => {
  const page = Buffer.from(xenForoPage([{ number: 1, author: 'Zoë', html: 'hi' }]), 'latin1');
  const serve = (response) => response.writeHead(200, { 'content-type': 'text/html; charset=ISO-8859-1' }).end(page);
  const { pages } = await follow(await startForum({ '/1': serve }));
  expect(pages[0].posts[0].author).toBe('Zoë');
});

it.each([
  ['stays busy', answer(503), '/2: The forum answered 503'],
  ['asks for an hour', answer(429, { 'retry-after': '3600' }), 'a wait of 3600 s'],
  ['forbids it', answer(403), '403 Forbidden. Save the pages from your browser'],
  ['wants a sign-in', htmlPage('Sign in'), 'shows no posts'],
  ['hangs up', (response) => response.destroy(), 'Cannot fetch'],
])('gives no partial thread when the forum %s', async (_, second, message) => {
  await expect(follow(await startForum({ ...PAGES, '/2': second }))).rejects.toThrow(message);
});

it.each([
  ['never answers', () => {}],
  ['stalls in the middle of a page', (response) => response.write('<html>')],
])('gives up on a forum that %s', async (_, stall) => {
  await expect(follow(await startForum({ '/1': stall }), { timeout: 200 })).rejects.toThrow('no answer in 0.2 s');
});

it('stops at the page limit, and says where to go on', async () => {
  await expect(follow(await startForum(PAGES), { maxPages: 2 })).rejects.toThrow(/past 2 pages.*\/3$/);
});

it('starts an address with a post number at the thread’s first page', async () => {
  const forum = await startForum({ '/topic/5/sea': PAGES['/3'] });
  await fetchThread(`${forum.url}/topic/5/sea/30`, { maxPages: 1, timeout: 60_000, tell: () => {} });
  expect(forum.asked).toEqual(['/topic/5/sea']);
});

it('follows a thread shown newest first back to its start', async () => {
  const pages = { '/1': xenForoPage(DAY.slice(3).reverse(), '/2'), '/2': xenForoPage(DAY.slice(0, 3).reverse()) };
  const { told } = await follow(await startForum(pages), { lastPost: 2 });
  expect(told).toEqual(['Page 1: posts #4 to #5', 'Page 2: posts #1 to #3']);
});

it('takes a last Discourse page that holds only "closed"', async () => {
  const page = (post) => JSON.stringify({ post_stream: { posts: [post], stream: [1, 2] }, chunk_size: 1 });
  const pages = {
    '/1': page({ id: 1, post_number: 1, username: 'Ann', cooked: 'hi' }),
    '/1?page=2': page({ id: 2, post_number: 2, post_type: 3 }),
  };
  expect((await follow(await startForum(pages))).told).toEqual(['Page 1: posts #1 to #1', 'Page 2: no posts']);
});
