import { beginningOf, endsClause, isBySpeaker, isTakenBack } from './plain-words.ts';
import { lineAfter } from './prose.ts';
import { coveredBy, type Reading } from './scene.ts';
import { isCommonWord, isSure, meaningOf, type Scene, targetAt } from './targets.ts';
import { PURPOSE, type Vocabulary } from './vocabulary.ts';

// Sentences that tell of a vote instead of casting it. A lenient host may count them, so none may pass in silence.

const A_VOTE = '(?:my|his|her|their|a) vote';
const BALLOT = '(?:team )?(?:leader|loser)';
const TO_A_NAME = [
  `(?:switch|chang|mov|shift|swapp?)(?:e|es|ing|s)?(?: ${A_VOTE}| votes?)?(?: back| over)?(?: from [^\\n.,]{1,30}?)? (?:on)?to`,
  `(?:cast|putt?|plac|park)(?:e|es|ing|s)? ${A_VOTE}(?: back)? (?:on|for)`,
  'my vote (?:(?:goes|is going|will go|moves)(?: back)? (?:to|on|for)|is(?: for)?)',
  `vot(?:es?|ing)(?: for(?: ${BALLOT})?| ${PURPOSE})?`,
  '(?<=(?:^|\\n)[#/!]{0,2})(?:lynch|elim(?:inate)?)',
];
const TO_NOBODY = [
  `(?:remov|retract|rescind|withdraw|cancell?|pull|tak)(?:e|es|ing|s)?(?: back)? ${A_VOTE}(?: back| off)?`,
  'unvotes|unvoting',
];
const WORDING = new RegExp(
  String.raw`\b(?:(${TO_A_NAME.join('|')}):? @?|(${TO_NOBODY.join('|')})\b|(?:gets|has) my vote\b)`,
  'gi',
);
const OPENERS = new RegExp(`^(?:(?:ok|okay|so|and|now|anyway|fine|well|also|then|i think|for ${BALLOT}) )*[#/!]*`);
const AFTERTHOUGHT = /^(?: (?:for now|for today|now|then|instead|today|again|too))*/i;
const MOST_WORDS_IN_A_NAME = 3;

function isByAuthor(scene: Scene, vocabulary: Vocabulary, subject: string): boolean {
  return isBySpeaker(scene, vocabulary, subject.replace(/(?:'ll| will| shall)?(?: going to| gonna)?(?: just)? $/, ' '));
}

/** Past the name in "Pip unvotes Ann" or "I remove my vote from Ann". */
function withdrawnEnd(scene: Scene, at: number): number {
  const joint = /^ (?:(?:from|on|for|of) )?/i.exec(scene.prose.text.slice(at, at + 6))?.[0];
  const target = joint ? targetAt(scene, at + joint.length, []) : null;
  return target && isSure(target) && !isCommonWord(target.written) ? target.end : at;
}

/** "Moving my vote to Ann", "I'll vote Ann", "Ann gets my vote" and "I take back my vote", each as a sentence. */
export function readRoundaboutVotes(scene: Scene, vocabulary: Vocabulary, read: readonly Reading[]): Reading[] {
  const { prose } = scene;
  const { ballot: act, ballotWords } = vocabulary;
  if (act === undefined) return [];
  const isRead = coveredBy(read);
  const readings: Reading[] = [];
  for (let words = WORDING.exec(prose.text); words; words = WORDING.exec(prose.text)) {
    const { 1: verb, 2: withdrawal, index } = words;
    const from = WORDING.lastIndex;
    const beginning = isRead({ start: index, end: from }) ? null : beginningOf(prose, index);
    if (!beginning) continue;
    const { lead, opensSentence } = beginning;
    const subject = lead.replace(OPENERS, '');
    const bold = prose.weight[index] !== 0;
    const found = { act, bold, isAside: false, start: Math.max(0, index - lead.length) };
    let reading: Reading;
    if (!verb && !withdrawal) {
      const written = prose.text.slice(index - subject.length, index).trim();
      if (written.split(' ').length > MOST_WORDS_IN_A_NAME) continue;
      reading = { ...found, match: meaningOf(scene, written, []), written, end: from };
    } else if (
      subject === '' ? !opensSentence || /^votes?\b/i.test(verb ?? '') : !isByAuthor(scene, vocabulary, subject)
    ) {
      continue;
    } else if (withdrawal)
      reading = { ...found, match: { kind: 'withdraw' }, written: '', end: withdrawnEnd(scene, from) };
    else reading = { ...found, ...targetAt(scene, from, []) };
    const { written, end } = reading;
    if (!withdrawal && (!isSure(reading) || isCommonWord(written) || /^me$/i.test(written))) continue;
    const rest = lineAfter(prose, end);
    const after = rest.replace(AFTERTHOUGHT, '');
    // "I'm voting Ann because she lies" explains a vote that stands. Bold words, or a ballot's name, cast one.
    const isMarked = bold || prose.weight[end - 1] !== 0;
    const namesBallot = ballotWords.size > 0 && /^ (?:for|fro|as|to be) (?:the )?(?:team|l[eoy])/i.test(rest);
    const isExplained = /^(?:vot|lynch|elim)/i.test(verb ?? '') && !isMarked;
    const ends = isExplained ? /^ ?(?:$|[.!](?!\.))/.test(after) : endsClause(after);
    if ((ends || namesBallot) && !isTakenBack(rest)) readings.push(reading);
  }
  return readings;
}
