import { distance } from 'fastest-levenshtein';
import { readBoldName } from './bold-names.ts';
import { readForms } from './forms.ts';
import { clausesOf, endsClause, isBySpeaker, withLead } from './plain-words.ts';
import { lineAfter, runAfter, runBefore } from './prose.ts';
import { readRoundaboutVotes } from './roundabout.ts';
import { coveredBy, isAsked, type Reading } from './scene.ts';
import { isSure, meaningOf, type Scene } from './targets.ts';
import type { Vocabulary } from './vocabulary.ts';

const OPENER = /^(?:(?:ok|okay|so|and|now|anyway|fine|well|also) )*$/;
const CHANGE = /^(?:i(?:'m| am)? )?(?:chang|switch|mov)(?:e|ing)? (?:my )?$/;
const SLOGAN = /(?:(?<=^|\n|[.!] )|(,? and (?:for )?))([^\s.!?,]{1,30}(?: [^\s.!?,]{1,30})??)(?= (?:for|as) )/gi;
const TO_OTHERS = /^,? (?:please|people|guys|folks|every(?:one|body)|y'?all|you)\b/i;
const BALLOT = /^,? ?(?:(?:for|fro|as|to be|to) |[-–—(:] ?)?(?:(?:the|our|my) )?(?:team ?)?(\p{L}+)\)?/iu;

const isNamed = (reading: Reading): boolean => isSure(reading) || reading.match.kind === 'ambiguous';

/** Where a vote must name its ballot: the one that the words after the name come nearest to, as in "as Team Looser". */
function withBallot({ prose }: Scene, { ballotWords }: Vocabulary, reading: Reading): Reading {
  const [tail = '', word = ''] = BALLOT.exec(lineAfter(prose, reading.end)) ?? [];
  const named = [...ballotWords].find(([known]) => distance(known, word.toLowerCase()) <= (word.length > 4 ? 1 : 0));
  if (named) return { ...reading, act: named[1], end: reading.end + tail.length, doubt: 'other-word' };
  const label = prose.text.slice(reading.start, reading.end - reading.written.length).toLowerCase();
  const labelled = [...ballotWords].find(([known]) => label.includes(known));
  return labelled ? { ...reading, act: labelled[1], doubt: 'other-word' } : { ...reading, doubt: 'no-ballot' };
}

/** "I vote for Ann", and "Enough. Vote Ann, who lies": a vote in a sentence of its own. */
export function readSpokenVotes(scene: Scene, vocabulary: Vocabulary, read: readonly Reading[]): Reading[] {
  const isWanted = (lead: string): boolean =>
    OPENER.test(lead) || CHANGE.test(lead) || isBySpeaker(scene, vocabulary, lead);
  return clausesOf(scene, vocabulary.voteVerbs, read, isWanted).flatMap((clause): Reading | [] => {
    const { verb, lead, opensSentence, rest } = clause;
    const isPlea = OPENER.test(lead) && (!opensSentence || TO_OTHERS.test(rest));
    if (isPlea || !isNamed(clause.reading)) return [];
    const ends = endsClause(rest) || /^ for\b/i.test(rest);
    // "I'm voting Ann" mostly tells of a vote that stands, unless it is in bold or names a ballot.
    const isLoose = verb.isNear || CHANGE.test(lead);
    const isMeant = ends && (!isLoose || clause.reading.bold);
    const reading = withLead(clause);
    if (vocabulary.ballotWords.size === 0)
      return isMeant ? { ...reading, ...(isLoose && { doubt: 'other-word' }) } : [];
    const onBallot = withBallot(scene, vocabulary, reading);
    return isMeant || onBallot.doubt === 'other-word' ? onBallot : [];
  });
}

/** "Ann for Team Loser" with no verb: as a sentence, or after a vote and an "and". */
export function readSlogans(scene: Scene, vocabulary: Vocabulary, read: readonly Reading[]): Reading[] {
  if (vocabulary.ballotWords.size === 0) return [];
  const { text, weight } = scene.prose;
  const isRead = coveredBy(read);
  const voteEnds = new Set(read.map(({ end }) => end));
  return [...text.matchAll(SLOGAN)].flatMap(({ 1: and = '', 2: written = '', index }): Reading | [] => {
    const start = index + and.length;
    if ((and && !voteEnds.has(index)) || isRead({ start, end: start + written.length })) return [];
    const found = { act: null, written, bold: weight[start] !== 0, isAside: false, start, end: start + written.length };
    const { act, end } = withBallot(scene, vocabulary, { ...found, match: { kind: 'none' } });
    if (act === null || isAsked(lineAfter(scene.prose, end)) || !endsClause(lineAfter(scene.prose, end))) return [];
    const match = meaningOf(scene, written, []);
    return isSure({ match }) ? { ...found, act, end, match, doubt: 'other-word' } : [];
  });
}

/** What has no form of a vote, but might pass for one with a host: "Switch to Ann", or her name in bold. */
export function readHints(scene: Scene, vocabulary: Vocabulary, read: readonly Reading[]): Reading[] {
  const sentences = readRoundaboutVotes(scene, vocabulary, read);
  return (sentences.length > 0 ? sentences : readBoldName(scene, vocabulary, read)).map((reading) =>
    vocabulary.ballotWords.size > 0 && reading.written !== ''
      ? withBallot(scene, vocabulary, reading)
      : { ...reading, doubt: 'other-word' },
  );
}

/** "Retract" is about a vote when it stands alone, and not in "I retract my claim". */
function standsAlone({ prose }: Scene, { start, end }: Reading): boolean {
  const after = prose.weight[end] === prose.weight[start] ? runAfter(prose, end) : '';
  return /^\W*(?:I )?$/i.test(runBefore(prose, start)) && /^(?: (?:my )?vote)?\s?(?:$|[^\w\s?])/i.test(after);
}

/** "Lynch: Ann", "Voet: Ann" and "Retract", which are not the book's words. They never count. */
export function readNearMisses(scene: Scene, vocabulary: Vocabulary, plainVotes: boolean): Reading[] {
  if (!vocabulary.nearWord.test(scene.prose.text)) return [];
  const needsBallot = vocabulary.ballotWords.size > 0;
  return readForms(scene, vocabulary.nearMisses).flatMap((reading): Reading | [] => {
    const { written, bold, isAside, start, end } = reading;
    const hasColon = scene.prose.text.slice(start, end).includes(':');
    const isMarked = bold || plainVotes || needsBallot || hasColon;
    const isLabel = bold && hasColon;
    const isMeant = written === '' ? standsAlone(scene, reading) : (isNamed(reading) || isLabel) && !isAside;
    if (!isMarked || !isMeant) return [];
    return needsBallot && written !== '' ? withBallot(scene, vocabulary, reading) : { ...reading, doubt: 'other-word' };
  });
}
