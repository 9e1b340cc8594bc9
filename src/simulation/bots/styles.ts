/** How well a thinking bot plays. Weights are in log odds of guilt, like the evidence that they stand against. */
export type Style = {
  /** How far a gut feeling, which is worth nothing, can move a choice. */
  gut: number;
  /** The pull of a wagon that had a vote from every living player. */
  herd: number;
  talk?: Talk;
};

/** People give things away by how they talk, and are misread. */
export type Talk = {
  /** The share of games in which the guilty are poor liars. */
  poorTeams: number;
  /** The chance that a day's posts look bad. */
  looksBad: { innocent: number; goodLiar: number; poorLiar: number };
  /** The guilty are this much likelier to look bad on Day 2, when their first day is read again. */
  reread: number;
  /** What looking bad weighs against a player. */
  weight: number;
  /** The chance, each day, that the holder of a special role lets that show. */
  slips: number;
};

export const SMART: Style = { gut: 0.8, herd: 2.4 };

/** Tuned to real games: see docs/balance.md. */
export const HUMAN: Style = {
  gut: 2,
  herd: 3.5,
  talk: {
    poorTeams: 0.38,
    looksBad: { innocent: 0.15, goodLiar: 0.04, poorLiar: 0.95 },
    reread: 0.12,
    weight: 4,
    slips: 0.5,
  },
};
