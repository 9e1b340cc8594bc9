import { Composer, type CST, Lexer, LineCounter, Parser } from 'yaml';
import { Refusal } from '../protocol/refusal.ts';

const FENCE = /^```.*$/gm;
/** YAML lacks JSON's usual comments. One that is indented in YAML is a line of somebody's post. */
const COMMENT = { inJson: /^[ \t]*\/\/ .*$/gm, inYaml: /^\/\/ .*$/gm };
const LONGEST_DOCUMENT = 2_000_000;
/** The parser takes a kilobyte for some tokens, recurses at each level, and holds each key against all before it. */
const MOST = { tokens: 300_000, levels: 50, keys: 1000 };

type Fail = (offset: number, cause: string) => never;

function isOutsizeMap(token: CST.Token): boolean {
  const isMap = token.type === 'block-map' || (token.type === 'flow-collection' && token.start.source === '{');
  return isMap && token.items.length > MOST.keys;
}

function* tokensOf(text: string, lines: LineCounter, fail: Fail): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  const tooLarge = (what: string): Refusal => new Refusal('too-large', `This ${what}. Is it the right file?`);
  let count = 0;
  for (const source of new Lexer().lex(text)) {
    for (const token of parser.next(source)) {
      if (token.type === 'error') fail(token.offset, token.message);
      yield token;
    }
    if (source.trim() !== '' && ++count > MOST.tokens) throw tooLarge(`has over ${MOST.tokens} values and marks`);
    if (parser.stack.length > MOST.levels) throw tooLarge(`is nested more than ${MOST.levels} deep`);
    if (parser.stack.some(isOutsizeMap)) throw tooLarge(`has over ${MOST.keys} keys in one place`);
  }
  yield* parser.end();
}

/** The library's `parseDocument`, but with limits, and given up at the first fault. */
function parseYaml(text: string): unknown {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const fail: Fail = (offset, cause) => {
    const { line, col } = lines.linePos(offset);
    throw new Error(`${cause} at line ${line}, column ${col}`);
  };
  const composer = new Composer({ schema: 'failsafe', customTags: ['null'] });
  let first: [number, string] | undefined;
  // The composer catches what this throws, and reports it again from each level above.
  const onError = (at: number | number[] | { offset: number }, _: string, cause: string, warning?: boolean): void => {
    if (warning) return;
    first ??= [typeof at === 'number' ? at : 'offset' in at ? at.offset : (at[0] ?? 0), cause];
    fail(...first);
  };
  Object.assign(composer, { onError });
  const [document, another] = composer.compose(tokensOf(text, lines, fail), true, text.length);
  if (another) fail(another.range[0], 'A second document begins');
  const [fault] = document?.errors ?? [];
  if (fault) fail(fault.pos[0], fault.message);
  return document?.toJS({ mapAsMap: true });
}

/**
 * Reads JSON or YAML as people save or paste it. Maps keep their order and every scalar stays text,
 * so that players called 007 and No keep their names. It is too slow for a forum's export, which nobody types.
 */
export function readDocument(text: string): unknown {
  if (text.length > LONGEST_DOCUMENT) {
    throw new Refusal('too-large', `This is over ${LONGEST_DOCUMENT} characters long. Is it the right file?`);
  }
  const bare = text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ').replace(FENCE, '').replace(COMMENT.inYaml, '');
  const tidy = /^[{[/]/.test(bare.trimStart()) ? bare.replace(COMMENT.inJson, '') : bare;
  try {
    return parseYaml(tidy);
  } catch (fault) {
    if (fault instanceof Refusal) throw fault;
    const cause = (fault as Error).message.replace(/:?\n.*/s, '');
    throw new Refusal(
      'invalid',
      `This is neither JSON nor YAML: ${cause}. Text that holds a colon or starts with [ or * needs quotes around it.`,
    );
  }
}
