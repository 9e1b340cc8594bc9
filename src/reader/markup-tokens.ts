import { isSafeLink, linkTokens, tagTokens, tagValue } from './bbcode.ts';
import { type Colour, readableColour } from './colours.ts';
import type { LineStart, Style, Token } from './markup-tree.ts';

// Every repetition below is bounded or stops at the next of its own opening mark, which keeps the scan linear.
const SPECIAL = /[\n\\`*_[]|~~|\|\||!\[|>!|!<|<?\bhttps?:\/\//gi;
const TAG = /\[(\/?)([a-z]{1,9}|\*)((?: ?= ?"[^"\n]{0,200}"|(?=[= \]]))[^[\]\n]{0,2000})\]/iy;
const LINK = /!?\[([^[\]\n]{0,500})\]\(((?:[^\s()[]|\([^\s()[]{0,200}\)){1,2000})(?: "[^"\n]{0,200}")?\)/y;
const ADDRESS = /<(https?:\/\/[^\s<>]+)>|https?:\/\/(?:[^\s<>[\]()*`|"]|\([^\s<>[\]()]{0,200}\)){1,2000}/iy;
const LINE_START =
  /((?: {0,3}>(?!![^\n]{0,200}!<) ?){0,50})(?:( {0,3}#{1,6} +)|( {0,12})(?:[-*+]|(\d{1,4})[.)]) +(?=\S))?/y;
const RULE = / {0,3}(?:-{3,}|\*{3,}|_{3,}) *(?=\n|$)/y;
const PUNCTUATION = /[!-/:-@[-`{-~]/;
const WORD = /[\p{L}\p{N}]/u;
const VERBATIM_TAGS = /^(?:code|icode|pre|noparse|plain|img|url|email)$/;
const MARKS: Readonly<Record<string, Style>> = {
  '*': 'italic',
  _: 'italic',
  '**': 'bold',
  __: 'bold',
  '~~': 'strike',
  '||': 'inline-spoiler',
  '>!': 'inline-spoiler',
};

class Tokenizer {
  readonly tokens: Token[] = [];
  private at = 0;
  private readonly source: string;
  private readonly lowered: string;
  private readonly found = new Map<string, number>();
  /** Markdown marks that wait for their partner, with the place of each in `tokens`. */
  private readonly waiting = new Map<string, number>();
  private quotes = 0;
  /** The colours in force, and how many there were as each open quote began. Null where colour is not wanted. */
  private readonly pens: { colours: (Colour | undefined)[]; atQuotes: number[] } | null;

  constructor(source: string, coloured = false) {
    this.pens = coloured ? { colours: [], atQuotes: [] } : null;
    this.source = source;
    // Some letters beyond ASCII change their length with their case.
    this.lowered = /[^\0-~]/.test(source)
      ? source.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
      : source.toLowerCase();
  }

  run(): Token[] {
    while (this.at < this.source.length) {
      const special = this.peek(SPECIAL);
      this.text(this.source.slice(this.at, special?.index));
      if (special) this.special(special[0]);
    }
    return this.tokens;
  }

  startLine(): void {
    const [marks = '', quoted = '', heading, indent, number] = this.peek(LINE_START) ?? [];
    const start: LineStart = { quotes: quoted.split('>').length - 1, heading: heading?.trim().length ?? 0 };
    if (indent !== undefined) {
      start.item = { level: Math.min(indent.length >> 1, 2), ...(number && { start: Number(number) }) };
    }
    this.at += marks.length;
    if (start.quotes !== this.quotes || start.item || this.source[this.at] === '\n') this.waiting.clear();
    this.quotes = start.quotes;
    this.tokens.push({ kind: 'line', start });
    const rule = this.peek(RULE);
    if (rule) this.emit(rule[0].length, { kind: 'rule' });
    else if (this.source.startsWith('~~~', this.at) && this.next('\n~~~', this.at) >= 0) this.fence('\n~~~');
  }

  private special(mark: string): void {
    if (mark === '\n') {
      this.at++;
      this.startLine();
    } else if (mark === '\\') this.escaped();
    else if (mark === '`') this.backticks();
    else if (mark === '*' || mark === '_') this.emphasis(mark);
    else if (mark === '>!' || mark === '!<') this.pair('>!', mark === '>!', mark === '!<', mark);
    else if (mark === '~~' || mark === '||') this.pair(mark, true, true);
    else if (mark === '[' || mark === '![') this.bracket(mark);
    else this.address();
  }

  private peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.source);
  }

  /** `indexOf` that remembers its answer, so that many openers with one far closer cost one search. */
  private next(needle: string, from: number): number {
    const known = this.found.get(needle);
    if (known !== undefined && (known < 0 || known >= from)) return known;
    const index = this.lowered.indexOf(needle, from);
    this.found.set(needle, index);
    return index;
  }

  private emit(length: number, ...tokens: Token[]): void {
    this.tokens.push(...tokens);
    this.at += length;
  }

  private text(text: string): void {
    if (text) this.emit(text.length, { kind: 'text', text, colour: this.pens?.colours.at(-1) });
  }

  private escaped(): void {
    const text = this.source.charAt(this.at + 1);
    if (PUNCTUATION.test(text)) this.emit(2, { kind: 'text', text, colour: this.pens?.colours.at(-1), escaped: true });
    else this.text('\\');
  }

  private backticks(): void {
    const mark = this.peek(/`{1,3}/y)?.[0] ?? '`';
    const from = this.at + mark.length;
    const end = this.next(mark, from);
    const lineEnd = this.next('\n', from);
    if (end > from && (lineEnd < 0 || end < lineEnd)) {
      this.emit(end + mark.length - this.at, { kind: 'code', text: this.source.slice(from, end) });
    } else if (mark === '```' && (end >= 0 || this.tokens.at(-1)?.kind === 'line')) this.fence(mark);
    else this.text(mark);
  }

  private fence(closer: string): void {
    const end = this.next(closer, this.at + 3);
    const body = this.source.slice(this.at + 3, end < 0 ? undefined : end);
    const text = body.replace(/^[\w+#-]{0,20}\n/, '').trimEnd();
    this.emit(3 + body.length + closer.length, { kind: 'code-block', text });
  }

  private emphasis(char: string): void {
    const run = this.peek(char === '*' ? /\*+/y : /_+/y)?.[0] ?? char;
    const before = this.source[this.at - 1] ?? ' ';
    const after = this.source[this.at + run.length] ?? ' ';
    const [spaceBefore, spaceAfter] = [/\s/.test(before), /\s/.test(after)];
    const opens = !spaceAfter && (char === '*' || !WORD.test(before));
    const closes = !spaceBefore && (char === '*' || !WORD.test(after));
    // Phone keyboards put a space inside the stars of `**Vote: Ann **`.
    const adrift = run === '**' && spaceBefore && spaceAfter;
    const double = char + char;
    if (run.length <= 2) this.pair(run, opens || adrift, closes || adrift);
    else if (run.length === 3) {
      for (const mark of this.waiting.has(char) ? [char, double] : [double, char]) this.pair(mark, opens, closes);
    } else if (run.length === 4 && opens && closes && this.waiting.has(double)) {
      this.pair(double, false, true);
      this.tokens.push({ kind: 'text', text: ' ' });
      this.pair(double, true, false);
    } else this.text(run);
  }

  private pair(mark: string, opens: boolean, closes: boolean, written = mark): void {
    const opener = this.waiting.get(mark);
    const type = MARKS[mark];
    if (type && closes && opener !== undefined && opener < this.tokens.length - 1) {
      this.tokens[opener] = { kind: 'style', wrapper: { type } };
      this.waiting.delete(mark);
      this.emit(written.length, { kind: 'unstyle', type });
      return;
    }
    if (opens) this.waiting.set(mark, this.tokens.length);
    this.text(written);
  }

  private bracket(mark: string): void {
    const link = this.peek(LINK);
    const [whole = '', label = '', href = ''] = link ?? [];
    if (isSafeLink(href) && !label.startsWith('/')) {
      const words: Token[] = label.trim() ? new Tokenizer(label).run() : [{ kind: 'text', text: href }];
      this.emit(whole.length, ...linkTokens(href, words));
    } else if (mark !== '[' || !this.tag()) this.text(mark.charAt(0));
  }

  private tag(): boolean {
    const [whole, slash, written, attributes = ''] = this.peek(TAG) ?? [];
    if (!whole || !written) return false;
    const name = written.toLowerCase();
    const end = this.next(`[/${name}]`, this.at + 1);
    const labelled = name === 'url' && tagValue(attributes) !== '';
    if (!slash && VERBATIM_TAGS.test(name) && !labelled) return this.verbatim(name, this.at + whole.length, end);
    // "the killer[s]" and "list[i]" are prose.
    const isSuffix = /^[siuv]$/.test(name) && !slash && end < 0 && WORD.test(this.source[this.at - 1] ?? '');
    const tokens = isSuffix ? null : tagTokens(name, attributes, slash === '/');
    if (!tokens) return false;
    this.emit(whole.length, ...tokens);
    this.changePen(name, attributes, slash === '/');
    if (tokens[0]?.kind === 'open' || tokens[0]?.kind === 'close') this.waiting.clear();
    return true;
  }

  private changePen(name: string, attributes: string, closing: boolean): void {
    if (!this.pens) return;
    const { colours, atQuotes } = this.pens;
    if (name === 'color' || name === 'colour') {
      if (closing) colours.pop();
      else colours.push(readableColour(tagValue(attributes)));
    } else if (name === 'quote') {
      if (closing) colours.splice(atQuotes.pop() ?? colours.length);
      else atQuotes.push(colours.length);
    }
  }

  private verbatim(name: string, from: number, end: number): boolean {
    const isCode = name === 'code' || name === 'pre';
    if (end < from && !isCode) return false;
    const text = this.source.slice(from, end < from ? undefined : end);
    const length = from - this.at + text.length + name.length + 3;
    if (isCode) this.emit(length, { kind: 'code-block', text: text.replace(/^\n/, '').trimEnd() });
    else if (name === 'img' || name === 'url' || name === 'email') {
      const href = (name === 'email' ? 'mailto:' : '') + text.trim();
      this.emit(length, ...linkTokens(href, [{ kind: 'text', text }]));
    } else this.emit(length, { kind: 'code', text });
    return true;
  }

  private address(): void {
    const [whole = '', bracketed] = this.peek(ADDRESS) ?? [];
    let end = whole.length;
    while (!bracketed && end > 0 && ".,;:!?'_~".includes(whole.charAt(end - 1))) end--;
    const href = bracketed ?? whole.slice(0, end);
    if (href) this.emit(end, ...linkTokens(href, [{ kind: 'text', text: href }]));
    else this.text(this.source.charAt(this.at));
  }
}

export function tokenize(text: string, { coloured = false } = {}): Token[] {
  const tokenizer = new Tokenizer(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), coloured);
  tokenizer.startLine();
  return tokenizer.run();
}
