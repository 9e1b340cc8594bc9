import type { Game } from '../../../../src/protocol/api/games.ts';
import type { Hand } from '../../../../src/protocol/picture.ts';
import { listed } from '../../../../src/protocol/wording.ts';
import { nameOf, roleName, titled } from '../names.ts';

/** What stands now for each thing that the seat may send by PM. */
export function standingOf(game: Game, { moves, standing, finalOrder }: Hand): string[] {
  return moves
    .filter(({ kind }) => kind === 'order' || kind === 'vote')
    .map(({ act, kind, label }) => {
      const choice = standing[act] ?? null;
      if (finalOrder?.act === act) {
        const overruled = choice !== null && choice !== finalOrder.target;
        const own = overruled ? ` Your choice of ${nameOf(game, choice)} is overruled.` : '';
        return `${label}: ${nameOf(game, finalOrder.target)}, by ${nameOf(game, finalOrder.by)}’s final say.${own}`;
      }
      return `${label}${kind === 'vote' ? ' vote by PM' : ''}: ${choice === null ? 'nobody yet' : nameOf(game, choice)}`;
    });
}

export function knowledgeOf(game: Game, { learned, saw, offices }: Hand): string[] {
  const period = game.rulebook.phases.find(({ id }) => id === 'night')?.label ?? 'Round';
  const when = (round: number): string => (round > 0 ? `${period} ${round}: ` : '');
  const lines = [
    ...Object.entries(offices).map(([office, seat]) => `${nameOf(game, seat)} is the ${titled(office)}.`),
    ...learned.map(({ round, about, is }) =>
      is
        ? `${when(round)}${nameOf(game, about)} — ${roleName(game, is)}.`
        : `${when(round)}no result on ${nameOf(game, about)}.`,
    ),
    ...saw.map(({ round, target, visitors }) => {
      const names = listed(visitors.map((visitor) => nameOf(game, visitor))) || 'nobody else';
      return `${when(round)}${names} targeted ${nameOf(game, target)}.`;
    }),
  ];
  return [...new Set(lines)];
}
