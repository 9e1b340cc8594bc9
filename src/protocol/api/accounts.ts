import * as z from 'zod';
import { Done, Time } from './common.ts';
import type { Routes } from './route.ts';

export const AccountName = z.string().trim().min(1).max(40);
const name = AccountName;
const password = z.string().min(8).max(200);

export const HostingLeave = z.enum(['approved', 'barred']);
export const Suspension = z.object({ until: Time.nullable().describe('Null for a ban'), reason: z.string() });

export const Account = z
  .object({
    id: z.string(),
    name: z.string(),
    admin: z.boolean(),
    guest: z.boolean().describe('Made for a practice game or a relay seat link; it has no password'),
    email: z.string().nullable(),
    emailUnconfirmed: z.literal(true).optional().describe('The address gets no mail until the link sent to it is used'),
    pronouns: z.string().optional(),
    timeZone: z.string().optional(),
    moderator: z.literal(true).optional(),
    hosting: HostingLeave.optional(),
    suspension: Suspension.optional(),
  })
  .meta({ id: 'Account' });
export type Account = z.infer<typeof Account>;

export const Site = z.object({
  registration: z.enum(['open', 'invitation']),
  email: z.boolean().describe('Whether this server can send mail'),
  pushKey: z.string(),
  name: z.string(),
  hasFront: z.boolean(),
  hasRules: z.boolean(),
  hosts: z.enum(['anyone', 'approved']),
  providers: z.array(z.object({ id: z.string(), name: z.string() })).describe('Other sites to sign in through'),
});
export type Site = z.infer<typeof Site>;

const Link = z.object({ url: z.string(), expires: Time });
export const LinkState = z.object({
  purpose: z
    .enum(['first-admin', 'invitation', 'recovery', 'confirmation'])
    .nullable()
    .describe('Null if it is used, expired or unknown'),
  name: z.string().nullable().describe('The account that it is for'),
});
export type LinkState = z.infer<typeof LinkState>;
const ApiToken = z.object({ id: z.string(), label: z.string(), created: Time });

export const accountRoutes = {
  'GET /session': {
    summary: 'Who is signed in, and what this site offers',
    caller: 'anyone',
    response: z.object({ account: Account.nullable(), site: Site }),
  },
  'POST /session': {
    summary: 'Sign in',
    caller: 'anyone',
    body: z.object({ name, password: z.string().max(200) }),
    response: Account,
  },
  'DELETE /session': { summary: 'Sign out', caller: 'anyone', response: Done },
  'DELETE /account/sessions': {
    summary: 'Sign out everywhere, revoking API tokens, push and the calendar feed too',
    caller: 'signed-in',
    response: Done,
  },
  'POST /accounts': {
    summary:
      "Register and sign in. `invitation` comes from an admin's link, or from the first-run link that makes the admin",
    caller: 'anyone',
    body: z.object({ name, password, invitation: z.string().optional() }),
    response: Account,
  },
  'PUT /account/password': {
    summary: 'Change the password, signing out everywhere else',
    caller: 'signed-in',
    body: z.object({ current: z.string().max(200), password }),
    response: Done,
  },
  'PUT /account/email': {
    summary: 'Set or remove the address for notifications and recovery. A new one is mailed a link to confirm it',
    caller: 'signed-in',
    body: z.object({ email: z.email().max(200).nullable(), password: z.string().max(200) }),
    response: Account,
  },
  'POST /email/confirmation': {
    summary: 'Confirm an address, by the link that was mailed to it',
    caller: 'anyone',
    body: z.object({ token: z.string() }),
    response: Done,
  },
  'POST /email/unsubscription': {
    summary: 'Stop all notifications by mail, by the link at the foot of one',
    caller: 'anyone',
    body: z.object({ token: z.string() }),
    response: Done,
  },
  'GET /links/:token': {
    summary: 'What a one-use link is for, without using it',
    caller: 'anyone',
    response: LinkState,
  },
  'POST /account/admin': {
    summary: 'Become the admin, by the first-run link',
    caller: 'signed-in',
    body: z.object({ token: z.string() }),
    response: Account,
  },
  'POST /account/deletion': {
    summary: 'Delete the account. Its games stay whole',
    caller: 'signed-in',
    body: z.object({ password: z.string().max(200) }),
    response: Done,
  },
  'GET /account/tokens': { summary: 'List API tokens', caller: 'signed-in', response: z.array(ApiToken) },
  'POST /account/tokens': {
    summary: 'Make an API token, shown this once, to send as `Authorization: Bearer`',
    caller: 'signed-in',
    body: z.object({ label: z.string().trim().min(1).max(60) }),
    response: ApiToken.extend({ token: z.string() }),
  },
  'DELETE /account/tokens/:token': { summary: 'Revoke an API token by its id', caller: 'signed-in', response: Done },
  'POST /recovery/requests': {
    summary: 'Mail a recovery link, if the account has a confirmed address',
    caller: 'anyone',
    body: z.object({ name: z.string().trim().min(1).max(200).describe("The account's name, or its email address") }),
    response: Done,
  },
  'POST /recovery': {
    summary: 'Use a recovery link to set a password and sign in',
    caller: 'anyone',
    body: z.object({ token: z.string(), password }),
    response: Account,
  },
  'POST /admin/recovery-links': {
    summary: 'Make a one-use recovery link for an account',
    caller: 'admin',
    body: z.object({ name }),
    response: Link.extend({ name: z.string().describe('The account that it opens') }),
  },
  'POST /admin/invitations': { summary: 'Make a one-use invitation to register', caller: 'admin', response: Link },
  'PUT /admin/site': {
    summary: 'Open registration, or keep it to invitations',
    caller: 'admin',
    body: Site.pick({ registration: true }),
    response: Site,
  },
} as const satisfies Routes;
