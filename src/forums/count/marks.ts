import type { Prose } from '../../reader/prose.ts';
import { anyOf } from '../../reader/scene.ts';
import { OTHER_VOTE_WORDS } from '../../reader/vocabulary.ts';

// Other forums mark a vote with a colour or a command sign where the books ask for bold.

const ABOUT_A_COMMAND =
  /(?:\b(?:typ(?:e|ed|ing)|writ(?:e|ing)|wrote|sa(?:y|id|ys)|us(?:e|ed|ing)|try|with|like|the|an?|is|or|not|to|if|your)|n['’]t|["“'‘(]) ?:? ?$/i;
const OPENS_CLAUSE = /(?:^|[\n.!?,;:\]]) ?$/;
const MOST_WORDS_AFTER = 3;

export class Marks {
  private readonly colouredTag: RegExp;
  private readonly colouredElement: RegExp;
  private readonly command: RegExp;

  constructor(voteWords: readonly string[]) {
    const word = `(?:un-?)?(?:${anyOf(['vote', ...OTHER_VOTE_WORDS, ...voteWords])})\\b`;
    const inner = String.raw`(?:\[(?:[iu]|size[^[\]]{0,20})\]|[ #]){0,6}`;
    this.colouredTag = new RegExp(
      String.raw`\[(colou?r|highlight)\b[^[\]]{0,40}\](${inner}${word}(?:(?!\[/?\1)[^\n]){0,200})\[/\1\]`,
      'gi',
    );
    this.colouredElement = new RegExp(
      String.raw`<(?=mark\b|[^<>]{0,200}(?:colou?r|highlight))((?:span|font|mark)\b[^<>]{0,300})>(?=(?:<[a-z][^<>]{0,200}>|[ #]){0,6}${word})`,
      'gi',
    );
    this.command = new RegExp(String.raw`(?<![^\s\]])(?:(?:## ?|[/![])${word}|[/!]u?v\b)`, 'gi');
  }

  /** Only a colour that begins with the word: some players write every post in one. */
  inMarkup(text: string): string {
    return text.replace(this.colouredTag, '[b]$2[/b]');
  }

  /** In a table, colours chart past votes. */
  inHtml(html: string): string {
    return /olou?r|ighlight|<mark/i.test(html) && !html.includes('<td')
      ? html.replace(this.colouredElement, '<$1 class=" bold">')
      : html;
  }

  /** Makes `##Vote`, `/vote`, `!vote` and `[vote Ann]` bold, unless they are being talked about. */
  inProse(prose: Prose): Prose {
    const { text } = prose;
    if (text.search(this.command) < 0) return prose;
    const weight = [...prose.weight];
    let run = 1;
    for (const { 0: command, index } of text.matchAll(this.command)) {
      const before = text.slice(Math.max(0, index - 20), index);
      const words = /^[^\n\]]{0,100}/.exec(text.slice(index, index + 100))?.[0] ?? command;
      const endsSoon = (words.split(/[.!,] /, 1)[0] ?? '').split(' ').length <= MOST_WORDS_AFTER + 1;
      const isMeant = !ABOUT_A_COMMAND.test(before) && (OPENS_CLAUSE.test(before) || endsSoon) && !words.endsWith('?');
      if (!isMeant || prose.weight[index]) continue;
      run = 3 - run;
      weight.fill(run, index, index + words.length);
    }
    return { text, weight };
  }
}
