import { isDeepStrictEqual } from 'node:util';
import type { Fact } from '../../../engine/facts.ts';
import type { JournalEntry } from '../../../engine/journal.ts';
import { evolve, type State } from '../../../engine/state.ts';
import type { CommandOf } from '../../../protocol/command.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import type { Db } from '../../../store/database.ts';
import { journalAfter } from '../../../store/games.ts';
import type { GameChange } from '../../games/state/change.ts';
import type { Game } from '../../games/state/game.ts';
import { entryOf } from '../../games/state/journal.ts';
import { createPause } from '../../workers/slices.ts';
import type { Step } from '../copy/editing.ts';
import { amendPost, type CopiedPost, placeOf, unflag } from '../copy/post.ts';
import { amendRelay, amendWindow, relayOf } from '../hosting.ts';
import { journalOf } from '../journal.ts';

const OF_A_PHASE: readonly Fact['type'][] = [
  'phase-opened',
  'vote-cast',
  'secret-vote-cast',
  'secret-vote-dropped',
  'order-given',
  'order-dropped',
];

/** The votes and orders that stand, and when each seat last voted in the thread. */
type Standing = { state: State; voted: Record<SeatId, number> };

const isFromPost = ({ command }: JournalEntry, from: number): boolean =>
  command.type === 'say' && command.post !== null && command.post >= from;

function withEntry({ state, voted }: Standing, { command, facts }: JournalEntry): Standing {
  const isVote = command.type === 'say' && command.post !== null && facts.some(({ type }) => type === 'vote-cast');
  // Its own facts clear only the votes that stood then, which may not be those that stand without the posts.
  const isFatal = facts.some(({ type }) => type === 'eliminated');
  const counts = state.counts.map((count) =>
    isFatal && count.ballot.clearedByDeath ? { ...count, votes: [] } : count,
  );
  return {
    state: facts.filter(({ type }) => OF_A_PHASE.includes(type)).reduce(evolve, { ...state, counts }),
    voted: isVote ? { ...voted, [command.seat]: command.writtenAt ?? 0 } : voted,
  };
}

/** The open phase as it would stand had no post from #`from` on been counted. PMs and the host's acts all stay. */
async function standingWithout(db: Db, game: Game, from: number): Promise<Standing> {
  let entries: JournalEntry[] = [];
  let fatal: JournalEntry | undefined;
  for await (const row of journalOf(db, game)) {
    const entry = entryOf(row);
    const { command, facts } = entry;
    if (facts.some(({ type }) => type === 'phase-opened')) [entries, fatal] = [[], undefined];
    if (isFromPost(entry, from) && facts.some(({ type }) => type === 'eliminated')) fatal = entry;
    if (command.type === 'take-back') entries = entries.filter((earlier) => !isFromPost(earlier, command.from));
    else if (!isFromPost(entry, from)) entries.push(entry);
  }
  if (fatal)
    throw new Refusal(
      'conflict',
      'A post since then has killed a player, which cannot be undone. Enter votes by hand instead.',
    );
  const pause = createPause();
  let standing: Standing = { state: game.play.state, voted: {} };
  for (const entry of entries) {
    standing = withEntry(standing, entry);
    await pause();
  }
  return standing;
}

function differences(now: State, then: State): Pick<CommandOf<'take-back'>, 'votes' | 'secretVotes' | 'orders'> {
  const lacking = <Item>(items: readonly Item[], others: readonly Item[]): Item[] =>
    items.filter((item) => !others.some((other) => isDeepStrictEqual(item, other)));
  const votesIn = ({ counts }: State): CommandOf<'take-back'>['votes'] =>
    counts.flatMap(({ ballot, votes }) =>
      now.seats.map((_, voter) => ({
        ballot: ballot.id,
        voter,
        vote: votes.find((vote) => vote.voter === voter) ?? null,
      })),
    );
  // Where a vote's age can break a tie, those that are younger than a restored one are set again after it.
  const inOrder = then.counts.flatMap(({ ballot, votes }) => {
    const standing = now.counts.find((count) => count.ballot.id === ballot.id)?.votes ?? [];
    const first = ballot.repeatKeepsPlace ? votes.findIndex((vote) => lacking([vote], standing).length > 0) : -1;
    return first < 0 ? [] : votes.slice(first).map((vote) => ({ ballot: ballot.id, voter: vote.voter, vote }));
  });
  const withdrawn = now.orders
    .filter(({ by, act }) => !then.orders.some((order) => order.by === by && order.act === act))
    .map(({ by, act }) => ({ by, act, target: null, writtenAt: null }));
  return {
    votes: [...lacking(votesIn(then), [...votesIn(now), ...inOrder]), ...inOrder],
    secretVotes: lacking(then.secretVotes, now.secretVotes),
    orders: [...lacking(then.orders, now.orders), ...withdrawn],
  };
}

/** A majority that is gone gives the phase its time back. If that has run out meanwhile, it closes at its deadline. */
function restartClock(change: GameChange): void {
  const { stopped } = relayOf(change).window;
  if (!stopped || change.play.state.decided || change.info.clock.halt !== 'relay') return;
  change.amendClock(stopped);
  amendWindow(change, { closed: null, last: null, stopped: undefined });
}

/**
 * Takes the count back to just before `place`, so that the posts from there on are counted afresh. `record` is what
 * the public is told. A place that the count has not passed leaves it where it is.
 */
export async function planRewind(
  db: Db,
  game: Game,
  posts: readonly CopiedPost[],
  place: number,
  record: { action: string; text: string; reason: string },
): Promise<Step<void>> {
  const phase = game.play.state.phase.number;
  const rewound = posts.slice(place, placeOf(posts, relayOf(game).through) + 1);
  const from = rewound.find(({ heard }) => heard)?.number;
  for (const post of rewound) {
    if (post.heard) amendPost(post, { heard: undefined });
    unflag(post, (raised) => raised.phase === phase && raised.by === undefined);
  }
  const planned = from === undefined ? null : await standingWithout(db, game, from);
  return async (change) => {
    if (rewound.length > 0) amendRelay(change, { through: posts[place - 1]?.serial ?? null });
    if (from === undefined || !planned) return change.note(record.action, record.text, record.reason);
    const since = await journalAfter(change.tx.db, change.id, 'number', game.play.entries);
    const standing = since.map(entryOf).reduce(withEntry, planned);
    change.run({ type: 'take-back', phase, from, ...differences(change.play.state, standing.state), ...record });
    amendWindow(change, { voted: standing.voted });
    restartClock(change);
  };
}
