import { describe, expect, it } from 'vitest';
import { mergeThreads } from '../../src/forums/merging.ts';
import { explainPlayerList } from '../../src/forums/players/list.ts';
import { readThread } from '../../src/forums/sources/read-thread.ts';
import { DAY, htmlPage, xenForoPage } from '../support/forum-pages.ts';
import { damaged, expectLinearWork, fuzz, soupOf } from '../support/fuzz.ts';
import { workOf } from '../support/work.ts';

const read = (text) => mergeThreads([readThread(text)]);
const times = (size, make) => Array.from({ length: size }, (_, index) => make(index + 1));
const discord = (messages) => JSON.stringify({ guild: { id: '5' }, channel: { id: '6' }, messages });
const message = (id, content = '**Vote: <@1>**') => ({
  id: `${id}`,
  timestamp: '2024-03-25T10:00:00Z',
  content,
  author: { id: `${id}`, name: `user${id}`, nickname: 'Ann' },
  mentions: [{ id: '1', name: 'Cal' }],
});
const discourse = (size) =>
  JSON.stringify({
    post_stream: {
      posts: times(size, (id) => ({ id, post_number: id, username: 'Ann', cooked: '<b>hi</b>' })),
      stream: times(size + 1, Number),
    },
  });

const POSTS = {
  XenForo: (id) => `<article data-author="Ann" data-content="post-${id}"><div class="message-body">hi</div></article>`,
  phpBB: (id) => `<div id="p${id}"><a class="username">Ann</a><div class="content">hi</div></div>`,
  vBulletin: (id) => `<li id="post_${id}"><a class="username">Ann</a><div id="post_message_${id}">hi</div></li>`,
  Discourse: (id) =>
    `<article id="post_${id}" data-post-id="${id}"><a data-user-card="Ann"></a><div class="cooked">hi</div></article>`,
  NodeBB: (id) => `<li component="post" data-pid="${id}" data-username="Ann"><div class="post-content">hi</div></li>`,
  SMF: (id) =>
    `<div class="post_wrapper"><div class="poster"><h4>Ann</h4></div><div class="inner" id="msg_${id}">hi</div></div>`,
  MyBB: (id) => `<div class="post" id="post_${id}"><b class="largetext">Ann</b><div id="pid_${id}">hi</div></div>`,
  Invision: (id) =>
    `<article id="elComment_${id}"><b class="author">Ann</b><div data-role="commentContent">hi</div></article>`,
  ProBoards: (id) =>
    `<div class="post" id="post-${id}"><a class="user-link">Ann</a><article><p class="message">hi</p></article></div>`,
  Flarum: (id) =>
    `<div class="PostStream-item" data-number="${id}" data-id="${id}"><b class="username">Ann</b><div class="Post-body">hi</div></div>`,
};
const JSON_PIECES = ['null', '0', '-1', '1e999', '[]', '{}', '""', ',', '"', '"id":', '"posts":'];

describe('any input is read or refused, with output in proportion', () => {
  it('as a log', () => {
    const pieces =
      'Ann|Cal|: |:|\n|\n\n|[10:00] |[25/03/2024 99:99] |**|Vote|[quote]|[/quote]|Joined|#1|{Embed}|>>> |```';
    fuzz(soupOf(pieces.split('|')), read);
  });

  it('as a player list', () => {
    const pieces = 'Ann|Cal| |\n|\t|, |"|1.|(|)|~~|[b]|:|Dead|out|Name| aka | replacing |@|Hosted by |. |3 to lynch';
    fuzz(soupOf(pieces.split('|')), explainPlayerList);
  });

  it.each([
    ['thread JSON', JSON.stringify({ players: ['Ann'], posts: DAY })],
    ['a Discord export', discord(times(3, message))],
    ['a Discourse topic', discourse(3)],
  ])('as %s', (_, text) => fuzz(damaged(text, JSON_PIECES), read));

  it('as a Discord message', () => {
    const pieces = ['>>> ', '> ', '>', '\n', '__', '||', '`', '```', '\\', '[quote]', '<@1>', 'a'];
    fuzz(soupOf(pieces), (content) => read(discord([message(1, content)])));
  });

  it.each(Object.entries(POSTS))('as a page of %s', (source, post) => {
    const page = htmlPage([3, 2, 1].map(post).join(''));
    expect(read(page).source).toBe(source);
    const pieces = ['<div>', '</div>', '<table>', '"', '99999999999999999999', '<!--', post(2)];
    fuzz(damaged(page, pieces), read, { runs: 40 });
  });
});

describe('work grows no faster than the input', () => {
  it.each(Object.entries(POSTS))('on a page of %s', (_, post) => {
    expectLinearWork((size) => htmlPage(times(size, post).join('')), read, 40);
  });

  it.each([
    ['a page that is all siblings', (size) => '<p>a</p>'.repeat(size * 4)],
    ['a post full of scripts', (size) => xenForoPage([{ ...DAY[0], html: '<script></script>a'.repeat(size * 4) }])],
    ['a post full of links', (size) => htmlPage(POSTS.phpBB(1).replace('hi', '<a>1</a>'.repeat(size * 4)))],
    ['a log', (size) => times(size, (line) => `P${line}: reads:\nvote Ann`).join('\n')],
    ['a log of open quotes', (size) => `${'Ann: vote [quote]\n'.repeat(size)}[/quote]`],
    ['Discord’s TXT', (size) => '[25/03/2024 10:00] ann\nhi\n\n'.repeat(size)],
    ['a Discord export with one nickname for all', (size) => discord(times(size, message))],
    ['a Discord message', (size) => discord([message(1, '__a ||b `c <@1> [quote]\n>'.repeat(size))])],
    ['a Discourse topic', discourse],
    ['thread JSON', (size) => JSON.stringify(times(size, () => ({ number: 1, author: 'Ann', text: 'hi' })))],
  ])('on %s', (_, inputOf) => expectLinearWork(inputOf, read, 200));

  // The parser itself pays for depth, up to its cap, so the depth is the same on both sides.
  it('on posts inside posts, which cost about what other tags do', () => {
    const [plain, posts] = ['q', 'p'].map((prefix) => {
      const page = times(40, (id) => `<div id="${prefix}${id}">`).join('') + '<i>a</i>'.repeat(500);
      return workOf(() => expect(() => readThread(page)).toThrow('unknown kind'));
    });
    expect(posts / plain).toBeLessThan(2);
  });

  it('on two logs that almost overlap everywhere', () => {
    const merge = (log) => mergeThreads([`${log}Cal: b`, `${log}Dot: c`].map((part) => readThread(part)));
    expectLinearWork((size) => 'Ann: a\n'.repeat(size), merge);
  });

  it.each([
    ['one name many times', (size) => 'Ann\n'.repeat(size)],
    ['a line of remarks', (size) => `Ann${' (out of town)'.repeat(size / 4)}`],
    ['a line of commas', (size) => 'Ann, '.repeat(size)],
    ['a sheet', (size) => `Name,Status\n${'Ann,dead\n'.repeat(size)}`],
  ])('on a player list of %s', (_, inputOf) => expectLinearWork(inputOf, explainPlayerList, 200));
});

describe('a long list of junk', () => {
  const LISTS = [
    '{"posts":[LIST]}',
    '{"posts":[],"players":[LIST]}',
    '{"posts":[],"players":[{"name":"Ann","aliases":[LIST]}]}',
    '{"messages":[LIST]}',
    '{"post_stream":{"posts":[LIST]}}',
  ];

  it.each(LISTS)('is refused at its first faults, in %s', (shape) => {
    const text = shape.replace('LIST', `${'0,'.repeat(20_000)}0`);
    expect(() => readThread(text)).toThrow('[0] in this');
    expect(workOf(() => expect(() => readThread(text)).toThrow())).toBeLessThan(30 * text.length);
  });

  it('is refused unparsed when it has millions of values', () => {
    expect(() => readThread(`{"posts":[${'0,'.repeat(1_000_000)}0]}`)).toThrow('Give the thread in smaller parts');
  });
});
