import { hashOf } from '../../engine/journal.ts';
import { type Archive, sealOf } from '../format.ts';
import { endingOf } from '../summary.ts';
import { Findings } from './findings.ts';

export function checkChain(archive: Archive): Findings {
  const findings = new Findings();
  let previous = archive.commitment;
  for (const entry of archive.journal) {
    findings.checked++;
    if (hashOf(previous, entry) !== entry.hash) {
      findings.fault(`Entry ${findings.checked} does not fit its hash: it, or what comes just before it, was changed.`);
    }
    previous = entry.hash;
  }
  if (!endingOf(archive.journal)) findings.fault('The journal stops before the end of the game.');
  if (sealOf(archive) !== archive.seal) {
    findings.fault('The seal does not fit: a post, the title or another part was changed after the export.');
  }
  return findings;
}
