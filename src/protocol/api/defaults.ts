import type { Hosting } from './games.ts';

// Apart from the schemas, so that the web app can read it without loading zod.
export const DEFAULT_HOSTING: Omit<Hosting, 'title'> = {
  description: '',
  visibility: 'public',
  cap: null,
  startsAt: null,
  prodAfterHours: 48,
  deadlineClock: null,
  holdForReview: false,
  allowSpoilers: false,
};
