import { printable } from '../../protocol/wording.ts';
import type { CountedVote, Doubt, Tally } from '../count/types.ts';
import { weightOf } from './count-lines.ts';
import { hostCountLines } from './host-counts.ts';
import { joined } from './markups.ts';
import { rangeOf, standingOf, targetOf, verdictOf } from './phrases.ts';
import type { Report } from './report.ts';

const DOUBLE_WIDTH = /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30FF\uFF01-\uFF60\p{Emoji_Presentation}]/gu;
const NO_WIDTH = /[\p{Mn}\p{Cf}]/gu;

/** The count for a terminal. */
export function tableOf(report: Report): string {
  const paragraphs = [
    [`Vote count, ${rangeOf(report)}`],
    ...report.tallies.map((tally) => [
      ...(report.tallies.length > 1 ? [tally.label] : []),
      ...tallyLines(tally),
      printable(standingOf(tally, report)),
    ]),
    report.doubts.length > 0 ? ['In doubt', ...report.doubts.flatMap(doubtLines)] : [],
    hostCountLines(report).map(printable),
    report.remarks.map(printable),
  ];
  return joined(paragraphs, { lineBreak: '\n' });
}

function tallyLines(tally: Tally): string[] {
  const voter = (vote: CountedVote): string => `${vote.voter}${weightOf(vote)} (#${vote.post})`;
  const rows = [
    ...tally.wagons.map((wagon) => ({ label: targetOf(wagon), total: wagon.total, names: wagon.votes.map(voter) })),
    { label: 'Abstaining', total: tally.abstaining.length, names: tally.abstaining.map(voter) },
    { label: 'Not voting', total: tally.notVoting.length, names: tally.notVoting },
  ]
    .filter(({ names }) => names.length > 0)
    .map((row) => ({ ...row, label: printable(row.label) }));
  const width = Math.max(...rows.map(({ label }) => widthOf(label)));
  return rows.map(({ label, total, names }) => {
    const padding = ' '.repeat(width - widthOf(label));
    return `  ${label}${padding} ${String(total).padStart(3)}  ${printable(names.join(', '))}`;
  });
}

function doubtLines(doubt: Doubt): string[] {
  return [
    `  ${printable(`#${doubt.post} ${doubt.author}: "${doubt.text}"`)}`,
    ...[verdictOf(doubt), ...(doubt.url ? [doubt.url] : [])].map((line) => `    ${printable(line)}`),
  ];
}

function widthOf(text: string): number {
  return [...text.replace(NO_WIDTH, '').replace(DOUBLE_WIDTH, '..')].length;
}
