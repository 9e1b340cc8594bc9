import type { Doubt } from '../count/types.ts';
import { countLines } from './count-lines.ts';
import { MARKUPS, type Markup, type Paragraph, postLink } from './markups.ts';
import { rangeOf, standingOf, targetOf, verdictOf } from './phrases.ts';
import { fitted, PLATFORMS } from './platforms.ts';
import type { Report } from './report.ts';

export type PostFormat = keyof typeof MARKUPS;

const BETWEEN_MESSAGES = '\n\n-------- next message --------\n\n';

/** The count for the thread. Only on Discord may it take several messages: a forum's limit is its admin's to set. */
export function messagesOf(report: Report, format: PostFormat): string[] {
  const forDiscord = format === 'discord' || (format === 'markdown' && report.source === 'Discord');
  const platform = forDiscord ? PLATFORMS.discord : { markup: MARKUPS[format], limit: Infinity };
  return fitted((markup) => paragraphsOf(report, markup), platform);
}

/** The same as one text. */
export function postOf(report: Report, format: PostFormat): string {
  return messagesOf(report, format).join(BETWEEN_MESSAGES);
}

function paragraphsOf(report: Report, markup: Markup): Paragraph[] {
  const doubts = report.doubts.map((doubt) => doubtLine(doubt, markup));
  return [
    [`${markup.bold('Vote count')}, ${rangeOf(report)}`],
    ...report.tallies.map((tally) => {
      const heading = report.tallies.length > 1 ? tally.label : undefined;
      const wagons = tally.wagons.map((wagon) => ({ ...wagon, target: targetOf(wagon) }));
      return [...countLines({ ...tally, heading, wagons }, markup), markup.escape(standingOf(tally, report))];
    }),
    report.gaps.length > 0 ? [markup.bold('Incomplete'), ...report.gaps.map(markup.escape)] : [],
    doubts.length > 0 ? [markup.bold('In doubt'), ...doubts] : [],
    report.playersFrom === 'posters' ? ['The players are taken to be everyone who posted.'] : [],
  ];
}

function doubtLine(doubt: Doubt, markup: Markup): string {
  const [author, text, verdict] = [doubt.author, doubt.text, verdictOf(doubt)].map(markup.escape);
  return `Post ${postLink(doubt, markup)}, ${author}: "${text}". ${verdict}`;
}
