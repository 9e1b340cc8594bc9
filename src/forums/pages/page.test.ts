import { describe, expect, it } from 'vitest';
import { DAY, htmlPage, SITE, xenForoPage } from '../../../test/support/forum-pages.ts';
import { countVotes } from '../count/count.ts';
import { readThread } from '../sources/read-thread.ts';

const OLD = '<b>Vote: Dot</b>';
const SAID = [
  { author: 'Ann', id: 71, number: 1, vote: '<b>Vote: Cal</b>' },
  { author: 'Cal', id: 72, number: 2, vote: '<b>Vote: Ann</b>' },
];
const each = (post) => SAID.map(post).join('');
const PHPBB_LINK = '<a href="./viewforum.php?f=1">Games</a>';
const discoursePost = ({ author, id, number, vote }) => ({
  id,
  post_number: number,
  topic_id: 5,
  username: author,
  created_at: '2024-03-25T10:00:00.000Z',
  cooked: `<p>${vote}</p><aside class="quote">${OLD}</aside>`,
});
const topic = { post_stream: { posts: [...SAID.map(discoursePost), { id: 73, post_number: 3, post_type: 3 }] } };

/** Every post ends with a quoted vote and, where the engine has them, a signature that holds one. */
const LAYOUTS = {
  'phpBB prosilver': each(
    ({ author, id, vote }) => `<div id="p${id}" class="post"><div class="postbody">
      <p class="author">by <strong><a href="memberlist.php">${author}</a></strong> » Mon Mar 25, 2024 10:00 am</p>
      <div class="content">${vote}<blockquote><cite>Dot wrote:</cite>${OLD}</blockquote></div>
      <div class="signature">${OLD}</div></div></div>`,
  ),
  'phpBB subsilver2': each(
    ({
      author,
      id,
      vote,
    }) => `<table class="tablebg"><tr><td><a name="p${id}"></a><b class="postauthor">${author}</b></td>
      <td><div><a href="./viewtopic.php?p=${id}#p${id}"><img></a><b>Posted:</b> Mon Mar 25, 2024 10:00 am</div></td></tr>
      <tr><td><div class="postbody">${vote}<div class="quotecontent">${OLD}</div></div>
      <div class="postbody"><br>_________________<br>${OLD}</div></td></tr></table>`,
  ),
  'phpBB 2': `<table>${each(
    ({ author, id, vote }) => `<tr><td><span class="name"><a name="${id}"></a><b>${author}</b></span></td><td><table>
      <tr><td><span class="postdetails">Posted: Mon Mar 25, 2024 10:00 am</span></td></tr>
      <tr><td><span class="postbody">${vote}</span><table><tr><td class="quote">${OLD}</td></tr></table>
      <span class="postbody"><br>_________________<br>${OLD}</span></td></tr></table></td></tr>`,
  )}</table>`,
  'phpBB with a theme of its own': `${PHPBB_LINK}${each(
    ({ author, id, vote }) => `<section><header><a class="card-username" href="#">${author}</a>
      <p class="author"><a href="./viewtopic.php?p=${id}#p${id}"></a><time datetime="2024-03-25T10:00:00Z"></time></p></header>
      <div class="post-text">${vote}<blockquote><a href="./viewtopic.php?p=9#p9">↑</a>${OLD}</blockquote></div>
      <div class="signature">${OLD}</div></section>`,
  )}`,
  'phpBB with a row for the name and one for the message': `${PHPBB_LINK}<table>${each(
    ({ author, id, vote }) => `<tr><td><a name="p${id}"></a><b class="postauthor">${author}</b>
      <p class="author">Mon Mar 25, 2024 10:00 am</p></td></tr>
      <tr><td><div class="postbody">${vote}<div class="quotecontent">${OLD}</div></div><div class="postbody">${OLD}</div></td></tr>`,
  )}</table>`,
  'XenForo 1': `<ol><li class="message"><blockquote class="messageText">Buy now</blockquote></li>${each(
    ({ author, id, number, vote }) => `<li id="post-${id}" class="message" data-author="${author}">
      <blockquote class="messageText">${vote}<div class="bbCodeBlock bbCodeQuote">${OLD}</div></blockquote>
      <div class="signature messageText">${OLD}</div>
      <span class="DateTime" title="Mar 25, 2024 at 10:00 AM"></span><a href="posts/${id}/">#${number}</a></li>`,
  )}</ol>`,
  'XenForo 2': each(
    ({ author, id, number, vote }) => `<article data-author="${author}" data-content="post-${id}">
      <time datetime="2024-03-25T10:00:00+0000"></time><a href="/threads/sea.1/post-${id}">#${number}</a>
      <div class="message-body"><div class="bbWrapper">${vote}<div class="bbCodeSpoiler">${OLD}</div></div></div>
      <aside class="message-signature"><div class="bbWrapper">${OLD}</div></aside></article>`,
  ),
  'vBulletin 3': `<table id="posts"><tr><td>${each(
    ({ author, id, number, vote }) => `<table><tr><td><a name="post${id}"></a>03-25-2024, 10:00 AM
      <a id="postcount${id}" name="${number}"></a></td></tr><tr><td><a class="bigusername">${author}</a></td>
      <td><div id="post_message_${id}">${vote}<div><div class="smallfont">Quote:</div>
      <table><tr><td class="alt2">${OLD}</td></tr></table></div></div><div>__________________<br>${OLD}</div></td></tr></table>`,
  )}</td></tr></table>`,
  'vBulletin 4': each(
    ({ author, id, number, vote }) => `<li id="post_${id}"><span class="postdate">03-25-2024, 10:00 AM</span>
      <a id="postcount${id}" name="${number}"></a><a class="username"><strong>${author}</strong></a>
      <div id="post_message_${id}"><blockquote class="postcontent">${vote}<div class="bbcode_container">${OLD}</div></blockquote></div>
      <blockquote class="signature">${OLD}</blockquote></li>`,
  ),
  'vBulletin 5': each(
    ({ author, id, number, vote }) => `<li class="b-post" data-node-id="${id}" data-node-publishdate="1711360800">
      <div class="author"><strong>${author}</strong></div><a class="b-post__count" href="?p=${id}#post${id}">#${number}</a>
      <div class="js-post__content-text">${vote}<div class="bbcode_container">${OLD}</div></div>
      <div class="post-signature">${OLD}</div></li>`,
  ),
  'Discourse for crawlers': `<div itemtype="http://schema.org/DiscussionForumPosting">${each(
    ({ author, number, vote }) => `<div id="post_${number}" class="crawler-post">
      <span class="creator"><span itemprop="name">${author}</span></span><time datetime="2024-03-25T10:00:00Z"></time>
      <div class="post" itemprop="text">${vote}<aside class="quote">${OLD}</aside></div></div>`,
  )}</div>`,
  'Discourse of 2015': each(
    ({ author, number, vote }) => `<div class="creator"><a href="/users/x"><b>${author}</b></a>
      <time datetime="2024-03-25T10:00:00Z"></time> #${number}</div>
      <div class="post" itemprop="articleBody">${vote}<aside class="quote">${OLD}</aside></div><hr>`,
  ),
  'Discourse as the browser drew it': each(
    ({ author, id, number, vote }) => `<article id="post_${number}" data-post-id="${id}">
      <div class="names"><a data-user-card="${author}">A Full Name</a></div>
      <a class="post-date"><span class="relative-date" data-time="1711360800000"></span></a>
      <div class="cooked">${vote}<aside class="quote">${OLD}</aside></div></article>`,
  ),
  'Discourse with preloaded data': `<div id="data-preloaded" data-preloaded="${JSON.stringify({
    topic_5: JSON.stringify(topic),
  }).replaceAll('"', '&quot;')}"></div>`,
  NodeBB: each(
    ({ author, id, number, vote }) => `<li component="post" data-pid="${id}" data-index="${number - 1}"
      data-username="${author}" data-timestamp="1711360800000">
      <div component="post/content">${vote}<blockquote>${OLD}</blockquote></div><div component="post/signature">${OLD}</div></li>`,
  ),
};

function expectTheirOwnVotes({ posts }) {
  const players = ['Ann', 'Cal', 'Dot'].map((name) => ({ name }));
  const { tallies, doubts } = countVotes({ players, posts }, { rules: 'open' });
  const votes = tallies[0].wagons.flatMap(({ target, votes }) => votes.map((vote) => [vote.post, vote.voter, target]));
  expect(votes.sort()).toEqual([
    [1, 'Ann', 'Cal'],
    [2, 'Cal', 'Ann'],
  ]);
  expect(doubts).toEqual([]);
  expect(posts.map(({ time }) => time?.slice(0, 16))).toEqual(['2024-03-25T10:00', '2024-03-25T10:00']);
  for (const { url } of posts) expect(url).toMatch(/^https:\/\/forum\.example\/.*(?:7[12]|\/[12])\/?$/);
}

describe('a saved page', () => {
  it.each(Object.entries(LAYOUTS))('of %s gives each author’s own words, time and link', (name, body) => {
    const thread = readThread(htmlPage(body, `<link rel="canonical" href="${SITE}/t/sea/5">`));
    expect(thread.source).toBe(name.split(' ')[0]);
    expectTheirOwnVotes(thread);
  });

  it('may be a Discourse topic as JSON', () => {
    expectTheirOwnVotes(readThread(JSON.stringify(topic), { url: `${SITE}/t/sea/5.json` }));
  });

  it('of phpBB is numbered from its place among the pages, and drops the reader’s session', () => {
    const link = (page) =>
      `<a href="./viewtopic.php?t=5&amp;sid=${'a1'.repeat(16)}&amp;start=${(page - 1) * 25}">${page}</a>`;
    const paging = `<div class="pagination">${link(1)}<strong>2</strong>${link(3)}</div>`;
    const { posts, next } = readThread(htmlPage(paging + LAYOUTS['phpBB prosilver']), { url: `${SITE}/viewtopic.php` });
    expect(posts.map(({ number }) => number)).toEqual([26, 27]);
    expect(next).toBe(`${SITE}/viewtopic.php?t=5&start=50`);
    expect(posts[0]).toMatchObject({ time: '2024-03-25T10:00:00', zoneless: true });
  });

  it('does not take the next thread for the next page', () => {
    const page = htmlPage(LAYOUTS['phpBB 2'], '<link rel="next" href="viewtopic.php?t=5&view=next">');
    expect(readThread(page, { url: SITE }).next).toBeUndefined();
  });

  it('gives a post once when the theme repeats it', () => {
    expect(readThread(xenForoPage([DAY[1], ...DAY])).posts).toHaveLength(DAY.length);
  });

  it('never links to a script', () => {
    const page = xenForoPage(DAY).replaceAll('href="/threads', 'href="javascript:alert(1)//threads');
    expect(readThread(page).posts.map(({ url }) => url)).toEqual(DAY.map(() => undefined));
  });

  it('is refused when it shows no posts, or nests without end', () => {
    expect(() => readThread(htmlPage('<form>Please sign in</form>'))).toThrow(/shows no posts.*phpBB, XenForo/);
    expect(() => readThread(htmlPage('<div>'.repeat(50_000)))).toThrow('tags deep');
  });
});
