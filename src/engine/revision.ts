/**
 * The revision of the rules that a new game is dealt under, and keeps to its end. The books share an engine and a
 * reader, so they share one count. Raise it in a release that rules or reads anything differently.
 */
export const REVISION = 2;

/** A deal that names no revision was made before there were others. */
export const FIRST_REVISION = 1;
