import type { Ballot, RunningCount, Vote } from '../protocol/ballot.ts';
import type { Declaration } from '../protocol/declaration.ts';
import type { Mend } from '../protocol/notice.ts';
import { leadersOf } from '../protocol/tally.ts';
import { dropSecretVote, informal, judgeVote, setPublicVote, trueVotes, type VoteFault } from './ballots.ts';
import { type Answer, askWho, type Message, predates, uncounted } from './message.ts';
import { isAlive } from './state.ts';
import type { Turn } from './turn.ts';

export function takeVote(turn: Turn, message: Message, declaration: Declaration, count: RunningCount): Answer {
  const { seat: voter, channel } = message;
  const { ballot } = count;
  if (channel === 'pm' && ballot.byPm === 'ignored') {
    return uncounted(
      'A vote by PM does not count now. Post it in the thread.',
      mendOf(ballot, declaration, 'Post it in the thread'),
    );
  }
  const standing = count.votes.find((vote) => vote.voter === voter);
  const judgement = judgeVote(channel === 'pm' ? informal(ballot) : ballot, declaration, {
    voter,
    standing,
    post: channel === 'pm' ? null : message.post,
    isAlive: (seat) => isAlive(turn.state, seat),
  });
  if ('fault' in judgement) return answerFault(turn, message, declaration, ballot, judgement.fault, standing);
  return channel === 'pm'
    ? voteSecretly(turn, message, ballot, judgement.vote)
    : votePublicly(turn, message, ballot, judgement.vote, standing);
}

function votePublicly(
  turn: Turn,
  message: Message,
  ballot: Ballot,
  vote: Vote | null,
  standing: Vote | undefined,
): Answer {
  const secret = turn.state.secretVotes.find((cast) => cast.ballot === ballot.id && cast.voter === message.seat);
  if (secret && !predates(message, secret)) dropSecretVote(turn, ballot.id, message.seat);
  if (vote || standing) setPublicVote(turn, ballot.id, message.seat, vote, message.post);
  return {
    counted: true,
    text: vote || standing || secret ? describe(turn, ballot, vote) : 'Unvote: you had no vote standing.',
  };
}

function voteSecretly(turn: Turn, { seat: voter, writtenAt }: Message, ballot: Ballot, vote: Vote | null): Answer {
  const leaders = (): number => leadersOf(trueVotes(turn.state, ballot.id)).length;
  const wasTied = leaders() > 1;
  turn.record({ type: 'secret-vote-cast', secret: { ballot: ballot.id, voter, vote, writtenAt: writtenAt ?? null } });
  turn.tell(voter, { type: 'standing', act: ballot.id, choice: vote?.choice ?? null });
  if (ballot.byPm === 'decisive' && wasTied && leaders() === 1) turn.record({ type: 'phase-decided' });
  return { counted: true, text: `${describe(turn, ballot, vote)} Only the final count will show it.` };
}

function describe(turn: Turn, ballot: Ballot, vote: Vote | null): string {
  if (!vote) return `${ballot.label}: your vote is withdrawn.`;
  if (vote.choice === 'nobody') return `${ballot.label}: ${vote.weight ? 'you vote for nobody' : 'you abstain'}.`;
  const words = `${ballot.label}: you vote for ${turn.name(vote.choice)}`;
  if (vote.weight === 0) {
    const why = vote.choice === vote.voter ? 'you cannot vote for yourself' : 'they cannot stand this time';
    return `${words}, which is a null vote, as ${why}. It replaces any earlier one.`;
  }
  return vote.weight > 1 ? `${words}, with ${vote.weight} votes.` : `${words}.`;
}

function answerFault(
  turn: Turn,
  message: Message,
  declaration: Declaration,
  ballot: Ballot,
  fault: VoteFault,
  standing: Vote | undefined,
): Answer {
  const unvoteFirst = ballot.needsUnvote && message.channel === 'thread' && Boolean(standing?.weight);
  switch (fault) {
    case 'unclear':
      return askWho(turn, message, declaration, wordsOf(ballot, 'unclear', unvoteFirst));
    case 'dead':
      return uncounted('The dead cannot be voted for. Name a living player.');
    case 'not-bold':
      return uncounted('Not bold, so this does not count.', mendOf(ballot, declaration, 'Make it bold', unvoteFirst));
    case 'needs-unvote': {
      const name = typeof standing?.choice === 'number' ? turn.name(standing.choice) : 'nobody';
      const mends = mendOf(ballot, declaration, 'Unvote first', true);
      return uncounted(`Your vote for ${name} still stands. A new vote needs an Unvote before it.`, mends);
    }
  }
}

function mendOf(ballot: Ballot, { choice }: Declaration, label: string, unvoteFirst = false): Mend[] {
  const words = wordsOf(ballot, choice, unvoteFirst);
  if (!words || choice === 'unclear') return [];
  return [{ label, words, target: typeof choice === 'number' ? choice : null, channel: 'thread' }];
}

function wordsOf({ words, nobodyCanWin }: Ballot, choice: Declaration['choice'], unvoteFirst: boolean): string {
  if (choice === 'withdraw') return words.unvote ?? '';
  if (choice === 'nobody' && !nobodyCanWin) return words.abstain ?? '';
  const vote = choice === 'nobody' ? (words.abstain ?? '') : words.vote;
  return unvoteFirst ? `${words.unvote}\n${vote}` : vote;
}
