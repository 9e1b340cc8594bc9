import { distance } from 'fastest-levenshtein';
import { readForms } from './forms.ts';
import { clausesOf, endsClause, isBySpeaker, withLead } from './plain-words.ts';
import { lineAfter, runAfter, runBefore } from './prose.ts';
import type { Reading } from './scene.ts';
import { isSure, type Scene } from './targets.ts';
import type { Vocabulary } from './vocabulary.ts';

const OPENER = /^(?:(?:ok|okay|so|and|now|anyway|fine|well|also) )*$/;
const TO_OTHERS = /^,? (?:please|people|guys|folks|every(?:one|body)|y'?all|you)\b/i;
const BALLOT = /^,? ?(?:(?:for|as|to be|to) |[-–—(:] ?)?(?:(?:the|our|my) )?(?:team ?)?(\p{L}+)\)?/iu;

const isNamed = (reading: Reading): boolean => isSure(reading) || reading.match.kind === 'ambiguous';

/** Where a vote must name its ballot: the one that the words after the name come nearest to, as in "as Team Looser". */
function withBallot({ prose }: Scene, { ballotWords }: Vocabulary, reading: Reading): Reading {
  const [tail = '', word = ''] = BALLOT.exec(lineAfter(prose, reading.end)) ?? [];
  const named = [...ballotWords].find(([known]) => distance(known, word.toLowerCase()) <= (word.length > 4 ? 1 : 0));
  if (named) return { ...reading, act: named[1], end: reading.end + tail.length, doubt: 'other-word' };
  const label = prose.text.slice(reading.start, reading.end - reading.written.length).toLowerCase();
  const isLabelled = [...ballotWords.keys()].some((known) => label.includes(known));
  return { ...reading, doubt: isLabelled ? 'other-word' : 'no-ballot' };
}

/** "I vote for Ann", and "Enough. Vote Ann, who lies": a vote in a sentence of its own. */
export function readSpokenVotes(scene: Scene, vocabulary: Vocabulary, read: readonly Reading[]): Reading[] {
  const isWanted = (lead: string): boolean => OPENER.test(lead) || isBySpeaker(scene, vocabulary, lead);
  return clausesOf(scene, vocabulary.voteVerbs, read, isWanted).flatMap((clause) => {
    const isPlea = OPENER.test(clause.lead) && (!clause.opensSentence || TO_OTHERS.test(clause.rest));
    if (isPlea || !isNamed(clause.reading)) return [];
    const ends = endsClause(clause.rest) || /^ for\b/i.test(clause.rest);
    if (vocabulary.ballotWords.size === 0) return ends ? withLead(clause) : [];
    const reading = withBallot(scene, vocabulary, withLead(clause));
    return ends || reading.doubt === 'other-word' ? reading : [];
  });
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
    const isGuess = bold && hasColon && reading.match.kind === 'weak';
    const isMeant = written === '' ? standsAlone(scene, reading) : (isNamed(reading) || isGuess) && !isAside;
    if (!isMarked || !isMeant) return [];
    return needsBallot && written !== '' ? withBallot(scene, vocabulary, reading) : { ...reading, doubt: 'other-word' };
  });
}
