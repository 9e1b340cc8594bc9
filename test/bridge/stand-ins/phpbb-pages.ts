import type { Post, Topic, User } from './community.ts';
import { escaped, htmlOfBbcode, seconds } from './forum-parts.ts';

export const POSTS_PER_PAGE = 10;
export const MESSAGES_PER_PAGE = 25;

const profileOf = ({ id }: User) => `./memberlist.php?mode=viewprofile&amp;u=${id}`;

function nameOf(user: User): string {
  const name = escaped(user.name);
  return user.gone
    ? `<span class="username">${name}</span>`
    : `<a href="${profileOf(user)}" class="username">${name}</a>`;
}

export function frame(content: string, viewer: User | null): string {
  const menu =
    viewer &&
    `<li id="username_logged_in"><a href="./ucp.php"><span class="username">${escaped(viewer.name)}</span></a>
    <a href="${profileOf(viewer)}">Profile</a><a href="./ucp.php?mode=logout">Logout</a></li>`;
  return `<!DOCTYPE html><html><body id="phpbb"><ul id="nav-main">${menu ?? ''}</ul>${content}</body></html>`;
}

export function notice(html: string): string {
  return `<div class="panel" id="message"><h2>Information</h2><p>${html}</p></div>`;
}

export function form(id: string, action: string, hidden: Iterable<[string, string]>, content: string): string {
  const fields = [...hidden].map(([name, value]) => `<input type="hidden" name="${name}" value="${escaped(value)}">`);
  return `<form id="${id}" method="post" action="./${escaped(action)}">${content}${fields.join('')}</form>`;
}

export function editor({ error = '', subject = '', text = '', extra = '' }): string {
  return `${error && `<p class="error">${error}</p>`}<input type="text" name="subject" value="${escaped(subject)}">
  <textarea name="message" id="message">${escaped(text)}</textarea><input type="checkbox" name="disable_bbcode">${extra}`;
}

/** Past the end, phpBB shows the last page. Before it, a page starts wherever it is asked to. */
export function startOf(asked: string | null, total: number, size: number): number {
  const start = Number(asked);
  return start < total ? start : Math.max(0, Math.floor((total - 1) / size) * size);
}

function pagination(path: string, start: number, total: number, size: number): string {
  const [current, last] = [Math.floor(start / size) + 1, Math.ceil(total / size)];
  const href = (page: number) => (page > 1 ? `./${path}&amp;start=${(page - 1) * size}` : `./${path}`);
  const pages = [...new Set([1, current - 1, current, current + 1, last])].filter((page) => page >= 1 && page <= last);
  const links = pages.map((page) =>
    page === current ? `<li class="active"><span>${page}</span></li>` : `<li><a href="${href(page)}">${page}</a></li>`,
  );
  const next = current < last ? `<li class="arrow next"><a href="${href(current + 1)}" rel="next">Next</a></li>` : '';
  return `<div class="pagination">${total} posts ${last > 1 ? `<ul>${links.join('')}${next}</ul>` : ''}</div>`;
}

/** An edit to the last post leaves no mark. */
function postOf(post: Post, topic: Topic): string {
  const isMarked =
    post.editedAt && topic.posts.some(({ id, time }) => Number(id) > Number(post.id) && time <= post.editedAt);
  const time = new Date(post.time).toISOString().replace(/\.\d+Z/, '+00:00');
  return `<div id="p${post.id}" class="post${post.deleted ? ' deleted' : ''}">
  <dl class="postprofile"><dt>${nameOf(post.author)}</dt></dl>
  <div class="postbody"><div id="post_content${post.id}"><h3><a href="./viewtopic.php?p=${post.id}#p${post.id}">Re:</a></h3>
  <p class="author">by <strong>${nameOf(post.author)}</strong> &raquo; <time datetime="${time}">Today</time></p>
  <div class="content">${htmlOfBbcode(post.text)}</div>${isMarked ? '<div class="notice">Last edited by someone.</div>' : ''}
  <div class="signature"><strong class="text-strong">Vote: the signature</strong></div></div></div></div>`;
}

export function topicPage(topic: Topic, posts: Post[], start: number, mayLock: boolean): string {
  const path = `viewtopic.php?t=${topic.id}`;
  const action = topic.locked ? 'unlock' : 'lock';
  const tools = `<div id="quickmod"><a href="./mcp.php?t=${topic.id}&amp;quickmod=1&amp;action=${action}">Lock</a></div>`;
  const shown = posts.slice(start, start + POSTS_PER_PAGE).map((post) => postOf(post, topic));
  return `<link rel="canonical" href="./${path}${start ? `&amp;start=${start}` : ''}">
  <h2 class="topic-title"><a href="./${path}">${escaped(topic.title)}</a></h2>
  <div class="action-bar"><a href="./posting.php?mode=reply&amp;t=${topic.id}">Post Reply</a>
  ${pagination(path, start, posts.length, POSTS_PER_PAGE)}</div>${shown.join('')}${mayLock ? tools : ''}`;
}

/** A folder tells no exact time. Its second half is fetched from the other end, which turns round those of one second. */
export function folderPage(messages: Topic[], asked: string | null, held: number): string {
  const start = startOf(asked, messages.length, MESSAGES_PER_PAGE);
  const way = start > messages.length / 2 ? -1 : 1;
  const timeOf = ({ posts }: Topic) => seconds(posts[0].time);
  const sorted = messages.toSorted((a, b) => timeOf(b) - timeOf(a) || way * (Number(a.id) - Number(b.id)));
  const rows = sorted.slice(start, start + MESSAGES_PER_PAGE).map(
    ({ id, title, starter }) => `<li class="row"><a href="./ucp.php?i=pm&amp;mode=view&amp;p=${id}" class="topictitle">
    ${escaped(title)}</a> by ${nameOf(starter)} &raquo; Today<input type="checkbox" name="marked_msg_id[]" value="${id}"></li>`,
  );
  const release = `<div class="notice">${held} on hold. <a href="./ucp.php?i=pm&amp;folder=0&amp;release=1">Release</a></div>`;
  return `${pagination('ucp.php?i=pm&amp;f=0', start, messages.length, MESSAGES_PER_PAGE)}${held ? release : ''}
  <ul class="pmlist">${rows.join('')}</ul>`;
}
