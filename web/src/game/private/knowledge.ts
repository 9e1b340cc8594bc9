import type { Game } from '../../../../src/protocol/api/games.ts';
import type { Move } from '../../../../src/protocol/declaration.ts';
import type { Hand } from '../../../../src/protocol/picture.ts';
import { listed } from '../../../../src/protocol/wording.ts';
import { rivalsOf, standingMove } from '../moves.ts';
import { nameOf, officeName, roleName } from '../names.ts';

/** What stands now for each thing that the seat may send by PM. Orders that replace each other share a line. */
export function standingOf(game: Game, hand: Hand): string[] {
  const { moves, standing, finalOrder } = hand;
  return moves
    .filter((move) => (move.kind === 'order' || move.kind === 'vote') && rivalsOf(moves, move)[0] === move)
    .map((move) => {
      const { act, label } = move;
      if (finalOrder?.act !== act) return choiceOf(game, hand, move);
      const choice = standing[act] ?? null;
      const overruled = choice !== null && choice !== finalOrder.target;
      const own = overruled ? ` Your choice of ${nameOf(game, choice)} is overruled.` : '';
      return `${label}: ${nameOf(game, finalOrder.target)}, by ${nameOf(game, finalOrder.by)}’s final say.${own}`;
    });
}

function choiceOf(game: Game, hand: Hand, first: Move): string {
  const move = standingMove(hand, first);
  const labels = (move ? [move] : rivalsOf(hand.moves, first)).map(({ label }) => label);
  const heading = `${listed(labels, 'or')}${first.kind === 'vote' ? ' vote by PM' : ''}`;
  if (first.atOnce) return `${heading}: ready, and done as you send it`;
  if (!move) return `${heading}: ${first.targets === 0 ? 'not yet' : 'nobody yet'}`;
  if (move.targets === 0) return `${heading}: yes`;
  const { by, second } = hand.details?.[move.act] ?? {};
  const names = [hand.standing[move.act] ?? [], second ?? []].flat().map((choice) => nameOf(game, choice));
  return `${heading}: ${listed(names)}${by === undefined ? '' : `, carried by ${nameOf(game, by)}`}`;
}

export function knowledgeOf(game: Game, { learned, saw, offices }: Hand): string[] {
  const period = game.rulebook.phases.find(({ id }) => id === 'night')?.label ?? 'Round';
  const when = (round: number, phase = round > 0 ? `${period} ${round}` : ''): string => phase && `${phase}: `;
  const lines = [
    ...Object.entries(offices).map(([office, seat]) => `${nameOf(game, seat)} is the ${officeName(game, office)}.`),
    ...learned.map(({ round, phase, about, is, text }) => {
      const name = nameOf(game, about);
      return when(round, phase) + (text ?? (is ? `${name} — ${roleName(game, is)}.` : `no result on ${name}.`));
    }),
    ...saw.map(({ round, target, visitors }) => {
      const names = listed(visitors.map((visitor) => nameOf(game, visitor))) || 'nobody else';
      return `${when(round)}${names} targeted ${nameOf(game, target)}.`;
    }),
  ];
  return [...new Set(lines)];
}
