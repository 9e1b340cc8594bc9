import type { Store } from '../../../store/transaction.ts';
import type { Context } from '../../context.ts';

const LOOK_MS = 20;
/** Any longer is an outage, whose time is given back. */
const LONGEST_BACKLOG = 15_000;

/** A post that has reached this node, and waits for its turn. Its game's time stands still until it leaves. */
export type Arrival = {
  time: number;
  /** Resolves when those that came to its game before it have left. */
  earlier(): Promise<unknown>;
  leave(): void;
};

type Waiting = { time: number; left: Promise<void> };
type Inbox = { waiting: Map<string, Set<Waiting>>; caughtUp?: number };

const inboxes = new WeakMap<Store, Inbox>();

function inboxOf({ store }: Context): Inbox {
  const inbox = inboxes.get(store) ?? { waiting: new Map() };
  inboxes.set(store, inbox);
  return inbox;
}

/**
 * While the process is busy, requests wait unread in its sockets, and nothing says since when. The event loop rests
 * only when none does, so whatever came before its last rest has been read.
 */
export function watchBacklog(context: Context): NodeJS.Timeout {
  const look = () => ({ time: context.clock.now(), idle: performance.eventLoopUtilization().idle });
  let last = look();
  return setInterval(() => {
    const next = look();
    if (next.idle > last.idle) inboxOf(context).caughtUp = last.time;
    last = next;
  }, LOOK_MS);
}

/** The earliest that a request which is read now may have come. */
function readUpTo(context: Context): number {
  const now = context.clock.now();
  return Math.min(now, Math.max(inboxOf(context).caughtUp ?? now, now - LONGEST_BACKLOG));
}

/** To be called as soon as the whole of a post has been read. */
export function arrive(context: Context, game: string): Arrival {
  const { waiting } = inboxOf(context);
  const queue = waiting.get(game) ?? new Set();
  const before = [...queue];
  let resolve = (): void => {};
  const own = { time: readUpTo(context), left: new Promise<void>((done) => (resolve = done)) };
  waiting.set(game, queue.add(own));
  return {
    time: own.time,
    earlier: () => Promise.all(before.map(({ left }) => left)),
    leave() {
      if (queue.delete(own) && queue.size === 0) waiting.delete(game);
      resolve();
    },
  };
}

/** The time up to which every post to a game has been taken up. Nothing that falls due after it may be done yet. */
export function settledUpTo(context: Context, game: string): number {
  const [first] = inboxOf(context).waiting.get(game) ?? [];
  return Math.min(readUpTo(context), first?.time ?? Infinity);
}
