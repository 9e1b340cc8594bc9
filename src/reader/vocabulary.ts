import type { Phrase } from '../protocol/declaration.ts';
import { oncePerList } from './once.ts';
import { tidy } from './prose.ts';
import { anyOf } from './scene.ts';

/** What a verb in plain words stands for. One with a `choice` takes no name. */
export type Verb = {
  act: string | null;
  nobody: readonly string[];
  targets?: 2;
  choice?: 'nobody' | 'withdraw';
  isNear?: true;
  needsBold?: boolean;
};
export type Verbs = { words: readonly string[]; meanings: ReadonlyMap<string, Verb> };

/** All that is listened for under a grammar: its own forms, and the other ways that people put the same things. */
export type Vocabulary = {
  grammar: readonly Phrase[];
  /** The acts that are votes. The rest are orders. */
  ballots: ReadonlySet<string>;
  /** The one under which a near miss is filed if it names none: the one that an Unvote withdraws from. */
  ballot: string | undefined;
  /** Where a vote must name its ballot, the word that does, such as "leader", and the act. */
  ballotWords: ReadonlyMap<string, string>;
  /** Forms that cast no vote, but may be meant to. */
  nearMisses: readonly Phrase[];
  /** Fits any message that holds one of their words. */
  nearWord: RegExp;
  voteVerbs: Verbs;
  orderVerbs: Verbs;
  /** The orders that are given in a sentence, as in "Pip protects Ann". */
  sentenceOrders: ReadonlySet<string | null>;
  /** Who speaks in those sentences besides their author, such as "deathbot". */
  speakers: ReadonlySet<string>;
};

type Sentence = Extract<Phrase, { form: 'sentence' }>;

const list = (words: string): string[] => words.split(',');

const NOBODY = list('nobody,no one,none');
const NO_ELIMINATION = [
  ...NOBODY,
  ...list(
    'no lynch,nl,abstain,no elimination,no elim,no exile,no execution,no hanging,no yeet,no kill,sleep,skip,pass',
  ),
];
/** What may stand between "vote" and the name, as in "Vote to lynch Ann". */
export const PURPOSE = 'to (?:lynch|elim(?:inate)?|execute|hang|kill|exile)|against';
export const OTHER_VOTE_WORDS = list(
  'lynch,eliminate,elim,hammer,voting,revote,vtl,execute,hang,exile,banish,yeet,nominate,evict,condemn',
);
const MISSPELT_VOTES = list(
  'voet,vtoe,ovte,vot,vte,vore,votr,vite,vpte,voye,votee,vvote,voot,vota,voteing,vtoes,voets',
);
const OTHER_UNVOTE_WORDS = list(
  'retract,rescind,unlynch,unelim,unvoting,unvoet,unvtoe,unovte,unvotte,unvte,unvot,uv,withdraw,remove vote,cancel vote',
);
const OTHER_ABSTENTIONS = list('no lynch,no elimination,no elim,vtnl,abstain,sleep');
export const NEAR_WORDS = [...OTHER_VOTE_WORDS, ...MISSPELT_VOTES, ...OTHER_UNVOTE_WORDS, ...OTHER_ABSTENTIONS];
/** With "I" or the author's name before them, these may be meant as a vote. */
const SPOKEN_VOTES = [...MISSPELT_VOTES, ...list('voting,voted,nominate,nominates,elect,elects')];
/** What players call the common orders on any forum. A book's own use of one of these words comes first. */
const SYNONYMS: ReadonlyMap<string, string[]> = new Map([
  ['kill', list('murder,shoot,whack,attack,nightkill,night kill,nk,take out,eliminate')],
  [
    'investigate',
    list('check,inspect,cop,cop check,police,police officer,look into,peek,scan,invest,inv,investigation'),
  ],
  ['protect', list('guard,bodyguard,save,heal,doctor,doc,shield,prot,protection')],
  ['locked onto', list('lock onto,lock on to,lock on,lock,locked,locked on,kill')],
]);
/** Where a name alone is an order, so is a name after one of these. */
const ANY_ORDER = list('target,choose,pick,visit,go with,go for,action,night action,ability,power');

const isVote = (phrase: Phrase): boolean =>
  phrase.form === 'labelled'
    ? phrase.labels.some((label) => label.toLowerCase() === 'vote')
    : phrase.form === 'sentence' && phrase.patterns.some((pattern) => / votes? for /i.test(pattern));

/** How a verb is looked up, however it was spaced or capitalised. */
export const verbKey = (words: string): string => words.toLowerCase().replace(/[ -]/g, '');

/** "lock onto", "locks onto" and "locking onto". The past tense tells of an order, and gives none. */
function tensesOf(verb: string): string[] {
  const [stem = '', ...rest] = verb.toLowerCase().split(' ');
  const doubled = /^[^aeiou]*[aeiou][bgmnpt]$/.test(stem) ? stem + stem.slice(-1) : stem.replace(/(?<!e)e$/, '');
  return [stem, `${stem}${/(?:ch|sh|s|x)$/.test(stem) ? 'es' : 's'}`, `${doubled}ing`].map((first) =>
    [first, ...rest].join(' '),
  );
}

/** "{author} watches {target}" has the speaker "{author}" and the verb "watch". */
function partsOf(pattern: string): { speaker: string; verb: string; tail: string } {
  const [head = '', tail = ''] = pattern.toLowerCase().split(' {target}');
  const [speaker = '', ...verb] = head.split(' ');
  const stem = verb.join(' ').replace(/^ha(?:s|ve) /, '');
  return { speaker, verb: stem.replace(/^(\S+?)(?:(?<=ch|sh|ss|x)es|(?<!s)s)(?= |$)/, '$1'), tail };
}

/** Of two meanings for one word, the first stands. */
function verbsOf(entries: readonly (readonly [words: readonly string[], verb: Verb])[]): Verbs {
  const meanings = new Map<string, Verb>();
  const words = entries.flatMap(([verbs, meaning]) => verbs.map((verb) => ({ verb, meaning })));
  for (const { verb, meaning } of words) if (!meanings.has(verbKey(verb))) meanings.set(verbKey(verb), meaning);
  return { words: words.map(({ verb }) => verb), meanings };
}

function orderVerbsOf(orders: readonly Phrase[]): Verbs {
  const own: [string[], Verb][] = [];
  const loose: [string[], Verb][] = [];
  for (const phrase of orders) {
    if (phrase.form === 'bare-name') loose.push([ANY_ORDER.flatMap(tensesOf), { act: null, nobody: NOBODY }]);
    else if (phrase.form === 'keyword') own.push([phrase.words.flatMap(tensesOf), { ...phrase, nobody: [] }]);
    else {
      const verb = { nobody: NOBODY, ...phrase };
      const words = phrase.form === 'labelled' ? phrase.labels : phrase.patterns.map((each) => partsOf(each).verb);
      own.push([words.flatMap(tensesOf), verb]);
      loose.push([
        [...(phrase.also ?? []), ...words.flatMap((word) => SYNONYMS.get(word.toLowerCase()) ?? [])].flatMap(tensesOf),
        verb,
      ]);
    }
  }
  return verbsOf([...own, ...loose]);
}

function ballotWordsOf(votes: readonly Sentence[]): Map<string, string> {
  const lastWord = (pattern: string): string => partsOf(pattern).tail.split(' ').at(-1) ?? '';
  return new Map(votes.flatMap(({ act, patterns }) => patterns.map((pattern) => [lastWord(pattern), act] as const)));
}

function nearMissesOf(act: string, ballotWords: ReadonlyMap<string, string>, voteWords: readonly string[]): Phrase[] {
  const others = [...OTHER_VOTE_WORDS, ...MISSPELT_VOTES].filter((word) => !ballotWords.has(word));
  const labelled = (id: string, labels: string[]): Phrase => ({
    form: 'labelled',
    act: id,
    labels,
    nobody: NO_ELIMINATION,
  });
  const unvote: Phrase = { form: 'keyword', act, words: OTHER_UNVOTE_WORDS, choice: 'withdraw', loose: false };
  if (ballotWords.size === 0) {
    return [
      unvote,
      { form: 'keyword', act, words: OTHER_ABSTENTIONS, choice: 'nobody', loose: false },
      labelled(act, others),
    ];
  }
  const byBallot = [...ballotWords].map(([word, id]) => labelled(id, [word, `team ${word}`]));
  return [unvote, labelled(act, ['vote', ...voteWords, ...others]), ...byBallot];
}

const wordsOf = (phrase: Phrase): readonly string[] =>
  phrase.form === 'labelled' ? phrase.labels : phrase.form === 'keyword' ? phrase.words : [];

/** Adds the words that every forum has for voting nobody out, and this forum's own for a vote. */
function widened(phrase: Phrase, ballots: ReadonlySet<string>, voteWords: readonly string[]): Phrase {
  if (phrase.form === 'bare-name' || !ballots.has(phrase.act)) return phrase;
  if (phrase.form === 'labelled') {
    const nobody = [...new Set([...phrase.nobody, ...NO_ELIMINATION])];
    return { ...phrase, labels: [...phrase.labels, ...voteWords], nobody };
  }
  if (phrase.form === 'sentence') {
    const reworded = (pattern: string): string[] =>
      voteWords.map((word) => pattern.replace(/ vote(s?) /, (_, s) => ` ${tensesOf(word)[s ? 1 : 0]} `));
    return { ...phrase, patterns: [...phrase.patterns, ...phrase.patterns.flatMap(reworded)] };
  }
  const unvotes = phrase.choice === 'withdraw' && phrase.words.includes('unvote');
  return unvotes ? { ...phrase, words: [...phrase.words, ...voteWords.map((word) => `un${word}`)] } : phrase;
}

function build(grammar: readonly Phrase[], voteWords: readonly string[]): Vocabulary {
  const votes = grammar.filter((phrase) => phrase.form !== 'bare-name').filter(isVote);
  const ballots = new Set(votes.map(({ act }) => act));
  const orders = grammar.filter((phrase) => phrase.form === 'bare-name' || !ballots.has(phrase.act));
  const sentences = orders.filter((phrase) => phrase.form === 'sentence');
  const ballotWords = ballotWordsOf(votes.filter((phrase) => phrase.form === 'sentence'));
  const act =
    grammar.filter((phrase) => phrase.form === 'keyword').find((word) => ballots.has(word.act))?.act ?? votes[0]?.act;
  const nearMisses = act === undefined ? [] : nearMissesOf(act, ballotWords, voteWords);
  const verbs = ['vote', ...voteWords].flatMap((word) => tensesOf(word).slice(0, 2));
  return {
    grammar: grammar.map((phrase) => widened(phrase, ballots, voteWords)),
    ballots,
    ballot: act,
    ballotWords,
    nearMisses,
    nearWord: new RegExp(`(?:${anyOf(nearMisses.flatMap(wordsOf))})(?![a-z])`, 'i'),
    voteVerbs: verbsOf(
      act === undefined
        ? []
        : [
            [verbs, { act, nobody: NO_ELIMINATION }],
            [SPOKEN_VOTES, { act, nobody: NO_ELIMINATION, isNear: true, needsBold: ballotWords.size === 0 }],
          ],
    ),
    orderVerbs: orderVerbsOf(orders),
    sentenceOrders: new Set(sentences.map((phrase) => phrase.act)),
    speakers: new Set(sentences.flatMap(({ patterns }) => patterns.map((pattern) => partsOf(pattern).speaker))),
  };
}

/** A host may give a word as it is typed on their forum: "##Elim:". */
export function tidyVoteWord(word: string): string {
  return tidy(word)
    .replace(/^[ #/!]+|[ :]+$/g, '')
    .toLowerCase();
}

const standard = oncePerList((grammar: readonly Phrase[]) => build(grammar, []));
const builderFor = oncePerList((voteWords: readonly string[]) => {
  const words = voteWords.map(tidyVoteWord).filter(Boolean);
  return oncePerList((grammar: readonly Phrase[]) => build(grammar, words));
});

export function vocabularyOf(grammar: readonly Phrase[], voteWords: readonly string[] = []): Vocabulary {
  return voteWords.length === 0 ? standard(grammar) : builderFor(voteWords)(grammar);
}
