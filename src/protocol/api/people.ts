import * as z from 'zod';
import { Account, AccountName } from './accounts.ts';
import { Done, Time } from './common.ts';
import { LONGEST_SITE_PAGE } from './limits.ts';
import type { Routes } from './route.ts';

const Tally = z.object({ name: z.string(), played: z.int(), won: z.int() });

export const Profile = z
  .object({
    name: z.string(),
    joined: Time,
    avatar: z.string().nullable().describe('For `GET /avatars/:image`'),
    pronouns: z.string().nullable(),
    timeZone: z.string().nullable(),
    office: z.enum(['admin', 'moderator']).nullable(),
    record: z
      .object({
        played: z.int(),
        won: z.int(),
        drawn: z.int(),
        hosted: z.int(),
        replacedOut: z.int(),
        sides: z.array(Tally),
        roles: z.array(Tally),
        latest: z.array(
          z.object({
            id: z.string(),
            title: z.string(),
            side: z.string(),
            role: z.string(),
            result: z.enum(['won', 'lost', 'drawn']),
          }),
        ),
      })
      .describe('Of the games that were played to their end, and that the caller may see'),
  })
  .meta({ id: 'Profile' });
export type Profile = z.infer<typeof Profile>;

const page = z.string().max(LONGEST_SITE_PAGE).describe('BBCode or Markdown; empty for none');
export const SitePages = z.object({ front: page, rules: page });
export type SitePages = z.infer<typeof SitePages>;

const state = z.string().max(200);

export const peopleRoutes = {
  'GET /profiles/:name': { summary: "A person's profile and record", caller: 'anyone', response: Profile },
  'PUT /account/profile': {
    summary: 'Change the fields given. An empty one is removed',
    caller: 'signed-in',
    body: z.object({
      pronouns: z.string().trim().max(40).optional(),
      timeZone: z.string().trim().max(60).optional().describe('An IANA name, such as Europe/London'),
    }),
    response: Account,
  },

  'GET /site/pages': { summary: "The site's own front page and rules", caller: 'anyone', response: SitePages },
  'PUT /admin/pages': {
    summary: 'Name the site, or write its front page or rules. Only the fields given change',
    caller: 'admin',
    body: SitePages.extend({ name: z.string().trim().max(40) }).partial(),
    response: Done,
  },

  'POST /sign-ins/:provider': {
    summary: "Begin to sign in through one of the site's `providers`, or to link it. The browser goes to `url`",
    caller: 'anyone',
    body: z.object({
      next: z.string().max(2000).default('/').describe('The page of the app to end at'),
      invitation: z.string().max(200).optional(),
      link: z
        .object({ password: z.string().max(200) })
        .optional()
        .describe("Adds the provider to the caller's account"),
    }),
    response: z.object({ url: z.string() }),
  },
  'POST /sign-ins/:provider/return': {
    summary: 'Hand over the query with which the provider sent the browser back',
    caller: 'anyone',
    body: z.object({ query: z.string().max(8000) }),
    response: z.object({
      outcome: z.enum(['signed-in', 'linked', 'needs-name']),
      next: z.string(),
      name: z.string().describe('What the provider calls the person'),
    }),
  },
  'POST /sign-ins/:provider/account': {
    summary: 'After `needs-name`: register without a password, and sign in',
    caller: 'anyone',
    body: z.object({ state, name: AccountName }),
    response: Account,
  },
  'GET /account/sign-ins': {
    summary: "The caller's ways of signing in",
    caller: 'signed-in',
    response: z.object({
      password: z.boolean(),
      linked: z.array(z.object({ provider: z.string(), name: z.string() })),
      confirmedUntil: Time.nullable().describe('Without a password: until when this sign-in serves in place of one'),
    }),
  },
  'POST /account/sign-ins/:provider/removal': {
    summary: 'Unlink a provider, unless it is the last way in',
    caller: 'signed-in',
    body: z.object({ password: z.string().max(200) }),
    response: Done,
  },
} as const satisfies Routes;
