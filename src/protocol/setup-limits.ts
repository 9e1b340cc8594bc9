// Apart from the schemas, so that the rules load without zod.

export const MOST_VARIANTS = 100;
export const LONGEST_ROLE_LIST = 50_000;
