import type { Message } from '../../../protocol/carrying.ts';
import { declaringPosts, type MessageRow, updateMessage } from '../../../store/carried-messages.ts';
import type { GameChange } from '../../games/state/change.ts';
import { hostsOf, nameInGame } from '../../games/state/game.ts';
import { tokenHash } from '../../tokens.ts';
import { post } from '../outbox/parcels.ts';
import { plainTime, timeIn } from '../outbox/wording.ts';
import { bridgeOf, memberFor, placeOf } from '../state.ts';
import { declarationsIn, proseIn } from './sayings.ts';

/** Who wrote a post with votes or orders in it, by their name in the game, and a hash of those. */
type Declared = { by: string; hash: string };

const STANDS = 'Its votes stand as they were first seen';

/** A stored `Declared`, or null if the post has no votes or orders of a player's. */
export function declaredIn(change: GameChange, message: Message): string | null {
  const member = memberFor(change, message.author);
  if (!member || member.seat === null) return null;
  const found = declarationsIn(change, message.author, proseIn(change, message), 'thread');
  const hash = tokenHash(JSON.stringify(found.map(({ said, bold }) => [said, bold])));
  return found.length > 0 ? JSON.stringify({ by: nameInGame(change, member), hash } satisfies Declared) : null;
}

/** A post is named by its author and time: some platforms show no numbers, and on others a deletion shifts them. */
async function report(
  change: GameChange,
  { by, time, url }: { by: string; time: number; url?: string | null },
  news: string,
): Promise<void> {
  const text = `${by}'s post of ${plainTime(change, time)} ${news}`;
  change.note('changed-post', text);
  change.notify(hostsOf(change.info), 'host', text, '/desk');
  await post(change, (markup) => {
    const name = markup.escape(`${by}'s post`);
    return [[`${url ? markup.link(name, url) : name} of ${timeIn(change, markup, time)} ${markup.escape(news)}`]];
  });
}

export function reportEarlyEdit(change: GameChange, { time, url }: Message, declared: string): Promise<void> {
  const { by }: Declared = JSON.parse(declared);
  return report(change, { by, time, url }, 'was edited before it was first read, and counts as it was then.');
}

export async function checkEdit(change: GameChange, message: Message, row: MessageRow): Promise<void> {
  const digest = tokenHash(message.body);
  if (digest === row.digest) return;
  const declared = declaredIn(change, message);
  await updateMessage(change.tx.db, row, { digest, declared });
  const [was, is] = [row.declared, declared].map((stored): Declared | null => JSON.parse(stored ?? 'null'));
  const by = (was ?? is)?.by;
  if (by && was?.hash !== is?.hash)
    await report(change, { ...row, by }, `was edited. ${STANDS}: a change takes a new post.`);
}

/**
 * The run is unbroken, so a post that was seen within its reach and is not in it has been deleted. It reaches back to
 * the first of its posts that is `known`, or that the bridge wrote.
 */
export async function checkDeletions(
  change: GameChange,
  run: readonly Message[],
  known: readonly MessageRow[],
  isToTheEnd: boolean,
): Promise<void> {
  const numbers = known.map(({ number }) => number);
  const own = run.filter(({ author }) => author.id === placeOf(change).self).map(({ time }) => time);
  const { lastPost } = bridgeOf(change);
  const reach = {
    first: Math.min(lastPost + 1, ...numbers),
    after: Math.min(Number.MAX_SAFE_INTEGER, ...own),
    last: isToTheEnd ? lastPost : Math.max(0, ...numbers),
  };
  for (const row of run.length > 0 ? await declaringPosts(change.tx.db, change.id, reach) : []) {
    if (numbers.includes(row.number)) continue;
    await updateMessage(change.tx.db, row, { declared: null });
    const { by }: Declared = JSON.parse(row.declared ?? '');
    await report(change, { by, time: row.time }, `was deleted. ${STANDS}.`);
  }
}
