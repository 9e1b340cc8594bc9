import { tokenize } from './markup-tokens.ts';
import type { Token } from './markup-tree.ts';

// A forum shows a quote's tags as they were typed when one of the pair is missing or mistyped. Typed markup is made
// to read the same way, so that one guard serves both.

export const SHOWN_TAG = /\[(\/?)(quote|spoiler|ispoiler|strike|code)\b/gi;
const HIDING: Readonly<Record<string, string>> = {
  quote: 'quote',
  spoiler: 'spoiler',
  strike: 'strike',
  'inline-spoiler': 'ispoiler',
};

function tagOf(token: Token): string | undefined {
  if (token.kind === 'open') return HIDING[token.node.type];
  if (token.kind === 'style') return HIDING[token.wrapper.type];
  return token.kind === 'close' || token.kind === 'unstyle' ? HIDING[token.type] : undefined;
}

function withCodeShown(text: string): string {
  const tags = text.includes('[') ? [...text.matchAll(/(?<!\\)\[\/?code\]/gi)] : [];
  const last = tags.at(-1);
  return last && last[0][1] !== '/' ? `${text.slice(0, last.index)}\\${text.slice(last.index)}` : text;
}

/** The tokens of a message, in which a tag that would hide all the rest of it is text instead. */
export function tokensWithBrokenTags(text: string): Token[] {
  const tokens = tokenize(withCodeShown(text));
  const open = new Map<string, number[]>();
  const shown = new Map<number, string>();
  let hasTypedTag = false;
  let previous = '';
  for (const [index, token] of tokens.entries()) {
    const words = token.kind === 'text' ? token.text : '';
    hasTypedTag ||= (previous.slice(-1) + words).search(SHOWN_TAG) >= 0;
    previous = words;
    const tag = tagOf(token);
    if (!tag) continue;
    const places = open.get(tag) ?? [];
    open.set(tag, places);
    if (token.kind === 'open' || token.kind === 'style') places.push(index);
    else if (places.pop() === undefined && hasTypedTag) shown.set(index, `[/${tag}]`);
  }
  for (const [tag, places] of open) for (const index of places) shown.set(index, `[${tag}]`);
  if (shown.size === 0) return tokens;
  return tokens.flatMap((token, index): Token[] => {
    const tag = shown.get(index);
    return tag ? [{ kind: 'break' }, { kind: 'text', text: tag }, { kind: 'break' }] : [token];
  });
}
