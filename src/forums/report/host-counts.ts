import { counted } from '../../protocol/wording.ts';
import { differencesInWords } from '../count/remarks.ts';
import type { Count } from '../count/types.ts';

/** How the count compares with those that the host posted: a summary, and a line for each that differs. */
export function hostCountLines({ hostCounts }: Pick<Count, 'hostCounts'>): string[] {
  if (hostCounts.length === 0) return [];
  const differing = hostCounts.filter(({ differences }) => differences.length > 0);
  const verdict = differing.length === 0 ? 'no difference' : `${differing.length} not the same`;
  return [
    `Checked against ${counted(hostCounts.length, 'count')} that the host posted: ${verdict}.`,
    ...differing.map(({ post, differences }) => `#${post}: ${differencesInWords(differences)}.`),
  ];
}
