import * as z from 'zod';

const PlatformId = z.string().min(1).max(200);

/** Someone on a platform. The id is who they are; the name is only what they are called today. */
export const Person = z.object({ id: PlatformId, name: z.string().min(1).max(200) });
export type Person = z.infer<typeof Person>;

export const ThreadFacts = z.object({
  id: PlatformId,
  title: z.string().max(500),
  url: z.url({ protocol: /^https?$/ }).max(2000),
  starter: PlatformId.describe('The id of whoever started it'),
});
export type ThreadFacts = z.infer<typeof ThreadFacts>;

export const LONGEST_BODY = 500_000;

/** A post or a private message, as a bridge read it. */
export const Message = z.object({
  id: PlatformId.describe("Unique among a thread's posts or in the inbox. In a thread, a number that rises with time."),
  author: Person,
  time: z.number().describe("When it was made, by the platform's clock, in milliseconds since 1970"),
  body: z.string().max(LONGEST_BODY).describe("The author's words alone, with no signature or note of an edit"),
  format: z.enum(['text', 'html']).describe('Text is BBCode or Markdown'),
  number: z.int().min(0).optional().describe("A post's number, as readers see it"),
  url: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .optional(),
  edited: z.boolean().optional(),
  subject: z.string().max(500).optional(),
  conversation: PlatformId.optional().describe('The room or exchange of letters that a private message belongs to'),
});
export type Message = z.infer<typeof Message>;

export const PlatformName = z.enum(['discord', 'discourse', 'nodebb', 'phpbb', 'xenforo']);
export type PlatformName = z.infer<typeof PlatformName>;

/** The most characters in a post, and in a private message. */
export const Limits = z.object({ post: z.int().min(500), private: z.int().min(500) });
export type Limits = z.infer<typeof Limits>;

export const PLAYER_COMMANDS = [
  'in',
  'out',
  'confirm',
  'count',
  'role',
  'graveyard',
  'last-words',
  'unlock',
  'help',
] as const;
export const HOST_COMMANDS = [
  'deal',
  'begin',
  'pause',
  'resume',
  'extend',
  'end-phase',
  'prod',
  'replace',
  'modkill',
  'call-off',
  'pace',
  'desk',
  'move',
] as const;

/** What people ask of a bridge. `vote`, `unvote` and `order` are a chat's: on a forum those are posts and PMs. */
export const CommandName = z.enum([...PLAYER_COMMANDS, ...HOST_COMMANDS, 'open', 'vote', 'unvote', 'order']);
export type CommandName = z.infer<typeof CommandName>;

export const Button = z.enum(['in', 'out', 'role']);
export type Button = z.infer<typeof Button>;

/** A command given in a chat, which is answered at once and in private. */
export const Ask = z.object({
  id: PlatformId,
  author: Person,
  time: z.number(),
  place: PlatformId.describe('The channel, room or exchange of letters in which it was given'),
  command: CommandName,
  words: z.string().max(4000),
  game: z.string().max(200).optional().describe('The title, for someone who is in several'),
  isPressed: z.boolean().optional().describe('It came by a button, and so is only for the game in that channel'),
  thread: ThreadFacts.optional().describe('With `open` and `move`: the place, if a game can be played in it'),
  trouble: z.string().max(1000).optional().describe('Or else why not'),
});
export type Ask = z.infer<typeof Ask>;

/** A field of a command that is being typed, and the list that it is completed from. */
export const Completion = Ask.pick({ author: true, place: true, words: true, game: true }).extend({
  list: z.enum(['books', 'games', 'players', 'reserves', 'vote', 'order']),
});
export type Completion = z.infer<typeof Completion>;

/** One way to complete a command's words. */
export const Choice = z.object({ label: z.string(), words: z.string() });
export type Choice = z.infer<typeof Choice>;

const conversation = PlatformId.nullable().describe('Null until a first message has opened it');

export const Address = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('thread'), thread: PlatformId, locked: z.boolean() }),
  z.object({ kind: z.literal('letter'), person: Person, conversation }),
  z.object({ kind: z.literal('room'), thread: PlatformId, members: z.array(Person), conversation }),
]);
export type Address = z.infer<typeof Address>;

/**
 * `text` is in the platform's markup, fits its limit, and has at least 20 characters. It ends with `mark`, a few random
 * letters and digits that no other message has.
 */
export const Outgoing = z.object({
  subject: z.string(),
  text: z.string(),
  mark: z.string(),
  buttons: z.array(Button).optional(),
});
export type Outgoing = z.infer<typeof Outgoing>;

/** A room always has a `conversation`. A letter has one if later letters may be added to it. */
export const Sent = z.object({ id: PlatformId, conversation: PlatformId.optional(), url: Message.shape.url });
export type Sent = z.infer<typeof Sent>;

/** One call on the platform. */
export const Errand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('send'), to: Address, message: Outgoing }),
  z.object({ type: z.literal('edit'), thread: PlatformId, post: PlatformId, message: Outgoing }),
  z.object({ type: z.literal('pin'), thread: PlatformId, post: PlatformId, earlier: PlatformId.nullable() }),
  z.object({
    type: z.literal('members'),
    conversation: PlatformId,
    members: z.array(Person),
    leaving: z.array(PlatformId),
  }),
  z.object({
    type: z.literal('lock'),
    place: z.union([z.object({ thread: PlatformId }), z.object({ conversation: PlatformId })]),
    locked: z.boolean(),
  }),
]);
export type Errand = z.infer<typeof Errand>;

export const Outcome = z.discriminatedUnion('outcome', [
  z.object({ outcome: z.literal('begun') }),
  z.object({ outcome: z.literal('done'), sent: Sent.optional() }),
  z.object({ outcome: z.literal('reopen') }).describe('The conversation, or the post to edit, is of no more use'),
  z.object({ outcome: z.enum(['failed', 'person-gone']), trouble: z.string().max(1000) }),
]);
export type Outcome = z.infer<typeof Outcome>;
