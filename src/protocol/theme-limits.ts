// Apart from the schema, so that the engine and its simulations start without loading Zod.

export const LONGEST_THEME_NAME = 60;
export const LONGEST_PASSAGE = 4000;
export const MOST_PASSAGES = 100;
/** Of the whole theme as JSON, so that it fits in a setup file and a request. */
export const LONGEST_THEME = 60_000;

/** The `{places}` that each kind of story may hold. */
export const PLACES = {
  opening: ['players'],
  death: ['victim', 'role', 'side'],
  ending: ['winners'],
} as const;
