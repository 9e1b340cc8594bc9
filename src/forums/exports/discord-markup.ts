/** Code, and an escaped character, mean the same in both markups. */
const SPECIAL =
  /```[\s\S]*?(?:```|(?![\s\S]))|`[^`\n]{1,2000}`|\\[\s\S]|^ {0,3}>(?:>> | )?|>!|__|\[(?=\/?[a-z]{1,9}[\]= ])|~~~/gim;
const HIDING_TAG =
  /^\[\/?(?:quote|spoilers?|ispoiler|hide|details|code|icode|pre|noparse|plain|img|url|s|strike|del)[\]= ]/i;
const SPOILER = /\|\|([^|]{1,4000})\|\|/g;

/**
 * A Discord message in the markup that the reader knows. On Discord a quote is `> ` with its space, `>>> ` quotes
 * all that follows, `__` underlines, a spoiler may span paragraphs, and no BBCode tag hides anything.
 */
export function fromDiscordMarkup(message: string): string {
  let quotedFrom: number | undefined;
  let text = '';
  let done = 0;
  let underlined = false;
  const lastUnderline = message.lastIndexOf('__');
  for (const { 0: mark, index } of message.matchAll(SPECIAL)) {
    text += message.slice(done, index);
    done = index + mark.length;
    if (mark.trimStart() === '>>> ') quotedFrom ??= text.length;
    else if (mark === '__' && (underlined || index < lastUnderline) && !isInName(message, index)) {
      underlined = !underlined;
      text += underlined ? '[u]' : '[/u]';
    } else text += isPlainOnDiscord(mark, message.slice(index, index + 12)) ? escaped(mark) : mark;
  }
  text += message.slice(done);
  const [own, quoted] = [text.slice(0, quotedFrom), quotedFrom === undefined ? '' : text.slice(quotedFrom)];
  const whole = own.replace(SPOILER, (spoiler) =>
    spoiler.includes('\n') ? `||${spoiler.slice(2, -2).replace(/\s+/g, ' ')}||` : spoiler,
  );
  return quoted ? `${whole}> ${quoted.replaceAll('\n', '\n> ')}` : whole;
}

function isInName(message: string, at: number): boolean {
  return /[\p{L}\d]__[\p{L}\d]/u.test(message.slice(Math.max(0, at - 1), at + 3));
}

function isPlainOnDiscord(mark: string, ahead: string): boolean {
  return mark === '[' ? HIDING_TAG.test(ahead) : ['>', '>!', '~~~'].includes(mark.trimStart());
}

/** A tag is spaced out, since the reader doubts what follows one that is only escaped. */
function escaped(mark: string): string {
  return mark === '[' ? '[ ' : mark.replace(/\S/, '\\$&');
}
