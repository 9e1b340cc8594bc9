import type { SeatId } from '../../protocol/setup.ts';
import { createNameMatcher, type NameMatcher } from '../../reader/names.ts';
import { proseOfMarkup } from '../../reader/prose.ts';
import { NICKNAMES } from './book-knowledge.ts';
import type { Memory } from './memory.ts';
import type { Claim } from './types.ts';

const GUILTY = 'mafia|scum|guilty|robot|bot|evil|wolf|werewolf';
const INNOCENT = 'innocent|clean|clear|town|human';
const HEDGE = /\b(?:if|unless|whether|maybe|perhaps|suppose|says?|said|claims|doubt)\b|n['’]t think|not think/i;
/** Names are swapped for these marks first, so that a player called "The Cop" claims nothing by being named. */
const SEAT = '\uE000(\\d+)\uE001';
const LONGEST_POST_HEARD = 4000;

export type Heard = { claims: Claim[]; named: SeatId[]; asks: boolean };

/** Reads the simple claims in a post: "I am the cop", "Ann is Mafia", "Cal is clean", "I saw Ann visit Cal". */
export function createListener({ roles: book, table }: Memory): (by: SeatId, post: string) => Heard {
  const withMarks = createMarker(createNameMatcher(table.seats));
  const roles = book.jobs.map((job) => ({ ...job, words: [job.name.toLowerCase(), ...(NICKNAMES[job.id] ?? [])] }));
  const words = roles.flatMap((role) => role.words).sort((a, b) => b.length - a.length);
  const anyRole = words.map(escaped).join('|');
  const roleOf = (word = '') => roles.find((role) => role.words.includes(word.toLowerCase()));
  const article =
    '(?:(?:the|a|an|your|our|just a|the real|really the|one of the) )?(?:(?:town|\\w+-shot|\\w+-night) )*?';
  const roleClaim = new RegExp(`\\bi(?: am|['’]?m| claim) ${article}(${anyRole})s?\\b`, 'gi');
  const verdict = new RegExp(
    `${SEAT}(?: is| came back| came up|['’]s)( not|n['’]t)? ${article}(${anyRole}|${GUILTY}|${INNOCENT})\\b`,
    'gi',
  );
  const sighting = new RegExp(`\\bi saw ${SEAT} (?:visit|target)(?:ing)? (?:${SEAT}|me\\b)`, 'gi');
  const isGuiltyWord = (word = ''): boolean =>
    GUILTY.split('|').includes(word.toLowerCase()) || roleOf(word)?.isGuilty === true;

  return (by, post) => {
    const text = withMarks(proseOfMarkup(post.slice(0, LONGEST_POST_HEARD)).text);
    const statements = text.split(/(?<=[.!?])\s|\n/).filter((words) => !words.endsWith('?') && !HEDGE.test(words));
    const claims = statements.flatMap((words): Claim[] => [
      ...[...words.matchAll(roleClaim)].map(([, word]): Claim => ({ kind: 'role', by, role: roleOf(word)?.id ?? '' })),
      ...[...words.matchAll(verdict)].map(
        ([, about, not, word]): Claim => ({
          kind: 'verdict',
          by,
          about: Number(about),
          guilty: isGuiltyWord(word) !== Boolean(not),
        }),
      ),
      ...[...words.matchAll(sighting)].map(
        ([, about, target]): Claim => ({ kind: 'sighting', by, about: Number(about), target: Number(target ?? by) }),
      ),
    ]);
    // The role first, so that a result given before it in the same post is taken as a result.
    claims.sort((a, b) => Number(b.kind === 'role') - Number(a.kind === 'role'));
    return {
      claims,
      asks: text.includes('?'),
      named: [...text.matchAll(new RegExp(SEAT, 'g'))].map(([, seat]) => Number(seat)),
    };
  };
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

function createMarker({ names }: NameMatcher): (text: string) => string {
  const spellings = names.map(({ text }) => escaped(text));
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(?:${spellings.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
  return (text) =>
    text.replace(/[\uE000\uE001]/g, '').replace(anyName, (written) => {
      const name = names.find(({ lowered }) => lowered === written.toLowerCase());
      return name ? `\uE000${name.seat}\uE001` : written;
    });
}
