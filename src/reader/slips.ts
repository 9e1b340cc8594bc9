import { slips } from './likeness.ts';
import type { Prose } from './prose.ts';
import type { Verb, Verbs } from './vocabulary.ts';

const WORD = /\b[a-z]{3,15}\b/gi;
/** An order with a slip in it is short, and each word is held against every verb. */
const MOST_WORDS = 12;
const LONG_VERB = 7;
/** These tell of an order, and give none. */
const PAST = /ed$|^shot$/;

/** In a short verb, one wrong letter makes another word: "Witch", "Black". A doubled or swapped one does not. */
function isSlipFor(word: string, verb: string): boolean {
  if (word[0] !== verb[0] || verb.length < 4 || /(?:s|ing)$/.test(verb)) return false;
  const lettersOf = (text: string): string => [...new Set(text)].sort().join('');
  return slips(word, verb) === 1 && (verb.length >= LONG_VERB || lettersOf(word) === lettersOf(verb));
}

/** The order words that a message mistypes, such as "Kil" and "Protcet". */
export function mistypedVerbs({ text }: Prose, { meanings }: Verbs): Verbs {
  const words = text.toLowerCase().match(WORD) ?? [];
  const found = new Map<string, Verb>();
  for (const word of words.length > MOST_WORDS ? [] : words) {
    if (meanings.has(word) || PAST.test(word)) continue;
    const [verb, ...others] = [...meanings].filter(([known]) => isSlipFor(word, known)).map(([, meaning]) => meaning);
    if (verb?.act && !verb.choice && others.every(({ act }) => act === verb.act)) found.set(word, verb);
  }
  return { words: [...found.keys()], meanings: found };
}
