import { Refusal } from '../protocol/refusal.ts';
import { lookAlikeKey } from '../reader/look-alike.ts';
import { rulesets } from '../rulesets/registry.ts';

const UNSEEN = /[\p{Cc}\p{Cs}\p{Co}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;
const GAPS = /[\s\p{Default_Ignorable_Code_Point}\p{Pd}_.\u2800]/gu;
const OFFICES = ['Deathpost', 'Organizer', 'Organiser', 'Game Organizer', 'Game Organiser', 'Host', 'Co-host', 'Guest'];
/** The site's admin deceives nobody with these. */
const STAFF = ['Moderator', 'Admin'];
/** What a vote or an order can say in place of a name. */
const VOTE_WORDS = [
  ...['Nobody', 'No one', 'None', 'No lynch', 'No vote', 'No elimination', 'No elim', 'No kill', 'No action'],
  ...['Abstain', 'Sleep', 'Skip', 'Pass', 'Vote', 'Unvote', 'Me', 'Myself', 'Self'],
];
const titles = (offices: string[]): string[] => offices.flatMap((name) => [name, `The ${name}`]).map(lookAlikeKey);
const IN_VOTES = new Set(VOTE_WORDS.map(lookAlikeKey));
const NARRATORS = rulesets.map(({ book }) => lookAlikeKey(book.organizer));
const RESERVED = new Set([...titles(OFFICES), ...NARRATORS, ...IN_VOTES]);
const FOR_STAFF = new Set(titles(STAFF));

function isAmong(keys: ReadonlySet<string>, name: string): boolean {
  // Both as typed and without signs, some of which pass for letters: |Host|.
  const spellings = [name, name.replace(/[\p{P}\p{S}]/gu, '')];
  return spellings.some((spelling) => keys.has(lookAlikeKey(spelling).replace(/\p{M}/gu, '')));
}

/** Names are the same if they differ only in case, letter width or what stands between their words. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().replace(GAPS, '');
}

/** A short text that is shown beside other words, which it must not be able to reorder. */
export function plainLine(typed: string, what: string): string {
  if (UNSEEN.test(typed)) throw new Refusal('invalid', `${what} cannot hold control characters. Type it afresh.`);
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** The name as it will be shown, if an account may have it. */
export function acceptableName(typed: string, holder: 'admin' | 'member' = 'member'): string {
  const name = plainLine(typed, 'A name');
  if (!/[\p{L}\p{N}]/u.test(nameKey(name))) throw new Refusal('invalid', 'A name needs at least one letter or digit.');
  if (isAmong(RESERVED, name) || (holder !== 'admin' && isAmong(FOR_STAFF, name))) {
    throw new Refusal('invalid', `The name "${name}" has a meaning of its own in games. Choose another.`);
  }
  return name;
}

/** It must not take over a vote for nobody, or the like. */
export function acceptableNickname(typed: string): string {
  const nickname = plainLine(typed, 'A nickname');
  if (!isAmong(IN_VOTES, nickname)) return nickname;
  throw new Refusal('invalid', `"${nickname}" has a meaning of its own in votes and orders. Choose another nickname.`);
}
