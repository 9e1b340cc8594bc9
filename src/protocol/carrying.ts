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

/** A post or a private message, as a bridge read it. */
export const Message = z.object({
  id: PlatformId.describe("Unique among a thread's posts or in the inbox. In a thread, a number that rises with time."),
  author: Person,
  time: z.number().describe("When it was made, by the platform's clock, in milliseconds since 1970"),
  body: z.string().max(500_000).describe("The author's words alone, with no signature or note of an edit"),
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
