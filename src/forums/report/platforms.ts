import { joined, MARKUPS, type Markup, type Paragraph } from './markups.ts';

/** `limit` is the most characters in one message. */
export type Platform = { markup: Markup; limit: number };

/** The limits are each platform's defaults. */
export const PLATFORMS = {
  discord: { markup: MARKUPS.discord, limit: 2000 },
  discourse: { markup: MARKUPS.markdown, limit: 32_000 },
  nodebb: { markup: MARKUPS.markdown, limit: 32_767 },
  phpbb: { markup: MARKUPS.bbcode, limit: 60_000 },
  xenforo: { markup: MARKUPS.bbcode, limit: 10_000 },
} satisfies Record<string, Platform>;

/** A long line's parts are small enough to fill the message that it starts in. */
const PARTS_TO_A_MESSAGE = 4;

type Piece = { joint: string; text: string };

/** What `write` says, as messages that fit: one with links, or else one without them, or else several. */
export function fitted(write: (markup: Markup) => readonly Paragraph[], { markup, limit }: Platform): string[] {
  const whole = joined(write(markup), markup);
  if (whole.length <= limit) return [whole];
  const messages: string[] = [];
  for (const { joint, text } of piecesOf(write({ ...markup, link: (label) => label }), markup, limit)) {
    const last = messages.at(-1);
    if (last !== undefined && last.length + joint.length + text.length <= limit) {
      messages[messages.length - 1] = last + joint + text;
    } else messages.push(text);
  }
  return messages;
}

function piecesOf(paragraphs: readonly Paragraph[], { lineBreak }: Markup, limit: number): Piece[] {
  return paragraphs.flatMap((lines) =>
    lines.flatMap((line, row) =>
      (line.length > limit ? partsOf(line, Math.ceil(limit / PARTS_TO_A_MESSAGE)) : [line]).map((text, part) => ({
        joint: part > 0 ? ' ' : row > 0 ? lineBreak : '\n\n',
        text,
      })),
    ),
  );
}

/** A line too long for a message breaks after a comma if it can, or at a space, and never inside a character. */
function partsOf(line: string, limit: number): string[] {
  const parts: string[] = [];
  let rest = line;
  while (rest.length > limit) {
    const room = rest.slice(0, limit);
    const gap = [room.lastIndexOf(', ') + 1, room.lastIndexOf(' ')].find((at) => at > limit / 2);
    const end = gap ?? limit - Number(/[\\\uD800-\uDBFF]$/.test(room));
    parts.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return [...parts, rest];
}
