import type { SeatId } from '../protocol/setup.ts';
import type { KnownName, NameMatch, NameMatcher } from './names.ts';
import { oncePerList } from './once.ts';
import { isWordEdge, lineAfter, type Prose, runAfter, standsAt } from './prose.ts';

/** A message, with who wrote it and whom it may name. */
export type Scene = { prose: Prose; matcher: NameMatcher; author: SeatId };

export type Target = {
  match: NameMatch | { kind: 'nobody' };
  written: string;
  end: number;
  /** The other target of an order that takes two. */
  second?: SeatId;
};

const SELF = /^(?:me|(?:my|him|her|them|it)?self|themselves)$/i;
/** Words that open prose far more often than they shorten a name. */
const COMMON =
  /^(?:an?|the|this|that|these|those|my|your|his|her|our|their|its?|you|him|them|us|we|he|she|they|i|is|was|are|be|in|on|of|to|for|at|as|by|or|and|but|so|if|not?|now|with|who|what|all|any|some|one|out|up|off|here|there|will|can|has|have|had|do|too|then|when|because|please|yes|ok|okay|hi|hey|hello|thanks|done|every(?:one|body|thing)|anyone|someone|people|things|closely|carefully|wisely|early)$/i;
const CLAUSE_END = /[,;:!?.](?=\s|$)|\.\.|…|--|\[\/| [-–—(]|—| (?:because|since|for)\b|(?:['’]?s)? slot\b/i;
const TITLE = /^(?:mrs?|ms|dr|st|prof|sgt|capt?|lt|[^\s\d.])\. /i;
const MOST_WORDS = 6;

export const lettersOf = (words: string): string => words.toLowerCase().replace(/[ '"”.!-]/g, '');
const lettersOfEach = oncePerList((list: readonly string[]) => list.map(lettersOf));

export function isSure({ match }: { match: { kind: Target['match']['kind'] | 'withdraw' } }): boolean {
  return match.kind === 'exact' || match.kind === 'partial' || match.kind === 'nobody';
}

export function isNameAt(prose: Prose, at: number, { text, lowered }: KnownName): boolean {
  const end = at + text.length;
  return isWordEdge(prose, end) && prose.text.slice(at, end).toLowerCase() === lowered;
}

/** What `written` means as a whole: a player's exact name first, then a word for nobody or oneself, then a guess. */
export function meaningOf(scene: Scene, written: string, nobody: readonly string[]): Target['match'] {
  const match = scene.matcher.match(written);
  if (match.kind === 'exact') return match;
  const letters = lettersOf(written);
  if (nobody.length > 0 && lettersOfEach(nobody).includes(letters)) return { kind: 'nobody' };
  if (SELF.test(letters)) return { kind: 'exact', seat: scene.author };
  if (match.kind === 'ambiguous' || !COMMON.test(written)) return match;
  return match.kind === 'partial' ? { kind: 'weak', seat: match.seat } : { kind: 'none' };
}

export function isSelfWord(written: string): boolean {
  return SELF.test(lettersOf(written));
}

export function isCommonWord(written: string): boolean {
  return COMMON.test(written);
}

/** The longest name, or word for nobody, that is spelt out in full at this place, and within its bold if one is. */
export function fullNameAt(scene: Scene, at: number, nobody: readonly string[]): Target | null {
  const { prose, matcher } = scene;
  const initial = prose.text.charAt(at).toLowerCase();
  const names = matcher.names.filter((known) => known.initial === initial && isNameAt(prose, at, known));
  const name = names.find(({ text }) => !prose.weight[at] || prose.weight[at + text.length - 1]) ?? names[0];
  let end = at + (name?.text.length ?? 0);
  for (const words of nobody) {
    if (words[0] !== initial || !standsAt(prose, at, words)) continue;
    if (!name || prose.weight[at] === prose.weight[at + words.length - 1]) end = Math.max(end, at + words.length);
  }
  const written = prose.text.slice(at, end);
  return written ? { match: meaningOf(scene, written, nobody), written, end } : null;
}

/** The words from here to the end of their clause. The dot of "Dr. No" ends none. */
export function clauseAt({ prose }: Scene, at: number): string {
  const run = runAfter(prose, at);
  const title = TITLE.exec(run)?.[0].length ?? 0;
  const end = run.slice(title).search(CLAUSE_END);
  return (end < 0 ? run : run.slice(0, title + end)).trimEnd();
}

/** The clause, then ever fewer of its first words. */
function openings(clause: string): string[] {
  const words = clause.split(' ').slice(0, MOST_WORDS);
  const all = words.map((_, dropped) => words.slice(0, words.length - dropped).join(' '));
  return all.filter((opening) => opening === clause || !COMMON.test(opening));
}

/** A name further on in the clause, as in "that liar Ann". */
function laterName(scene: Scene, clause: string): NameMatch {
  const matches = clause.split(' ', MOST_WORDS).flatMap((word) => {
    const match = word.length < 3 || COMMON.test(word) ? null : scene.matcher.match(word);
    return match?.kind === 'exact' || match?.kind === 'partial' ? [match.seat] : [];
  });
  const candidates = [...new Set(matches)];
  const [seat] = candidates;
  if (seat === undefined) return { kind: 'none' };
  return candidates.length === 1 ? { kind: 'weak', seat } : { kind: 'ambiguous', candidates };
}

function firstTarget(scene: Scene, at: number, nobody: readonly string[]): Target {
  const full = fullNameAt(scene, at, nobody);
  if (full && lineAfter(scene.prose, full.end) === '') return full;
  const clause = clauseAt(scene, at);
  if (full && full.written.length >= clause.length) return full;
  const targetOf = (written: string): Target => ({
    match: meaningOf(scene, written, nobody),
    written,
    end: at + written.length,
  });
  if (full) {
    // "Ann Mar" is Ann Marie even beside an Ann, but "Ann a liar" is not Anna.
    const opening = full.written.toLowerCase();
    const longer = scene.matcher.names.filter(({ lowered }) => lowered !== opening && lowered.startsWith(opening));
    const couldBeAnother = longer.length > 0 || clause.split(' ', 4).length <= 3;
    const whole = couldBeAnother ? targetOf(clause) : full;
    if (couldBeAnother && whole.match.kind === 'exact') return whole;
    const begun = (longer.length > 0 ? openings(clause) : []).find(
      (words) => words.length > opening.length && longer.some(({ lowered }) => lowered.startsWith(words.toLowerCase())),
    );
    if (begun) return targetOf(begun);
    const isAnother =
      whole.match.kind === 'partial' && full.match.kind === 'exact' && whole.match.seat !== full.match.seat;
    return isAnother ? whole : full;
  }
  const tries: Target[] = [];
  for (const opening of openings(clause)) {
    const target = targetOf(opening);
    if (isSure(target) || target.match.kind === 'ambiguous') return target;
    tries.push(target);
  }
  const later = laterName(scene, clause);
  const guess = later.kind === 'none' ? tries.findLast(({ match }) => match.kind !== 'none') : undefined;
  return guess ?? { match: later, written: clause, end: at + clause.length };
}

/** Whom the words at this place name, whatever follows the name. "Ann or Cal" and "Ann and Cal" name both. */
export function targetAt(scene: Scene, at: number, nobody: readonly string[]): Target {
  const { prose } = scene;
  const first = firstTarget(scene, at, nobody);
  const [joint, and] = /^(?: or | ?\/ ?|( and | & ))/i.exec(prose.text.slice(first.end, first.end + 5)) ?? [];
  if (!joint || !('seat' in first.match)) return first;
  const next = first.end + joint.length;
  if (prose.weight[at] && !prose.weight[next]) return first;
  const { match, written, end } = firstTarget(scene, next, []);
  if ((match.kind !== 'exact' && match.kind !== 'partial') || match.seat === first.match.seat) return first;
  if (and && written.length < clauseAt(scene, next).length) return first;
  const candidates = [first.match.seat, match.seat];
  return { match: { kind: 'ambiguous', candidates }, written: prose.text.slice(at, end), end };
}

/** The two names of "Ann and Cal". Unless both are sure, the one that is not is what the reading asks about. */
export function pairAt(scene: Scene, at: number, nobody: readonly string[]): Target {
  const { text } = scene.prose;
  const first = firstTarget(scene, at, nobody);
  const joint = /^(?:,? (?:and|with|to|onto) |, | ?[&+/] ?)@?/i.exec(text.slice(first.end, first.end + 8))?.[0];
  if (!joint) return targetAt(scene, at, nobody);
  const next = firstTarget(scene, first.end + joint.length, []);
  if (!isSure(first) || next.match.kind === 'none') return first;
  return isSure(next) && 'seat' in next.match ? { ...first, second: next.match.seat, end: next.end } : next;
}
