import { discord } from '../../../src/bridge/discord/discord.ts';
import type { Topic, User } from './community.ts';
import { startGateway } from './discord-gateway.ts';
import { type Call, channelRoutes, faultInMessage, NO_CONTENT, type Routes, refusal } from './discord-routes.ts';
import { APPLICATION, type Channel, DiscordWorld, MANAGE_MESSAGES, SERVER } from './discord-world.ts';
import type { StandIn, StartStandIn } from './stand-in.ts';
import { type Answer, type Asked, createLimit, startWire } from './wire.ts';

const TOKEN = 'a-token-for-the-stand-in';
/** Each route has this for each channel. Discord publishes no figures but the global one; these are what it tells a bot that posts. */
const BUCKET = { most: 5, window: 5000 };
const PER_SECOND = 50;

type Values = Record<string, string>;
type Option = { name: string; type: number; required?: boolean; autocomplete?: boolean; options?: Option[] };
type Choice = { name: string; value: string };

export type DiscordStandIn = StandIn & {
  community: DiscordWorld;
  isConnected(): boolean;
  /** `command` is as typed: `/host pause`. It resolves with the first message that only the user sees. */
  slash(user: User, channel: Channel, command: string, values?: Values): Promise<string>;
  press(user: User, channel: Channel, button: string): Promise<string>;
  /** The last of `values` is the field being typed. */
  complete(user: User, channel: Channel, command: string, values: Values): Promise<Choice[]>;
};

/** The library keeps its rate limits by `Date.now`, which follows the test's clock until the stand-in is closed. */
export async function startDiscord(clock: Parameters<StartStandIn>[0]): Promise<DiscordStandIn> {
  const world = new DiscordWorld(clock);
  const wire = await startWire(clock, handle);
  const waiting = new Map<string, (answer: never) => void>();
  const buckets = new Map<string, { left: number; resets: number }>();
  const overall = createLimit(clock, PER_SECOND, 1000);
  let commands: Option[] = [];
  const gateway = startGateway({
    wire,
    takes: (token) => token === TOKEN && !world.revoked,
    hasIntent: () => world.hasIntent,
    ready: () => ({ user: world.userJson(world.bot), guilds: [{ id: SERVER, unavailable: true }] }),
  });
  const whereIs = ({ parent, members }: Channel): object => (members && !parent ? {} : { guild_id: SERVER });
  world.onPost = (channel, post) => {
    const type = post.deleted ? 'MESSAGE_DELETE' : post.editedAt ? 'MESSAGE_UPDATE' : 'MESSAGE_CREATE';
    gateway.dispatch(type, (readsContent) => ({
      ...world.messageJson(channel, post, readsContent),
      ...whereIs(channel),
    }));
  };

  function answered({ ids, body }: Omit<Call, 'query'>): Answer {
    const fault = faultInMessage(body);
    if (fault) wire.breaches.push(fault);
    waiting.get(ids[1] ?? '')?.(body.content as never);
    return { body: { id: world.newId() } };
  }

  const routes: Routes = {
    ...channelRoutes(world, wire.breaches),
    'GET /gateway/bot': () => {
      const session_start_limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 };
      return { body: { url: wire.url.replace('http', 'ws'), shards: 1, session_start_limit } };
    },
    'PUT /applications/:/commands': ({ body }) => {
      commands = body;
      return { body };
    },
    'POST /interactions/:/:/callback': ({ ids, body: { type, data } }) => {
      if (type === 8 && data.choices.length <= 25) waiting.get(ids[1] ?? '')?.(data.choices as never);
      else if (type === 4 && data.flags & 64) answered({ ids, body: data });
      else if (type !== 5 || !(data.flags & 64))
        wire.breaches.push('An answer that others can see, or too many choices');
      return NO_CONTENT;
    },
    'PATCH /webhooks/:/:/messages/@original': answered,
    'POST /webhooks/:/:': (call) =>
      call.body.flags & 64 ? answered(call) : refusal(400, wire.breaches.push('A public answer'), ''),
  };

  function limited(wait: number, headers: Values): Answer {
    wire.breaches.push('Over a rate limit');
    const body = {
      message: 'You are being rate limited.',
      retry_after: wait / 1000,
      global: 'x-ratelimit-global' in headers,
    };
    return { status: 429, body, headers: { ...headers, 'retry-after': `${Math.ceil(wait / 1000)}` } };
  }

  function handle({ method, url, headers, body }: Asked): Answer {
    const path = decodeURIComponent(url.pathname).replace(/^\/api\/v10/, '');
    const key = `${method} ${path.replace(/\d{5,}/g, ':')}`;
    const call = { ids: path.match(/\d{5,}/g) ?? [], body: body && JSON.parse(body), query: url.searchParams };
    const route = routes[key];
    if (!route) return refusal(404, wire.breaches.push(`No route ${key}`) && 0, '404: Not Found');
    if (/^\/(interactions|webhooks)/.test(path)) return route(call);
    if (headers.authorization !== `Bot ${TOKEN}` || world.revoked) return refusal(401, 0, '401: Unauthorized');
    const wait = overall();
    if (wait > 0) return limited(wait, { 'x-ratelimit-global': 'true' });
    if (!path.startsWith('/channels')) return route(call);
    const id = `${key} ${call.ids[0]}`;
    const old = buckets.get(id);
    const bucket = old && old.resets > clock.now() ? old : { left: BUCKET.most, resets: clock.now() + BUCKET.window };
    buckets.set(id, bucket);
    const isOver = --bucket.left < 0;
    const told = {
      'x-ratelimit-bucket': key,
      'x-ratelimit-limit': `${BUCKET.most}`,
      'x-ratelimit-remaining': `${Math.max(bucket.left, 0)}`,
      'x-ratelimit-reset-after': `${(bucket.resets - clock.now()) / 1000}`,
    };
    return isOver ? limited(bucket.resets - clock.now(), told) : { ...route(call), headers: told };
  }

  function interact<Result>(user: User, channel: Channel, type: number, data: object): Promise<Result> {
    const [id, token] = [world.newId(), world.newId()];
    const permissions = `${user === channel.starter ? MANAGE_MESSAGES : 0n}`;
    const who =
      'guild_id' in whereIs(channel)
        ? { member: { user: world.userJson(user), permissions } }
        : { user: world.userJson(user) };
    const place = {
      channel_id: channel.id,
      channel: world.channelJson(channel),
      app_permissions: world.botPermissions,
      ...whereIs(channel),
    };
    gateway.dispatch('INTERACTION_CREATE', () => ({
      id,
      token,
      type,
      application_id: APPLICATION,
      data,
      ...who,
      ...place,
    }));
    return new Promise((resolve) => waiting.set(token, resolve));
  }

  /** As Discord's own client would, it takes only a registered command with its own fields. */
  function dataOf(command: string, values: Values, isTyping: boolean): object {
    const [name, subcommand] = command.slice(1).split(' ');
    const top = commands.find((each) => each.name === name);
    const known = subcommand ? top?.options?.find((each) => each.name === subcommand) : top;
    const options = Object.entries(values).map(([field, value], at, all) => ({
      name: field,
      type: 3,
      value,
      focused: isTyping && at === all.length - 1,
    }));
    const fits = ({ name: field, focused }: (typeof options)[number]) =>
      known?.options?.some((each) => each.name === field && (each.autocomplete || !focused));
    const isWhole = isTyping || known?.options?.every((each) => !each.required || each.name in values);
    if (!known || !options.every(fits) || !isWhole) throw new Error(`Discord would not send ${command}.`);
    return { name, type: 1, options: subcommand ? [{ name: subcommand, type: 1, options }] : options };
  }

  const [realNow, closeWire] = [Date.now, wire.close];
  Date.now = () => clock.now();
  wire.close = () => {
    Date.now = realNow;
    gateway.close();
    return closeWire();
  };
  return {
    entry: discord,
    connection: { address: `${wire.url}/api`, account: '', secret: TOKEN },
    community: world,
    wire,
    isConnected: gateway.isConnected,
    linkTo: ({ id }: Topic) => `${wire.url}/channels/${SERVER}/${id}`,
    slash: (user, channel, command, values = {}) => interact(user, channel, 2, dataOf(command, values, false)),
    press: (user, channel, button) => interact(user, channel, 3, { custom_id: button, component_type: 2 }),
    complete: (user, channel, command, values) => interact(user, channel, 4, dataOf(command, values, true)),
  };
}
