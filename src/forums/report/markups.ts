import { printable } from '../../protocol/wording.ts';

/** A list of lines. */
export type Paragraph = readonly string[];

export type Markup = {
  escape: (text: string) => string;
  bold: (markup: string) => string;
  link: (markup: string, url: string) => string;
  lineBreak: string;
};

/** Forums agree on no way to escape a tag, smiley, mention or link, but a zero-width space breaks one on all of them. */
function defused(text: string): string {
  return printable(text).replace(/[[<@]|:(?=\S)|www(?=\.)|\.(?=[a-z]{2,24}\/)/gi, '$&\u200B');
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

/** Angle brackets keep Discord from showing a preview of each link. */
const DISCORD: Markup = { ...MARKDOWN, link: (markup, url) => `[${markup}](<${safeAddress(url)}>)`, lineBreak: '\n' };

export const MARKUPS = { bbcode: BBCODE, markdown: MARKDOWN, discord: DISCORD };

/** Empty paragraphs are left out. */
export function joined(paragraphs: readonly Paragraph[], { lineBreak }: Pick<Markup, 'lineBreak'>): string {
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join(lineBreak))
    .join('\n\n');
}

/** "Not voting (2): Ann, Cal", or no line if there is nobody. */
export function groupLine(label: string, names: readonly string[]): string[] {
  return names.length > 0 ? [`${label} (${names.length}): ${names.join(', ')}`] : [];
}

export function postLink({ post, url }: { post: number; url?: string }, markup: Markup): string {
  return url ? markup.link(`#${post}`, url) : `#${post}`;
}
