import { GRAVEYARD, pmFeed, roomFeed, THREAD } from '../../protocol/feeds.ts';
import type { Fate } from '../../protocol/notice.ts';
import { counted, listed } from '../../protocol/wording.ts';
import { historyOf } from '../../view/history.ts';
import { recapOf } from '../../view/recap.ts';
import type { Archive, ArchivedFeed } from '../format.ts';
import { archiveSummary, endingOf, finalTable, outcomeOf } from '../summary.ts';
import { type Html, html, type Part, writeHtml } from './html.ts';
import { imageStyles, type PageImage } from './images.ts';
import { markup } from './markup.ts';
import { type Cast, feedPosts, moment, nameOf, phaseStarts, roleTag } from './posts.ts';
import { recapPhase } from './recap.ts';
import { style } from './style.ts';

const FATES: Record<Fate, string> = { 'voted-out': 'Voted out', killed: 'Killed', modkilled: 'Modkilled' };

type Section = { id: string; title: string; parts: readonly Part[] };

/** The whole game as one page to keep, a little at a time. It runs no script and asks for no other file. */
export function writeArchivePage(
  archive: Archive,
  write: (source: string) => void,
  images: readonly PageImage[] = [],
): void {
  writeHtml(pageOf(archive, images), write);
}

function castOf({ journal, rulebook, feeds }: Archive): Cast {
  const announced = journal.flatMap(({ notices }) => notices.flatMap(({ to, notice }) => (to === 'all' ? notice : [])));
  const threadPosts = feeds.find(({ id }) => id === THREAD)?.posts.length ?? 0;
  return { table: finalTable(journal), rulebook, threadPosts, ballots: historyOf(announced) };
}

function pageOf(archive: Archive, images: readonly PageImage[]): Html {
  const cast = castOf(archive);
  const sections = sectionsOf(archive, cast).filter(({ parts }) => parts.some(Boolean));
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta http-equiv="x-dns-prefetch-control" content="off">
<title>${archive.title} · Deathpost</title>
${style}${imageStyles(images)}
</head>
<body>
${masthead(archive, cast)}
<nav aria-label="Contents">${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav>
<main>
${markup(archive.description, cast.threadPosts, 2)}
${sections.map(({ id, title, parts }) => html`<section id="${id}"><h2>${title}</h2>\n${parts}</section>\n`)}
</main>
<footer class="typed">Kept by Deathpost. Times are in UTC.</footer>
</body>
</html>
`;
}

function sectionsOf(archive: Archive, cast: Cast): Section[] {
  const notices = archive.journal.flatMap((entry) => entry.notices);
  const rooms = notices.flatMap(({ notice }) => (notice.type === 'room-opened' ? [notice.room] : []));
  const roomNames = new Map(rooms.map(({ id, name }) => [roomFeed(id), name])).set(GRAVEYARD, 'The graveyard');
  const feeds = new Map(archive.feeds.filter(({ posts }) => posts.length > 0).map((feed) => [feed.id, feed]));
  const folded = (id: string, name: string): Html | null => {
    const feed = feeds.get(id);
    if (!feed) return null;
    return html`<details><summary><bdi>${name}</bdi> <span class="tag">${counted(feed.posts.length, 'post')}</span></summary>
${feedPosts(cast, feed)}</details>`;
  };
  const thread = feeds.get(THREAD);
  const rules = archive.rulesPage.map(
    ({ title, points }) =>
      html`<details><summary>${title}</summary><ul>${points.map((point) => html`<li>${point}</li>`)}</ul></details>`,
  );
  return [
    { id: 'roles', title: 'The cast', parts: [roster(cast)] },
    { id: 'recap', title: 'What really happened', parts: recapOf(notices).map((phase) => recapPhase(cast, phase)) },
    { id: 'thread', title: 'The thread', parts: thread ? [phaseLinks(thread), ...feedPosts(cast, thread)] : [] },
    { id: 'rooms', title: 'Rooms', parts: [...roomNames].map(([id, name]) => folded(id, name)) },
    {
      id: 'pms',
      title: 'PMs',
      parts: cast.table.seats.map(({ name }, seat) => folded(pmFeed(seat), `${name} and the organizer`)),
    },
    { id: 'rules', title: 'Rules', parts: rules },
    { id: 'dice', title: 'The dice', parts: [dice(archive)] },
  ];
}

function masthead({ title, rulebook, hosts, journal }: Archive, { table }: Cast): Html {
  const ended = endingOf(journal)?.time;
  const facts = [
    rulebook.name,
    counted(table.seats.length, 'player'),
    hosts.length > 0 && `hosted by ${listed(hosts)}`,
  ];
  return html`<header class="masthead"><p class="typed">THE DEATHPOST · FINAL EDITION${ended && html`<br>${moment(ended)}`}</p>
<h1>${title}</h1><p class="soft">${facts.filter(Boolean).join(' · ')}</p>
<p class="outcome">${outcomeOf(rulebook, table)}</p></header>`;
}

function roster(cast: Cast): Html | null {
  const { seats, winners } = cast.table;
  const rows = seats.map(({ aliases, death }, seat) => {
    const also = aliases.length > 0 && html` <span class="typed">also <bdi>${listed(aliases)}</bdi></span>`;
    const won = winners.includes(seat) && html` <span class="tag">Won</span>`;
    return html`<tr><th scope="row">${nameOf(cast, seat)}${also}</th><td>${roleTag(cast, seat)}</td>
<td>${death ? `${FATES[death.how]}, ${death.phase}` : 'Survived'}${won}</td></tr>`;
  });
  if (rows.length === 0) return null;
  return html`<table><thead><tr class="typed"><th>Player</th><th>Role</th><th>Fate</th></tr></thead>${rows}</table>`;
}

function phaseLinks({ id, posts }: ArchivedFeed): Html {
  const links = phaseStarts(posts).map(({ number, phase }) => html`<a href="#${id}-${number}-phase">${phase}</a>`);
  return html`${links.length > 0 && html`<nav aria-label="Phases">${links}</nav>`}`;
}

function dice(archive: Archive): Html {
  const { finalHash, commitment, setupCommitment, seed, entropy } = archiveSummary(archive);
  const row = (label: string, value: string): Html => html`<dt>${label}</dt><dd class="typed">${value}</dd>`;
  return html`<p>This page is for reading. To check the dice and the rulings, give the game's JSON archive to
<code>deathpost verify</code>, or to the Verify page of any Deathpost site.</p>
<dl>${row('Final hash', finalHash)}${row('Commitment', commitment)}${setupCommitment && row('Closed setup', setupCommitment)}${row('Seed', seed)}
${entropy.map(({ player, value }) => row(player ? `Entropy of ${player}` : 'Entropy', value))}</dl>`;
}
