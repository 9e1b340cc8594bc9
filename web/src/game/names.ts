import type { Game, Member } from '../../../src/protocol/api/games.ts';
import type { Candidate } from '../../../src/protocol/ballot.ts';
import { outcomeInWords } from '../../../src/protocol/outcome.ts';
import type { PublicSeat } from '../../../src/protocol/picture.ts';
import type { SeatId } from '../../../src/protocol/setup.ts';
import type { Tone } from '../ui/Badge.tsx';
import { toneOfSide } from '../wording/cards.tsx';

export function nameOf({ table }: Game, choice: Candidate): string {
  return choice === 'nobody' ? 'Nobody' : (table.seats[choice]?.name ?? `Seat ${choice + 1}`);
}

export function holderOf({ members }: Game, seat: SeatId): Member | undefined {
  return members.find((member) => member.seat === seat && member.standing === 'player');
}

/** `team-leader` as "Team Leader". */
function titled(id: string): string {
  return id.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
}

/** A side in it goes by the theme's name. */
export function officeName(game: Game, office: string): string {
  return office
    .split('-')
    .map((word) => sideName(game, word))
    .join(' ');
}

/** A result may give a side in place of a role. */
export function roleName(game: Game, role: string): string {
  return game.rulebook.roles.find(({ id }) => id === role)?.name ?? sideName(game, role);
}

export function sideName({ rulebook }: Game, side: string): string {
  return rulebook.sides.find(({ id }) => id === side)?.name ?? titled(side);
}

export function sideTone({ rulebook }: Game, side: string | null): Tone {
  return toneOfSide(rulebook, side);
}

export function verdictOf(game: Game): string {
  return outcomeInWords(game.rulebook, game.table.ending?.winner ?? null);
}

export function fateOf({ death }: PublicSeat): string {
  const fates = { 'voted-out': 'Voted out', killed: 'Killed', modkilled: 'Modkilled' };
  return death ? [fates[death.how], death.phase].filter(Boolean).join(', ') : 'Survived';
}
