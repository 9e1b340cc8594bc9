import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Archive, sealOf } from '../../src/archive/format.ts';
import { hashOf } from '../../src/engine/journal.ts';

export const frozenPath = (name: string) => join(import.meta.dirname, '../archives', `${name}.json`);
export const frozenText = (name: string) => readFileSync(frozenPath(name), 'utf8');
export const frozen = (name: string): Archive => JSON.parse(frozenText(name));

/** What a forger does after changing something: every hash, and the seal, is worked out afresh. */
export function rechained(archive: Archive): Archive {
  let previous = archive.commitment;
  for (const entry of archive.journal) {
    entry.hash = hashOf(previous, entry);
    previous = entry.hash;
  }
  archive.seal = sealOf(archive);
  return archive;
}

export function altered(name: string, change: (archive: Archive) => unknown): Archive {
  const archive = frozen(name);
  change(archive);
  return archive;
}
