import { closeBallot } from '../../engine/ballots.ts';
import { eliminate, obituary } from '../../engine/deaths.ts';
import { endIfWon, nextRound, openPhase } from '../../engine/phases.ts';
import type { PhaseRules } from '../../engine/ruleset.ts';
import { passage, tellStory } from '../../engine/stories.ts';
import type { Turn } from '../../engine/turn.ts';
import type { Ballot, Candidate } from '../../protocol/ballot.ts';
import type { Options, SeatId } from '../../protocol/setup.ts';
import { duration, listed } from '../../protocol/wording.ts';
import { deadlocks, lynchings, reprieves } from './stories/days.ts';

export const LYNCH = 'lynch';

export const day: PhaseRules<Turn> = {
  label: (round) => `Day ${round}`,
  ballots: ({ setup }) => [lynchBallot(setup.options, 'ignored')],
  powers: [],
  threadOpen: () => true,
  outOfPhase: 'Orders are taken only at night. Send it again then.',
  close(turn: Turn): void {
    const { votes, elected, tied } = closeBallot(turn, LYNCH);
    if (tied.length === 0) {
      endDay(turn, elected);
      return;
    }
    const names = listed(tied.map((candidate) => (candidate === 'nobody' ? 'no lynch' : turn.name(candidate))));
    const extra = duration(turn.state.setup.minutes.extension ?? 0);
    turn.explain(null, `The vote was tied between ${names}.`, 'A tie extends the vote, once.');
    tellStory(turn, {
      title: 'Deadlock',
      text: passage(turn, deadlocks, { tied: names }),
      summary: [
        `The vote is tied between ${names}.`,
        `It is extended by ${extra}. Votes carry over, and anyone may be voted for.`,
      ],
    });
    openPhase(turn, 'extension', { [LYNCH]: votes });
  },
};

export const extension: PhaseRules<Turn> = {
  ...day,
  label: (round) => `Day ${round} extension`,
  ballots: ({ setup }) => [lynchBallot(setup.options, setup.options.votesByPm as Ballot['byPm'])],
  close: (turn) => endDay(turn, closeBallot(turn, LYNCH).elected),
};

function lynchBallot(options: Options, byPm: Ballot['byPm']): Ballot {
  const nobodyCanWin = options.noLynchIsCandidate === true;
  return {
    id: LYNCH,
    label: 'Lynch',
    eliminates: true,
    words: {
      vote: '[b]Vote: {target}[/b]',
      unvote: '[b]Unvote[/b]',
      abstain: nobodyCanWin ? '[b]Vote: no lynch[/b]' : '[b]No vote[/b]',
    },
    needsBold: options.votesNeedBold === true,
    needsUnvote: options.revisionsNeedUnvote === true,
    nobodyCanWin,
    majorityEnds: options.majorityEndsDay === true,
    byPm,
    selfIsNull: false,
    nullFor: [],
    doubled: [],
  };
}

function endDay(turn: Turn, elected: Candidate | null): void {
  if (typeof elected === 'number') {
    lynch(turn, elected);
    if (endIfWon(turn)) return;
  } else {
    turn.explain(null, 'Nobody was lynched.', 'A lynch needs one player alone with the most votes.');
    tellStory(turn, { title: 'No lynch', text: passage(turn, reprieves), summary: ['Nobody is lynched today.'] });
  }
  if (turn.options.opening === 'day') openPhase(turn, 'night');
  else nextRound(turn, 'night');
}

function lynch(turn: Turn, seat: SeatId): void {
  const victim = turn.name(seat);
  turn.explain(seat, `${victim} had the most votes, and was lynched.`, 'Most votes at the close is lynched.');
  eliminate(turn, seat, 'voted-out');
  tellStory(turn, {
    title: `${victim} is lynched`,
    text: passage(turn, lynchings, { victim }),
    summary: [`${victim} was lynched. ${obituary(turn, seat)}`],
  });
}
