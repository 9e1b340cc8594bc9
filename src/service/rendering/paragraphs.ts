import { countLines, type ShownVote } from '../../forums/report/count-lines.ts';
import type { Markup, Paragraph } from '../../forums/report/markups.ts';
import type { Ballot, Vote } from '../../protocol/ballot.ts';
import type { PublicNotice, SeatNotice } from '../../protocol/notice.ts';
import { majorityInWords } from '../../protocol/outcome.ts';
import type { Table } from '../../protocol/picture.ts';
import { votesNeeded, wagonsOf } from '../../protocol/tally.ts';
import { duration } from '../../protocol/wording.ts';
import { livingAt } from '../../view/table.ts';

import { retold } from './retelling.ts';

/** What a notice is set in: the table just before it, the links to the forum's posts, and the deadline, in markup. */
export type Setting = {
  markup: Markup;
  commitment: string;
  table: Table;
  urls: ReadonlyMap<number, string>;
  deadline: string | null;
};

/** The line by which a pasted deathpost is known when it comes back in the thread. */
export function openingLine(label: string): string {
  return `${label} is open, and counts from this post on.`;
}

export function passage(text: string, markup: Markup): Paragraph[] {
  return text.split(/\n\s*\n/).map((lines) => lines.split('\n').map(markup.escape));
}

function ballotLines(heading: string, votes: readonly Vote[], setting: Setting, open?: Ballot): Paragraph {
  const { markup, table, urls } = setting;
  const living = livingAt(table);
  const toEliminate = open?.eliminates && votesNeeded(open, living.length);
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
    threshold: toEliminate ? { alive: living.length, toEliminate } : undefined,
    notVoting: living.filter((seat) => !votes.some((vote) => vote.voter === seat)).map(name),
  };
  return countLines(count, markup);
}

function deadlineLines({ deadline }: Setting): Paragraph {
  return deadline ? [`The deadline is ${deadline}.`] : [];
}

export function noticeParagraphs(notice: PublicNotice, setting: Setting): Paragraph[] {
  const { markup, table, deadline } = setting;
  const { escape: plain, bold } = markup;
  switch (notice.type) {
    case 'dealt':
      return [
        [
          `The roles are dealt, by dice sealed under the fingerprint ${setting.commitment}.`,
          ...(notice.setupCommitment ? [`The closed setup is sealed under ${notice.setupCommitment}.`] : []),
        ],
      ];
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
      const needed = notice.counts.flatMap(
        ({ ballot }) => (ballot.eliminates && votesNeeded(ballot, living.length)) || [],
      );
      return [
        [
          `Alive (${living.length}): ${living.join(', ')}`,
          ...needed.map((votes) => `It takes ${majorityInWords(votes, table.setup)}.`),
        ],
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

/** Nothing, unless a vote is open. */
export function countParagraphs(setting: Setting): Paragraph[] {
  const { counts, phase } = setting.table;
  if (!phase || counts.length === 0) return [];
  const tallies = counts.map(({ ballot, votes }) =>
    ballotLines(`${phase.label} so far (${ballot.label})`, votes, setting, ballot),
  );
  return [...tallies, deadlineLines(setting)];
}

/** One thing that a letter says, in plain text. */
export type LetterPart = { title: string; text: string };

export function letterParts(notice: SeatNotice): LetterPart[] {
  if (notice.type === 'letter') return [notice];
  if (notice.type === 'host-acted') return [{ title: 'From the host', text: `${notice.text} ${notice.reason}`.trim() }];
  if (notice.type !== 'receipt' || notice.receipt.channel !== 'pm') return [];
  return [{ title: notice.receipt.counted ? 'Received' : 'Not counted', text: notice.receipt.text }];
}

export function letterParagraphs(parts: readonly LetterPart[], markup: Markup): Paragraph[] {
  return parts.flatMap(({ title, text }) => [[markup.bold(markup.escape(title))], ...passage(text, markup)]);
}

export function timeInWords(time: number, timeZone = 'UTC'): string {
  const parts = { weekday: 'long', day: 'numeric', month: 'long', hour: '2-digit', minute: '2-digit' } as const;
  return new Date(time).toLocaleString('en-GB', { ...parts, timeZone, timeZoneName: 'short' });
}
