import type { Container, Style, Token } from './markup-tree.ts';

const STYLES = new Map<string, Style>([
  ['b', 'bold'],
  ['bold', 'bold'],
  ['i', 'italic'],
  ['u', 'underline'],
  ['s', 'strike'],
  ['strike', 'strike'],
  ['del', 'strike'],
  ['ispoiler', 'inline-spoiler'],
]);
const VOTE_TAGS = new Map([
  ['vote', 'Vote: '],
  ['v', 'Vote: '],
  ['unvote', 'Unvote '],
  ['unv', 'Unvote '],
  ['uv', 'Unvote '],
]);
const SPOILERS = /^(?:spoilers?|hide|details)$/;
const DECORATIONS = /^(?:colou?r|size|font|highlight|center|left|right|align|indent|sub|sup|user|mention)$/;

export function isSafeLink(href: string): boolean {
  return /^(?:https?:\/\/|mailto:)[^\s\p{Cc}]+$/iu.test(href);
}

export function linkTokens(href: string, label: readonly Token[]): Token[] {
  if (!isSafeLink(href)) return [...label];
  return [{ kind: 'style', wrapper: { type: 'link', href } }, ...label, { kind: 'unstyle', type: 'link' }];
}

/** The value of `[tag=value]` or `[tag="value" other=1]`. */
export function tagValue(attributes: string): string {
  const quoted = /^\s?=\s?(?:"([^"]*)"|'([^']*)')/.exec(attributes);
  if (quoted) return (quoted[1] ?? quoted[2] ?? '').trim();
  return attributes.startsWith('=') ? (attributes.slice(1).split(/ \w+=/)[0] ?? '').trim() : '';
}

/** Reads `[quote="Ann" post=12]`, `[quote author=Ann]` and the `[quote="Ann, post:12, topic:3"]` of some forums. */
function quoteOf(attributes: string): Container {
  const named = / (?:author|name)(=.*)/.exec(attributes)?.[1] ?? '';
  const author = (tagValue(attributes) || tagValue(named)).split(/, post:|;\d+$/)[0];
  const post = Number(/ post(?:="?|: ?)(\d{1,9})\b/.exec(attributes)?.[1] ?? Number.NaN);
  return { type: 'quote', ...(author && { author }), ...(post >= 0 && { post }), children: [] };
}

function containerOf(name: string, attributes: string): Container | null {
  if (name === 'quote') return quoteOf(attributes);
  const value = tagValue(attributes);
  if (SPOILERS.test(name)) return { type: 'spoiler', ...(value && { title: value }), children: [] };
  if (name === 'ol' || (name === 'list' && value)) return { type: 'list', start: 1, children: [] };
  return name === 'list' || name === 'ul' ? { type: 'list', children: [] } : null;
}

/** What a tag stands for, or null if it is no tag that we know, and so stays text. */
export function tagTokens(name: string, attributes: string, closing: boolean): Token[] | null {
  const container = containerOf(name, attributes);
  if (container) return [closing ? { kind: 'close', type: container.type } : { kind: 'open', node: container }];
  if (DECORATIONS.test(name)) return attributes.startsWith(' ') && !attributes.includes('=') ? null : [];
  if (name === 'url') {
    const href = tagValue(attributes);
    if (closing) return [{ kind: 'unstyle', type: 'link' }];
    return isSafeLink(href) ? [{ kind: 'style', wrapper: { type: 'link', href } }] : [];
  }
  if (attributes.trim()) return null;
  if (name === '*' || name === 'li') return closing ? [] : [{ kind: 'item' }];
  if (name === 'hr' || name === 'br') return closing ? [] : [{ kind: name === 'hr' ? 'rule' : 'break' }];
  const label = VOTE_TAGS.get(name);
  const type = label ? 'bold' : STYLES.get(name);
  if (!type) return null;
  if (closing) return [{ kind: 'unstyle', type }];
  const style: Token = { kind: 'style', wrapper: { type } };
  return label ? [style, { kind: 'text', text: label }] : [style];
}
