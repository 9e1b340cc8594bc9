import { endIfWon, nextRound } from '../../engine/phases.ts';
import type { PhaseRules } from '../../engine/ruleset.ts';
import { passage, storyBy, tellStory } from '../../engine/stories.ts';
import type { Turn } from '../../engine/turn.ts';
import { gatherActs } from './acts.ts';
import { bury, storyOfDeaths, withTraitors } from './deaths.ts';
import { decideHindrances, failOutright, hinder } from './hindrances.ts';
import { addWeakAndHiders, resolveKills } from './kills.ts';
import { powersNow, teamFor, whyNot } from './moves.ts';
import { deliverResults } from './results.ts';
import { ABILITIES } from './roles/abilities.ts';
import { KILLS } from './roles/actions.ts';
import { nightDeaths, quietNights } from './stories/nights.ts';
import { WORDS } from './wording.ts';

export const night: PhaseRules<Turn> = {
  label: (round) => `Night ${round}`,
  ballots: () => [],
  powers: [...KILLS.map(({ power }) => power), ...ABILITIES.flatMap(({ power }) => power ?? [])],
  powersOf: powersNow,
  whyNot,
  teamFor,
  takesRulings: true,
  threadOpen: () => false,
  outOfPhase: WORDS.notByNight,
  close(turn: Turn): void {
    // 1. Compulsive orders are drawn and shots are spent.
    turn.step = WORDS.steps.orders;
    const acts = gatherActs(turn);
    // 2. Orders on a Commuter, and Loyal or Disloyal ones that miss, are blocked. Those on an Ascetic are turned away.
    turn.step = WORDS.steps.hindrances;
    failOutright(turn, acts);
    // 3. The other blocks, jails and stops are decided.
    const hindrances = decideHindrances(turn, acts);
    // 4. They hinder the remaining orders.
    hinder(turn, acts, hindrances);
    // 5. Kills meet jails, hiding, Doctors, Bodyguards and vests.
    turn.step = WORDS.steps.kills;
    const dying = resolveKills(turn, acts);
    // 6. Weak players die, then Hiders, then Traitors.
    turn.step = WORDS.steps.otherDeaths;
    addWeakAndHiders(turn, acts, dying);
    const dead = withTraitors(turn, dying);
    // 7. Survivors get their results.
    turn.step = WORDS.steps.results;
    deliverResults(turn, acts, new Set(dead));
    // 8. The dead are announced in seat order, with no cause, and the win is checked.
    bury(turn, dead);
    tellStory(
      turn,
      dead.length > 0
        ? storyOfDeaths(turn, dead, nightDeaths)
        : storyBy(turn, WORDS.quietNight, passage(turn, quietNights)),
    );
    if (!endIfWon(turn)) nextRound(turn, 'day');
  },
};
