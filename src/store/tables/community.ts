import type { Report } from '../../protocol/api/moderation.ts';

/** An account at a provider of sign-ins. `subject` is the provider's lasting id, and `name` only a label. */
type IdentityRow = { provider: string; subject: string; account: string; name: string };

/** A sign-in that is away at its provider, or waits for a name. */
type AttemptRow = { hash: string; attempt: string; expires: number };

/** An open report. Closing it deletes the row. */
type ReportRow = {
  id: string;
  type: Report['type'];
  time: number;
  reporter: string | null;
  note: string;
  text: string;
  game: string | null;
  feed: string | null;
  post: number | null;
  /** Who answers for it. It may be the secret behind an alias. */
  account: string | null;
};

type LogRow = {
  id: string;
  /** Random ids give no order, and a clock may stand still or step back. Never shown, since some rows are withheld. */
  place: number;
  time: number;
  moderator: string;
  text: string;
  reason: string;
  /** The game, if this is about one of its private messages. */
  privateTo: string | null;
};

export type CommunityTables = {
  identities: IdentityRow;
  signInAttempts: AttemptRow;
  reports: ReportRow;
  moderationLog: LogRow;
  hiddenGames: { game: string };
};
