import type { Post } from '../../protocol/api/posts.ts';
import { removalInWords } from '../../protocol/api/standing.ts';
import type { Candidate } from '../../protocol/ballot.ts';
import { kindOfSide } from '../../protocol/outcome.ts';
import type { RecapPhase, Table } from '../../protocol/picture.ts';
import type { Rulebook } from '../../protocol/rulebook.ts';
import { wagonsOf } from '../../protocol/tally.ts';
import { type BallotHistory, tableAtCount } from '../../view/history.ts';
import type { ArchivedFeed } from '../format.ts';
import { roleName } from '../summary.ts';
import { type Html, html, type Part } from './html.ts';
import { markup } from './markup.ts';

export type Cast = { table: Table; rulebook: Rulebook; threadPosts: number; ballots: BallotHistory[] };

const KINDS: Partial<Record<Post['kind'], string>> = {
  'last-words': 'Last words',
  ghost: 'Ghost',
  announcement: 'Host',
};
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });

export function nameOf({ table }: Cast, candidate: Candidate): Html {
  return html`<bdi>${candidate === 'nobody' ? 'Nobody' : table.seats[candidate]?.name}</bdi>`;
}

export function roleTag({ table, rulebook }: Cast, seat: number): Html {
  const { role = null, side } = table.seats[seat] ?? {};
  const tone = kindOfSide(rulebook, side ?? null) === 'threat' ? 'tag guilty' : 'tag';
  return html`<span class="${tone}">${roleName(rulebook, role)}</span>`;
}

export function moment(time: string): Html {
  return html`<time datetime="${time}">${MOMENT.format(new Date(time))}</time>`;
}

/** The posts that begin a phase. */
export function phaseStarts(posts: readonly Post[]): Post[] {
  return posts.filter(({ phase }, place) => phase !== null && phase !== posts[place - 1]?.phase);
}

export function feedPosts(cast: Cast, { id, posts }: ArchivedFeed): Part[] {
  const starts = new Set(phaseStarts(posts));
  return posts.map((post) => () => {
    const anchor = `${id}-${post.number}`;
    const heading = starts.has(post) && html`<h3 class="phase" id="${anchor}-phase">${post.phase}</h3>`;
    const kind = KINDS[post.kind];
    const edited = post.edited && html`<p class="typed">Edited ${moment(post.edited)}</p>`;
    return html`${heading}<article id="${anchor}" class="post ${post.notice?.type ?? post.kind}">
<header><b><bdi>${post.author}</bdi></b>${!post.notice && post.seat !== null && roleTag(cast, post.seat)}
${kind && html`<span class="tag">${kind}</span>`}
<a class="typed" href="#${anchor}">${moment(post.time)} · #${post.number}</a></header>${body(cast, post)}${edited}</article>\n`;
  });
}

function body(cast: Cast, { notice, text, removed, phase }: Post): Html | null {
  if (removed !== null) return html`<p class="soft">${removalInWords(removed)}</p>`;
  switch (notice?.type) {
    case undefined:
      return markup(text, cast.threadPosts);
    case 'story':
      return html`<p class="headline">${notice.title}</p>${notice.rewritten ? markup(notice.text, cast.threadPosts) : html`<p class="prose">${notice.text}</p>`}
<ul class="summary">${notice.summary.map((line) => html`<li>${line}</li>`)}</ul>`;
    case 'counted':
      return finalCount({ ...cast, table: tableAtCount(cast.table, cast.ballots, phase, notice.ballot) }, notice);
    case 'letter':
      return html`<p><strong>${notice.title}</strong></p><p class="prose">${notice.text}</p>`;
    case 'receipt':
      return html`<p><strong>${notice.receipt.counted ? 'Counted.' : 'Not counted.'}</strong> ${notice.receipt.text}</p>`;
    case 'host-acted':
      return hostAct(notice);
    default:
      return null;
  }
}

export function hostAct({ text, reason }: RecapPhase['hostActs'][number]): Html {
  return html`<p><strong>${text}</strong> ${reason && html`<q>${reason}</q>`}</p>`;
}

export function finalCount(cast: Cast, { label, votes, elected }: RecapPhase['counts'][number]): Html {
  const rows = wagonsOf(votes).map(({ choice, total, votes: aboard }) => {
    const voters = aboard.map(({ voter, weight }, place) => [
      place > 0 && ', ',
      nameOf(cast, voter),
      weight > 1 && ` ×${weight}`,
    ]);
    return html`<tr class="${choice === elected && 'elected'}"><th scope="row">${nameOf(cast, choice)}</th><td>${total}</td><td>${voters}</td></tr>`;
  });
  if (rows.length === 0) return html`<p class="typed">Final count: ${label}. No votes.</p>`;
  return html`<table class="count"><caption class="typed">Final count: ${label}</caption>${rows}</table>`;
}
