import type { GameEvent } from '../../../protocol/api/posts.ts';
import type { Topic } from '../../../store/bus.ts';
import type { Tx } from '../../../store/transaction.ts';
import type { Context } from '../../context.ts';

/** Everyone who may see the game, or these accounts. */
export type Audience = 'all' | readonly string[];

/**
 * The write that causes an event also names who gets it, so a stream holds no rights that could go stale.
 * Without an event, it ends their streams.
 */
export type Dispatch = { to: Audience; event: GameEvent | null };

const topicOf = (game: string): Topic<readonly Dispatch[]> => `game ${game}`;

export function dispatch(tx: Tx, game: string, dispatches: readonly Dispatch[]): void {
  if (dispatches.length > 0) tx.publish(topicOf(game), dispatches);
}

type Follower = { receive(events: GameEvent[]): void; dismiss(): void };

/** For a viewer who has been admitted. Returns how to stop following. */
export function followGame({ bus }: Context, game: string, account: string | null, follower: Follower): () => void {
  const receive = (dispatches: readonly Dispatch[]): void => {
    const events: GameEvent[] = [];
    for (const { to, event } of dispatches) {
      if (to !== 'all' && (account === null || !to.includes(account))) continue;
      if (!event) {
        follower.dismiss();
        return;
      }
      events.push(event);
    }
    if (events.length > 0) follower.receive(events);
  };
  return bus.subscribe(topicOf(game), receive, follower.dismiss);
}
