import type { Phrase } from '../protocol/declaration.ts';
import { lineAfter, lineBefore, runAfter, runBefore } from './prose.ts';
import { isAsked, isHedged, type Place, placesOf, type Reading } from './scene.ts';
import {
  clauseAt,
  fullNameAt,
  isCommonWord,
  isSure,
  meaningOf,
  pairAt,
  type Scene,
  type Target,
  targetAt,
} from './targets.ts';
import { PURPOSE } from './vocabulary.ts';

type Labelled = Extract<Phrase, { form: 'labelled' }>;
type Keyword = Extract<Phrase, { form: 'keyword' }>;

const SEPARATOR = /^ ?(?:[:：;=]|[-–—]+>?|→)/;
const FILLER = /^(?:[\s:：;=,.>@\]}"“'‘(–—-]|for\b)/i;
const AFTER_VOTE = new RegExp(`^ (?:${PURPOSE}|out|change)(?=:| \\S)`, 'i');
const LONGEST_FILLER = 12;
const CLAUSE_START =
  /(?:^|[^\p{L}\p{N}\s'’"“]) ?(?:(?:and|so|then|now|ok|okay|i|will|i['’]ll|hereby|my|random|hammer|final|re) )*$/iu;
/** What a host or a player writes above a count, or about one. */
const HEADING = /^ ?-?(?:count(?:s|ers?)?|tally|totals?|history|records?|analysis|log|patterns?)\b/i;

const isPlainWord = (text: string): boolean => text === text.toLowerCase() && isCommonWord(text);
const isBlank = (text: string): boolean => /^[\s\p{P}]*$/u.test(text);

/** Steps over what may stand between a label and its name, but not into a name that begins with such marks. */
function nameStart(scene: Scene, from: number): number {
  const { text, weight } = scene.prose;
  let at = from;
  while (at < from + LONGEST_FILLER) {
    const filler = FILLER.exec(text.slice(at, at + 4))?.[0];
    if (!filler || (filler !== ' ' && fullNameAt(scene, at, []))) break;
    if (filler === '\n' && !(weight[at] && weight[at] === weight[at + 1])) break;
    at += filler.length;
  }
  return at;
}

export function opensClause({ prose }: Scene, start: number): boolean {
  return CLAUSE_START.test(runBefore(prose, start).slice(-30));
}

function isMeant(scene: Scene, label: Place, target: Target, follows: boolean): boolean {
  const { prose } = scene;
  const before = lineBefore(prose, label.start);
  const after = lineAfter(prose, target.end);
  const hasColon = /^ ?[:：]/.test(lineAfter(prose, label.end));
  const opens = follows || opensClause(scene, label.start);
  if (prose.weight[label.start]) {
    // Where the bold stops short of the name, the name may be the start of a new sentence.
    const runsOn = !prose.weight[target.end - 1] && /^ \p{L}/u.test(clauseAt(scene, target.end));
    if (hasColon) return !runsOn && !isHedged(scene, runBefore(prose, label.start));
    if (!opens || target.written === '' || (!isSure(target) && isPlainWord(target.written))) return false;
    // "If I am your top suspect, vote me" is a dare.
    if (!follows && /^ me\b/i.test(lineAfter(prose, label.end)) && !isBlank(runBefore(prose, label.start)))
      return false;
    if (HEADING.test(lineAfter(prose, label.end))) return target.match.kind === 'exact';
    // A stressed word in a sentence, as in "why did you **vote** Ann", has its name outside the bold.
    return prose.weight[target.end - 1] !== 0 || ((follows || isBlank(before)) && isSure(target));
  }
  if (isHedged(scene, before) || isAsked(after)) return false;
  if (hasColon) return opens ? target.written !== '' : isSure(target);
  if (opens && isSure(target) && /^ [-–—] /.test(lineAfter(prose, label.end)) && /^[,;.]/.test(after)) return true;
  return (follows || isBlank(before)) && isBlank(after) && (isSure(target) || target.match.kind === 'ambiguous');
}

/** "Vote to lynch" and "Vote out" are labels too, unless a player's name begins so. */
function withPurpose(scene: Scene, label: Place): Place {
  const { text } = scene.prose;
  const purpose = text[label.end] === ' ' && AFTER_VOTE.exec(text.slice(label.end, label.end + 16))?.[0];
  if (!purpose || !/^vote$/i.test(text.slice(label.start, label.end))) return label;
  return fullNameAt(scene, label.end + 1, []) ? label : { start: label.start, end: label.end + purpose.length };
}

/** Adds each `Vote: Ann` to `found`. After one of `keywordEnds`, where an `Unvote` ends, it needs no punctuation. */
export function readLabelled(scene: Scene, phrase: Labelled, keywordEnds: ReadonlySet<number>, found: Reading[]): void {
  const { prose } = scene;
  for (const word of placesOf(prose, phrase.labels)) {
    const label = withPurpose(scene, word);
    const bold = prose.weight[label.start] !== 0;
    const separator = SEPARATOR.exec(prose.text.slice(label.end, label.end + 6))?.[0] ?? '';
    const follows = keywordEnds.size > 0 && [0, 1, 2, 3, 4, 5].some((gap) => keywordEnds.has(label.start - gap));
    if (!bold && !separator && !follows && !isBlank(lineBefore(prose, label.start))) continue;
    const target = (phrase.targets ? pairAt : targetAt)(
      scene,
      nameStart(scene, label.end + separator.length),
      phrase.nobody,
    );
    const { end } = target;
    const isAside = !isMeant(scene, label, target, follows);
    if (isAside && !(bold && (separator || prose.weight[end - 1]) && isSure(target))) continue;
    if (isAside && isHedged(scene, runBefore(prose, label.start))) continue;
    found.push({ act: phrase.act, ...target, bold, isAside, start: label.start });
  }
}

function shortNameAt(scene: Scene, at: number): Target | null {
  const written = clauseAt(scene, at).replace(/(?:^| )(?:and |then )?vote\b.*/i, '');
  if (written === '' || written.split(' ', 4).length > 3) return null;
  return { match: meaningOf(scene, written, []), written, end: at + written.length };
}

/** Where the name after an `Unvote` ends, if there is one. The name is passed over: a voter has one vote. */
function namedEnd(scene: Scene, from: number): number {
  const at = nameStart(scene, from);
  if (/[,.\n]/.test(scene.prose.text.slice(from, at))) return from;
  const target = fullNameAt(scene, at, []) ?? shortNameAt(scene, at);
  const isNamed = target && isSure(target) && target.end - at <= runAfter(scene.prose, at).length;
  return isNamed && !/^ ?:/.test(lineAfter(scene.prose, target.end)) ? target.end : from;
}

function isKeywordMeant(scene: Scene, phrase: Keyword, word: Place, end: number): boolean {
  const { prose } = scene;
  const before = lineBefore(prose, word.start);
  const after = lineAfter(prose, end);
  const spansTwoRuns = prose.weight[word.start] !== prose.weight[word.end - 1];
  if (spansTwoRuns && prose.text.slice(word.start, word.end).includes(' ')) return false;
  if (isBlank(before) && isBlank(after) && !after.includes('?')) return true;
  const isLabel = /^ ?:/.test(lineAfter(prose, word.end));
  const endsClause = /^ ?(?:$|[^\p{L}\p{N}\s?]|(?:and |then )?vote\b)/iu;
  if (prose.weight[word.start]) {
    const lead = runBefore(prose, word.start);
    if (isHedged(scene, lead) || /\b(?:not|never|n['’]t) $/i.test(before)) return false;
    if (phrase.choice === 'withdraw') {
      const isPlea = /^ me\b/i.test(lineAfter(prose, word.end));
      return isLabel || !(lead.trim() && (isPlea || isAsked(after)));
    }
    return opensClause(scene, word.start) && (!prose.weight[end] || endsClause.test(after));
  }
  if (!phrase.loose || isHedged(scene, before) || isAsked(after)) return false;
  return isLabel || (opensClause(scene, word.start) && endsClause.test(after));
}

/** Adds each `Unvote` or `No vote` to `found`. */
export function readKeyword(scene: Scene, phrase: Keyword, found: Reading[]): void {
  for (const word of placesOf(scene.prose, phrase.words)) {
    const end = phrase.choice === 'withdraw' ? namedEnd(scene, word.end) : word.end;
    if (!isKeywordMeant(scene, phrase, word, end)) continue;
    const bold = scene.prose.weight[word.start] !== 0;
    const match = { kind: phrase.choice };
    found.push({ act: phrase.act, match, written: '', bold, isAside: false, start: word.start, end });
  }
}
