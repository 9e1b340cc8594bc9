import * as z from 'zod';
import { ReadingDoubt } from './reasons.ts';
import { SeatId } from './setup.ts';

/**
 * One way of declaring something. A ruleset's grammar is a list of these; `act` is a ballot's or an order's id.
 * `also` holds other words for an order, such as "check" or "cop", which count in a PM whose meaning is plain.
 */
export type Phrase =
  /** `Vote: X`. Naming one of `nobody` in place of a player gives the choice `nobody`. Two `targets`: `Swap: X and Y`. */
  | {
      form: 'labelled';
      act: string;
      labels: readonly string[];
      nobody: readonly string[];
      also?: readonly string[];
      targets?: 2;
    }
  /** `{author} protects {target}`, anywhere in prose. `{author}` is the writer's own name or alias. */
  | { form: 'sentence'; act: string; patterns: readonly string[]; also?: readonly string[] }
  /** `Unvote` or `No vote`: read in bold, alone on its line, or, when `loose`, wherever it is plainly meant. */
  | { form: 'keyword'; act: string; words: readonly string[]; choice: 'withdraw' | 'nobody'; loose: boolean }
  /** A private message that is nothing but a player's name. It stands for its author's one order. */
  | { form: 'bare-name' };

/** What the reader found in a message. Whether it counts is for the engine to say. */
export const Declaration = z.object({
  act: z.string().nullable().describe('Null for a bare name'),
  choice: z.union([SeatId, z.enum(['nobody', 'withdraw', 'unclear'])]),
  second: SeatId.optional().describe('The other target of an order that takes two'),
  candidates: z.array(SeatId).optional().describe('With `unclear`: the players that the name fits, if any'),
  bold: z.boolean(),
  said: z.string().describe('The words as written, without their markup'),
  doubt: ReadingDoubt.optional().describe('Set when the words only look meant. They then never count.'),
  unclosed: z.string().optional().describe('With `broken-quote`: the name of the tag that was left open'),
});
export type Declaration = z.infer<typeof Declaration>;

export const MOST_VOTE_WORDS = 20;
export const LONGEST_VOTE_WORD = 30;

/** A forum's own customs. */
export const VoteSettings = z.object({
  plainVotes: z.boolean('true or false').optional().describe('A vote needs no bold where it stands as a declaration'),
  voteWords: z
    .array(
      z
        .string('a word in quotes')
        .max(LONGEST_VOTE_WORD, `at most ${LONGEST_VOTE_WORD} characters`)
        .regex(/[\p{L}\p{N}]/u, 'a word'),
      'a list of words',
    )
    .max(MOST_VOTE_WORDS, `at most ${MOST_VOTE_WORDS} words`)
    .optional()
    .describe('Other words for "vote"'),
});
export type VoteSettings = z.infer<typeof VoteSettings>;

export const Channel = z.enum(['thread', 'pm']);
export type Channel = z.infer<typeof Channel>;

/** A declaration that a button can write. In `words`, `{author}` and `{target}` stand for names. */
export const Move = z.object({
  act: z.string(),
  kind: z.enum(['vote', 'unvote', 'abstain', 'order']),
  label: z.string(),
  words: z.string(),
  channel: Channel,
  excludesSelf: z.boolean(),
  targets: z.literal([0, 2]).optional().describe('One, unless given. The other of two is `{second}` in `words`.'),
  slot: z.string().optional().describe('Orders in one slot replace each other'),
  withdrawal: z.string().optional().describe('The words that take back what stands in the slot'),
  room: z.string().optional().describe("The team's room, in which it may be given too"),
  atOnce: z.literal(true).optional().describe('It is done as it is sent, and cannot be taken back'),
});
export type Move = z.infer<typeof Move>;
