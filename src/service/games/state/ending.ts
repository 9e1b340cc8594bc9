import { outcomeInWords } from '../../../protocol/outcome.ts';
import { rulesetFor } from '../../../rulesets/registry.ts';
import type { GameChange } from './change.ts';
import { followersOf, isPlaying, STOPPED_CLOCK } from './game.ts';

/** The names of those whose death in this change has cleared the votes of a phase that goes on. */
export function deathsThatClearedVotes({ play: { table }, before }: GameChange): string[] {
  const earlier = before.play.table;
  const isSamePhase = table.phase?.number === earlier.phase?.number;
  if (table.seats === earlier.seats || !isSamePhase || !table.counts.some(({ ballot }) => ballot.clearedByDeath))
    return [];
  return table.seats.flatMap(({ name, death }, seat) => (death && !earlier.seats[seat]?.death ? name : []));
}

/** Does what follows from a command that may have killed a player or ended the game. */
export function noteDeaths(change: GameChange): void {
  for (const member of change.info.members) {
    if (member.vacancy && !isPlaying(change, member)) change.amendMember(member, { vacancy: null });
  }
  const { stage, winner } = change.play.state;
  if (stage !== 'over' || change.info.stage === 'over') return;
  change.amend({ stage: 'over', phase: null, winner, clock: STOPPED_CLOCK });
  const outcome = outcomeInWords(rulesetFor(change.info.setup).book, winner);
  change.notify(followersOf(change.info), 'phase', `The game is over. ${outcome}.`);
}
