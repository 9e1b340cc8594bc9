import { UNMASKING } from '../../../protocol/aliases.ts';
import { outcomeInWords } from '../../../protocol/outcome.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import { listed } from '../../../protocol/wording.ts';
import { rulesetFor } from '../../../rulesets/registry.ts';
import type { GameChange } from './change.ts';
import type { GameInfo } from './game.ts';
import { followersOf, isPlaying, type Member, STOPPED_CLOCK } from './game.ts';

/** The names of those whose death in this change has cleared the votes of a phase that goes on. */
export function deathsThatClearedVotes({ play: { table }, before }: GameChange): string[] {
  const earlier = before.play.table;
  const isSamePhase = table.phase?.number === earlier.phase?.number;
  if (table.seats === earlier.seats || !isSamePhase || !table.counts.some(({ ballot }) => ballot.clearedByDeath))
    return [];
  return table.seats.flatMap(({ name, death }, seat) => (death && !earlier.seats[seat]?.death ? name : []));
}

/** Everyone who has played under an alias, in turn. */
function holdersOf({ members }: GameInfo, seat: SeatId, alias: string): Member[][] {
  const turns: Member[][] = [];
  for (const member of members.filter((each) => each.seat === seat || each.former?.name === alias)) {
    const turn = (member.former ?? member).replacements ?? 0;
    turns[turn] = [...(turns[turn] ?? []), member];
  }
  return turns.filter((holders) => holders.length > 0);
}

function unmask(change: GameChange): void {
  const { info, play } = change;
  const namesOf = (some: readonly Member[]): string => listed(some.map(({ name }) => name));
  const cast = play.table.seats.map(({ name }, seat) => ({ name, turns: holdersOf(info, seat, name) }));
  const seats = cast.map(({ name, turns }) => `${name} was ${turns.map(namesOf).join(', then ')}.`);
  const named = cast.flatMap(({ turns }) => turns.flat());
  const others = info.members.filter((member) => member.standing === 'replaced' && !named.includes(member));
  const earlier = others.length > 0 ? [`Replaced along the way: ${namesOf(others)}.`] : [];
  if (seats.length > 0) change.note(UNMASKING, ['The masks are off.', ...seats, ...earlier].join(' '));
}

/** Does what follows from a command that may have killed a player or ended the game. */
export function noteDeaths(change: GameChange): void {
  for (const member of change.info.members) {
    if (member.vacancy && !isPlaying(change, member)) change.amendMember(member, { vacancy: null });
  }
  const { stage, winner } = change.play.state;
  if (stage !== 'over' || change.info.stage === 'over') return;
  const { setup } = change.info;
  const outcome = outcomeInWords(rulesetFor(setup).book, winner);
  change.amend({ stage: 'over', phase: null, winner, clock: STOPPED_CLOCK, ...(setup.theme && { outcome }) });
  if (change.info.hosting.anonymous) unmask(change);
  change.notify(followersOf(change.info), 'phase', `The game is over. ${outcome}.`);
}
