/** A line of a list without its number or bullet. `marked` if it had one. */
export type Line = { text: string; marked: boolean; beforeGap: boolean };

const FORMATTING =
  /\[\/?(?:b|i|u|list|ol|ul|li|\*|colou?r|size|font|url|user|mention|center|left|right|indent|spoiler|quote|area|hr|h\d)(?:=[^\]\n]{0,300})?\]|\*\*/gi;
const HTML_FORMATTING = /<\/?(?:b|i|u|strong|em|span|a|p|ol|ul|li)(?: [^<>\n]{0,300})?>/gi;
const MARK =
  /^(?:[(#[]?\d{1,3}(?:[.):\]]+(?!\d)|\s*[-–—]\s|[\t,;])|#\d{1,3}\s|[a-z]\)\s|\d\uFE0F?\u20E3|[０-９]{1,3}[．、）]|[-*+>]\s(?:\[[ x]\]\s)?|[•·◦▪‣–—])\s*/;
const RULE = /^[-=_*~\s,;]*$/;

/** A list may be copied from a post's source. What is struck through is kept, as Markdown writes it. */
export function withoutMarkup(text: string): string {
  return text
    .replace(/\[(?:\*|li)\]|<li>/gi, '\n- ')
    .replace(/<br ?\/?>/gi, '\n')
    .replace(/\[\/?(?:s|strike|del)\]|<\/?(?:s|strike|del)>/gi, '~~')
    .replace(FORMATTING, '')
    .replace(HTML_FORMATTING, '')
    .replace(/[\u200B\uFEFF]/g, '')
    .replace(/(?:&nbsp;|[^\S\t\r\n])+/g, ' ');
}

/** A JSON array, or a single line with bars, slashes or dots between the names. */
function withCommas(text: string): string {
  const list = text.trim();
  if (/^\[\s*"[\s\S]*"\s*\]$/.test(list)) return list.slice(1, -1);
  return /[\r\n]/.test(list) ? text : list.replace(/ [|/•·] /g, ', ').replace(/( and [^.]{1,40})\.$/, '$1');
}

export function linesOf(text: string): Line[] {
  const rows = withCommas(text)
    .split(/\r\n?|\n/)
    .map((row) => row.trim());
  // "3 Ann" is a numbered Ann only among other numbered lines; alone, it is a name like "50 Cent".
  const looselyNumbered = ['1', '2'].every((number) => rows.some((row) => new RegExp(`^0?${number} `).test(row)));
  return rows.flatMap((row, index) => {
    const unstruck = row.replace(/^~~(\d{1,3}[.)]\s*)/, '$1~~');
    const mark = MARK.exec(unstruck) ?? (looselyNumbered ? /^\d{1,3} +/.exec(unstruck) : null);
    const words = unstruck.slice(mark?.[0].length ?? 0).replace(/\[([^\]]+)\]\(https?:[^)]*\)/g, '$1');
    return RULE.test(words)
      ? []
      : [{ text: words, marked: Boolean(mark), beforeGap: RULE.test(rows[index + 1] ?? '') }];
  });
}
