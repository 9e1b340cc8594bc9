import { setTimeout } from 'node:timers/promises';
import type { Declaration } from '../../../protocol/declaration.ts';
import { type ReadingContext, readDeclarations } from '../../../reader/declarations.ts';
import { inWorker } from '../../workers/pool.ts';

/** The costliest text of this length is read in some tens of milliseconds. */
export const LONGEST_READ_IN_PLACE = 4000;
/** A vote must not wait for an import to leave the pool, nor must drafts fill it. */
const PATIENCE_MS = 2000;
const MOST_AT_ONCE = 4;

/** What a text declares, which holds for as long as the game's players and grammar are the same. */
export type ReadAhead = { context: string; declarations: Declaration[] };

let underWay = 0;

export function readWithContext(text: string, context: string): ReadAhead {
  return { context, declarations: readDeclarations(text, JSON.parse(context)) };
}

const readInWorker = inWorker(import.meta.url, readWithContext);

/** Reads a long post on another thread. If none is free it gives nothing, and the post is read in place. */
export async function readAhead(text: string, context: ReadingContext): Promise<ReadAhead | undefined> {
  if (underWay >= MOST_AT_ONCE) return undefined;
  underWay++;
  const reading = readInWorker(text, JSON.stringify(context))
    .catch(() => undefined)
    .finally(() => underWay--);
  return Promise.race([reading, setTimeout(PATIENCE_MS, undefined, { ref: false })]);
}

export function declarationsIn(
  { text, read }: { text: string; read?: ReadAhead },
  context: ReadingContext,
): Declaration[] {
  return read && read.context === JSON.stringify(context) ? read.declarations : readDeclarations(text, context);
}
