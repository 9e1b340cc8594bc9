import { printable } from '../../protocol/wording.ts';
import type { CountedVote, Doubt, Tally } from '../count/types.ts';
import { rangeOf, standingOf, targetOf, verdictOf, weightOf } from './phrases.ts';
import type { Report } from './report.ts';

export type Markup = {
  escape: (text: string) => string;
  bold: (markup: string) => string;
  link: (markup: string, url: string) => string;
  lineBreak: string;
};

/** Forums agree on no way to escape a tag, smiley or mention, but a zero-width space breaks one on all of them. */
function defused(text: string): string {
  return printable(text).replace(/[[<@]|:(?=\S)|www(?=\.)/gi, '$&\u200B');
}

function safeAddress(url: string): string {
  return url.replace(/[[\]()"'<>\\ ]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

const BBCODE: Markup = {
  escape: defused,
  bold: (markup) => `[b]${markup}[/b]`,
  link: (markup, url) => `[url=${safeAddress(url)}]${markup}[/url]`,
  lineBreak: '\n',
};

const MARKDOWN: Markup = {
  escape: (text) => defused(text).replace(/[\\`*_~|[\]<>&$^]|^[#+=-]|(?<=^\d{1,9})[.)]/g, '\\$&'),
  bold: (markup) => `**${markup}**`,
  link: (markup, url) => `[${markup}](${safeAddress(url)})`,
  lineBreak: '  \n',
};

export const MARKUPS = { bbcode: BBCODE, markdown: MARKDOWN };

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
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join(markup.lineBreak))
    .join('\n\n');
}

function tallyLines(tally: Tally, markup: Markup): string[] {
  const voter = (vote: CountedVote): string =>
    `${markup.escape(vote.voter)}${weightOf(vote)} (${postLink(vote, markup)})`;
  const group = (label: string, names: string[]): string[] =>
    names.length > 0 ? [`${label} (${names.length}): ${names.join(', ')}`] : [];
  return [
    ...tally.wagons.map(
      (wagon) =>
        `${markup.bold(`${markup.escape(targetOf(wagon))} (${wagon.total})`)}: ${wagon.votes.map(voter).join(', ')}`,
    ),
    ...group('Abstaining', tally.abstaining.map(voter)),
    ...group('Not voting', tally.notVoting.map(markup.escape)),
  ];
}

function doubtLine(doubt: Doubt, markup: Markup): string {
  const [author, text, verdict] = [doubt.author, doubt.text, verdictOf(doubt)].map(markup.escape);
  return `Post ${postLink(doubt, markup)}, ${author}: "${text}". ${verdict}`;
}

function postLink({ post, url }: { post: number; url?: string }, markup: Markup): string {
  return url ? markup.link(`#${post}`, url) : `#${post}`;
}
