import type { Channel, Declaration, Phrase, VoteSettings } from '../protocol/declaration.ts';
import type { SeatId } from '../protocol/setup.ts';
import { withBrokenQuotes } from './broken-quotes.ts';
import { withOneMeaning } from './double-meanings.ts';
import { isSpeltOut, readBareName, readForms } from './forms.ts';
import { opensClause } from './labels.ts';
import { createNameMatcher, type NamedPlayer } from './names.ts';
import { readHints, readNearMisses, readSlogans, readSpokenVotes } from './near-misses.ts';
import { readMiswordedOrders, readPlainOrders } from './plain-words.ts';
import { type Prose, proseOfMarkup } from './prose.ts';
import { coveredBy, type Reading, saidOf } from './scene.ts';
import { mistypedVerbs } from './slips.ts';
import type { Scene } from './targets.ts';
import { type Vocabulary, vocabularyOf } from './vocabulary.ts';

export type ReadingRules = {
  grammar: readonly Phrase[];
  channel: Channel;
  plainVotes?: VoteSettings['plainVotes'];
  voteWords?: readonly string[] | undefined;
  /** False passes over what only hints at a vote. */
  hints?: boolean;
};

export type ReadingContext = ReadingRules & {
  /** In seat order. */
  players: readonly NamedPlayer[];
  author: SeatId;
};

/** How many characters may part an Unvote from the vote that follows it. */
const AFTER_UNVOTE = 5;

const WORD = /[^\s.,:;!]/;

const gistOf = ({ act, match }: Reading): string => `${act} ${'seat' in match ? match.seat : match.kind}`;

/** Adds the readings that overlap none of `kept`. Both are in the order written, and so is the result. */
function merged(kept: Reading[], more: readonly Reading[]): Reading[] {
  if (more.length === 0) return kept;
  const added: Reading[] = [];
  const isRead = coveredBy(kept);
  for (const reading of more) if (!isRead(reading) && (added.at(-1)?.end ?? 0) <= reading.start) added.push(reading);
  return [...kept, ...added].sort((a, b) => a.start - b.start);
}

/** Whether no word stands outside these readings, as in most posts that vote. Nothing more can then be found. */
export function saysNoMore({ text }: Prose, readings: readonly Reading[]): boolean {
  let from = 0;
  for (const { start, end } of readings) {
    if (WORD.test(text.slice(from, start))) return false;
    from = end;
  }
  return !WORD.test(text.slice(from));
}

/** The book's forms first; then plain words, near misses and bold talk, wherever nothing surer was read. */
function readAll(scene: Scene, vocabulary: Vocabulary, rules: ReadingRules): Reading[] {
  const { channel, plainVotes = false, hints = true } = rules;
  const forms = readForms(scene, vocabulary.grammar);
  const meant = forms.filter(({ isAside }) => !isAside);
  if (meant.length > 0 && saysNoMore(scene.prose, meant)) return meant;
  const asides = forms.filter(({ isAside, act }) => isAside && vocabulary.ballots.has(act ?? ''));
  const doubtful = [
    readSpokenVotes(scene, vocabulary, meant),
    channel === 'thread' ? readMiswordedOrders(scene, vocabulary, meant) : [],
    readNearMisses(scene, vocabulary, plainVotes),
    readSlogans(scene, vocabulary, meant),
    asides.map((aside): Reading => ({ ...aside, doubt: 'talk' })),
    channel === 'thread' && hints ? readHints(scene, vocabulary, meant) : [],
  ];
  const verbs = channel === 'pm' ? [vocabulary.orderVerbs, mistypedVerbs(scene.prose, vocabulary.orderVerbs)] : [];
  const sure = verbs.map((each) => readPlainOrders(scene, vocabulary, each)).reduce(merged, meant);
  if (doubtful.every(({ length }) => length === 0)) return sure;
  // Words that only repeat what the message duly declares need no answer of their own.
  const declared = new Set(meant.map(gistOf));
  return doubtful.map((readings) => readings.filter((reading) => !declared.has(gistOf(reading)))).reduce(merged, sure);
}

/** Where no bold is asked for, a vote must open its clause: "Ann wrote vote: Cal" is talk. */
function withPlainVotes(scene: Scene, { ballots }: Vocabulary, readings: Reading[]): Reading[] {
  return readings.map((reading, index) => {
    if (reading.bold || reading.doubt || !ballots.has(reading.act ?? '')) return reading;
    const follows = reading.start - (readings[index - 1]?.end ?? Number.NEGATIVE_INFINITY) <= AFTER_UNVOTE;
    return follows || opensClause(scene, reading.start) ? { ...reading, bold: true } : { ...reading, doubt: 'talk' };
  });
}

/**
 * All that a message declares or seems to, in the order written. Hosted games, relay games and the counter all read
 * through here.
 */
export function readScene(scene: Scene, rules: ReadingRules): Reading[] {
  const vocabulary = vocabularyOf(rules.grammar, rules.voteWords);
  const { grammar, ballotWords } = vocabulary;
  const takesBareName = rules.channel === 'pm' && grammar.some(({ form }) => form === 'bare-name');
  const bare = takesBareName ? readBareName(scene) : null;
  const found = bare && isSpeltOut(scene, bare.written) ? [] : readAll(scene, vocabulary, rules);
  const readings = withBrokenQuotes(scene, found.length === 0 && bare ? [bare] : found);
  const waivesBold = rules.plainVotes && ballotWords.size === 0;
  return (waivesBold ? withPlainVotes(scene, vocabulary, readings) : readings).map((reading) =>
    withOneMeaning(scene, grammar, reading),
  );
}

/** A weak guess is `unclear`, with its one candidate, so that it never counts unconfirmed. */
function choiceOf({ match, second }: Reading): Pick<Declaration, 'choice' | 'candidates' | 'second'> {
  if (match.kind === 'nobody' || match.kind === 'withdraw') return { choice: match.kind };
  if (match.kind === 'none') return { choice: 'unclear', candidates: [] };
  if (match.kind === 'ambiguous') return { choice: 'unclear', candidates: match.candidates };
  if (match.kind === 'weak') return { choice: 'unclear', candidates: [match.seat] };
  return second === undefined ? { choice: match.seat } : { choice: match.seat, second };
}

function declarationOf(reading: Reading, prose: Prose): Declaration {
  const { act, bold, doubt, unclosed } = reading;
  const said = saidOf(reading, prose);
  return { act, bold, said, ...(doubt && { doubt }), ...(unclosed && { unclosed }), ...choiceOf(reading) };
}

export function readProse(prose: Prose, context: ReadingContext): Declaration[] {
  const scene = { prose, matcher: createNameMatcher(context.players), author: context.author };
  return readScene(scene, context).map((reading) => declarationOf(reading, prose));
}

/** What a post or PM in BBCode or Markdown declares. Whether it counts is for the engine to say. */
export function readDeclarations(text: string, context: ReadingContext): Declaration[] {
  return readProse(proseOfMarkup(text), context);
}
