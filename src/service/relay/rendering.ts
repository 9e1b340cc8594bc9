import { countLines, type ShownVote } from '../../forums/report/count-lines.ts';
import { joined, MARKUPS, type Markup, type Paragraph } from '../../forums/report/markups.ts';
import type { Format } from '../../protocol/api/relay.ts';
import type { Vote } from '../../protocol/ballot.ts';
import type { PublicNotice, SeatNotice } from '../../protocol/notice.ts';
import type { Table } from '../../protocol/picture.ts';
import { wagonsOf } from '../../protocol/tally.ts';
import { duration } from '../../protocol/wording.ts';
import { livingAt } from '../../view/table.ts';

import { retold } from './retelling.ts';

export type Rendered = { title: string; text: string };

/** What a notice is set in: the table just before it, the links to the forum's posts, and the deadline in words. */
export type Setting = {
  format: Format;
  commitment: string;
  table: Table;
  urls: ReadonlyMap<number, string>;
  deadline: string | null;
};

/** The line by which a pasted deathpost is known when it comes back in the thread. */
export function openingLine(label: string): string {
  return `${label} is open, and counts from this post on.`;
}

function passage(text: string, markup: Markup): Paragraph[] {
  return text.split(/\n\s*\n/).map((lines) => lines.split('\n').map(markup.escape));
}

function ballotLines(heading: string, votes: readonly Vote[], { format, table, urls }: Setting): Paragraph {
  const name = (seat: Vote['choice']): string => (seat === 'nobody' ? 'Nobody' : (table.seats[seat]?.name ?? ''));
  const shown = ({ voter, post, weight }: Vote): ShownVote => ({
    voter: name(voter),
    weight,
    post,
    url: post === null ? undefined : urls.get(post),
  });
  const count = {
    heading,
    wagons: wagonsOf(votes).map((wagon) => ({ ...wagon, target: name(wagon.choice), votes: wagon.votes.map(shown) })),
    abstaining: votes.filter(({ weight }) => weight === 0).map(shown),
    abstainingLabel: 'Abstaining or null',
    notVoting: livingAt(table)
      .filter((seat) => !votes.some((vote) => vote.voter === seat))
      .map(name),
  };
  return countLines(count, MARKUPS[format]);
}

function deadlineLines({ format, deadline }: Setting): Paragraph {
  return deadline ? [MARKUPS[format].escape(`The deadline is ${deadline}.`)] : [];
}

function paragraphsOf(notice: PublicNotice, setting: Setting): Paragraph[] {
  const markup = MARKUPS[setting.format];
  const { escape: plain, bold } = markup;
  const { table, deadline } = setting;
  switch (notice.type) {
    case 'dealt':
      return [[`The roles are dealt, by dice sealed under the fingerprint ${setting.commitment}.`]];
    case 'counted':
      return [ballotLines(`Final count (${notice.label})`, notice.votes, setting)];
    case 'story':
      return [
        [bold(plain(notice.title))],
        ...(notice.rewritten ? retold(notice.text, markup) : passage(notice.text, markup)),
        notice.summary.map(plain),
      ];
    case 'traits':
      return [
        [
          bold('What everyone knows of the players'),
          ...notice.traits.map((traits, seat) => plain(`${table.seats[seat]?.name}: ${traits.join(', ')}`)),
        ],
      ];
    case 'host-acted':
      return [
        [plain([notice.text, notice.reason].join(' ').trim())],
        ['move-deadline', 'resume'].includes(notice.action) ? deadlineLines(setting) : [],
      ];
    case 'phase-opened': {
      const living = livingAt(table).map((seat) => plain(table.seats[seat]?.name ?? ''));
      return [
        [`Alive (${living.length}): ${living.join(', ')}`],
        [
          bold(openingLine(notice.phase.label)),
          ...(deadline ? deadlineLines(setting) : [`It lasts ${duration(notice.minutes)}.`]),
          ...(notice.threadOpen ? [] : ['The thread is closed until then.']),
        ],
      ];
    }
    default:
      return [];
  }
}

/** All that one step announced, as one post. Each notice comes with its own setting. */
export function renderNotices(step: readonly (readonly [PublicNotice, Setting])[], format: Format): Rendered | null {
  const text = joined(
    step.flatMap(([notice, setting]) => paragraphsOf(notice, setting)),
    MARKUPS[format],
  );
  const titles = step.flatMap(([notice]) => {
    if (notice.type === 'dealt') return 'The deal';
    return notice.type === 'story' ? notice.title : notice.type === 'host-acted' ? notice.text : [];
  });
  return text ? { title: titles[0] ?? 'A new phase', text } : null;
}

export function renderCount(setting: Setting): string | null {
  const { counts, phase } = setting.table;
  if (!phase || counts.length === 0) return null;
  const tallies = counts.map(({ ballot, votes }) =>
    ballotLines(`${phase.label} so far (${ballot.label})`, votes, setting),
  );
  return joined([...tallies, deadlineLines(setting)], MARKUPS[setting.format]);
}

export function renderLetter(notices: readonly SeatNotice[], format: Format): Rendered | null {
  const markup = MARKUPS[format];
  const parts = notices.flatMap((notice) => {
    if (notice.type === 'letter') return notice;
    if (notice.type === 'host-acted') return { title: 'From the host', text: `${notice.text} ${notice.reason}`.trim() };
    if (notice.type !== 'receipt' || notice.receipt.channel !== 'pm') return [];
    return { title: notice.receipt.counted ? 'Received' : 'Not counted', text: notice.receipt.text };
  });
  const paragraphs = parts.flatMap(({ title, text }) => [
    [markup.bold(markup.escape(title))],
    ...passage(text, markup),
  ]);
  return parts[0] ? { title: parts[0].title, text: joined(paragraphs, markup) } : null;
}
