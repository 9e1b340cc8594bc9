import { identityOf, isOtherThread } from '../../../forums/identity.ts';
import type { Source } from '../../../protocol/api/relay.ts';
import type { Intake } from '../../../protocol/api/relay-desk.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { inWorker } from '../../workers/pool.ts';
import type { KnownThread } from '../state.ts';
import { type ImportStamp, Merger } from './merging.ts';
import { type CopiedPost, excerptOf, partsOf, placeOf, renumber } from './post.ts';
import { readSource, type SourceRead } from './sources.ts';

const MOST_THREADS = 50;

export type IntakeJob = {
  /** The copy, as the JSON of its parts. */
  parts: string[];
  sources: readonly Source[];
  stamp: ImportStamp;
  threadUrl: string | null;
  threads: readonly KnownThread[];
  /** The serial of the last post that was read. */
  through: number | null;
  /** While the phase's deathpost has yet to come, the pattern that finds it. */
  opening: RegExp | null;
};

type Taken = { parts: string[]; intakes: Intake[]; threads: KnownThread[] };

const NOTHING = { added: 0, known: 0, edited: 0, remarks: [], first: null, last: null };

/** `sure` goes by the forum's own id for the thread. Titles change during a game, so one of those is only `likely`. */
function otherness({ thread }: SourceRead, known: readonly Omit<KnownThread, 'by'>[]): 'sure' | 'likely' | null {
  const named = known.filter(({ identity }) => identity?.id);
  if (named.length > 0 && named.every(({ identity }) => isOtherThread({ identity }, thread))) return 'sure';
  const titled = named.length > 0 && thread.identity?.id ? [] : known.filter(({ title }) => title);
  return titled.length > 0 && titled.every((ours) => isOtherThread(ours, thread)) ? 'likely' : null;
}

/** A source that cannot be read is refused by itself, and the rest are taken. */
export function takeSources({ parts, sources, stamp, threadUrl, through, opening, ...job }: IntakeJob): Taken {
  const posts = parts.flatMap((json): CopiedPost[] => JSON.parse(json));
  const merger = new Merger(posts, stamp);
  const threads = [...job.threads];

  function take(source: Source): Omit<Intake, 'name'> {
    const read = readSource(source, threadUrl);
    const other = otherness(read, [{ identity: identityOf(threadUrl) }, ...threads]);
    const titled = read.thread.title ? `, “${excerptOf(read.thread.title)}”` : '';
    // Many games open a new thread for each day.
    if (other === 'sure' && !source.otherThread && !read.posts.some(({ words }) => opening?.test(words))) {
      const refusal = `It is a page of another thread${titled}. If the game has moved there, add it anyway.`;
      return { ...NOTHING, refusal, otherThread: true };
    }
    const merged = merger.merge(read, source.fresh ?? false);
    const { identity, title } = read.thread;
    const isKnown = threads.some((ours) => ours.identity?.id === identity?.id && !isOtherThread(ours, read.thread));
    if (merged.added > 0 && !isKnown && (identity?.id || title)) threads.push({ identity, title, by: stamp.id });
    const remarks = other ? [`It ${other === 'sure' ? 'is' : 'may be'} of another thread${titled}.`] : [];
    return { ...merged, remarks: [...remarks, ...merged.remarks], refusal: null, otherThread: false };
  }

  const intakes = sources.map((source): Intake => {
    try {
      return { name: source.name, ...take(source) };
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      return { name: source.name, ...NOTHING, refusal: fault.message, otherThread: false };
    }
  });
  merger.finish(intakes.some(({ added }) => added > 0));
  renumber(posts, placeOf(posts, through) + 1);
  return { parts: partsOf(posts).map((part) => JSON.stringify(part)), intakes, threads: threads.slice(-MOST_THREADS) };
}

export const takeSourcesInWorker = inWorker(import.meta.url, takeSources);
