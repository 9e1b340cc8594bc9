import type { Account } from '../../../protocol/api/accounts.ts';
import type { Intake, Source } from '../../../protocol/api/relay.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { Context } from '../../context.ts';
import type { GameChange } from '../../games/state/change.ts';
import { readGame } from '../../games/state/loading.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import { merge, renumber } from '../copy/merging.ts';
import { type CopiedPost, ThreadCopy } from '../copy/post.ts';
import { readSource } from '../copy/sources.ts';
import { countOn, flagVotes } from '../count/counting.ts';
import { CountProgress } from '../count/progress.ts';
import { relayOf, requireRelayHost } from '../hosting.ts';

const MISSED = 'It arrived after the count had passed it, so it does not count. If it should, enter it by hand.';

function orRefusal<Value>(attempt: () => Value): Value | Refusal {
  try {
    return attempt();
  } catch (fault) {
    if (fault instanceof Refusal) return fault;
    throw fault;
  }
}

function settlePlaces(change: GameChange, posts: readonly CopiedPost[], added: ReadonlySet<CopiedPost>): void {
  const progress = new CountProgress(change, posts);
  const { through, window } = relayOf(change);
  const next = progress.placeOf(through) + 1;
  renumber(posts, next);
  if (window.first === null) return;
  const missed = posts.slice(progress.placeOf(window.first), next).filter((post) => added.has(post));
  flagVotes(change, missed, progress, MISSED);
}

/** A source that cannot be read is refused by itself, and the rest are taken. */
export async function importPosts(
  context: Context,
  account: Account,
  id: string,
  sources: readonly Source[],
): Promise<Intake[]> {
  const game = await readGame(context, id);
  requireRelayHost(game, account);
  // Pages are read before the game is locked, since that is the slow part.
  const parts = sources.map((source) => ({
    source,
    read: orRefusal(() => readSource(source, relayOf(game).threadUrl)),
  }));
  return changeGame(context, id, async (change) => {
    requireRelayHost(change, account);
    if (change.info.stage === 'over') throw new Refusal('conflict', 'The game is over.');
    const copy = await ThreadCopy.load(change.tx.db, id);
    const added = new Set<CopiedPost>();
    const intakes = parts.map(({ source: { name, fresh = false }, read }): Intake => {
      const merged = read instanceof Refusal ? read : orRefusal(() => merge(change, copy.posts, read, fresh));
      if (merged instanceof Refusal) return { name, added: 0, known: 0, edited: 0, refusal: merged.message };
      for (const post of merged.added) added.add(post);
      return { ...merged, name, added: merged.added.length, refusal: null };
    });
    settlePlaces(change, copy.posts, added);
    await countOn(change, copy.posts);
    await copy.save(change.tx.db);
    change.stale = 'all';
    return intakes;
  });
}
