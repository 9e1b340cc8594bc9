import { Fit, keyOf, literalFit } from './likeness.ts';
import type { NameMatcher } from './names.ts';
import { lineAfter, lineBefore, type Prose } from './prose.ts';
import type { Place, Reading } from './scene.ts';
import { isCommonWord, type Scene } from './targets.ts';
import { type Vocabulary, verbKey } from './vocabulary.ts';

// A name in bold at the end of a line is how some forums vote, whatever word they put before it. It is also how
// people address each other and head their reads, so it never counts.

export const LONGEST_BOLD_NAME = 60;

/** Any word with a colon or an arrow, a "vote" that was mistyped or run together with the name, or a few set phrases. */
const LEAD =
  /^[#/!]{0,2}(?:(?:unvote[,.;]? )?(?:((?:\p{L} ){3}\p{L}|[\p{L}\d]{1,20}) ?(?::|-+>|→) ?|(?:v[oet]{0,9}|\+1|kill|back (?:on|to)|(?:let['’]?s|i want to) (?:lynch|elim(?:inate)?|vote)) |vote(?=\p{L})|-+> ?)?)/iu;
const TAIL = /(?: it is| vote| for (?:the )?(?:lynch|elim\w*))?[.! ]*$/i;
/** Suspicion, reads and asides, which are labelled as votes are. */
const NO_VOTE =
  /^(?:[fhm]os|igmeoy|iso|re|to|on|for|at|p?edit|ebwop|ps|note|mod|host|town\w*|scum\w*|mafia|wolf|null|neutral|sus\w*|lean\w*|top|reads?|clear\w*|innocent|guilty|dead|alive|prod|replace\w*|winner|mvp|day ?(?:vig|kill)|\d+)$/i;

const NO_NAME = /[?:,]$|^[^@\p{L}\p{N}]|^me$/iu;

type BoldName = { label: string; written: string };

/** The player's name that some bold words come to, if that is all they say. A mention alone is an address. */
export function boldNameIn(words: string, { names }: NameMatcher): BoldName | null {
  const lowered = words.toLowerCase();
  if (names.some((name) => name.lowered === lowered)) return { label: '', written: words };
  const [lead = '', label = ''] = LEAD.exec(words) ?? [];
  const written = words.slice(lead.length).replace(TAIL, '');
  if (
    NO_NAME.test(written) ||
    (lead === '' && written[0] === '@') ||
    NO_VOTE.test(label) ||
    NO_VOTE.test(written) ||
    isCommonWord(written)
  )
    return null;
  const key = keyOf(written);
  return names.some((name) => !name.out && literalFit(key, name) <= Fit.shortened) ? { label, written } : null;
}

/** Each stretch of bold within one line. */
function boldStretches({ text, weight }: Prose): Place[] {
  const stretches: Place[] = [];
  for (let start = 0; start < text.length; start++) {
    if (!weight[start] || text[start] === '\n' || text[start] === ' ') continue;
    let end = start + 1;
    while (weight[end] === weight[start] && text[end] !== '\n') end++;
    stretches.push({ start, end: text[end - 1] === ' ' ? end - 1 : end });
    start = end - 1;
  }
  return stretches;
}

/** "**Ann**" and "**Airlock: Ann**". Several in one post are a list, and beside a vote they are not it. */
export function readBoldName(scene: Scene, { ballot, orderVerbs }: Vocabulary, read: readonly Reading[]): Reading[] {
  const { prose, matcher, author } = scene;
  if (ballot === undefined || read.some(({ written }) => written !== '')) return [];
  const found = boldStretches(prose).flatMap(({ start, end }) => {
    const isShortAndLast = end - start <= LONGEST_BOLD_NAME && /^[.! ]*$/.test(lineAfter(prose, end));
    const name = isShortAndLast && boldNameIn(prose.text.slice(start, end), matcher);
    return name ? { ...name, start, end } : [];
  });
  const [only] = found;
  if (!only || found.length > 1) return [];
  const { label, written, end } = only;
  const standsApart = /(?:^|[.!?…] |unvote\W{0,2})$/i.test(lineBefore(prose, only.start));
  if (!standsApart || orderVerbs.meanings.has(verbKey(label))) return [];
  const match = matcher.match(written);
  if ('seat' in match && match.seat === author) return [];
  const start = read.reduce((from, unvote) => (unvote.end < end ? Math.max(from, unvote.end) : from), only.start);
  const skipped = /^[,.; ]*/.exec(prose.text.slice(start, end))?.[0].length ?? 0;
  return [{ act: ballot, match, written, bold: true, isAside: false, start: start + skipped, end }];
}
