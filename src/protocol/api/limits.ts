// Apart from the schemas, so that the web app can read them without loading zod.
export const LONGEST_POST = 20_000;
export const PAGE_SIZE = 25;
export const LONGEST_SITE_PAGE = 20_000;
export const LONGEST_LETTER = 4000;
export const DEFAULT_SITE_NAME = 'Deathpost';
/** How long before a deadline a cap on posts is lifted, unless the host says otherwise. */
export const CAP_LIFT_MINUTES = 60;
export const LONGEST_DESCRIPTION = 40_000;
export const MOST_ALIASES = 100;
export const LONGEST_ALIAS = 30;
