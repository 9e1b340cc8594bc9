import { lineAfter, lineBefore, type Prose } from './prose.ts';
import { coveredBy, isAsked, type Place, placesOf, type Reading } from './scene.ts';
import { isCommonWord, isSure, pairAt, type Scene, targetAt } from './targets.ts';
import { PURPOSE, type Verb, type Verbs, type Vocabulary, verbKey } from './vocabulary.ts';

// A verb and a name are a declaration only if every other word of their clause is known to leave that meaning alone.

/** A verb and its name, with the words of the clause before them, in lower case, and the rest of the line. */
export type Clause = {
  verb: Verb;
  reading: Reading;
  lead: string;
  opensSentence: boolean;
  hasColon: boolean;
  rest: string;
};

const WHEN = String.raw`(?:for )?(?:tonight|today|now|th(?:is|e) (?:night|evening|round|time)|n(?:ight)? ?\d+)`;
const COURTESY = `please|pls|plz|thanks|thank you|thx|ty|cheers|instead|again|then|also|${WHEN}`;
const OPENER = `(?:(?:${COURTESY}|ok|okay|yes|yeah|(?:hi|hello|hey)(?: mod| host| there)?|(?:can|could|would) you|i (?:think|guess)|so|and|just|actually|no wait|wait|sorry|fine|kindly) )*`;
const INTENT =
  "(?:i|we)(?:'?ll| will| shall|'ve| have|(?:'m| am|'re| are)(?: going to| gonna)?|(?:'d| would) like to" +
  "| (?:want|wish|choose|(?:have )?decided?) to| wanna)?|im|let'?s|let us|let me|go ahead and|going to|gonna" +
  '|(?:change|switch)(?: my| our|(?: it| that| (?:my|our) (?:order|action))? to)|(?:my|our) (?:order|action) is(?: to)?|(?:use |using )?my|our';
const ORDER_LEAD = new RegExp(`^${OPENER}(?:(?:${INTENT}) )?${OPENER}(?:be |(?:use|using) (?:my|our) )?$`);
const REQUEST = /\b(?:can|could|would) you (?:please |kindly )?$/;
const ORDER_END = new RegExp(`^(?: (?:instead of [^.,;!?]+|${COURTESY}|for (?:me|us)|too|out|lol)\\b)*`, 'i');
const CLAUSE_END = /^(?: ?(?:$|[.!,;(–—…]|- |\p{Extended_Pictographic})| :\S| (?:because|since|and)\b)/iu;
const AND = /^ and (?:then |also )?$/i;
const JOINT = new RegExp(
  `^(?: ?(?::|=|[-–—]+>?|→))? ?(?:(?:${PURPOSE}|on|out|for|is(?: on)?|will be|goes to|to) )?@?`,
  'i',
);
const RESERVATION =
  /\b(?:if|unless|when|whether|in case|otherwise|maybe|perhaps|suppose|sa(?:id|ys)|told|tomorrow|later|(?:last|next) night|or|not really)\b/i;
const JOKE = /\b(?:jk|kidding|joking)\b/i;

const firstWordOf = (words: string): string => words.split(' ', 1)[0] ?? '';

function readingAt(scene: Scene, verb: Verb, start: number, verbEnd: number, joint: string): Reading | null {
  const found = { act: verb.act, bold: scene.prose.weight[start] !== 0, isAside: false, start };
  if (verb.choice) return { ...found, match: { kind: verb.choice }, written: '', end: verbEnd };
  const target = (verb.targets ? pairAt : targetAt)(scene, verbEnd + joint.length, verb.nobody);
  const { match, written } = target;
  // "Just kill me" is a groan.
  const isTalk = match.kind === 'none' || /^me$/i.test(written) || (match.kind !== 'exact' && isCommonWord(written));
  return isTalk ? null : { ...found, ...target };
}

/** The words of a clause up to this place, in lower case, unless its sentence supposes or reports. */
export function beginningOf(prose: Prose, at: number): Pick<Clause, 'lead' | 'opensSentence'> | null {
  const line = lineBefore(prose, at);
  if (line === '') return { lead: '', opensSentence: true };
  const sentence = line.split(/[.!?]+ /).at(-1) ?? '';
  if (RESERVATION.test(sentence)) return null;
  const clause = sentence.split(/[,;:(–—] ?| - |\.{2,}/).at(-1) ?? '';
  return { lead: clause.toLowerCase().replaceAll('’', "'"), opensSentence: clause === sentence };
}

/** Whether the rest of a line makes a question, a joke or a condition of what came before. */
export function isTakenBack(rest: string): boolean {
  return isAsked(rest) || JOKE.test(rest) || RESERVATION.test(rest.split(/[.!] /, 1)[0] ?? '');
}

/**
 * Each verb that has a name after it, unless its sentence asks, supposes or reports. Matching a name is the costly
 * part, so a verb is first passed over if it is in what was `read`, or its lead is not wanted.
 */
export function clausesOf(
  scene: Scene,
  { words, meanings }: Verbs,
  read: readonly Place[] = [],
  isWanted: (lead: string) => boolean = () => true,
): Clause[] {
  const { prose } = scene;
  const isRead = coveredBy(read);
  return (words.length > 0 ? placesOf(prose, words) : []).flatMap(({ start, end }): Clause[] => {
    const verb = isRead({ start, end }) ? undefined : meanings.get(verbKey(prose.text.slice(start, end)));
    if (!verb || (verb.needsBold && !prose.weight[start])) return [];
    const beginning = beginningOf(prose, start);
    if (!beginning || !isWanted(beginning.lead)) return [];
    const { lead, opensSentence } = beginning;
    const joint = JOINT.exec(prose.text.slice(end, end + 20))?.[0] ?? '';
    // "My kill is Ann" is an order, and "The cop is Ann" a guess.
    if (/\b(?:is|will)\b/i.test(joint) && !/(?:my|our) $/.test(lead)) return [];
    const reading = readingAt(scene, verb, start, end, joint);
    // In "Action: kill Ann", the order is the next verb's.
    if (!reading || (verb.act === null && !isSure(reading) && meanings.has(verbKey(firstWordOf(reading.written)))))
      return [];
    const rest = lineAfter(prose, reading.end);
    // "Could you check Ann?" asks nothing.
    const unasked = REQUEST.test(lead) ? rest.replace('?', '.') : rest;
    if (isTakenBack(unasked)) return [];
    return [{ verb, reading, lead, opensSentence, hasColon: joint.includes(':'), rest: unasked }];
  });
}

/** Whether the words before a verb are "I", the author's name, or a speaker of the book's own such as "Scanbot". */
export function isBySpeaker({ matcher, author }: Scene, { speakers }: Vocabulary, lead: string): boolean {
  const subject = lead
    .replace(/^(?:(?:ok|okay|so|and|then|now) )+/, '')
    .replace(/(?: has| have| is| am|'m| hereby| now)* $/, '');
  if (subject === 'i' || speakers.has(subject)) return true;
  if (!matcher.names.some(({ seat, lowered }) => seat === author && lowered.includes(subject))) return false;
  const match = matcher.match(subject);
  return !isCommonWord(subject) && (match.kind === 'exact' || match.kind === 'partial') && match.seat === author;
}

/** Takes in the words before the verb, which a fix then replaces along with it. */
export function withLead({ reading, lead }: Clause): Reading {
  return { ...reading, start: Math.max(0, reading.start - lead.length) };
}

export const endsClause = (rest: string): boolean => CLAUSE_END.test(rest);

/** "Please kill Dave" and "I will check Fay tonight", in a message to the organizer. */
export function readPlainOrders(scene: Scene, vocabulary: Vocabulary, verbs: Verbs): Reading[] {
  const orders: Reading[] = [];
  for (const clause of clausesOf(scene, verbs)) {
    const { lead, rest, reading } = clause;
    if (!endsClause(rest.replace(ORDER_END, ''))) continue;
    const last = orders.at(-1)?.end;
    if (last !== undefined && AND.test(scene.prose.text.slice(last, reading.start))) orders.push(reading);
    else if (ORDER_LEAD.test(lead) || isBySpeaker(scene, vocabulary, lead.replace(/ will $/, ' '))) {
      orders.push(withLead(clause));
    }
  }
  return orders;
}

/** "Scanbot has locked onto Meg" in the thread, where only the book's own sentence counts. */
export function readMiswordedOrders(scene: Scene, vocabulary: Vocabulary, read: readonly Reading[]): Reading[] {
  if (vocabulary.sentenceOrders.size === 0) return [];
  const isStated = ({ lead, hasColon, reading }: Clause): boolean =>
    lead === '' ? hasColon || reading.bold : isBySpeaker(scene, vocabulary, lead);
  return clausesOf(scene, vocabulary.orderVerbs, read)
    .filter(({ reading }) => vocabulary.sentenceOrders.has(reading.act) && isSure(reading))
    .filter((clause) => isStated(clause) && endsClause(clause.rest.replace(ORDER_END, '')))
    .map((clause) => ({ ...withLead(clause), doubt: 'other-word' }));
}
