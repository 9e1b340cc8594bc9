import type { SeatId } from '../../protocol/setup.ts';

/** Something said in the thread. A verdict is a result if its author claims a role that gets them, else an opinion. */
export type Claim =
  | { kind: 'role'; by: SeatId; role: string }
  | { kind: 'verdict'; by: SeatId; about: SeatId; guilty: boolean }
  | { kind: 'sighting'; by: SeatId; about: SeatId; target: SeatId };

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
  | 'contested-claim'
  | 'false-claim'
  | 'false-result'
  | 'vouched-for'
  | 'claimed';

export type Reason = { why: Why; other?: SeatId; trait?: string };

/** A piece of evidence about one seat, in log odds of guilt. */
export type Lean = Reason & { weight: number };

/** A vote or an order that a bot means to give. */
export type Intent = { act: string; target: SeatId; reason: Reason };
