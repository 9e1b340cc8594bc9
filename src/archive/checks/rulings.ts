import type { Drawn, JournalEntry } from '../../engine/journal.ts';

/** Fields that hold the organizer's wording or advice, wherever they stand in a fact or a notice. */
const WORDING = new Set(['title', 'text', 'summary', 'label', 'words', 'rule', 'question', 'mends']);
/** Notices that only put into words what other notices and the facts establish. */
const ONLY_WORDS = new Set(['letter', 'explained']);

type Recorded = Pick<JournalEntry, 'facts' | 'notices' | 'draws'>;

/** A step as what was ruled, which no release may change unnoticed, and how it was put, which any release may. */
export type Parted = { rulings: unknown; wording: string[] };

/** The pick of a passage depends on the size of its deck. The draws for clues and traits are rulings. */
export function picksPassage({ purpose }: Pick<Drawn, 'purpose'>): boolean {
  return purpose.startsWith('story:');
}

export function parted({ facts, notices, draws }: Recorded): Parted {
  const wording: string[] = [];
  const ruled = (value: unknown, holder = ''): unknown => {
    if (Array.isArray(value)) return value.map((item) => ruled(item));
    if (typeof value !== 'object' || value === null) return value;
    // A host names the keys of a setup, and none of them is wording.
    if (holder === 'setup') return value;
    const fields = Object.entries(value).flatMap(([key, field]) => {
      if (!WORDING.has(key) && !(holder === 'room' && key === 'name')) return [[key, ruled(field, key)]];
      for (const words of [field].flat()) if (typeof words === 'string') wording.push(words);
      return [];
    });
    return Object.fromEntries(fields);
  };
  const rulings = {
    facts: ruled(facts.filter(({ type }) => type !== 'story-used')),
    notices: notices
      .map((sent) => ruled(sent))
      .filter((_, index) => !ONLY_WORDS.has(notices[index]?.notice.type ?? '')),
    draws: draws.filter((draw) => !picksPassage(draw)),
  };
  return { rulings, wording };
}

/**
 * Tells a new wording from a false one. Two passages that are the same but for the players, roles, sides or
 * numbers in them are one sentence about different things, which no rewriting explains.
 */
export function swapsNames(found: string, expected: string, names: readonly string[]): boolean {
  if (found === expected) return false;
  const escaped = names
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = new RegExp(
    `(?<![\\p{L}\\p{N}])(?:not )?(?:${[...escaped, '\\d+'].join('|')})(?![\\p{L}\\p{N}])`,
    'gu',
  );
  return found.replace(pattern, '…') === expected.replace(pattern, '…');
}
