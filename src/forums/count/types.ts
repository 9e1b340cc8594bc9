import type { ReasonCode } from '../../protocol/reasons.ts';

export type { Thread, ThreadPlayer, ThreadPost } from '../thread.ts';

export type CountOptions = {
  /** `open` is the custom of most forums: a bold vote or a vote tag, no Unvote needed, no lynch a candidate. */
  rules: 'classic' | 'deathmatch' | 'open';
  /** The count stops when a candidate has more than half of the players who are not out. */
  majority?: boolean;
  /** The first and the last post number to read. */
  from?: number;
  to?: number;
  /** Deathmatch's sitting Team Leader, by name. */
  teamLeader?: string;
  /** A vote needs no bold, where it stands as a declaration and not as talk. */
  plainVotes?: boolean;
  /** The forum's other words for "vote", such as "elim". */
  voteWords?: readonly string[];
  /** Jokes, which are neither counted nor doubted: a doubt's `post` and `text`, or with no text a whole post. */
  notVotes?: readonly { post: number; text?: string }[];
};

export type CountedVote = { voter: string; weight: number; post: number; url?: string };

/** The votes on one candidate, oldest first. A null `target` is "no lynch". */
export type CountedWagon = { target: string | null; total: number; votes: CountedVote[] };

export type Tally = {
  ballot: string;
  label: string;
  /** Most votes first. */
  wagons: CountedWagon[];
  /** Standing votes that carry no weight: abstentions and null votes. */
  abstaining: CountedVote[];
  notVoting: string[];
  /** The player whom this ballot chooses as it stands, if any. */
  chosen: string | null;
  /** More than half of the players who are not out. */
  majority: number;
  /** With the `majority` option, the post that reached it and ended the count. */
  majorityPost: number | null;
};

/** Something that looks meant as a vote and was not counted, or was counted on a weak guess. */
export type Doubt = {
  post: number;
  url?: string;
  author: string;
  text: string;
  reason: string;
  /** The reason, for a program. */
  code: ReasonCode;
  /** Set when a name is in doubt. Adding it to a player's `aliases` settles the doubt. */
  written?: string;
  /** The players that `written` may mean. */
  candidates: string[];
  counted: boolean;
};

/** Where a voter stands in each count. A null side is not voting, and a null `target` is "no lynch". */
export type Difference = {
  voter: string;
  ours: { target: string | null } | null;
  hosts: { target: string | null } | null;
};

/** A count that the host posted, held against ours at that post. */
export type HostCountCheck = { post: number; url?: string; differences: Difference[] };

export type Count = {
  eliminated: string | null;
  doubts: Doubt[];
  tallies: Tally[];
  /** The number of the last post counted, or null if there was none. */
  lastPost: number | null;
  hostCounts: HostCountCheck[];
  /** Most of the votes are not in bold, so `plainVotes` may be this forum's custom. */
  suggestsPlainVotes: boolean;
};
