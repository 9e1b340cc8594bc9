import type { Ballot, RunningCount, Vote } from '../protocol/ballot.ts';
import type { Declaration } from '../protocol/declaration.ts';
import type { Mend } from '../protocol/notice.ts';
import { leadersOf } from '../protocol/tally.ts';
import { dropSecretVote, informal, judgeVote, setPublicVote, trueVotes, type VoteFault } from './ballots.ts';
import { type Answer, answerDoubt, askWho, type Message, mendsFor, predates, uncounted } from './message.ts';
import { isAlive } from './state.ts';
import type { Turn } from './turn.ts';

export function takeVote(turn: Turn, message: Message, declaration: Declaration, count: RunningCount): Answer {
  const { seat: voter, channel } = message;
  const { ballot } = count;
  if (channel === 'pm' && ballot.byPm === 'ignored') {
    return uncounted(
      'thread-only',
      'A vote by PM does not count now. Post it in the thread.',
      mendOf(ballot, declaration, 'Post it in the thread'),
    );
  }
  const standing = count.votes.find((vote) => vote.voter === voter);
  const { doubt } = declaration;
  if (doubt && doubt !== 'look-alike') {
    return answerDoubt(doubt, declaration, mendsOfDoubt(turn, message, declaration, ballot, standing));
  }
  const judgement = judgeVote(channel === 'pm' ? informal(ballot) : ballot, declaration, {
    voter,
    standing,
    post: channel === 'pm' ? null : message.post,
    isAlive: (seat) => isAlive(turn.state, seat),
    weight: turn.ruleset.voteWeight?.(turn, voter),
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
  const keepsPlace = ballot.repeatKeepsPlace && vote?.choice === standing?.choice;
  if ((vote || standing) && !keepsPlace) setPublicVote(turn, ballot.id, message.seat, vote, message.post);
  return {
    counted: true,
    code: 'counted',
    text: vote || standing || secret ? describe(turn, ballot, vote) : 'Unvote: you had no vote standing.',
  };
}

function voteSecretly(turn: Turn, { seat: voter, writtenAt }: Message, ballot: Ballot, vote: Vote | null): Answer {
  const leaders = (): number => leadersOf(trueVotes(turn.state, ballot.id)).length;
  const wasTied = leaders() > 1;
  turn.record({ type: 'secret-vote-cast', secret: { ballot: ballot.id, voter, vote, writtenAt: writtenAt ?? null } });
  turn.tell(voter, { type: 'standing', act: ballot.id, choice: vote?.choice ?? null });
  if (ballot.byPm === 'decisive' && wasTied && leaders() === 1) turn.record({ type: 'phase-decided' });
  return { counted: true, code: 'counted', text: `${describe(turn, ballot, vote)} Only the final count will show it.` };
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

function needsUnvoteFirst({ channel }: Message, ballot: Ballot, standing: Vote | undefined): boolean {
  return ballot.needsUnvote && channel === 'thread' && Boolean(standing?.weight);
}

function mendsOfDoubt(
  turn: Turn,
  message: Message,
  declaration: Declaration,
  ballot: Ballot,
  standing: Vote | undefined,
): Mend[] {
  const { choice, doubt } = declaration;
  const unvoteFirst = needsUnvoteFirst(message, ballot, standing);
  if (choice === 'unclear')
    return mendsFor(turn, declaration, '', wordsOf(ballot, choice, unvoteFirst), message.channel);
  const ballots = turn.state.counts.map((count) => count.ballot);
  const labelOf = ({ label }: Ballot): string => (ballots.length > 1 ? `Vote for ${label}` : 'Make it count');
  return (doubt === 'no-ballot' ? ballots : [ballot])
    .flatMap((each) => mendOf(each, declaration, labelOf(each), unvoteFirst))
    .map((mend) => ({ ...mend, channel: message.channel }));
}

function answerFault(
  turn: Turn,
  message: Message,
  declaration: Declaration,
  ballot: Ballot,
  fault: VoteFault,
  standing: Vote | undefined,
): Answer {
  const unvoteFirst = needsUnvoteFirst(message, ballot, standing);
  switch (fault) {
    case 'unclear': {
      const asked = askWho(turn, message, declaration, wordsOf(ballot, 'unclear', unvoteFirst));
      // With one candidate, the other reading is the word that their name also is.
      if (declaration.doubt !== 'look-alike' || declaration.candidates?.length !== 1) return asked;
      const nobody = /^\W*nobody/i.test(turn.name(declaration.candidates[0] ?? 0)) ? 'no one' : 'nobody';
      const words = wordsOf(ballot, 'unclear', unvoteFirst).replace('{target}', nobody);
      const others = [
        { label: 'Vote for nobody', words, target: null, channel: message.channel },
        ...mendOf(ballot, { ...declaration, choice: 'withdraw' }, 'Unvote'),
      ];
      return { ...asked, mends: [...(asked.mends ?? []), ...others] };
    }
    case 'dead':
      return uncounted('dead-target', 'The dead cannot be voted for. Name a living player.');
    case 'not-bold':
      return uncounted(
        fault,
        'Not bold, so this does not count.',
        mendOf(ballot, declaration, 'Make it bold', unvoteFirst),
      );
    case 'needs-unvote': {
      const name = typeof standing?.choice === 'number' ? turn.name(standing.choice) : 'nobody';
      const mends = mendOf(ballot, declaration, 'Unvote first', true);
      return uncounted(fault, `Your vote for ${name} still stands. A new vote needs an Unvote before it.`, mends);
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
