import type { Phrase } from '../protocol/declaration.ts';
import type { LynchWords, Theme } from '../protocol/theme.ts';
import type { RulesetOf } from './ruleset.ts';

// A theme's words in the book's sentences, and in votes and orders.

export type Rewording = (text: string) => string;

/** Words that the reader can take in a vote or an order. */
export const PLAIN_WORDS = /^\p{L}[\p{L}\p{M}]*(?:[ -]\p{L}[\p{L}\p{M}]*)*$/u;

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const uncapital = (word: string): string => word.charAt(0).toLowerCase() + word.slice(1);
const inflected = (verb: string, inflect: (word: string) => string): string => verb.replace(/^\S+/, inflect);

const thirdPerson = (verb: string): string =>
  inflected(verb, (word) => `${word.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=ch|sh|[sxzo])$/, 'e')}s`);

/** The book puts its own "the" before a side. */
export function sideName({ sides }: Theme, id: string): string | undefined {
  return sides?.[id]?.replace(/^the /i, '');
}

/** Every form of the theme's word. A book with no verb has a title for whoever is voted out. */
export function lynchForms(book: LynchWords, { lynch }: Theme): Record<keyof LynchWords, string> | undefined {
  if (!lynch?.verb) return undefined;
  const verb = uncapital(lynch.verb);
  const regular = inflected(verb, (word) => `${word.replace(/(?<=[^aeiou])y$/, 'i').replace(/e$/, '')}ed`);
  const past = uncapital(lynch.past ?? regular);
  return { verb, past, noun: book.verb ? uncapital(lynch.noun ?? verb) : capital(lynch.noun ?? past) };
}

function lynchPairs(book: LynchWords, theme: Theme): [string, string][] {
  const own = lynchForms(book, theme);
  if (!own) return [];
  const { verb, past, noun } = book;
  const pairs = [
    [noun, own.noun],
    [past, own.past],
    [verb, own.verb],
    [verb && thirdPerson(verb), thirdPerson(own.verb)],
    // Where the book's verb is its noun too.
    ...['a', 'no'].map((first) => [verb && !noun ? `${first} ${verb}` : undefined, `${first} ${own.noun}`]),
  ];
  return pairs.flatMap(([old, word = '']): [string, string][] => {
    const fitted = word.replace(/^a (?=[aeiou])/, 'an ');
    return old
      ? [
          [old, fitted],
          [capital(old), capital(fitted)],
        ]
      : [];
  });
}

function replacer(words: ReadonlyMap<string, string>): Rewording {
  if (words.size === 0) return (text) => text;
  const choices = [...words.keys()]
    .sort((a, b) => b.length - a.length)
    .map((old) => old.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  // What stands in quotation marks is an order to be typed, and what stands in braces is a slot.
  const pattern = new RegExp(`"[^"]*"|\\{\\w+\\}|(?<!\\p{L})([Aa]n? )?(${choices.join('|')})(?=s?(?!\\p{L}))`, 'gu');
  return (text) =>
    text.replace(pattern, (found, article: string | undefined, old: string | undefined) => {
      const word = words.get(old ?? '');
      if (word === undefined) return found;
      return article ? `${article.charAt(0)}${/^[aeiou]/i.test(word) ? 'n' : ''} ${word}` : word;
    });
}

function rolePairs<Turn>({ book }: RulesetOf<Turn>, { roles }: Theme): [string, string][] {
  return book.roles.flatMap(({ id, name }): [string, string][] => (roles?.[id]?.name ? [[name, roles[id].name]] : []));
}

/** Puts a sentence of the book's into the theme's words. */
export function renamer<Turn>(ruleset: RulesetOf<Turn>, theme: Theme): Rewording {
  const sides = ruleset.book.sides.flatMap(({ id, name }) => {
    const own = sideName(theme, id);
    return own ? [name, name.toLowerCase()].map((old): [string, string] => [old, own]) : [];
  });
  return replacer(new Map([...rolePairs(ruleset, theme), ...sides, ...lynchPairs(ruleset.lynchWords ?? {}, theme)]));
}

/** The book's grammar with the theme's words beside its own, and how a button writes a vote or an order in them. */
export function themedGrammar<Turn>(ruleset: RulesetOf<Turn>, theme: Theme): { grammar: Phrase[]; reword: Rewording } {
  const { book, lynchWords = {} } = ruleset;
  const lynch = lynchForms(lynchWords, theme);
  const title = lynchWords.noun ?? lynchWords.verb ?? '';
  const readable = rolePairs(ruleset, theme).filter(([, name]) => PLAIN_WORDS.test(name));
  const rename = replacer(new Map(lynch ? [...readable, [title, lynch.noun]] : readable));
  const sentences = new Set(ruleset.grammar.flatMap((phrase) => (phrase.form === 'sentence' ? phrase.patterns : [])));
  const namesFor = (act: string): string[] =>
    book.roles.flatMap(({ id, powers, acts = powers.map((power) => power.act) }) => {
      const name = theme.roles?.[id]?.name;
      return name && acts.length === 1 && acts[0] === act && PLAIN_WORDS.test(name) ? name.toLowerCase() : [];
    });
  const grammar = ruleset.grammar.map((phrase): Phrase => {
    if (phrase.form === 'sentence') {
      const byVerb = lynch ? phrase.patterns.map((pattern) => pattern.replace(title, lynch.verb)) : [];
      return { ...phrase, patterns: [...new Set([...phrase.patterns, ...phrase.patterns.map(rename), ...byVerb])] };
    }
    if (phrase.form !== 'labelled') return phrase;
    if (!phrase.labels.includes('vote')) return { ...phrase, also: [...(phrase.also ?? []), ...namesFor(phrase.act)] };
    if (!lynch) return phrase;
    const nobody = [lynch.noun, lynch.verb].map((word) => `no ${word.toLowerCase()}`);
    return { ...phrase, labels: [...phrase.labels, lynch.verb.toLowerCase()], nobody: [...phrase.nobody, ...nobody] };
  });
  const reword = (words: string): string =>
    sentences.has(words) ? rename(words) : lynch ? words.replace(`no ${title}`, `no ${lynch.noun}`) : words;
  return { grammar, reword };
}
