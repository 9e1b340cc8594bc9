import { distance } from 'fastest-levenshtein';
import { listed } from '../../../protocol/wording.ts';
import { ABILITIES } from './abilities.ts';
import type { Ability } from './ability.ts';
import { GROUP, MODIFIERS } from './modifiers.ts';
import { SIDES } from './sides.ts';

/** What one word or phrase of a role adds to it. "Deputy" is an ability that brings a modifier of its own. */
export type Meaning = { side?: string; ability?: Ability; modifiers?: readonly string[]; isJoat?: boolean };

/** `meaning` is null for a word that the book does not know. */
export type Term = { written: string; meaning: Meaning | null };

export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER = `(\\d{1,2}|${NUMBER_WORDS.join('|')})`;
const SHOTS = new RegExp(`^${NUMBER}shots?$`);
const NIGHT = new RegExp(`^(n|night|day)${NUMBER}$`);
const IS_NUMBER = new RegExp(`^${NUMBER}$`);
const MOST_WORDS = 4;
const SHORTEST_PART = 3;
const LONGEST_WORD = 40;

function abilityOf(id: string): Ability | undefined {
  return ABILITIES.find((ability) => ability.id === id);
}

/** Without what differs between two people who type it: letter case, spacing, hyphens and British spelling. */
function keyOf(words: string): string {
  return words
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace('neighbour', 'neighbor')
    .replace(/neighbori[sz][eo]r/, 'neighborizer');
}

const VOCABULARY: readonly (readonly [string, Meaning])[] = [
  ...SIDES.flatMap(({ id, name, prefix, aliases }) =>
    [prefix, name, ...aliases].map((word) => [word, { side: id }] as const),
  ),
  ...ABILITIES.flatMap((ability) =>
    [ability.name, ...(ability.aliases ?? [])].map((word) => [word, { ability }] as const),
  ),
  ...MODIFIERS.map(({ id, name }) => [name.replace('#', '1'), { modifiers: [id.replace('#', '1')] }] as const),
  ...['Vanilla', 'Goon', 'Third Party', '3rd Party', 'Aligned'].map((word) => [word, {}] as const),
  ['JOAT', { isJoat: true }],
  ['Jack of All Trades', { isJoat: true }],
  ['Deputy', { ability: abilityOf('cop'), modifiers: ['backup'] }],
  ['Nurse', { ability: abilityOf('doctor'), modifiers: ['backup'] }],
  ['Dayvig', { ability: abilityOf('vigilante'), modifiers: ['day'] }],
  ['Single-Shot', { modifiers: ['1-shot'] }],
  ['Non-Consecutive Night', { modifiers: ['non-consecutive'] }],
  ['Odd-Day', { modifiers: ['odd-night', 'day'] }],
  ['Even-Day', { modifiers: ['even-night', 'day'] }],
];
const MEANINGS = new Map(VOCABULARY.map(([word, meaning]) => [keyOf(word), meaning]));

export function numberOf(word: string): number {
  return /^\d/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word.toLowerCase());
}

function meaningOf(key: string): Meaning | undefined {
  const known = MEANINGS.get(key) ?? (key.length > 2 ? MEANINGS.get(key.replace(/s$/, '')) : undefined);
  if (known) return known;
  const [, shots] = SHOTS.exec(key) ?? [];
  if (shots && numberOf(shots) > 0) return { modifiers: [`${numberOf(shots)}-shot`] };
  const [, phase, number] = NIGHT.exec(key) ?? [];
  if (number) return { modifiers: [`night-${numberOf(number)}`, ...(phase === 'day' ? ['day'] : [])] };
  const ability = MEANINGS.get(key.slice(0, -1))?.ability;
  const group = key.slice(-1);
  if (ability?.room && /[a-r]/.test(group)) return { ability, modifiers: group === 'a' ? [] : [GROUP + group] };
  return undefined;
}

/** "Daycop" and "TownDoctor": a word that is nothing but known words run together. */
function partsOf(key: string): Meaning[] | null {
  if (key.length > 2 * LONGEST_WORD) return null;
  const from: (Meaning[] | null)[] = [];
  from[key.length] = [];
  for (let start = key.length - SHORTEST_PART; start >= 0; start--) {
    for (let end = key.length; end >= start + SHORTEST_PART && !from[start]; end--) {
      const rest = from[end];
      const meaning = rest && meaningOf(key.slice(start, end));
      if (meaning) from[start] = [meaning, ...rest];
    }
  }
  return from[0] ?? null;
}

/** In "Day 2-Shot Cop" the number is the shots', and in "Non-Consecutive Night 2 Cop" the night is the number's. */
function splitsPair(words: readonly string[], start: number, end: number): boolean {
  const [last = '', next = '', after] = words.slice(end - 1, end + 2).map(keyOf);
  if (IS_NUMBER.test(last)) return next === 'shot' || /\d \d/.test(words.slice(start, end).join(' '));
  return last === 'night' && IS_NUMBER.test(next) && after !== 'shot';
}

/** The words of a role, each phrase taken as the longest that the book knows. */
export function termsOf(text: string): Term[] {
  const words = text.normalize('NFKC').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const terms: Term[] = [];
  for (let start = 0, end = 0; start < words.length; start = end) {
    let meaning: Meaning | undefined;
    for (end = Math.min(words.length, start + MOST_WORDS) + 1; !meaning && end > start + 1; ) {
      end--;
      if (!splitsPair(words, start, end)) meaning = meaningOf(keyOf(words.slice(start, end).join('')));
    }
    const written = words.slice(start, end).join(' ');
    const meanings = meaning ? [meaning] : (partsOf(keyOf(written)) ?? [null]);
    terms.push(...meanings.map((each) => ({ written, meaning: each })));
  }
  return terms;
}

function lettersOf(key: string): string {
  return [...key].sort().join('');
}

const SUGGESTED = [...new Set(VOCABULARY.map(([word]) => word))]
  .filter((word) => /^[A-Z\d]/.test(word))
  .map((word) => ({ word, key: keyOf(word), letters: lettersOf(keyOf(word)), parts: word.split(/[ -]/).map(keyOf) }));

/** The known words that are close to an unknown one or, failing that, the nearest few. */
export function nearestWords(written: string): { words: string[]; areClose: boolean } {
  const key = keyOf(written).slice(0, LONGEST_WORD);
  // "2x" before a role counts it. Within one, some forums mean its shots.
  const [, shots] = /^([1-9]\d?)x$/.exec(key) ?? [];
  if (shots) return { words: [`${shots}-Shot`], areClose: true };
  const letters = lettersOf(key);
  // Two letters that changed places are one slip.
  const gapTo = (known: (typeof SUGGESTED)[number]): number =>
    known.letters === letters ? 1 : distance(key, known.key);
  const ranked = SUGGESTED.map((known) => ({ word: known.word, parts: known.parts, gap: gapTo(known) })).sort(
    (a, b) => a.gap - b.gap,
  );
  const least = Math.min(2, key.length / 3, ranked[0]?.gap ?? 0);
  const close = ranked.filter(({ gap, parts }) => gap <= least || parts.includes(key));
  const areClose = close.length > 0;
  return { words: (areClose ? close : ranked).slice(0, 3).map(({ word }) => word), areClose };
}

export function nearestTo(written: string): string {
  const { words, areClose } = nearestWords(written);
  return areClose ? `Did you mean ${listed(words, 'or')}?` : `The nearest known words are ${listed(words)}.`;
}
