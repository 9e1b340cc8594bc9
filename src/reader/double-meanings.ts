import type { Phrase } from '../protocol/declaration.ts';
import type { SeatId } from '../protocol/setup.ts';
import { lookAlikeKey } from './look-alike.ts';
import type { KnownName } from './names.ts';
import { oncePerList, oncePerText } from './once.ts';
import type { Reading } from './scene.ts';
import { isSelfWord, lettersOf, type Scene } from './targets.ts';

const keyOfName = oncePerText(lookAlikeKey);

/** For each seat with a name or alias that looks like another living player's, the seats that it could be. */
const lookAlikesIn = oncePerList((names: readonly KnownName[]): Map<SeatId, SeatId[]> => {
  const byKey = new Map<string, KnownName[]>();
  for (const name of names.filter(({ out }) => !out)) {
    const key = keyOfName(name.text);
    byKey.set(key, [...(byKey.get(key) ?? []), name]);
  }
  const groups = [...byKey.values()].flatMap((group) => {
    const seats = [...new Set(group.map(({ seat }) => seat))].sort((a, b) => a - b);
    return seats.length > 1 ? seats.map((seat) => [seat, seats] as const) : [];
  });
  return new Map(groups);
});

/** What the words in a name's place mean when they are no name: "no lynch", "unvote". */
const wordsIn = oncePerList((grammar: readonly Phrase[]): Map<string, 'nobody' | 'withdraw'> => {
  const entries = grammar.flatMap((phrase): [string, 'nobody' | 'withdraw'][] => {
    if (phrase.form === 'bare-name') return [];
    if (phrase.form === 'keyword')
      return phrase.words.map((word) => [`${phrase.act} ${lettersOf(word)}`, phrase.choice]);
    const nobody = phrase.form === 'labelled' ? phrase.nobody : ['nobody', 'no one'];
    return nobody.map((word) => [`${phrase.act} ${lettersOf(word)}`, 'nobody']);
  });
  return new Map(entries);
});

/** An @ before the exact spelling says which player is meant, and so does an alias that was given to settle it. */
function isSettled({ prose, matcher }: Scene, { start, end, written }: Reading, seat: SeatId): boolean {
  const said = prose.text.slice(start, end);
  return matcher.names.some(
    (name) => name.seat === seat && (said.includes(`@${name.text}`) || (name.isAlias && name.text === written)),
  );
}

/** Asks, where a name looks like another player's or is also a word such as "me" or "no lynch". */
export function withOneMeaning(scene: Scene, grammar: readonly Phrase[], reading: Reading): Reading {
  const { matcher, author } = scene;
  const { act, match, written } = reading;
  if (written === '' || match.kind === 'nobody') return reading;
  const word = wordsIn(grammar).get(`${act} ${lettersOf(written)}`);
  if (match.kind !== 'exact' && word) return { ...reading, match: { kind: word }, written: '' };
  if (!('seat' in match)) return reading;
  const { seat } = match;
  const ask = (candidates: SeatId[]): Reading =>
    isSettled(scene, reading, seat)
      ? reading
      : { ...reading, match: { kind: 'ambiguous', candidates }, doubt: reading.doubt ?? 'look-alike' };
  if (word || isSelfWord(written)) {
    if (!word && seat === author) return reading;
    if (!matcher.names.some((name) => name.seat === seat && name.out)) return ask(word ? [seat] : [seat, author]);
    return { ...reading, match: word ? { kind: word } : { kind: 'exact', seat: author } };
  }
  const alike = lookAlikesIn(matcher.names).get(seat);
  return alike ? ask(alike) : reading;
}
