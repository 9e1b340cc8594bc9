import { eliminate, obituary } from '../../engine/deaths.ts';
import { collectVisits, type Visit } from '../../engine/orders.ts';
import { endIfWon, nextRound, openPhase } from '../../engine/phases.ts';
import type { PhaseRules } from '../../engine/ruleset.ts';
import { deathPassage, passage, storyBy, tellStory } from '../../engine/stories.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { drawClue } from './clues.ts';
import { chooseHit } from './mafia.ts';
import { type Ability, abilities, kill } from './roles.ts';
import { murders } from './stories/murders.ts';
import { failedHits, quietNights } from './stories/nights.ts';
import { WORDS } from './wording.ts';

const abilityOf = ({ power }: Visit): Ability => power;

export const night: PhaseRules<Turn> = {
  label: (round) => `Night ${round}`,
  ballots: () => [],
  powers: abilities,
  threadOpen: (options) => options.threadOpenAtNight === true,
  outOfPhase: WORDS.notByNight,
  close(turn: Turn): void {
    const visits = collectVisits(turn);
    const target = chooseHit(
      turn,
      visits.filter(({ power }) => power === kill),
    );
    const guards = visits.filter((visit) => abilityOf(visit).stopsHit && visit.target === target).map(({ by }) => by);
    const murdered = target !== null && guards.length === 0;

    if (murdered) murder(turn, target);
    else if (target !== null) foil(turn, target, guards);
    else tellStory(turn, storyBy(turn, WORDS.quietNight, passage(turn, quietNights)));

    for (const visit of visits) abilityOf(visit).report?.(turn, visit, visits);
    if (murdered && endIfWon(turn)) return;
    if (turn.options.opening === 'day') nextRound(turn, 'day');
    else openPhase(turn, 'day');
  },
};

function murder(turn: Turn, seat: SeatId): void {
  const victim = turn.name(seat);
  turn.explainBy(seat, WORDS.murder.why, { victim });
  eliminate(turn, seat, 'killed');
  tellWithClue(turn, WORDS.murder, deathPassage(turn, murders, seat), { victim, obituary: obituary(turn, seat) });
}

function foil(turn: Turn, seat: SeatId, guards: readonly SeatId[]): void {
  turn.explainBy(seat, WORDS.failedHit.why, { target: turn.name(seat), guards: turn.names(guards) });
  tellWithClue(turn, WORDS.failedHit, passage(turn, failedHits));
}

function tellWithClue(
  turn: Turn,
  entry: { title: string; summary: string },
  scene: string,
  values?: Record<string, string>,
): void {
  const clue = drawClue(turn);
  tellStory(turn, { ...storyBy(turn, entry, clue ? `${scene}\n\n${clue.text}` : scene, values), trait: clue?.trait });
}
