import { IMAGE_ADDRESS } from '../protocol/images.ts';
import type { Mark, Token } from './markup-tree.ts';

type TextToken = Extract<Token, { kind: 'text' }>;

const MARK = new RegExp(
  [
    String.raw`\[(/?)(table|t[rdh]|thead|tbody|h[1-6]?|heading)(?:=(\w{1,12}))?(?: \w{1,12}="?[\w%#]{1,20}"?){0,6}\]`,
    String.raw`\[post=#?([1-9]\d{0,5})\]([^[\]]{0,200})\[/post\]`,
    String.raw`\[post\]#?([1-9]\d{0,5})\[/post\]`,
    String.raw`(?<![\p{L}\p{N}&/#])#([1-9]\d{0,5})(?![\p{L}\p{N}])`,
    String.raw`!\[([^[\]]{0,200})\]\(${IMAGE_ADDRESS}\)`,
    IMAGE_ADDRESS,
    String.raw`\|`,
  ].join('|'),
  'giu',
);

function markOf([text, slash, name, value, labelled, label, tagged, bare, caption, ...images]: RegExpExecArray): Mark {
  if (name) {
    const level = Number(/[1-6]/.exec(name + value)?.[0] ?? 2);
    const tag = /^h/i.test(name) ? 'heading' : name.toLowerCase();
    return { type: 'tag', text, name: tag, closing: slash === '/', level };
  }
  const post = Number(labelled ?? tagged ?? bare);
  if (post) return { type: 'post-link', text: label?.trim() || `#${post}`, post };
  const [id, width, height] = images.filter(Boolean);
  if (!id) return { type: 'bar', text };
  const size = width && { width: Number(width), height: Number(height) };
  return { type: 'image', text: caption?.trim() ?? '', id: id.toLowerCase(), ...size };
}

function* marksIn(token: TextToken, isWanted: (mark: Mark) => boolean): Generator<Token> {
  let at = 0;
  for (const found of token.text.matchAll(MARK)) {
    const mark = markOf(found);
    if (!isWanted(mark)) continue;
    if (found.index > at) yield { ...token, text: token.text.slice(at, found.index) };
    yield { kind: 'mark', mark };
    at = found.index + found[0].length;
  }
  if (at < token.text.length) yield { ...token, text: token.text.slice(at) };
}

/** Finds tables, heading tags, links to posts and uploads in what `tokenize` takes for plain words. */
export function* withMarks(tokens: readonly Token[], isWanted: (mark: Mark) => boolean = () => true): Generator<Token> {
  let run: TextToken = { kind: 'text', text: '' };
  let links = 0;
  for (const token of tokens) {
    if (token.kind === 'style' && token.wrapper.type === 'link') links++;
    if (token.kind === 'unstyle' && token.type === 'link' && links > 0) links--;
    const isPlain = token.kind === 'text' && !token.escaped && links === 0;
    if (isPlain && token.colour === run.colour) {
      run.text += token.text;
      continue;
    }
    if (run.text) yield* marksIn(run, isWanted);
    run = isPlain ? { ...token } : { kind: 'text', text: '' };
    if (!isPlain) yield token;
  }
  yield* marksIn(run, isWanted);
}
