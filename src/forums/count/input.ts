import * as z from 'zod';
import { VoteSettings } from '../../protocol/declaration.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MAX_PLAYERS } from '../players/roster.ts';
import type { CountOptions, Thread, ThreadPlayer } from './types.ts';

const MOST_ALIASES = 50;
const LONGEST_NAME = 100;
const LONGEST_POST = 2_000_000;

const Name = z.string('a name in quotes').max(LONGEST_NAME, `at most ${LONGEST_NAME} characters`).regex(/\S/, 'a name');
const PostNumber = z.int('a whole number').min(0, 'a whole number, 0 or more');
const Flag = z.boolean('true or false').optional();

const Player = z.object(
  {
    name: Name,
    aliases: z.array(Name, 'a list of names').max(MOST_ALIASES, `at most ${MOST_ALIASES} names`).optional(),
    out: Flag,
  },
  'an object such as {"name": "Ann"}',
);

const Players = z.array(Player);
const anyList = z.custom<unknown[]>(Array.isArray, 'a list');

const Outline = z.object(
  {
    players: anyList.refine(
      ({ length }) => length > 0 && length <= MAX_PLAYERS,
      `a list of 1 to ${MAX_PLAYERS} players`,
    ),
    hosts: z.array(z.string('a name'), 'a list of names').optional(),
    posts: anyList,
  },
  'an object with "players" and "posts"',
);

const Options = z.object(
  {
    rules: z.enum(['classic', 'deathmatch', 'open'], '"classic", "deathmatch" or "open"'),
    majority: Flag,
    from: PostNumber.optional(),
    to: PostNumber.optional(),
    teamLeader: Name.optional(),
    ...VoteSettings.shape,
    notVotes: z
      .array(
        z.object({ post: PostNumber, text: z.string('words in quotes').optional() }, 'an object such as {"post": 12}'),
        'a list',
      )
      .optional(),
  },
  'an object such as {"rules": "open"}',
);

function demand(schema: z.ZodType, value: unknown, ...where: PropertyKey[]): void {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (!issue) return;
  throw new Refusal('invalid', `${z.core.toDotPath([...where, ...issue.path])} must be ${issue.message}.`);
}

const isName = (name: unknown): boolean =>
  typeof name === 'string' && name.length <= LONGEST_NAME && name.trim() !== '';

// These two spare the schemas, which are then run only to name a fault.

function isPlainlyOutline(thread: Thread | null): boolean {
  const { players, hosts = [], posts } = thread ?? {};
  const hasPlayers = Array.isArray(players) && players.length > 0 && players.length <= MAX_PLAYERS;
  return hasPlayers && Array.isArray(posts) && Array.isArray(hosts) && Array.from(hosts).every(isName);
}

function isPlainlyPlayer(player: ThreadPlayer | null): boolean {
  const { name, aliases = [], out = false } = player ?? {};
  const hasAliases = Array.isArray(aliases) && aliases.length <= MOST_ALIASES && Array.from(aliases).every(isName);
  return isName(name) && hasAliases && typeof out === 'boolean';
}

/** Checked by hand because a schema takes as long over a post as counting it does. */
function faultInPost(post: unknown): string | null {
  if (typeof post !== 'object' || post === null) return ' must be an object with a number and an author';
  const { number, author, html, text }: Partial<Record<'number' | 'author' | 'html' | 'text', unknown>> = post;
  if (!Number.isSafeInteger(number) || Number(number) < 0) return '.number must be a whole number, 0 or more';
  if (typeof author !== 'string') return '.author must be a name';
  const body = html ?? text;
  if (typeof body !== 'string') return ' must have its words in "html" or "text"';
  return body.length > LONGEST_POST ? ` must be at most ${LONGEST_POST} characters long` : null;
}

/** Refuses at the first fault, so that a long bad thread costs no more than a short one. */
export function checkInput(thread: Thread, options: CountOptions): void {
  demand(Options, options, 'options');
  const { from = 0, to = from, teamLeader, rules } = options;
  if (from > to) throw new Refusal('invalid', `The first post (${from}) comes after the last (${to}). Swap them.`);
  if (teamLeader !== undefined && rules !== 'deathmatch') {
    throw new Refusal('invalid', 'Only Deathmatch has a Team Leader. Choose those rules, or name no Leader.');
  }
  if (!isPlainlyOutline(thread)) demand(Outline, thread, 'thread');
  if (thread.players.findIndex((player) => !isPlainlyPlayer(player)) >= 0)
    demand(Players, thread.players, 'thread', 'players');
  const index = thread.posts.findIndex(faultInPost);
  if (index >= 0) throw new Refusal('invalid', `thread.posts[${index}]${faultInPost(thread.posts[index])}.`);
}

/** A name listed twice is one player: two seats would raise the majority and make every vote for them a doubt. */
export function distinctPlayers(players: readonly ThreadPlayer[]): Required<ThreadPlayer>[] {
  const byName = new Map<string, Required<ThreadPlayer>>();
  for (const { name, aliases = [], out = false } of players) {
    const first = byName.get(name.trim()) ?? { name, aliases: [], out };
    byName.set(name.trim(), { name: first.name, aliases: [...first.aliases, ...aliases], out: first.out && out });
  }
  return [...byName.values()];
}
