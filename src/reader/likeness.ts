import { distance } from 'fastest-levenshtein';

/** A name in the forms that people shorten it from. The examples are for "TheDarkKnight99". */
export type Spelling = {
  /** Lower-case letters and digits, without accents: thedarkknight99. */
  key: string;
  /** the, dark, knight, 99. */
  words: string[];
  /** The key from each word on: thedarkknight99, darkknight99, knight99, 99. */
  tails: string[];
  /** tdk99, tdk, dk99, dk. */
  initials: string[];
  /** What a misspelling is measured against: thedarkknight99, thedarkknight, dark, knight. */
  wholes: string[];
  /** The key as it looks at a glance: thedarknlght9. */
  outline: string;
};

const WORDS = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|[\p{L}\p{M}]+|\p{Extended_Pictographic}/gu;
const SMALL_WORD = /^(?:the|of|and)$/;

const NUMBERS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const LOOK_ALIKES: Readonly<Record<string, string>> = { i: 'l', 1: 'l', 0: 'o', 3: 'e', 4: 'a', 5: 's' };

const withoutDigits = (key: string): string => key.replace(/\d+/g, '');
const initialsOf = (words: string[]): string => words.map((word) => (/\d/.test(word) ? word : word.charAt(0))).join('');
const asDigit = (word: string): string => (NUMBERS.includes(word) ? String(NUMBERS.indexOf(word)) : word);

/** Letters that look alike are one letter, and so is a letter that is held down. */
export function outlineOf(key: string): string {
  let outline = '';
  let last = '';
  for (const written of key.split('')) {
    const letter = LOOK_ALIKES[written] ?? written;
    if (letter !== last) outline += letter;
    last = letter;
  }
  return outline;
}

function wordsOf(name: string): string[] {
  const bare = /[^ -~]/.test(name) ? name.normalize('NFKD').replace(/[\u0300-\u036f]|\ufe0f/g, '') : name;
  return (bare.match(WORDS) ?? []).map((word) => word.toLowerCase());
}

export function keyOf(name: string): string {
  return /^[ -~]*$/.test(name) ? name.replace(/[^a-z\d]+/gi, '').toLowerCase() : wordsOf(name).join('');
}

function everyInitials(words: string[]): string[] {
  const all = initialsOf(words);
  const main = initialsOf(words.filter((word) => !SMALL_WORD.test(word)));
  return [all, withoutDigits(all), main, withoutDigits(main), initialsOf(words.map(asDigit))];
}

export function spellingOf(name: string): Spelling {
  const words = wordsOf(name);
  const key = words.join('');
  return {
    key,
    words,
    tails: words.map((_, index) => words.slice(index).join('')),
    initials: words.length > 1 ? everyInitials(words) : [],
    wholes: [...new Set([key, withoutDigits(key), ...words.filter((word) => word.length >= 4)])],
    outline: outlineOf(key),
  };
}

/** How a written name can fit a player's, surest first. From `likely` on it is a guess. */
export const Fit = { same: 0, bare: 1, shortened: 2, inner: 3, misspelt: 4, likely: 5, faint: 6, none: 7 } as const;
export type Fit = (typeof Fit)[keyof typeof Fit];

/** The fits that need no edit distance. Most names are settled by these. */
export function literalFit(key: string, name: Spelling): Fit {
  if (!key) return Fit.none;
  if (key === name.key) return Fit.same;
  if (key.length === 1) return Fit.none;
  // Every fit below lies within the key, but for initials.
  if (!name.key.includes(key)) return name.initials.includes(key) ? Fit.shortened : Fit.none;
  if (name.words[0] === 'the' && key === name.tails[1]) return Fit.bare;
  if (name.initials.includes(key) || name.tails.some((tail) => tail.startsWith(key))) return Fit.shortened;
  return key.length >= 4 ? Fit.inner : Fit.none;
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Edit distance in which two swapped neighbours are one slip. */
export function slips(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits < 2 || edits > a.length / 2 + 1 || a.length !== b.length) return edits;
  const at = sharedStart(a, b);
  return a[at] === b[at + 1] && a[at + 1] === b[at] ? 1 + distance(a.slice(at + 2), b.slice(at + 2)) : edits;
}

/** "dgb" for "DrippingGoofball": the first letter, then some of the others in order. */
export function abbreviates(key: string, name: Spelling): boolean {
  if (!key || key[0] !== name.key[0]) return false;
  let found = 0;
  for (const letter of name.key) if (letter === key[found]) found++;
  return found >= key.length;
}

function twoLetterFit(key: string, name: Spelling): Fit {
  if (name.words.includes(key)) return Fit.likely;
  if (!abbreviates(key, name)) return Fit.none;
  // The second letter stands for a syllable, and a name's last letter starts none.
  return key.length === 2 && name.key.indexOf(key.charAt(1), 1) === name.key.length - 1 ? Fit.faint : Fit.likely;
}

/** The fewest slips from any of the forms, or the key's length when none is within half of that. */
function fewestSlips(key: string, forms: readonly string[]): number {
  let fewest = key.length;
  for (const form of forms) {
    if (Math.abs(form.length - key.length) <= key.length / 2) fewest = Math.min(fewest, slips(key, form));
  }
  return fewest;
}

/** What a name holds if this is it with two parts swapped, as "BellCows" for "Cowbell", or spelt backwards. */
export function rearrangements(written: string): string[] {
  if (written.length < 5 || written.length > 24) return [];
  const words = wordsOf(written);
  const key = words.join('');
  if (key.length < 5 || words.length > 3) return [];
  const forms = [[...key].reverse().join('')];
  const addTurns = (part: string): void => {
    for (let cut = 3; cut <= part.length - 3; cut++) forms.push(part.slice(cut) + part.slice(0, cut));
  };
  for (const word of words.length > 1 ? [key, ...words] : words) {
    addTurns(word);
    if (word.endsWith('s')) addTurns(word.slice(0, -1));
  }
  return forms;
}

function lettersLacking(key: string, known: string): number {
  let lacking = 0;
  for (let at = 0; at < key.length; at++) if (!known.includes(key.charAt(at))) lacking++;
  return lacking;
}

/** Misspellings, pet forms and abbreviations. */
export function looseFit(key: string, name: Spelling): Fit {
  if (!key || !name.key) return Fit.none;
  if (key.length <= 2) return twoLetterFit(key, name);
  // Each letter that the name lacks is a slip, and no fit below allows more than these.
  const isFar = lettersLacking(key, name.key) > key.length / (key[0] === name.key[0] ? 2 : 3);
  const whole = isFar ? key.length : fewestSlips(key, name.wholes);
  if (whole <= (key.length - 1) / 4) return Fit.misspelt;
  let start = key.length;
  let shared = 0;
  for (const tail of name.tails) {
    if (tail.length < 3) continue;
    if (!isFar && tail.length >= key.length / 2) start = Math.min(start, slips(key, tail.slice(0, key.length)));
    shared = Math.max(shared, sharedStart(key, tail));
  }
  if (start <= key.length / 6) return Fit.misspelt;
  if (shared >= 4 || whole <= key.length / 3 || start <= key.length / 4) return Fit.likely;
  if (name.key.includes(key) || abbreviates(key, name)) return Fit.likely;
  if (shared >= 3 || name.wholes.some((part) => part.length >= 3 && key.includes(part))) return Fit.faint;
  if (key[0] !== name.key[0]) return Fit.none;
  const isFarOff = key.length >= 4 ? whole <= key.length / 2 : slips(key, name.key.slice(0, 3)) <= 1;
  return isFarOff || (sharedStart(key, name.key) >= 2 && start <= key.length / 2) ? Fit.faint : Fit.none;
}
