import { distance } from 'fastest-levenshtein';

/** A name in the forms that people shorten it from. */
export type Spelling = {
  /** Lower-case letters and digits, without accents. */
  key: string;
  /** The key's parts: "xX_DarkKnight99" has x, x, dark, knight and 99. */
  words: string[];
};

export function spellingOf(name: string): Spelling {
  const bare = /[^ -~]/.test(name) ? name.normalize('NFKD').replace(/[\u0300-\u036f\ufe0f]/g, '') : name;
  const parts = bare.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|[\p{L}\p{M}]+|\p{Extended_Pictographic}/gu) ?? [];
  const words = parts.map((word) => word.toLowerCase());
  return { key: words.join(''), words };
}

/** From the surest way in which a written name can fit a player's, to the least sure. */
export const Fit = { same: 0, shortened: 1, inner: 2, misspelt: 3, likely: 4, faint: 5, none: 6 } as const;
export type Fit = (typeof Fit)[keyof typeof Fit];

const withoutDigits = (key: string): string => key.replace(/\d+/g, '');

/** The key from each of its words on: "darkknight99", "knight99", "99". */
function tailsOf({ words }: Spelling): string[] {
  return words.map((_, index) => words.slice(index).join(''));
}

function isInitials(key: string, { words }: Spelling): boolean {
  const initials = words.map((word) => (/\d/.test(word) ? word : word.charAt(0))).join('');
  return key === initials || key === withoutDigits(initials) || key === words.map((word) => word.charAt(0)).join('');
}

/** Edit distance in which two swapped neighbours are one slip. */
function slips(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  const at = sharedStart(a, b);
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2) ? 1 : 2;
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function isSubsequence(key: string, of: string): boolean {
  let found = 0;
  for (const letter of of) if (letter === key[found]) found++;
  return found === key.length;
}

function spellingFit(key: string, name: Spelling): Fit {
  const wholes = [name.key, withoutDigits(name.key), ...name.words.filter((word) => word.length >= 4)];
  const whole = Math.min(...wholes.map((form) => slips(key, form)));
  if (whole <= Math.floor((key.length - 1) / 4)) return Fit.misspelt;
  const tails = tailsOf(name).filter((tail) => tail.length >= 3);
  const start = Math.min(...tails.map((tail) => slips(key, tail.slice(0, key.length))));
  if (start <= Math.floor(key.length / 6)) return Fit.misspelt;
  const shared = Math.max(...tails.map((tail) => sharedStart(key, tail)));
  if (shared >= 4 || whole <= Math.floor(key.length / 3) || start <= Math.floor(key.length / 4)) return Fit.likely;
  if (key[0] === name.key[0] && isSubsequence(key, name.key)) return Fit.likely;
  if (shared >= 3 || (name.key.length >= 3 && key.includes(name.key))) return Fit.faint;
  if (name.words.some((word) => word.length >= 4 && key.includes(word))) return Fit.faint;
  return key.length >= 4 && whole <= key.length / 2 && key[0] === name.key[0] ? Fit.faint : Fit.none;
}

export function fitOf({ key }: Spelling, name: Spelling): Fit {
  if (!key || !name.key) return Fit.none;
  if (key === name.key) return Fit.same;
  if (key.length === 1) return name.key.startsWith(key) || name.words.includes(key) ? Fit.likely : Fit.none;
  if (isInitials(key, name) || tailsOf(name).some((tail) => tail.startsWith(key))) return Fit.shortened;
  if (key.length >= 3 && name.key.includes(key)) return key.length >= 4 ? Fit.inner : Fit.likely;
  return spellingFit(key, name);
}
