import type { Phrase } from '../protocol/declaration.ts';
import { oncePerList } from './once.ts';
import { isWordEdge, lineAfter, lineBefore, standsAt } from './prose.ts';
import { isAsked, isHedged, placesOf, type Reading } from './scene.ts';
import {
  clauseAt,
  fullNameAt,
  isCommonWord,
  isNameAt,
  isSure,
  meaningOf,
  type Scene,
  type Target,
  targetAt,
} from './targets.ts';

/** `{author} votes for {target} for lynch` has the verb "votes for" and the tail " for lynch". */
type Sentence = { act: string; byName: boolean; verb: string; tail: string };
/** Sentences that differ only in their tails, and so are found together. `alike` are all that may follow an "and". */
type Opening = { byName: boolean; verb: readonly [string]; sentences: Sentence[]; alike: Sentence[] };

const NOBODY = ['nobody', 'no one'];
const SUBJECT = /(?:^|[.!?] )([^ .!?]+(?: [^ .!?]+)?) $/;
const AND = /^(?:,? and|,) (?:(?:i )?votes? )?(?:for )?/i;

function sentencesOf(grammar: readonly Phrase[]): Sentence[] {
  return grammar
    .filter((phrase) => phrase.form === 'sentence')
    .flatMap(({ act, patterns }) =>
      patterns.map((pattern): Sentence => {
        const [head = '', tail = ''] = pattern.toLowerCase().split(' {target}');
        return { act, byName: head.startsWith('{author} '), verb: head.replace('{author} ', ''), tail };
      }),
    );
}

const openingsOf = oncePerList((grammar: readonly Phrase[]): Opening[] => {
  const all = sentencesOf(grammar);
  const openings = new Map<string, Opening>();
  for (const sentence of all) {
    const { byName, verb } = sentence;
    const alike = all.filter((other) => other.tail && other.verb === verb);
    const opening = openings.get(`${byName} ${verb}`) ?? { byName, verb: [verb], sentences: [], alike };
    openings.set(`${byName} ${verb}`, opening);
    opening.sentences.push(sentence);
  }
  return [...openings.values()];
});

/** Where the author's name starts: the longest name that ends before the verb, or a short form that opens a sentence. */
function authorStart({ prose, matcher, author }: Scene, verbStart: number): number | null {
  if (prose.text[verbStart - 1] !== ' ') return null;
  for (const name of matcher.names) {
    const start = verbStart - 1 - name.text.length;
    if (start < 0 || !isWordEdge(prose, start) || !isNameAt(prose, start, name)) continue;
    const match = matcher.match(prose.text.slice(start, verbStart - 1));
    const seats = match.kind === 'ambiguous' ? match.candidates : 'seat' in match ? [match.seat] : [];
    return seats.includes(author) ? start : null;
  }
  const subject = SUBJECT.exec(lineBefore(prose, verbStart).slice(-40))?.[1];
  if (!subject || isCommonWord(subject)) return null;
  const match = matcher.match(subject);
  const isAuthor = (match.kind === 'exact' || match.kind === 'partial') && match.seat === author;
  return isAuthor ? verbStart - 1 - subject.length : null;
}

/** Steps over the @ of a mention, unless a name begins with it. */
function pastMention(scene: Scene, from: number): number {
  return scene.prose.text[from] === '@' && !fullNameAt(scene, from, []) ? from + 1 : from;
}

function targetBeforeTail(scene: Scene, from: number, tail: string): Target | null {
  const { prose, matcher } = scene;
  const at = pastMention(scene, from);
  const name = matcher.names.find(
    (known) => isNameAt(prose, at, known) && standsAt(prose, at + known.text.length, tail),
  );
  const length = name?.text.length ?? lineAfter(prose, at).search(/ for /i);
  if (length <= 0 || !standsAt(prose, at + length, tail)) return null;
  const written = prose.text.slice(at, at + length);
  if (!name && /\p{L}{4}[.!?] /u.test(written)) return null;
  const whole = meaningOf(scene, written, NOBODY);
  const match = name || isSure({ match: whole }) ? whole : targetAt(scene, at, NOBODY).match;
  return { match, written, end: at + length + tail.length };
}

/** With no tail to mark it, only a full name may have more words after it: "I watch every post" names nobody. */
function targetAtEnd(scene: Scene, from: number, isPlain: boolean): Target | null {
  const at = pastMention(scene, from);
  const target = targetAt(scene, at, NOBODY);
  const { match, written } = target;
  if (/^['’]s\b/.test(lineAfter(scene.prose, target.end))) return null;
  if (match.kind === 'exact' || match.kind === 'nobody') return target;
  const isCapital = /^\p{Lu}/u.test(written);
  const fillsClause = written.length >= clauseAt(scene, at).length;
  if (!isCapital && isCommonWord(written)) return null;
  if (match.kind === 'partial' || match.kind === 'ambiguous') return fillsClause || isCapital ? target : null;
  if (match.kind === 'weak') return isCapital || (isPlain && fillsClause) ? target : null;
  return written && isPlain && (isCapital || scene.prose.weight[at]) ? target : null;
}

function readingAt(scene: Scene, sentence: Sentence, start: number, at: number): Reading | null {
  const { prose } = scene;
  const bold = prose.weight[start] !== 0;
  const isPlain = bold || lineBefore(prose, start) === '';
  const target = sentence.tail ? targetBeforeTail(scene, at, sentence.tail) : targetAtEnd(scene, at, isPlain);
  if (!target || isAsked(lineAfter(prose, target.end))) return null;
  return { act: sentence.act, ...target, bold, isAside: false, start };
}

/** The second half of "I vote for Ann for Team Leader and Cal for Team Loser". */
function sequelOf(scene: Scene, first: Reading, alike: readonly Sentence[]): Reading[] {
  const joint = AND.exec(lineAfter(scene.prose, first.end))?.[0];
  if (!joint) return [];
  const at = first.end + joint.length;
  return alike
    .flatMap((sentence) => readingAt(scene, sentence, at, at) ?? [])
    .filter(({ written }) => !/\bvotes?\b/i.test(written));
}

/** `Pip protects Ann`, anywhere in prose. */
export function readSentences(scene: Scene, grammar: readonly Phrase[]): Reading[] {
  const { prose } = scene;
  const readings: Reading[] = [];
  for (const { byName, verb, sentences, alike } of openingsOf(grammar)) {
    for (const place of placesOf(prose, verb)) {
      const start = byName ? authorStart(scene, place.start) : place.start;
      const gap = /^:? /.exec(prose.text.slice(place.end, place.end + 2))?.[0];
      if (start === null || !gap || isHedged(scene, lineBefore(prose, start))) continue;
      for (const sentence of sentences) {
        const reading = readingAt(scene, sentence, start, place.end + gap.length);
        if (reading) readings.push(reading, ...sequelOf(scene, reading, alike));
      }
    }
  }
  return readings;
}
