import type { Work } from '../../protocol/api/couriers.ts';
import type { Standing } from '../platform/platform.ts';
import { MINUTE, SECOND, type Timer } from '../platform/timer.ts';
import type { Parcel } from './delivery.ts';
import type { Thread } from './reading.ts';

/** `key` names it from one fetch of the work to the next. A read without a `thread` is of the inbox. */
export type Task =
  { key: string; type: 'read'; thread?: Thread; isRoutine: boolean } | { key: string; type: 'deliver'; parcel: Parcel };

type Read = Extract<Task, { type: 'read' }>;

export const INBOX = 'inbox';
export const keyOfThread = (thread: string): string => `thread ${thread}`;

/** The share of the reads that is kept for games which wait for one. */
const SPARE = 1 / 5;
/** A request of the run before this one may still be on its way. */
const SETTLING = 10 * SECOND;

function keyOfParcel({ id, errand }: Parcel): string {
  const address = 'to' in errand ? errand.to : errand;
  return 'thread' in address ? `${id} ${address.thread}` : id;
}

/** Decides what the bridge does next. It keeps only times, and a new run loses nothing by starting without them. */
export class Schedule {
  readonly #timer: Timer;
  readonly #standing: Standing;
  /** The least time between two reads of one place that nothing has announced. */
  readonly #rest: number;
  readonly #started: number;
  readonly #woken = new Set<string>();
  readonly #lastRead = new Map<string, number>();
  readonly #lastRoutine = new Map<string, number>();
  readonly #putOff = new Map<string, number>();
  #reads: number[] = [];
  #nextSend: number;
  #isLettersTurn = false;

  constructor(timer: Timer, standing: Standing, isLive: boolean) {
    this.#timer = timer;
    this.#standing = standing;
    this.#rest = isLive ? SECOND : 15 * SECOND;
    this.#started = timer.now();
    this.#nextSend = this.#started + standing.sendGap;
  }

  wake(key: string): void {
    this.#woken.add(key);
  }

  /** Whether a thread may hold posts that have not been brought in. */
  isBehind(key: string): boolean {
    return this.#woken.has(key);
  }

  putOff(key: string, wait: number): void {
    this.#putOff.set(key, this.#timer.now() + wait);
  }

  holdSends(wait: number): void {
    this.#nextSend = Math.max(this.#nextSend, this.#timer.now() + wait);
  }

  beginRead({ key }: Read): void {
    this.#woken.delete(key);
    this.#reads.push(this.#timer.now());
  }

  endRead({ key, isRoutine }: Read, isFinished: boolean): void {
    this.#lastRead.set(key, this.#timer.now());
    if (!isFinished) this.wake(key);
    else if (isRoutine) this.#lastRoutine.set(key, this.#timer.now());
  }

  /**
   * Reads that a game waits for, then the thread's posts. Routine reads and letters then take turns: on a slow forum
   * with many games, a routine read is always due.
   */
  next(work: Work): Task | undefined {
    const now = this.#timer.now();
    for (const [key, until] of this.#putOff) if (until <= now) this.#putOff.delete(key);
    this.#reads = this.#reads.filter((time) => time > now - MINUTE);
    const { pollsPerMinute } = this.#standing;
    const { urgent, routine } = this.#readsDue(work, now);
    const parcels = work.parcels
      .filter(({ errand }) => errand.type !== 'send' || now >= this.#nextSend)
      .filter(({ tried }) => tried === null || now >= this.#started + SETTLING)
      .map((parcel) => ({ key: keyOfParcel(parcel), type: 'deliver', parcel }) as const);
    const routines = this.#reads.length < Math.ceil(pollsPerMinute * (1 - SPARE)) ? routine : [];
    const letters = parcels.filter(({ parcel }) => !parcel.isPublic);
    const tasks = [
      ...(this.#reads.length < pollsPerMinute ? urgent : []),
      ...parcels.filter(({ parcel }) => parcel.isPublic),
      ...(this.#isLettersTurn ? [...letters, ...routines] : [...routines, ...letters]),
    ];
    const task = tasks.find(({ key }) => !this.#putOff.has(key));
    this.#isLettersTurn = task?.type === 'read' && task.isRoutine;
    return task;
  }

  #readsDue({ inbox, threads }: Work, now: number): Record<'urgent' | 'routine', Read[]> {
    const since = (times: Map<string, number>, key: string): number => now - (times.get(key) ?? 0);
    const places = [
      { key: INBOX, thread: undefined, isWanted: threads.some(({ wanted }) => (wanted ?? 0) > inbox.readTo) },
      ...threads.map((thread) => ({
        key: keyOfThread(thread.thread),
        thread,
        isWanted: (thread.wanted ?? 0) > thread.readTo,
      })),
    ].map((place) => ({ ...place, type: 'read' as const, isRoutine: since(this.#lastRoutine, place.key) >= MINUTE }));
    return {
      urgent: places
        .filter(({ key, isWanted }) => this.#woken.has(key) || (isWanted && since(this.#lastRead, key) >= this.#rest))
        .sort((a, b) => since(this.#lastRead, b.key) - since(this.#lastRead, a.key)),
      routine: places
        .filter(({ isRoutine }) => isRoutine)
        .sort((a, b) => since(this.#lastRoutine, b.key) - since(this.#lastRoutine, a.key)),
    };
  }
}
