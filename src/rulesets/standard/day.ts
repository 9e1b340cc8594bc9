import { closeBallot } from '../../engine/ballots.ts';
import { eliminate, obituary } from '../../engine/deaths.ts';
import { noteVisit } from '../../engine/orders.ts';
import { endIfWon, nextRound, openPhase } from '../../engine/phases.ts';
import type { PhaseRules } from '../../engine/ruleset.ts';
import { isAlive, livingSeats } from '../../engine/state.ts';
import { deathPassage, passage, storyBy, tellStory } from '../../engine/stories.ts';
import type { Explanation, Turn } from '../../engine/turn.ts';
import type { Ballot, Candidate, Vote } from '../../protocol/ballot.ts';
import type { Options, SeatId } from '../../protocol/setup.ts';
import { leadersOf, majorityOf, wagonsOf } from '../../protocol/tally.ts';
import { actByDay } from './daylight.ts';
import { bury, storyOfDeaths, withTraitors } from './deaths.ts';
import { has, mark } from './holdings.ts';
import { powersNow, whyNot } from './moves.ts';
import { ABILITIES } from './roles/abilities.ts';
import { KILL } from './roles/actions.ts';
import { eliminations, mercies, reprieves, revenges, suddenDeaths } from './stories/days.ts';
import { WORDS } from './wording.ts';

export const ELIMINATION = 'elimination';
const AVENGER = 'avenger';

function ballotFor(options: Options): Ballot {
  return {
    id: ELIMINATION,
    label: WORDS.ballot,
    eliminates: true,
    words: { vote: '[b]Vote: {target}[/b]', unvote: '[b]Unvote[/b]', abstain: '[b]Vote: No elimination[/b]' },
    needsBold: true,
    needsUnvote: false,
    nobodyCanWin: true,
    majorityEnds: options.majorityEndsDay === true,
    majorityDecides: options.atDeadline === 'nobody',
    repeatKeepsPlace: true,
    clearedByDeath: true,
    byPm: 'ignored',
    selfIsNull: false,
    nullFor: [],
    // A Doublevoter shows only by voting.
    doubled: [],
  };
}

/** `votes` are in the order in which they were cast. */
function breakTie(turn: Turn, votes: readonly Vote[], tied: readonly Candidate[]): Candidate | null {
  if (turn.options.tie === 'nobody') return null;
  const newest = (candidate: Candidate): number => votes.findLastIndex(({ choice }) => choice === candidate);
  if (turn.options.tie === 'first') return tied.toSorted((a, b) => newest(a) - newest(b))[0] ?? null;
  // In seat order, so that the order of the votes cannot steer the die.
  const place = (candidate: Candidate): number => (candidate === 'nobody' ? -1 : candidate);
  const drawn = tied.toSorted((a, b) => place(a) - place(b))[turn.roll({ purpose: 'tie', sides: tied.length })] ?? null;
  turn.report(
    WORDS.tie,
    typeof drawn === 'number' ? turn.name(drawn) : turn.words(WORDS.noElimination.title),
    `1/${tied.length}`,
  );
  return drawn;
}

function elect(turn: Turn, votes: readonly Vote[]): Candidate | null {
  const needed = majorityOf(livingSeats(turn.state).length);
  const hasMajority = (wagonsOf(votes)[0]?.total ?? 0) >= needed;
  const isShort = !hasMajority && turn.options.atDeadline === 'nobody';
  const leaders = isShort ? [] : leadersOf(votes);
  const elected = leaders.length > 1 ? breakTie(turn, votes, leaders) : (leaders[0] ?? null);
  const { elimination: some, noElimination: none } = WORDS;
  if (typeof elected === 'number') {
    const why: Explanation = leaders.length > 1 ? some.tie : hasMajority ? some.majority : some.plurality;
    turn.explainBy(elected, why, { victim: turn.name(elected) });
  } else {
    turn.explainBy(null, elected ? none.chosen : isShort ? none.short : none.level, { needed: String(needed) });
  }
  return elected;
}

/** Says whether a twilight follows. */
function voteOut(turn: Turn, seat: SeatId): boolean {
  const isVengeful = has(turn, seat, 'vengeful');
  const shown = isVengeful ? 'role' : undefined;
  const dead = withTraitors(turn, [seat]);
  eliminate(turn, seat, 'voted-out', shown);
  const values = { victim: turn.name(seat), obituary: obituary(turn, seat, shown) };
  const story = storyBy(turn, WORDS.elimination, deathPassage(turn, eliminations, seat), values);
  const others = storyOfDeaths(turn, bury(turn, dead), suddenDeaths);
  const twilight = isVengeful ? [turn.words(WORDS.elimination.twilight, values)] : [];
  const text = [story.text, others.text].filter(Boolean).join('\n\n');
  tellStory(turn, { ...story, text, summary: [...story.summary, ...others.summary, ...twilight] });
  if (!isVengeful) return false;
  mark(turn, { [AVENGER]: seat });
  turn.write(seat, WORDS.twilight.letter.title, WORDS.twilight.letter.text);
  return true;
}

function endDay(turn: Turn): void {
  if (endIfWon(turn)) return;
  if (turn.options.nights) openPhase(turn, 'night');
  else nextRound(turn, 'day');
}

export const day: PhaseRules<Turn> = {
  label: (round) => `Day ${round}`,
  ballots: ({ setup }) => [ballotFor(setup.options)],
  powers: ABILITIES.flatMap(({ power, worksByDay }) => (power && worksByDay ? [power] : [])),
  powersOf: powersNow,
  whyNot,
  actAtOnce: actByDay,
  threadOpen: () => true,
  outOfPhase: WORDS.notByDay,
  close(turn: Turn): void {
    const { elected } = closeBallot(turn, ELIMINATION, (votes) => elect(turn, votes));
    if (typeof elected !== 'number') tellStory(turn, storyBy(turn, WORDS.noElimination, passage(turn, reprieves)));
    if (typeof elected === 'number' && voteOut(turn, elected)) openPhase(turn, 'twilight');
    else endDay(turn);
  },
};

export const twilight: PhaseRules<Turn> = {
  label: (round) => `Twilight ${round}`,
  timedAs: 'night',
  ballots: () => [],
  powers: [KILL],
  powersOf: ({ state }, seat) => (state.marks[AVENGER] === seat ? [KILL] : []),
  whyNot,
  holdsWin: true,
  threadOpen: () => true,
  outOfPhase: WORDS.notAtTwilight,
  close(turn: Turn): void {
    const { by = 0, target = null } = turn.state.orders[0] ?? {};
    if (target !== null && isAlive(turn.state, target)) {
      noteVisit(turn, { by, power: KILL, target });
      turn.explainBy(target, WORDS.twilight.revenge, { by: turn.name(by), target: turn.name(target) });
      tellStory(turn, storyOfDeaths(turn, bury(turn, withTraitors(turn, [target])), revenges));
    } else {
      tellStory(turn, storyBy(turn, WORDS.twilight.mercy, passage(turn, mercies)));
    }
    turn.tell(Number(turn.state.marks[AVENGER]), { type: 'may', moves: [] });
    endDay(turn);
  },
};
