import { setPublicVote } from '../../engine/ballots.ts';
import { endIfWon, tellMoves, winnerNow } from '../../engine/phases.ts';
import type { Visit } from '../../engine/ruleset.ts';
import { isAlive, livingSeats } from '../../engine/state.ts';
import { tellStory } from '../../engine/stories.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { majorityOf } from '../../protocol/tally.ts';
import { bury, storyOfDeaths, withTraitors } from './deaths.ts';
import { Spending, usableOf } from './holdings.ts';
import { leave, report, sceneOf } from './results.ts';
import { invite, updateRooms } from './rooms.ts';
import { suddenDeaths } from './stories/days.ts';
import { WORDS } from './wording.ts';

/** A death in the middle of a phase, by a shot or a modkill. By day it clears every vote. */
export function dieAtOnce(turn: Turn, seat: SeatId): void {
  const { counts } = turn.state;
  const killed = bury(turn, withTraitors(turn, [seat]));
  for (const { ballot, votes } of counts)
    for (const { voter } of votes) setPublicVote(turn, ballot.id, voter, null, null);
  updateRooms(turn);
  const needed = String(majorityOf(livingSeats(turn.state).length));
  const hadVotes = counts.some(({ votes }) => votes.length > 0) && !winnerNow(turn);
  const cleared = hadVotes ? [turn.words(WORDS.votesCleared.summary, { needed })] : [];
  if (killed.length > 0) {
    const story = storyOfDeaths(turn, killed, suddenDeaths, counts.length > 0 ? WORDS.dayShot.title : undefined);
    tellStory(turn, { ...story, summary: [...story.summary, ...cleared] });
  } else if (hadVotes) {
    tellStory(turn, { ...WORDS.votesCleared, summary: cleared });
  }
}

/** A day ability is done at once, unseen and unhindered. Only a vest stops the shot. */
export function actByDay(turn: Turn, visit: Visit): void {
  const { by, power, target } = visit;
  const holding = usableOf(turn, by).find(({ ability }) => ability.power === power);
  if (!holding) throw new Error(`Seat ${by} cannot use ${power.act} today`);
  const { ability } = holding;
  const spending = new Spending(turn);
  spending.spend(holding);
  const isFatal = ability.effect === 'kill' && spending.absorb(target, 1) === 0;
  spending.record();

  const scene = sceneOf(turn);
  report(turn, scene, ability, visit);
  if (ability.gives) leave(turn, visit, ability.gives(scene, target, by));
  if (ability.effect === 'invite') {
    invite(turn, [visit]);
    updateRooms(turn);
  }
  if (ability.effect === 'kill') {
    turn.explainBy(target, isFatal ? WORDS.dayShot.fatal : WORDS.dayShot.stopped, {
      by: turn.name(by),
      target: turn.name(target),
    });
  }
  if (isFatal) dieAtOnce(turn, target);
  if (!(isFatal && endIfWon(turn)) && isAlive(turn.state, by)) tellMoves(turn, by);
}
