import type { SeatId } from '../../protocol/setup.ts';

/** Something said in the thread. A `role` names a job. A verdict is a result if its author's job gets them, else an opinion. */
export type Claim =
  | { kind: 'role'; by: SeatId; role: string }
  | { kind: 'verdict'; by: SeatId; about: SeatId; guilty: boolean }
  | { kind: 'sighting'; by: SeatId; about: SeatId; target: SeatId };

export function isSame(a: Claim, b: Claim): boolean {
  if (a.by !== b.by) return false;
  if (a.kind === 'role') return b.kind === 'role' && a.role === b.role;
  if (a.kind === 'verdict') return b.kind === 'verdict' && a.about === b.about && a.guilty === b.guilty;
  return b.kind === 'sighting' && a.about === b.about && a.target === b.target;
}

export type Why =
  | 'hunch'
  | 'wagon'
  | 'survival'
  | 'record'
  | 'clue'
  | 'voted-for-innocent'
  | 'known'
  | 'reported'
  | 'accused'
  | 'seen'
  | 'seen-at-a-death'
  | 'contested-claim'
  | 'false-claim'
  | 'false-result'
  | 'vouched-for'
  | 'confirmed'
  | 'claimed';

export type Reason = { why: Why; other?: SeatId; trait?: string };

/** A piece of evidence about one seat, in log odds of guilt. */
export type Lean = Reason & { weight: number };

/** A vote or an order that a bot means to give. */
export type Intent = { act: string; target: SeatId; reason: Reason };

/** What a player's way of talking weighs against them, and whether it has hinted at a special role. */
export type Tone = { weight: number; hintsAtRole: boolean };
