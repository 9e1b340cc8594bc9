import { closeBallot } from '../../engine/ballots.ts';
import { eliminate, obituary } from '../../engine/deaths.ts';
import { endIfWon, nextRound, openPhase } from '../../engine/phases.ts';
import type { PhaseRules } from '../../engine/ruleset.ts';
import { deathPassage, passage, storyBy, tellStory } from '../../engine/stories.ts';
import type { Turn } from '../../engine/turn.ts';
import type { Ballot, Candidate } from '../../protocol/ballot.ts';
import type { Options, SeatId } from '../../protocol/setup.ts';
import { duration, listed } from '../../protocol/wording.ts';
import { deadlocks, lynchings, reprieves } from './stories/days.ts';
import { WORDS } from './wording.ts';

export const LYNCH = 'lynch';

export const day: PhaseRules<Turn> = {
  label: (round) => `Day ${round}`,
  ballots: ({ setup }) => [lynchBallot(setup.options, 'ignored')],
  powers: [],
  threadOpen: () => true,
  outOfPhase: WORDS.notByDay,
  close(turn: Turn): void {
    const { votes, elected, tied } = closeBallot(turn, LYNCH);
    if (tied.length === 0) {
      endDay(turn, elected);
      return;
    }
    const names = listed(
      tied.map((candidate) => (candidate === 'nobody' ? turn.words(WORDS.tie.nobody) : turn.name(candidate))),
    );
    const values = { tied: names, extra: duration(turn.state.setup.minutes.extension ?? 0) };
    turn.explainBy(null, WORDS.tie.why, values);
    const story = storyBy(turn, WORDS.tie, passage(turn, deadlocks, values), values);
    tellStory(turn, { ...story, summary: [...story.summary, turn.words(WORDS.tie.extension, values)] });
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
    label: WORDS.ballot,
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
    turn.explainBy(null, WORDS.noLynch.why);
    tellStory(turn, storyBy(turn, WORDS.noLynch, passage(turn, reprieves)));
  }
  if (turn.options.opening === 'day') openPhase(turn, 'night');
  else nextRound(turn, 'night');
}

function lynch(turn: Turn, seat: SeatId): void {
  const victim = turn.name(seat);
  turn.explainBy(seat, WORDS.lynching.why, { victim });
  eliminate(turn, seat, 'voted-out');
  const text = deathPassage(turn, lynchings, seat);
  tellStory(turn, storyBy(turn, WORDS.lynching, text, { victim, obituary: obituary(turn, seat) }));
}
