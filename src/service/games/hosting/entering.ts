import type { HostAction } from '../../../protocol/api/desk.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { type GameChange, tryCommand } from '../state/change.ts';
import { noteDeaths } from '../state/ending.ts';
import { type Member, sightedHostsOf } from '../state/game.ts';

type Entry = Extract<HostAction, { action: 'enter' }>;

/** A blind host is answered by the public votes alone. */
function hasSomethingToVoid({ play }: GameChange, host: Member, { seat, act }: Entry): boolean {
  const votes = play.table.counts.find(({ ballot }) => ballot.id === act)?.votes ?? [];
  if (votes.some(({ voter }) => voter === seat)) return true;
  return host.host === 'sighted' && (play.hands[seat]?.standing[act] ?? null) !== null;
}

/** An entry is announced, so one that would count for nothing is refused. */
export function enter(change: GameChange, host: Member, entry: Entry): void {
  const { action: type, ...fields } = entry;
  const { counts, seats } = change.play.table;
  const isVote = counts.some(({ ballot }) => ballot.id === entry.act);
  if (!isVote && host.host !== 'sighted') {
    throw new Refusal('forbidden', 'A blind host can enter only a vote on an open ballot. For an order, take sight.');
  }
  const command = { type, ...fields };
  const step = tryCommand(change.context, change, command);
  const name = seats[entry.seat]?.name;
  if (entry.choice === 'withdraw' && !hasSomethingToVoid(change, host, entry)) {
    throw new Refusal(
      'conflict',
      `${name} has no such ${isVote ? 'vote in the count' : 'order'}, so there is nothing to void.`,
    );
  }
  const isNull = step.notices.some(({ notice }) => notice.type === 'voted' && notice.vote?.weight === 0);
  if (isNull && typeof entry.choice === 'number') {
    const why =
      entry.choice === entry.seat
        ? `${name} cannot vote for themself`
        : `${seats[entry.choice]?.name} cannot stand this time`;
    throw new Refusal('invalid', `That would be a null vote, as ${why}. Choose another target.`);
  }
  change.run(command, step);
  noteDeaths(change);
  // A result under review is worked out again for whoever is looking at it.
  change.amend(
    {},
    sightedHostsOf(change.info).map(({ account }) => account),
  );
}
