import { eliminate, obituary } from '../../engine/deaths.ts';
import { collectVisits, type Visit } from '../../engine/orders.ts';
import { endIfWon, nextRound, openPhase } from '../../engine/phases.ts';
import type { PhaseRules } from '../../engine/ruleset.ts';
import { isAlive } from '../../engine/state.ts';
import { passage, tellStory } from '../../engine/stories.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { drawClue } from './clues.ts';
import { chooseHit } from './mafia.ts';
import { investigate, kill, protect } from './roles.ts';
import { murders } from './stories/murders.ts';
import { cleanReports, failedHits, guiltyReports, quietNights } from './stories/nights.ts';

export const night: PhaseRules<Turn> = {
  label: (round) => `Night ${round}`,
  ballots: () => [],
  powers: [kill, investigate, protect],
  threadOpen: (options) => options.threadOpenAtNight === true,
  outOfPhase: 'Voting opens with the deathpost. A vote before it does not count, now or later.',
  close(turn: Turn): void {
    const visits = collectVisits(turn);
    const target = chooseHit(
      turn,
      visits.filter(({ power }) => power === kill),
    );
    const guards = visits.filter((visit) => visit.power === protect && visit.target === target).map(({ by }) => by);
    const murdered = target !== null && guards.length === 0;

    if (murdered) murder(turn, target);
    else if (target !== null) foil(turn, target, guards);
    else
      tellStory(turn, {
        title: 'A quiet night',
        text: passage(turn, quietNights),
        summary: ['Nobody died in the night.'],
      });

    for (const visit of visits) if (visit.power === investigate) report(turn, visit);
    if (murdered && endIfWon(turn)) return;
    if (turn.options.opening === 'day') nextRound(turn, 'day');
    else openPhase(turn, 'day');
  },
};

function murder(turn: Turn, seat: SeatId): void {
  const victim = turn.name(seat);
  turn.explain(
    seat,
    `${victim} was hit, and nobody was protecting them.`,
    'A hit kills unless a Bodyguard defends its target.',
  );
  eliminate(turn, seat, 'killed');
  const summary = `${victim} was murdered. ${obituary(turn, seat)}`;
  tellWithClue(turn, `${victim} is dead`, passage(turn, murders, { victim }), summary);
}

function foil(turn: Turn, seat: SeatId, guards: readonly SeatId[]): void {
  const text = `${turn.name(seat)} lived, because ${turn.names(guards)} stood guard.`;
  turn.explain(seat, text, 'A hit on a player whom a Bodyguard defends fails.');
  tellWithClue(
    turn,
    'The hit that missed',
    passage(turn, failedHits),
    'The Mafia struck, and the hit failed. Nobody died.',
  );
}

function tellWithClue(turn: Turn, title: string, scene: string, summary: string): void {
  const clue = drawClue(turn);
  tellStory(turn, { title, text: clue ? `${scene}\n\n${clue.text}` : scene, summary: [summary], trait: clue?.trait });
}

function report(turn: Turn, { by, target }: Visit): void {
  const suspect = turn.name(target);
  if (!isAlive(turn.state, by)) {
    turn.explain(
      by,
      `${turn.name(by)} never got the report on ${suspect}.`,
      'A Police Officer killed that night learns nothing.',
    );
    return;
  }
  const guilty = turn.role(target).side === 'mafia';
  const verdict = `${suspect} is ${guilty ? 'Mafia' : 'not Mafia'}.`;
  const learned = { about: target, is: guilty ? 'mafia' : 'not-mafia', by: 'investigation' } as const;
  turn.tell(by, { type: 'learned', round: turn.state.phase.round, learned });
  // Picked by round and not drawn from a deck, whose use by one officer would show in another's reports.
  const lines = guilty ? guiltyReports : cleanReports;
  turn.write(by, `Your report on ${suspect}`, `${lines[turn.state.phase.round % lines.length]} ${verdict}`);
  turn.explain(by, `${turn.name(by)} learned that ${verdict}`, 'The Police Officer learns whether a player is Mafia.');
}
