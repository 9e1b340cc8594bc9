import type { Phrase } from '../protocol/declaration.ts';
import { lineAfter, lineBefore, runAfter, runBefore } from './prose.ts';
import { isAsked, isHedged, type Place, placesOf, type Reading } from './reading.ts';
import { fullNameAt, isSure, type Scene, type Target, targetAt } from './targets.ts';

type Labelled = Extract<Phrase, { form: 'labelled' }>;
type Keyword = Extract<Phrase, { form: 'keyword' }>;

const SEPARATOR = /^ ?(?:[:：;=]|[-–—]+>?|→)/;
const FILLER = /^(?:[\s:：;=,.>@\]}"“'‘(–—-]|for\b)/i;
const LONGEST_FILLER = 12;
const CLAUSE_START =
  /(?:^|[^\p{L}\p{N}\s'’"“]) ?(?:(?:and|so|then|now|ok|okay|i|will|i['’]ll|hereby|my|random|hammer|final|re) )*$/iu;
/** What a host or a player writes above a count, or about one. */
const HEADING = /^ ?-?(?:count(?:s|ers?)?|tally|totals?|history|records?|analysis|log|patterns?)\b/i;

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

function opensClause({ prose }: Scene, start: number): boolean {
  return CLAUSE_START.test(runBefore(prose, start).slice(-30));
}

function isMeant(scene: Scene, label: Place, target: Target, follows: boolean): boolean {
  const { prose } = scene;
  const before = lineBefore(prose, label.start);
  const after = lineAfter(prose, target.end);
  const hasColon = /^ ?[:：]/.test(lineAfter(prose, label.end));
  const opens = follows || opensClause(scene, label.start);
  if (prose.weight[label.start]) {
    if (hasColon) return !isHedged(runBefore(prose, label.start));
    if (!opens || target.written === '') return false;
    if (HEADING.test(lineAfter(prose, label.end))) return target.match.kind === 'exact';
    // A stressed word in a sentence, as in "why did you **vote** Ann", has its name outside the bold.
    return prose.weight[target.end - 1] !== 0 || ((follows || isBlank(before)) && isSure(target));
  }
  if (isHedged(before) || isAsked(after)) return false;
  if (hasColon) return opens ? target.written !== '' : isSure(target);
  return (follows || isBlank(before)) && isBlank(after) && (isSure(target) || target.match.kind === 'ambiguous');
}

/** `Vote: Ann`. `keywordEnds` are the places where an `Unvote` ends, after which a label needs no punctuation. */
export function readLabelled(scene: Scene, phrase: Labelled, keywordEnds: ReadonlySet<number>): Reading[] {
  const { prose } = scene;
  return placesOf(prose, phrase.labels).flatMap((label): Reading[] => {
    const bold = prose.weight[label.start] !== 0;
    const separator = SEPARATOR.exec(prose.text.slice(label.end, label.end + 6))?.[0] ?? '';
    const follows = [0, 1, 2, 3, 4, 5].some((gap) => keywordEnds.has(label.start - gap));
    if (!bold && !separator && !follows && !isBlank(lineBefore(prose, label.start))) return [];
    const target = targetAt(scene, nameStart(scene, label.end + separator.length), phrase.nobody);
    const reading = { act: phrase.act, ...target, bold, start: label.start };
    if (isMeant(scene, label, target, follows)) return [reading];
    const isAside =
      bold && prose.weight[target.end - 1] !== 0 && isSure(target) && !isHedged(runBefore(prose, label.start));
    return isAside ? [{ ...reading, isAside }] : [];
  });
}

/** Where the name after an `Unvote` ends, if there is one. The name is passed over: a voter has one vote. */
function namedEnd(scene: Scene, from: number): number {
  const at = nameStart(scene, from);
  if (/[,.\n]/.test(scene.prose.text.slice(from, at))) return from;
  const target = targetAt(scene, at, []);
  const isNamed = isSure(target) && target.end - at <= runAfter(scene.prose, at).length;
  return isNamed && !/^ ?:/.test(lineAfter(scene.prose, target.end)) ? target.end : from;
}

function isKeywordMeant(scene: Scene, phrase: Keyword, word: Place, end: number): boolean {
  const { prose } = scene;
  const before = lineBefore(prose, word.start);
  const after = lineAfter(prose, end);
  if (isBlank(before) && isBlank(after) && !after.includes('?')) return true;
  const isLabel = /^ ?:/.test(lineAfter(prose, word.end));
  const endsClause = /^ ?(?:$|[^\p{L}\p{N}\s?]|(?:and |then )?vote\b)/iu;
  if (prose.weight[word.start]) {
    const lead = runBefore(prose, word.start);
    if (isHedged(lead) || /\b(?:not|never|n['’]t) $/i.test(before)) return false;
    if (phrase.choice === 'withdraw') return isLabel || !(lead.trim() && isAsked(after));
    return opensClause(scene, word.start) && (!prose.weight[end] || endsClause.test(after));
  }
  if (!phrase.loose || isHedged(before) || isAsked(after)) return false;
  return isLabel || (opensClause(scene, word.start) && endsClause.test(after));
}

/** `Unvote` and `No vote`. */
export function readKeyword(scene: Scene, phrase: Keyword): Reading[] {
  return placesOf(scene.prose, phrase.words).flatMap((word): Reading[] => {
    const end = phrase.choice === 'withdraw' ? namedEnd(scene, word.end) : word.end;
    if (!isKeywordMeant(scene, phrase, word, end)) return [];
    const bold = scene.prose.weight[word.start] !== 0;
    return [{ act: phrase.act, match: { kind: phrase.choice }, written: '', bold, start: word.start, end }];
  });
}
