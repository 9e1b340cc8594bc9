import type { Ask, Choice, Completion } from '../../../protocol/carrying.ts';
import type { Move } from '../../../protocol/declaration.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import { fill, plain } from '../../../protocol/wording.ts';
import { escapeMarkup } from '../../../reader/markup.ts';
import { rulesets } from '../../../rulesets/registry.ts';
import { livingAt } from '../../../view/table.ts';
import type { Game } from '../../games/state/game.ts';
import { memberFor } from '../state.ts';

/** A move with its targets: `words` is how a chat hands the choice back, and `text` what it declares. */
export type Option = Choice & { move: Move; text: string };

const MOST_CHOICES = 25;

function optionsOf({ play: { table } }: Game, seat: SeatId, move: Move, isNamed: boolean): Option[] {
  const name = (of: SeatId): string => table.seats[of]?.name ?? '';
  const targets = livingAt(table).filter((target) => !move.excludesSelf || target !== seat);
  const pairs = (first: SeatId): SeatId[][] =>
    targets.filter((second) => second !== first).map((second) => [first, second]);
  const aims = move.words.includes('{target}')
    ? targets.flatMap((first) => (move.targets === 2 ? pairs(first) : [[first]]))
    : [[]];
  return aims.map((aim) => {
    const [target = '', second = ''] = aim.map((one) => escapeMarkup(name(one)));
    const label = [(isNamed || aim.length === 0) && move.label, aim.map(name).join(' and ')].filter(Boolean).join(': ');
    const words = `#${[move.kind, move.act, ...aim].join('/')}`;
    return { label, words, move, text: fill(move.words, { author: escapeMarkup(name(seat)), target, second }) };
  });
}

/** All that a seat can declare with a command. It rests on the seat's own view alone. */
export function optionsFor(game: Game, seat: SeatId, command: Ask['command']): Option[] {
  const { table, hands } = game.play;
  const kinds = command === 'vote' ? ['vote', 'abstain'] : ['unvote'];
  const moves =
    command === 'order' ? (hands[seat]?.moves ?? []) : table.moves.filter(({ kind }) => kinds.includes(kind));
  return moves.flatMap((move) => optionsOf(game, seat, move, command === 'order' || table.counts.length > 1));
}

export const named = (name: string): Choice => ({ label: name, words: name });

export function bookChoices(): Choice[] {
  return rulesets
    .flatMap(({ book }) => [book, ...(book.presets ?? [])])
    .map(({ id, name }) => ({ label: name, words: id }));
}

export function choicesIn(game: Game, { list, author }: Completion): Choice[] {
  const { table } = game.play;
  const seat = memberFor(game, author)?.seat ?? null;
  if (list === 'vote' || list === 'order') return seat === null ? [] : optionsFor(game, seat, list);
  if (list === 'reserves')
    return game.info.members.filter(({ standing }) => standing === 'reserve').map(({ name }) => named(name));
  return livingAt(table).map((living) => named(table.seats[living]?.name ?? ''));
}

/** Those that hold every word typed so far. */
export function matching(choices: readonly Choice[], typed: string): Choice[] {
  const words = typed.split(/[\s:]+/).map(plain);
  return choices.filter(({ label }) => words.every((word) => plain(label).includes(word))).slice(0, MOST_CHOICES);
}
