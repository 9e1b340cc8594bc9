import * as z from 'zod';
import { VoteSettings } from '../declaration.ts';
import { SeatId } from '../setup.ts';
import { Time } from './common.ts';

export const PostNumber = z.int().min(0).describe("A post's number in the forum's thread");

export const ForumPost = z
  .object({
    number: PostNumber,
    author: z.string(),
    url: z.string().nullable(),
    time: Time.nullable().describe('Only when the source fixes the moment'),
    timeShown: z.string().nullable().describe('Otherwise, whatever the source says'),
    words: z.string().describe('Plain text, without quotes or spoilers; cut short in lists'),
  })
  .meta({ id: 'ForumPost' });
export type ForumPost = z.infer<typeof ForumPost>;

/** Posts are counted in the forum's order, so the count waits at the first of these until it is settled. */
export const Question = z.discriminatedUnion('type', [
  z.object({ type: z.literal('opening'), choices: z.array(ForumPost) }),
  z.object({
    type: z.literal('gap'),
    post: ForumPost,
    from: z.int(),
    to: z.int(),
    unsure: z.boolean().optional().describe('The numbers show no gap, but a deletion may have moved a post to `from`'),
  }),
  z.object({ type: z.literal('author'), post: ForumPost, candidates: z.array(SeatId) }),
  z.object({ type: z.literal('name'), post: ForumPost, said: z.string(), candidates: z.array(SeatId) }),
  z.object({
    type: z.literal('timing'),
    post: ForumPost,
    event: z.string().describe('What it was made before or after, such as "Wren replaced Dot"'),
    countsIf: z.enum(['before', 'after']),
  }),
]);
export type Question = z.infer<typeof Question>;

export const Flag = z.object({
  post: ForumPost,
  text: z.string(),
  countable: z.boolean().describe('Whether `count-anyway` can overrule it'),
  said: z.string().optional().describe('The words that did not count, to give to `count-anyway`'),
});
export type Flag = z.infer<typeof Flag>;

const Closing = z.object({
  deadline: Time,
  choices: z.array(ForumPost).describe('The posts that may be the last to count; none if no choice is needed'),
  suggested: PostNumber.nullable().describe('Only when the times leave no doubt'),
  firstLate: ForumPost.nullable(),
  deadlineShown: z
    .object({ earliest: z.string(), latest: z.string() })
    .nullable()
    .describe('For pages with no time zone: the deadline on their clock, written as `timeShown` is'),
  missing: z.string().nullable().describe('Why posts that were in time may be missing from the end of the copy'),
});

/** It holds nothing that a blind host may not know. */
export const RelayDesk = z.object({
  links: z.array(z.object({ name: z.string(), url: z.string().nullable().describe('Null once claimed') })),
  playerList: z
    .array(
      z.object({
        text: z.string(),
        as: z.enum(['player', 'dead', 'host', 'heading', 'skipped']),
        names: z.array(z.string()),
      }),
    )
    .describe('Until the deal: how each line of the list was understood. Only a `player` gets a seat'),
  posts: z.int(),
  latest: ForumPost.nullable(),
  countedTo: PostNumber.nullable().describe('The last post read in this phase'),
  questions: z.array(Question),
  flags: z.array(Flag).describe('Edits, and votes that did not count'),
  warnings: z.array(z.string()),
  imports: z
    .array(z.object({ id: z.int(), name: z.string(), time: Time, added: z.int() }))
    .describe('Those that `undo-import` can take back, oldest first'),
  closing: Closing.nullable().describe('Set while the game waits for the last post to be confirmed'),
  voteSettings: VoteSettings,
  zone: z.string().nullable().describe('The time zone of pages that name none, if the host has given it'),
});
export type RelayDesk = z.infer<typeof RelayDesk>;

export const Intake = z.object({
  name: z.string(),
  added: z.int(),
  known: z.int(),
  edited: z.int(),
  refusal: z.string().nullable(),
  otherThread: z.boolean().describe('It was refused for being of another thread, which `otherThread` overrules'),
  remarks: z.array(z.string()).describe('What the host should know of how it was read'),
  first: ForumPost.nullable().describe('The first post that it adds'),
  last: ForumPost.nullable(),
});
export type Intake = z.infer<typeof Intake>;

const Choice = z.union([SeatId, z.literal('nobody')]).nullable();

export const ImportPreview = z.object({
  intakes: z.array(Intake),
  votes: z
    .array(z.object({ ballot: z.string().describe('Its label'), voter: SeatId, was: Choice, now: Choice }))
    .describe('The standing votes that would change. Null is no vote'),
  endsVote: z.boolean().describe('Whether a majority would end the vote'),
  questions: z.int().describe('How many the count would then wait at'),
  waiting: z.int().describe('How many posts would wait, behind a question or for the last post to be confirmed'),
  flags: z.array(Flag).describe('The new ones'),
});
export type ImportPreview = z.infer<typeof ImportPreview>;
