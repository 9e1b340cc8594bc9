import type { Drawn, JournalEntry } from '../../engine/journal.ts';
import type { Known } from '../revisions.ts';

/** Fields that hold the organizer's wording or advice, wherever they stand in a fact or a notice. */
const WORDING = new Set(['title', 'text', 'summary', 'label', 'words', 'withdrawal', 'rule', 'question', 'mends']);
/** Notices that only put into words what other notices and the facts establish. */
const ONLY_WORDS = new Set(['letter', 'explained']);

type Recorded = Pick<JournalEntry, 'facts' | 'notices' | 'draws'>;

/** One piece of wording, and whom it was for. */
export type Words = { to: string; text: string };

/** A step as what was ruled, which no release may change unnoticed, and how it was put, which any release may. */
export type Parted = { rulings: unknown; wording: Words[] };

/** The pick of a passage depends on the size of its deck. The draws for clues and traits are rulings. */
export function picksPassage({ purpose }: Pick<Drawn, 'purpose'>): boolean {
  return purpose.startsWith('story:');
}

export function parted({ facts, notices, draws }: Recorded): Parted {
  const wording: Words[] = [];
  const ruled = (value: unknown, to: string, holder = ''): unknown => {
    if (Array.isArray(value)) return value.map((item) => ruled(item, to));
    if (typeof value !== 'object' || value === null) return value;
    // A host names the keys of a setup, and none of them is wording.
    if (holder === 'setup') return value;
    const fields = Object.entries(value).flatMap(([key, field]) => {
      if (!WORDING.has(key) && !(holder === 'room' && key === 'name')) return [[key, ruled(field, to, key)]];
      for (const text of [field].flat()) if (typeof text === 'string') wording.push({ to, text });
      return [];
    });
    return Object.fromEntries(fields);
  };
  const rulings = {
    facts: ruled(
      facts.filter(({ type }) => type !== 'story-used'),
      'facts',
    ),
    notices: notices
      .map((sent) => ruled(sent, String(sent.to)))
      .filter((_, index) => !ONLY_WORDS.has(notices[index]?.notice.type ?? '')),
    draws: draws.filter((draw) => !picksPassage(draw)),
  };
  return { rulings, wording };
}

/** Today's step without the types of fact and notice that are newer than a game, unless its own entry has them. */
export function withoutNewerTypes(step: Recorded, entry: Recorded, { types }: Known): Recorded {
  const recorded = new Set([...entry.facts, ...entry.notices.map(({ notice }) => notice)].map(({ type }) => type));
  return {
    facts: step.facts.filter(({ type }) => types.has(type) || recorded.has(type)),
    notices: step.notices.filter(({ notice: { type } }) => types.has(type) || recorded.has(type)),
    draws: step.draws,
  };
}

/** Today's rulings without the fields that are newer than a game, wherever its own rulings lack them. */
export function withoutNewerFields(today: unknown, recorded: unknown, known: Known): unknown {
  if (typeof today !== 'object' || today === null || typeof recorded !== 'object' || recorded === null) return today;
  const old = new Map(Object.entries(recorded));
  if (Array.isArray(today)) return today.map((item, place) => withoutNewerFields(item, old.get(String(place)), known));
  const kept = Object.entries(today).filter(([key]) => old.has(key) || known.fields.has(key));
  return Object.fromEntries(kept.map(([key, field]) => [key, withoutNewerFields(field, old.get(key), known)]));
}

/**
 * Tells a new wording from a false one. Two passages to one reader that are the same but for the players, roles, sides
 * or numbers in them are one sentence about different things, which no rewriting explains.
 */
export function falseWording(
  then: readonly Words[],
  now: readonly Words[],
  names: readonly string[],
): { found: string; expected: string } | null {
  const escaped = names
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = new RegExp(
    `(?<![\\p{L}\\p{N}])(?:not )?(?:${[...escaped, '\\d+'].join('|')})(?![\\p{L}\\p{N}])`,
    'gu',
  );
  const outline = ({ to, text }: Words): string => `${to} ${text.replace(pattern, '…')}`;
  const [recorded, today] = [withHeads(then), withHeads(now)];
  const expectedBy = new Map(missingFrom(recorded, today).map((words) => [outline(words), words.text]));
  for (const words of missingFrom(today, recorded)) {
    const expected = expectedBy.get(outline(words));
    if (expected !== undefined) return { found: words.text, expected };
  }
  return null;
}

/** What comes before a colon is held to account by itself, since a release may rightly change the list after it. */
function withHeads(wording: readonly Words[]): Words[] {
  const heads = wording.flatMap(({ to, text }) =>
    text.includes(': ') ? [{ to, text: text.slice(0, text.indexOf(': ') + 1) }] : [],
  );
  return [...wording, ...heads];
}

function missingFrom(some: readonly Words[], others: readonly Words[]): Words[] {
  const present = new Set(some.map(({ to, text }) => `${to} ${text}`));
  return others.filter(({ to, text }) => !present.has(`${to} ${text}`));
}
