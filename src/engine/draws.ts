/** One roll of a die. The phase and the purpose name it: asking again gives the same answer. */
export type DrawRequest = {
  phase: number;
  purpose: string;
  sides: number;
  /** Set when all that matters is whether the roll is below this. */
  below?: number;
  /** Set when the roll only shapes a story. */
  cosmetic?: boolean;
};

/** Answers with a whole number from 0 up to, but not including, `sides`. */
export type Draws = (request: DrawRequest) => number;
