import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { type Prose, ProseWriter } from './prose.ts';

const named = (names: string): Set<string> => new Set(names.split(' '));

const VOID = named('br hr img input meta link wbr source area col embed track');
const BOLD = named('b strong h1 h2 h3 h4 h5 h6');
const BLOCKS = named('br hr p div li ul ol dl dt dd tr td th table h1 h2 h3 h4 h5 h6 fieldset legend section article');
const SILENT_BLOCKS = named('blockquote aside pre details script style textarea title template noscript iframe');
const SILENT_INLINE = named('s strike del code tt q button');

const SILENT_BLOCK_CLASS =
  /quote|spoil|signature|codebox|code_?block|bbcode_(?:code|container)|bbcodecode|(?:^|\s)(?:sig|code)(?:\s|$)/i;
const STRIKE_CLASS = /strike|bbcode-s\b|\bbbc_s\b/i;
const BOLD_CLASS = /bold|bbcode-b\b|\bbbc_b\b/i;
const VOTE_CLASS = /(?:^|[\s_-])(?:bb)?(?:un)?vote(?:\s|$)/i;
const BOLD_STYLE = /font-weight\s{0,9}:\s{0,9}(?:bold|[6-9]00)/i;
export const INLINE_STYLE = /display\s{0,9}:\s{0,9}inline/i;
const SILENT_STYLE = /line-through|display\s{0,9}:\s{0,9}none/i;

/** A vote tag that the forum does not know, and so shows as it was typed. */
const RAW_VOTE_TAG = /\[(?:un?)?v(?:ote)?\]([^[\]<>]{0,100})\[\/(?:un?)?v(?:ote)?\]|\[un?v\]/gi;

type Element = { name: string; bold: boolean; silent: boolean; block: boolean; label: string };

function elementOf(name: string, classes: string, style: string): Element {
  const isVoteTag = VOTE_CLASS.test(classes);
  const isSilentBlock = SILENT_BLOCKS.has(name) || SILENT_BLOCK_CLASS.test(classes);
  return {
    name,
    bold: isVoteTag || BOLD.has(name) || BOLD_CLASS.test(classes) || BOLD_STYLE.test(style),
    silent: isSilentBlock || SILENT_INLINE.has(name) || STRIKE_CLASS.test(classes) || SILENT_STYLE.test(style),
    block: isVoteTag || (BLOCKS.has(name) && !INLINE_STYLE.test(style)) || (isSilentBlock && name !== 'span'),
    label: isVoteTag ? (/unvote/i.test(classes) ? 'Unvote ' : 'Vote: ') : '',
  };
}

/** Keeps its own stack over the library's tokenizer, because the library's parser is quadratic in depth. */
class HtmlReader implements TokenizerCallbacks {
  readonly writer = new ProseWriter();
  private readonly html: string;
  private readonly open: Element[] = [];
  private readonly openCount = new Map<string, number>();
  private silence = 0;
  private tag = { name: '', class: '', style: '' };
  private attribute = '';
  /** The word that an open vote tag stands for, which some forums write inside it and others leave to a style sheet. */
  private label = '';

  constructor(html: string) {
    this.html = html;
  }

  ontext(start: number, end: number): void {
    if (this.silence === 0) this.write(this.html.slice(start, end));
  }

  ontextentity(codepoint: number): void {
    if (this.silence === 0) this.write(String.fromCodePoint(codepoint));
  }

  private write(text: string): void {
    if (this.label && text.trim()) {
      if (!/^\s*(?:un)?vote\b/i.test(text)) this.writer.write(this.label);
      this.label = '';
    }
    this.writer.write(text);
  }

  onopentagname(start: number, end: number): void {
    this.tag = { name: this.html.slice(start, end).toLowerCase(), class: '', style: '' };
  }

  onattribname(start: number, end: number): void {
    this.attribute = this.silence === 0 ? this.html.slice(start, end).toLowerCase() : '';
  }

  onattribdata(start: number, end: number): void {
    if (this.attribute === 'class' || this.attribute === 'style')
      this.tag[this.attribute] += this.html.slice(start, end);
  }

  onopentagend(): void {
    const { name, class: classes, style } = this.tag;
    if (VOID.has(name)) {
      if (this.silence === 0 && BLOCKS.has(name)) this.writer.endLine();
      return;
    }
    const element: Element =
      this.silence > 0
        ? { name, bold: false, silent: false, block: false, label: '' }
        : elementOf(name, classes, style);
    if (element.block) this.writer.endLine();
    if (element.bold) this.writer.openBold();
    if (element.silent) this.silence++;
    if (element.label) this.label = element.label;
    this.open.push(element);
    this.openCount.set(name, (this.openCount.get(name) ?? 0) + 1);
  }

  onselfclosingtag(): void {
    this.onopentagend();
    this.close(this.tag.name);
  }

  onclosetag(start: number, end: number): void {
    this.close(this.html.slice(start, end).toLowerCase());
  }

  private close(name: string): void {
    if (!this.openCount.get(name)) return;
    for (let element = this.open.pop(); element; element = element.name === name ? undefined : this.open.pop()) {
      this.openCount.set(element.name, (this.openCount.get(element.name) ?? 1) - 1);
      if (element.label && this.label === 'Unvote ') this.writer.write(this.label);
      if (element.label) this.label = '';
      if (element.bold) this.writer.closeBold();
      if (element.silent) this.silence--;
      if (element.block) this.writer.endLine();
      else if (element.silent) this.writer.write(' ');
    }
  }

  onattribentity(): void {}
  onattribend(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}
}

/** Fits the opening tag of every element that is bold or a vote tag, and a few others. */
export const BOLD_OPENING =
  /<(?:(?:b|strong|h\d)\b|(?!a |img )(?=[a-z])[^<>]{0,999}?(?:bold|font-weight|bbcode-b|bbc_b|vote))/iy;

export function proseOfHtml(source: string): Prose {
  const asSpan = (tag: string, name = ''): string =>
    `<span class="${/^\[u/i.test(tag) ? 'un' : ''}vote">${name}</span>`;
  const html = source.includes('[') ? source.replace(RAW_VOTE_TAG, asSpan) : source;
  const reader = new HtmlReader(html);
  const tokenizer = new Tokenizer({ decodeEntities: true }, reader);
  tokenizer.write(html);
  tokenizer.end();
  return reader.writer.finish();
}
