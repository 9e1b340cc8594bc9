import type { CountedVote, Doubt, Tally } from '../count/types.ts';
import { groupLine, joined, MARKUPS, type Markup, postLink } from './markups.ts';
import { rangeOf, standingOf, targetOf, verdictOf, weightOf } from './phrases.ts';
import type { Report } from './report.ts';

/** The count as a post for the thread. */
export function postOf(report: Report, format: 'bbcode' | 'markdown'): string {
  const markup = MARKUPS[format];
  const doubts = report.doubts.map((doubt) => doubtLine(doubt, markup));
  const paragraphs = [
    [`${markup.bold('Vote count')}, ${rangeOf(report)}`],
    ...report.tallies.map((tally) => [
      ...(report.tallies.length > 1 ? [markup.bold(markup.escape(tally.label))] : []),
      ...tallyLines(tally, markup),
      markup.escape(standingOf(tally, report)),
    ]),
    doubts.length > 0 ? [markup.bold('In doubt'), ...doubts] : [],
    report.playersFrom === 'posters' ? ['The players are taken to be everyone who posted.'] : [],
  ];
  return joined(paragraphs, markup);
}

function tallyLines(tally: Tally, markup: Markup): string[] {
  const voter = (vote: CountedVote): string =>
    `${markup.escape(vote.voter)}${weightOf(vote)} (${postLink(vote, markup)})`;
  return [
    ...tally.wagons.map(
      (wagon) =>
        `${markup.bold(`${markup.escape(targetOf(wagon))} (${wagon.total})`)}: ${wagon.votes.map(voter).join(', ')}`,
    ),
    ...groupLine('Abstaining', tally.abstaining.map(voter)),
    ...groupLine('Not voting', tally.notVoting.map(markup.escape)),
  ];
}

function doubtLine(doubt: Doubt, markup: Markup): string {
  const [author, text, verdict] = [doubt.author, doubt.text, verdictOf(doubt)].map(markup.escape);
  return `Post ${postLink(doubt, markup)}, ${author}: "${text}". ${verdict}`;
}
