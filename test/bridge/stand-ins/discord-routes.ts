import { shownIn } from './community.ts';
import {
  APPLICATION,
  type Channel,
  type DiscordPost,
  type DiscordWorld,
  type Overwrite,
  SEND_MESSAGES,
  SERVER,
} from './discord-world.ts';
import type { Answer } from './wire.ts';

// biome-ignore lint/suspicious/noExplicitAny: whatever JSON the bridge sent
export type Call = { ids: string[]; body: any; query: URLSearchParams };
export type Routes = Record<string, (call: Call) => Answer>;

export const NO_CONTENT = { status: 204 };
const NONCE_LIFETIME = 120_000;

export function refusal(status: number, code: number, message: string): Answer {
  return { status, body: { code, message } };
}

/** What Discord would refuse in a message, or what would ping somebody. */
export function faultInMessage({ content = '', allowed_mentions: mentions, nonce = '' }: Call['body']): string | null {
  if (!content.trim() || content.length > 2000) return `A message of ${content.length} characters`;
  if (nonce.length > 25) return 'A nonce of over 25 characters';
  return mentions?.parse?.length === 0 ? null : 'A message that may mention anyone';
}

/** The routes of channels, messages, threads and users, with `:` for an id. */
export function channelRoutes(world: DiscordWorld, breaches: string[]): Routes {
  const { bot, clock } = world;
  const inChannel =
    (handle: (channel: Channel, call: Call) => Answer) =>
    (call: Call): Answer => {
      const channel = world.topic(call.ids[0] ?? '');
      return channel ? handle(channel, call) : refusal(404, 10_003, 'Unknown Channel');
    };
  const onMessage = (handle: (channel: Channel, post: DiscordPost, call: Call) => Answer) =>
    inChannel((channel, call) => {
      const post = shownIn(channel).find(({ id }) => id === call.ids[1]);
      return post ? handle(channel, post, call) : refusal(404, 10_008, 'Unknown Message');
    });
  const onMember = (isIn: boolean) =>
    inChannel((thread, { ids }) => {
      const user = world.user(ids[1] ?? '');
      if (thread.archived) return refusal(400, 50_083, 'Thread is archived');
      if (!user) return refusal(404, 10_007, 'Unknown Member');
      thread.members = [...(thread.members ?? []).filter((member) => member !== user), ...(isIn ? [user] : [])];
      return NO_CONTENT;
    });
  const onPin = (pinned: boolean) =>
    onMessage((_, post) => {
      post.pinned = pinned;
      return NO_CONTENT;
    });
  const invalid = (body: Call['body']): Answer | null => {
    const fault = faultInMessage(body);
    if (fault) breaches.push(fault);
    return fault ? refusal(400, 50_035, 'Invalid Form Body') : null;
  };

  function createMessage(channel: Channel, { body }: Call): Answer {
    const other = channel.parent ? undefined : channel.members?.find((user) => user !== bot);
    const botMaySend = channel.overwrites?.some(({ id, allow }) => id === bot.id && BigInt(allow) & SEND_MESSAGES);
    if (other?.gone) return refusal(403, 50_278, 'Cannot send messages to this user due to having no mutual guilds');
    if (other?.closed) return refusal(403, 50_007, 'Cannot send messages to this user');
    if (channel.locked && !channel.members && !botMaySend) return refusal(403, 50_013, 'Missing Permissions');
    const refused = invalid(body);
    if (refused) return refused;
    const isTwin = ({ nonce, time }: DiscordPost): boolean =>
      body.enforce_nonce && nonce === body.nonce && time > clock.now() - NONCE_LIFETIME;
    channel.archived = false;
    const post =
      channel.posts.find(isTwin) ??
      Object.assign(world.post(bot, channel, body.content), { nonce: body.nonce, components: body.components });
    return { body: world.messageJson(channel, post, true) };
  }

  function listMessages(channel: Channel, { query }: Call): Answer {
    const [after, limit] = [query.get('after'), Number(query.get('limit') ?? 50)];
    if (limit > 100) return refusal(400, 50_035, 'Invalid Form Body');
    const all = shownIn(channel);
    const posts =
      after === null ? all.slice(-limit) : all.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, limit);
    return { body: posts.reverse().map((post) => world.messageJson(channel, post, world.hasIntent)) };
  }

  function setOverwrite(channel: Channel, { ids: [, id = ''], body }: Call): Answer {
    if (!world.mayLock) return refusal(403, 50_013, 'Missing Permissions');
    const overwrite: Overwrite = { id, ...body };
    channel.overwrites = [...(channel.overwrites ?? []).filter((other) => other.id !== id), overwrite];
    if (id === SERVER) channel.locked = (BigInt(overwrite.deny) & SEND_MESSAGES) !== 0n;
    return NO_CONTENT;
  }

  return {
    'GET /users/@me': () => ({ body: { ...world.userJson(bot), mfa_enabled: false, locale: 'en-US' } }),
    'GET /users/@me/guilds': () => ({
      body: [
        {
          id: SERVER,
          name: 'The Mill',
          icon: null,
          banner: null,
          owner: false,
          permissions: world.botPermissions,
          features: [],
        },
      ],
    }),
    'GET /applications/@me': () => ({
      body: { id: APPLICATION, name: bot.name, flags: world.hasIntent ? 1 << 19 : 0 },
    }),
    'GET /guilds/:': () => ({ body: { id: SERVER, name: 'The Mill', owner_id: world.owner.id } }),
    'GET /guilds/:/members/:': ({ ids }) => {
      const user = world.user(ids[1] ?? '');
      return user ? { body: { user: world.userJson(user), roles: [] } } : refusal(404, 10_007, 'Unknown Member');
    },
    'GET /guilds/:/threads/active': () => {
      const threads = world.topics.filter(({ parent, archived, deleted }: Channel) => parent && !archived && !deleted);
      return { body: { threads: threads.map((thread) => world.channelJson(thread)), members: [], has_more: false } };
    },
    'POST /users/@me/channels': ({ body }) => {
      const user = world.users.find(({ id }) => id === body.recipient_id);
      if (!user) return refusal(404, 10_013, 'Unknown User');
      const known = world.topics.find(({ parent, members }: Channel) => !parent && members?.includes(user));
      return { body: world.channelJson(known ?? world.start(bot, '', null, [user])) };
    },
    'GET /channels/:': inChannel((channel) => ({ body: world.channelJson(channel) })),
    'PATCH /channels/:': inChannel((thread, { body }) => ({ body: world.channelJson(Object.assign(thread, body)) })),
    'PUT /channels/:/permissions/:': inChannel(setOverwrite),
    'GET /channels/:/messages': inChannel(listMessages),
    'POST /channels/:/messages': inChannel(createMessage),
    'PATCH /channels/:/messages/:': onMessage((channel, post, { body }) => {
      const refused = invalid(body);
      if (!refused) world.edit(channel, Object.assign(post, { components: body.components }), body.content);
      return refused ?? { body: world.messageJson(channel, post, true) };
    }),
    'PUT /channels/:/messages/pins/:': onPin(true),
    'DELETE /channels/:/messages/pins/:': onPin(false),
    'POST /channels/:/threads': inChannel((parent, { body }) => {
      if (body.type !== 12 || body.invitable !== false) breaches.push('A room that others can get into');
      return { status: 201, body: world.channelJson(Object.assign(world.start(bot, body.name, null, []), { parent })) };
    }),
    'PUT /channels/:/thread-members/:': onMember(true),
    'DELETE /channels/:/thread-members/:': onMember(false),
  };
}
