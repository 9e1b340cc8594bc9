import { hashOf } from '../../engine/journal.ts';
import { type Archive, sealOf } from '../format.ts';
import { endingOf, stageAt } from '../summary.ts';
import { Findings } from './findings.ts';

export function checkChain(archive: Archive): Findings {
  const findings = new Findings();
  let previous = archive.commitment;
  for (const entry of archive.journal) {
    findings.checked++;
    if (!findings.full && hashOf(previous, entry) !== entry.hash) {
      findings.fault(
        `Entry ${findings.checked} does not fit its hash: it, or what comes just before it, was changed.`,
        `its record of ${stageAt(archive.journal, findings.checked - 1)} was changed after it was made`,
      );
    }
    previous = entry.hash;
  }
  if (!endingOf(archive.journal))
    findings.fault('The journal stops before the end of the game.', 'the end of the game has been cut off');
  if (sealOf(archive) !== archive.seal) {
    findings.fault(
      'The seal does not fit: a post, the title or another part was changed after the export.',
      'the title, a post or some other wording was changed after it was downloaded',
    );
  }
  return findings;
}
