import { Refusal } from '../protocol/refusal.ts';

const MESSAGES = {
  full: "The server's disk is full, so this was not saved. Tell whoever runs the server, and try again later.",
  away: 'The server cannot use its database just now. Try again in a moment.',
};

/** What a caller is told when the database fails through no fault of the query. The operator is shown the cause. */
export function outage(kind: keyof typeof MESSAGES, cause: unknown): Refusal {
  return Object.assign(new Refusal('unavailable', MESSAGES[kind]), { cause });
}
