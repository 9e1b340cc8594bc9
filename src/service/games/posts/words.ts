import { stem } from 'porter2';
import type { PostRow } from '../../../store/posts.ts';
import { postOfRow } from './post-rows.ts';

const LONGEST_WORD = 40;

const TAG =
  /\[\/?(?:b|i|u|s|quote|spoiler|code|list|url|img|colou?r|size|table|t[rdh]|h[1-6]|heading|post)(?:=[^[\]]{0,200})?\]/gi;
/** A quote's author is shown, as in "Ann wrote", and so can be searched for. */
const QUOTED_AUTHOR = /\[quote(?: author)?=(?:"([^"[\],]{0,80})|([^[\],=]{0,80}?)(?=[\],]| \w+=))[^[\]]{0,200}\]/gi;
/** Each of these is a whole Arabic phrase or Japanese word once it is normalized, so one of each is enough. */
const PHRASES = /[\uFDFA\uFDFB\u3300-\u3357\u337B-\u337F]/g;
/** Normalizing sorts a run of marks, in quadratic time. No script has a run this long. */
const PILED_MARKS = /([\p{M}\uFF9E\uFF9F]{30})[\p{M}\uFF9E\uFF9F]+/gu;
/** Chinese and Japanese put no spaces between words, so each of their characters is one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu;

/** Without case or accents. */
export function wordsIn(text: string): Set<string> {
  const plain = [text.replace(PHRASES, ' '), ...new Set(text.match(PHRASES))]
    .join(' ')
    .replace(QUOTED_AUTHOR, ' $1$2 ')
    .replace(TAG, ' ')
    .replace(PILED_MARKS, '$1')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
  const words =
    plain
      .toLowerCase()
      .replace(UNSPACED, (run) => ` ${[...new Set(run)].join(' ')} `)
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return new Set(words.map((word) => (word.length > LONGEST_WORD ? [...word].slice(0, LONGEST_WORD).join('') : word)));
}

export function wordsOfPost(row: PostRow): Set<string> {
  const { text, notice } = postOfRow(row);
  switch (notice?.type) {
    case 'story':
      return wordsIn([notice.title, notice.text, ...notice.summary].join(' '));
    case 'letter':
      return wordsIn(`${notice.title} ${notice.text}`);
    case 'host-acted':
      return wordsIn(`${notice.text} ${notice.reason}`);
    case 'receipt':
      return wordsIn(notice.receipt.text);
    default:
      return wordsIn(text);
  }
}

/** A post's author is indexed as a word that no text can hold. */
export const seatWord = (seat: number): string => `#${seat}`;

const ENDINGS = ['', 'e', 's', 'es', 'ed', 'ing', 'ings', 'y', 'ie', 'ies', 'ied', 'ying'];

/**
 * A word and its English inflections: "lynch", "lynches", "lynched" and "lynching" each give the others. The index
 * holds words as they were written, so the endings are tried here, and the stemmer says which belong.
 */
export function formsOf(word: string): string[] {
  if (!/^[a-z]{3,}$/.test(word)) return [word];
  const root = stem(word);
  const bases = ENDINGS.filter((end) => word.endsWith(end)).map((end) => word.slice(0, word.length - end.length));
  const forms = [...bases, root].flatMap((base) => ENDINGS.map((end) => base + end));
  const doubled = ['ed', 'ing'].map((end) => root + root.slice(-1) + end);
  return [...new Set([...forms, ...doubled])].filter((form) => stem(form) === root);
}
