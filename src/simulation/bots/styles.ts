/** How well a thinking bot plays. Weights are in log odds of guilt, like the evidence that they stand against. */
export type Style = {
  /** How far a gut feeling, which is worth nothing, can move a read. */
  gut: number;
  /** The pull of a wagon that had a vote from every living player. */
  herd: number;
  /** The share of its due weight that results and claims are given. */
  heed: number;
  /** The chance of coming back for each further turn of a day. */
  attendance: number;
  /** The shares of the guilty and of the innocent whose first day looks bad when it is read again. */
  tells: { guilty: number; innocent: number } | null;
};

export const SMART: Style = { gut: 0.8, herd: 2.4, heed: 1, attendance: 1 / 3, tells: null };

/** Tuned to real games: see docs/balance.md. */
export const HUMAN: Style = { gut: 2.5, herd: 4, heed: 1, attendance: 1 / 3, tells: { guilty: 0.3, innocent: 0.15 } };
