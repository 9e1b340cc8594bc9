import { describe, expect, it } from 'vitest';
import { htmlPage, SITE } from '../../../test/support/forum-pages.ts';
import { countVotes } from '../count/count.ts';
import { mergeThreads } from '../merging.ts';
import { readThread } from '../sources/read-thread.ts';

const OLD = '<b>Vote: Dot</b>';
const SAID = [
  { author: 'Ann', id: 71, number: 1, vote: '<b>Vote: Cal</b>' },
  { author: 'Cal', id: 72, number: 2, vote: '<b>Vote: Ann</b>', edited: true },
  { author: 'Dot', id: 73, number: 3, vote: '<b>Vote: Ann</b>', removed: true },
];
const WHEN = '2024-03-25T10:00:00Z';
const each = (post, said = SAID) => said.map(post).join('');
const when = (holds, markup) => (holds ? markup : '');

const flarumData = (said, id = '5', lastPostNumber = 3) => {
  const included = said.flatMap(({ author, id, number, vote, edited, removed }) => [
    { type: 'users', id: author, attributes: { displayName: author } },
    {
      type: 'posts',
      id: `${id}`,
      attributes: {
        number,
        createdAt: WHEN,
        contentType: 'comment',
        contentHtml: `<p>${vote}</p><blockquote>${OLD}</blockquote>`,
        editedAt: edited && WHEN,
        isHidden: removed,
      },
      relationships: { user: { data: { type: 'users', id: author } } },
    },
  ]);
  const data = { type: 'discussions', id, attributes: { lastPostNumber } };
  return `<script id="flarum-json-payload">${JSON.stringify({ apiDocument: { data, included } })}</script>`;
};
const flarumDrawn = each(
  ({
    author,
    id,
    number,
    vote,
    edited,
    removed,
  }) => `<div class="PostStream-item" data-number="${number}" data-id="${id}" data-time="${WHEN}">
    <article class="CommentPost ${when(edited, 'Post--edited')} ${when(removed, 'Post--hidden')}">
    <div class="PostUser"><span class="Avatar">A</span><span class="username">${author}</span></div>
    <input class="PostMeta-permalink" value="${SITE}/d/5-sea/${number}">
    <div class="Post-body">${vote}<blockquote>${OLD}</blockquote></div></article></div>`,
);
const prosilver = ({
  author,
  id,
  vote = 'hi',
  edited,
  removed,
  time = WHEN,
}) => `<div id="p${id}" class="post"><div class="postbody">
  <p class="author"><a class="username">${author}</a><time datetime="${time}"></time></p>
  ${when(removed, '<p class="post-notice unapproved">Not approved.</p>')}<div class="content">${vote}</div>
  <div class="notice">${edited ? 'Last edited by Cal' : '<br><br>Last bumped by Ann'}</div></div></div>`;
const nodeBB = ({
  author,
  id,
  number,
  vote = 'hi',
  edited,
  removed,
}) => `<li component="post" class="${when(removed, 'deleted')}"
  data-pid="${id}" data-index="${number - 1}" data-username="${author}" data-timestamp="${1711360800000 + id}">
  <small component="post/editor" class="${when(!edited, 'hidden')}">last edited by</small><div component="post/content">${vote}</div></li>`;

/** Cal's post is edited, and Dot's is one that only a moderator sees. */
const LAYOUTS = {
  'SMF 2.0': each(
    ({
      author,
      id,
      number,
      vote,
      edited,
      removed,
    }) => `<div class="${removed ? 'approvebg' : 'windowbg'}"><div class="post_wrapper">
      <div class="poster"><h4><a href="?action=profile;u=1">${author}</a></h4></div>
      <div class="keyinfo"><h5 id="subject_${id}"><a href="?topic=5.msg${id}#msg${id}">Re: Game #9</a></h5>
      <div class="smalltext">&#171; <strong>Reply #${number} on:</strong> March 25, 2024, 10:00:00 AM &#187;</div></div>
      <div class="post"><div class="inner" id="msg_${id}">${vote}<div class="quoteheader">Quote from: Dot</div><blockquote>${OLD}</blockquote></div></div>
      <div class="modified" id="modified_${id}">${when(edited, '« Last Edit »')}</div><div class="signature">${OLD}</div></div></div>`,
  ),
  'SMF 2.1': each(
    ({
      author,
      id,
      number,
      vote,
      edited,
      removed,
    }) => `<div class="${removed ? 'approvebg' : 'windowbg'}" id="msg${id}"><div class="post_wrapper">
      <div class="poster"><h4><span class="off" title="Offline"></span><a href="?action=profile;u=1">${author}</a></h4></div>
      <div class="keyinfo"><div class="postinfo"><a class="smalltext" href="?msg=${id}#msg${id}">Mar 25, 2024, 10:00 AM</a>
      <span class="page_number">#${number}</span><span class="modified" id="modified_${id}">${when(edited, 'Last Edit')}</span></div></div>
      <div class="post"><div class="inner" data-msgid="${id}" id="msg_${id}">${vote}<blockquote>${OLD}</blockquote></div></div>
      <div class="signature">${OLD}</div></div></div>`,
  ),
  MyBB: each(
    ({
      author,
      id,
      number,
      vote,
      edited,
      removed,
    }) => `<div class="post ${when(removed, 'deleted_post')}" id="post_${id}">
      <div class="author_information"><span class="largetext"><a href="member.php?uid=1">${author}</a></span></div>
      <div class="post_head"><a href="showthread.php?tid=5&amp;pid=${id}#pid${id}">#${number}</a>
      <span class="post_date"><span title="03-25-2024">Yesterday</span>, 10:00 AM
      <span class="post_edit" id="edited_by_${id}">${when(edited, '(Last modified: 03-26-2024, 11:00 AM)')}</span></span></div>
      <div class="post_body" id="pid_${id}"><span style="font-weight: bold;" class="mycode_b">${vote.slice(3, -4)}</span>
      <blockquote class="mycode_quote">${OLD}</blockquote></div><div class="signature">${OLD}</div></div>`,
  ),
  Invision: each(
    ({
      author,
      id,
      vote,
      edited,
      removed,
    }) => `<article id="elComment_${id}" class="cPost ${when(removed, 'ipsModerated')}">
      <aside><h3 class="cAuthorPane_author"><a href="/profile/1-x/">${author}</a></h3></aside>
      <div class="ipsComment_meta"><a href="/topic/5-sea/?do=findComment&amp;comment=${id}"><time datetime="${WHEN}"></time></a></div>
      <div data-role="commentContent"><p>${vote}</p><blockquote class="ipsQuote">${OLD}</blockquote>
      ${when(edited, '<span class="ipsType_light" data-excludequote><strong>Edited <time datetime="2024-03-26T10:00:00Z"></time></strong></span>')}</div>
      <div data-role="memberSignature">${OLD}</div></article>`,
  ),
  ProBoards: `<table>${each(
    ({ author, id, vote, edited }) => `<tr id="post-${id}" class="item post"><td><table><tr>
      <td class="left-panel"><div class="mini-profile"><a class="user-link" href="/user/1">${author}</a></div></td>
      <td class="content"><article><div class="info"><span class="date"><abbr data-timestamp="1711360800000"></abbr></span></div>
      <div class="message"><div class="quote"><abbr data-timestamp="1"></abbr><a class="user-link">Dot</a>${OLD}</div>${vote}</div></article></td></tr>
      <tr><td class="foot">${when(edited, '<div class="edited_by">Last Edit</div>')}<div class="signature">${OLD}</div></td></tr></table></td></tr>`,
    SAID.slice(0, 2),
  )}</table>`,
  'Flarum as it is served': flarumData(SAID),
  'Flarum as the browser drew it, after another discussion':
    flarumDrawn + flarumData([{ author: 'Dot', id: 9, number: 1, vote: OLD }], '4'),
  phpBB: each(prosilver),
  NodeBB: each(nodeBB),
  XenForo: each(
    ({ author, id, number, vote, edited, removed }) => `<article data-author="${author}" data-content="post-${id}">
      <time datetime="${WHEN}"></time><a href="/threads/sea.5/post-${id}">#${number}</a>
      ${when(removed, '<div class="messageNotice messageNotice--moderated"></div>')}<div class="message-body">${vote}</div>
      ${when(edited, '<div class="message-lastEdit">Last edited</div>')}</article>`,
  ),
};

const canonical = (path) => `<link rel="canonical" href="${SITE}${path}">`;
const read = (body, path = '/d/5-sea') => readThread(htmlPage(body, canonical(path)));
const places = ({ posts }) => posts.map(({ number, id }) => [number, Number(id)]);

it.each(Object.entries(LAYOUTS))('reads the votes, edits and standing posts of %s', (name, body) => {
  const { source, posts, identity } = read(body);
  expect([source, identity]).toEqual([name.split(' ')[0], { site: 'forum.example', id: '5' }]);
  expect(posts.map(({ number, author, edited, time }) => [number, author, edited, time.slice(0, 16)])).toEqual([
    [1, 'Ann', undefined, '2024-03-25T10:00'],
    [2, 'Cal', true, '2024-03-25T10:00'],
  ]);
  for (const { url } of posts) expect(url).toMatch(/^https:\/\/forum\.example\/.*(?:7[12]|\/[12])(?:\/thread)?$/);
  const players = ['Ann', 'Cal', 'Dot'].map((player) => ({ name: player }));
  const [{ wagons }] = countVotes({ players, posts }, { rules: 'open' }).tallies;
  expect(wagons.flatMap(({ target, votes }) => votes.map(({ voter }) => `${voter}>${target}`)).sort()).toEqual([
    'Ann>Cal',
    'Cal>Ann',
  ]);
});

it.each([
  ['Invision', '<ul data-ipsPagination-perPage="20"><li class="ipsPagination_active">3</li></ul>', 41],
  ['ProBoards', '<ul class="ui-pagination"><li class="state-selected">3</li></ul>', 31],
])('numbers a later page of %s by its place', (name, paging, number) => {
  expect(read(paging + LAYOUTS[name]).posts[0].number).toBe(number);
});

it('names an unknown forum as unknown, and asks to sign in only on a known one', () => {
  const body = `<a>Log in</a><div class="Comment">${'Words. '.repeat(100)}</div>`;
  expect(() => read(body)).toThrow(/^(?!.*sign in).*from an unknown kind of forum/);
  expect(() => readThread(htmlPage(body, '<meta name="generator" content="Quillboard 3">'))).toThrow(
    '"Quillboard 3", an unknown',
  );
  expect(() => read(`${body}<a href="https://www.phpbb.com/">phpBB</a>`)).toThrow('sign in');
});

describe('phpBB', () => {
  const post = (id) => prosilver({ author: 'Ann', id, time: `2024-03-25T10:${id}:00Z` });
  const paging = (current, total) =>
    `<div class="pagination">${total} <a href="?t=5&amp;sd=d">1</a><strong>${current}</strong></div>`;

  it('keeps the place of a foe’s post, and says that it is unread', () => {
    const foe =
      '<div id="p12" class="post"><div class="postbody"><div class="ignore">Made by <strong>Cal</strong>.</div></div></div>';
    const thread = read(post(11) + foe + post(13));
    expect(places(thread)).toEqual([
      [1, 11],
      [2, 12],
      [3, 13],
    ]);
    expect(thread.remarks).toEqual([expect.stringMatching(/^Post #2 by Cal could not be read/)]);
  });

  it('drops a post that a later save shows as deleted', () => {
    const later = read(post(11) + post(12).replace('class="post"', 'class="post deleted"') + post(13));
    expect(places(mergeThreads([read(post(11) + post(12)), later]))).toEqual([
      [1, 11],
      [3, 13],
    ]);
  });

  it.each(['5 posts', ''])('orders pages shown newest first, with the total "%s"', (total) => {
    const newest = read(paging(1, total) + [15, 14, 13].map(post).join(''), '/viewtopic.php?t=5');
    const oldest = read(paging(2, total) + [12, 11].map(post).join(''), '/viewtopic.php?t=5&start=3');
    for (const parts of [
      [newest, oldest],
      [oldest, newest],
    ]) {
      const thread = mergeThreads(parts);
      expect(places(thread)).toEqual([11, 12, 13, 14, 15].map((id) => [id - 10, id]));
      expect([thread.next, thread.remarks?.length]).toEqual([undefined, total ? undefined : 1]);
    }
    expect(oldest.next).toBeDefined();
  });

  it('keeps each post’s marks to itself when a tag is left open', () => {
    const unclosed = [...SAID, { author: 'Ann', id: 74 }].map((said) => prosilver(said).replace(/<\/div>$/, ''));
    const { posts } = read(unclosed.join(''));
    expect(posts.map(({ id, edited }) => [id, edited])).toEqual([
      ['71', undefined],
      ['72', true],
      ['74', undefined],
    ]);
  });

  it('leaves a merged post, whose id is out of turn, where it stands', () => {
    const merged = prosilver({ author: 'Cal', id: 99, time: '2024-03-25T09:00:00Z' });
    expect(places(read(merged + post(11)))).toEqual([
      [1, 99],
      [2, 11],
    ]);
  });
});

it.each([[[11, 14, 13, 12]], [[11, 13, 14, 12]]])('orders a NodeBB page sorted %j', (ids) => {
  const posts = ids.map((id, index) => nodeBB({ author: 'Ann', id, number: index + 1 })).join('');
  const thread = read(`<span component="topic/post-count" title="4"></span>${posts}`);
  expect(places(thread)).toEqual([11, 12, 13, 14].map((id) => [id - 10, id]));
});

describe('Discourse', () => {
  const post = (number, more) => ({ id: 70 + number, post_number: number, username: 'Ann', cooked: 'loaded', ...more });
  const preloaded = (id, posts) =>
    `<div data-preloaded="${JSON.stringify({ [`topic_${id}`]: JSON.stringify({ post_stream: { posts } }) }).replaceAll('"', '&quot;')}"></div>`;
  const drawn = (number, inner = '') => `<article id="post_${number}" data-post-id="${70 + number}">${inner}
    <div class="names"><a data-user-card="Cal"></a></div><a class="post-date" href="/t/sea/5/${number}"></a><div class="cooked">drawn</div></article>`;
  const words = ({ posts }) => posts.map(({ author, html }) => `${author}: ${html}`);
  const topic = (fields, url) => readThread(JSON.stringify(fields), { url });

  it('uses preloaded posts only if they are of the topic on show', () => {
    expect(words(read(preloaded(5, [post(1), post(2)]) + drawn(2), '/t/sea/5'))).toEqual(['Ann: loaded', 'Cal: drawn']);
    const moved = read(preloaded(4, [post(1), post(2)]) + drawn(2), '/t/other/4');
    expect([words(moved), moved.identity.id, moved.posts[0].url]).toEqual([['Cal: drawn'], '5', `${SITE}/t/sea/5/2`]);
  });

  it('does not take an expanded "in reply to" for the post', () => {
    const parent =
      '<section class="embedded-posts top"><div class="names"><a data-user-card="Dot"></a></div><div class="cooked">parent</div></section>';
    expect(words(read(drawn(2, parent), '/t/sea/5'))).toEqual(['Cal: drawn']);
  });

  it('goes on in a topic too long to list its ids', () => {
    const page = (numbers, url) =>
      topic(
        { highest_post_number: 12_000, post_stream: { posts: numbers.map((number) => post(number)), lastId: 12_070 } },
        url,
      ).next;
    expect(page([1, 20], `${SITE}/t/sea/5.json`)).toBe(`${SITE}/t/sea/5.json?page=2`);
    expect(page([50, 70], `${SITE}/t/sea/5.json?page=2`)).toBe(`${SITE}/t/sea/5.json?page=3`);
    expect(page([12_000], `${SITE}/t/sea/5.json?page=590`)).toBeUndefined();
  });

  it('takes a last page that holds only "closed"', () => {
    const pages = [post(1, { version: 2 }), post(2, { post_type: 3 })].map((only) =>
      topic({ post_stream: { posts: [only], stream: [71, 72] } }),
    );
    const { posts, next } = mergeThreads(pages);
    expect([pages[0].next, next]).toEqual([expect.any(String), undefined]);
    expect(posts).toMatchObject([{ number: 1, edited: true }]);
  });
});
