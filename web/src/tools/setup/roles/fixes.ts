import type { RoleLine } from '../../../../../src/rulesets/standard/roles/role-list.ts';
import { nearestWords, termsOf } from '../../../../../src/rulesets/standard/roles/terms.ts';

/** One tap's change to the list. */
export type Fix = { label: string; list: string };

const USUAL_SIDES = ['Town', 'Mafia'];

/** The words as they stand in a line, whatever spacing and punctuation is between them. */
function patternOf(words: string): RegExp {
  const parts = words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return new RegExp(`(?<![\\p{L}[/])${parts.join('[^\\p{L}\\p{N}]+')}(?![\\p{L}\\p{N}])`, 'iu');
}

function edited(list: string, lines: readonly RoleLine[], edit: (text: string) => string): string {
  const numbers = new Set(lines.map(({ line }) => line));
  return list
    .split(/\r\n?|\n/)
    .map((text, place) => (numbers.has(place + 1) ? edit(text) : text))
    .join('\n');
}

export function unknownWordIn({ words }: RoleLine): string | undefined {
  return termsOf(words).find(({ meaning }) => !meaning)?.written;
}

/** The nearest known words for an unknown one, which is replaced on every faulty line, or a side for a role with none. */
export function fixesFor(list: string, line: RoleLine, faulty: readonly RoleLine[]): Fix[] {
  const unknown = unknownWordIn(line);
  const lacksSide = !termsOf(line.words).some(({ meaning }) => meaning?.side);
  const pattern = patternOf(unknown ?? line.words);
  const fixes = unknown
    ? nearestWords(unknown).words.map((word) => ({
        label: `Use ${word}`,
        list: edited(list, faulty, (text) => text.replace(pattern, word)),
      }))
    : (lacksSide ? USUAL_SIDES : []).map((side) => ({
        label: `Make it ${side}`,
        list: edited(list, [line], (text) => text.replace(pattern, `${side} $&`)),
      }));
  return fixes.filter((fix) => fix.list !== edited(list, [], String));
}
