import {
  ApplicationFlags,
  ChannelType,
  RESTJSONErrorCodes as Code,
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
  Routes,
} from '@discordjs/core';
import * as z from 'zod';
import { PLATFORMS } from '../../forums/report/platforms.ts';
import { compareIds } from '../../forums/thread.ts';
import { isFault, PlatformFault } from '../platform/faults.ts';
import type {
  Address,
  Connection,
  Listener,
  Live,
  Outgoing,
  Page,
  Person,
  Platform,
  PlatformEntry,
  Sent,
  Standing,
  ThreadFacts,
} from '../platform/platform.ts';
import {
  Anything,
  Bits,
  channelOf,
  createRoom,
  editRoom,
  findRoom,
  linkTo,
  lockChannel,
  seatInRoom,
} from './channels.ts';
import { type Client, createClient, hasCode, Snowflake, snowflakeAt, WithId } from './client.ts';
import { slashCommands } from './commands.ts';
import { type Gateway, openGateway } from './gateway.ts';
import { Inbox } from './inbox.ts';
import { answerInteraction } from './interactions.ts';
import { allMessagesAfter, bodyOf, listMessages, messagesIn, Names, PAGE, User } from './messages.ts';
import { missingRights } from './rights.ts';

const Application = z.object({ id: Snowflake, flags: z.coerce.number().catch(0) });
const Servers = z.array(z.object({ id: Snowflake, name: z.string(), permissions: Bits.catch('0') }));

const CONTENT_INTENT = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;
const LATEST = 50;
/** A message without any of this is talk, which can wait for the routine read. */
const MAY_DECLARE = /\*\*|^\s*[/!#]|vot/im;

class Discord implements Platform {
  readonly #secret: string;
  readonly #client: Client;
  readonly #names = new Names();
  readonly #inbox: Inbox;
  /** The server of each channel that has been read or written in. */
  readonly #serverOf = new Map<string, string>();
  #self = '';
  #lastInteraction = '';
  #servers: string[] = [];
  #readsContent = false;
  #gateway: Gateway | undefined;
  #listener: Listener | undefined;

  readonly live: Live = {
    listen: (listener) => {
      this.#listener = listener;
    },
    edit: (thread, id, message) =>
      this.#client
        .call(WithId, (api) => api.channels.editMessage(thread, id, bodyOf(message)))
        .then(
          () => true,
          (error) => (hasCode(error, Code.UnknownMessage) ? false : Promise.reject(error)),
        ),
    pin: async (thread, id, earlier) => {
      await this.#client.call(Anything, (api) => api.rest.put(Routes.channelMessagesPin(thread, id)));
      if (earlier)
        await this.#client.call(Anything, (api) => api.rest.delete(Routes.channelMessagesPin(thread, earlier)));
    },
    close: async () => {
      const gateway = this.#gateway;
      this.#gateway = undefined;
      await gateway?.close();
    },
  };

  constructor(connection: Connection) {
    this.#secret = connection.secret;
    this.#client = createClient(connection);
    this.#inbox = new Inbox(this.#client, this.#names);
  }

  async check(): Promise<Standing> {
    const { call } = this.#client;
    // The library's own call writes the @ as %40, which not every server with Discord's API takes.
    const user = await call(User, (api) => api.rest.get('/users/@me'));
    const application = await call(Application, (api) => api.applications.getCurrent());
    const servers = await call(Servers, (api) => api.users.getGuilds());
    if (!this.#self)
      await call(Anything, (api) =>
        api.applicationCommands.bulkOverwriteGlobalCommands(application.id, slashCommands()),
      );
    this.#self = user.id;
    this.#servers = servers.map(({ id }) => id);
    this.#readsContent = (application.flags & CONTENT_INTENT) !== 0;
    await this.#openGateway();
    const missing = missingRights(application.id, servers);
    return { account: { id: user.id, name: user.username }, missing, pollsPerMinute: 1200, sendGap: 0 };
  }

  /** A channel has no starter, so it counts as its server's owner's. */
  async findThread(link: string): Promise<ThreadFacts | null> {
    const id = /\/channels\/\d+\/(\d{1,20})/.exec(link)?.[1];
    const channel =
      id &&
      (await channelOf(this.#client, id).catch((error) =>
        isFault(error, 'thread-gone') ? null : Promise.reject(error),
      ));
    if (!channel || channel.type !== ChannelType.GuildText || !channel.guild_id) return null;
    const server = channel.guild_id;
    const { owner_id: starter } = await this.#client.call(z.object({ owner_id: Snowflake }), (api) =>
      api.guilds.get(server),
    );
    return { id: channel.id, title: channel.name ?? '', url: linkTo(server, channel.id), starter };
  }

  async readThread(thread: string, cursor: string | null, since = 0): Promise<Page> {
    const time = this.#client.now();
    const after = cursor ?? snowflakeAt(since - 1);
    const latest = await listMessages(this.#client, thread, { limit: LATEST });
    const reaches = latest.length < LATEST || compareIds(latest[0]?.id, after) <= 0;
    const raws = reaches ? latest : await listMessages(this.#client, thread, { after, limit: PAGE });
    const server = await this.#server(thread);
    const messages = messagesIn(raws, thread, this.#names).map((post) => ({
      ...post,
      url: linkTo(server, thread, post.id),
    }));
    const last = raws.at(-1)?.id ?? after;
    return { messages, cursor: compareIds(last, after) > 0 ? last : after, more: raws.length === PAGE, time };
  }

  async readInbox(cursor: string | null, conversations: () => Promise<string[]>): Promise<Page> {
    const time = await (await this.#openGateway()).heardTo().catch(async (fault) => {
      await this.live.close();
      throw fault;
    });
    return this.#inbox.read(cursor, conversations, this.#self, time);
  }

  async send(to: Address, message: Outgoing): Promise<Sent> {
    const channel =
      (await this.#channelAt(to, message)) ??
      (await createRoom(this.#client, 'thread' in to ? to.thread : '', message.mark));
    if (to.kind === 'room' && to.conversation === null) await seatInRoom(this.#client, channel, to.members, []);
    const sent = await this.#sentAt(to, channel);
    const body = { ...bodyOf(message, to.kind === 'letter'), nonce: message.mark, enforce_nonce: true };
    try {
      return sent((await this.#client.call(WithId, (api) => api.channels.createMessage(channel, body), goneAt(to))).id);
    } catch (error) {
      const hasLeft = to.kind === 'letter' && isFault(error, 'undeliverable') && !(await this.#isMember(to.person));
      throw hasLeft ? new PlatformFault('person-gone', 'They have left the server.') : error;
    }
  }

  async findSent(to: Address, message: Outgoing, since: number): Promise<Sent | null> {
    const channel = await this.#channelAt(to, message);
    const raws = channel ? await allMessagesAfter(this.#client, channel, snowflakeAt(since - 1), goneAt(to)) : [];
    const own = raws.find(({ author, content }) => author.id === this.#self && content?.endsWith(message.mark));
    return channel && own ? (await this.#sentAt(to, channel))(own.id) : null;
  }

  async setMembers(conversation: string, members: Person[], leaving: string[]): Promise<boolean> {
    await editRoom(this.#client, conversation);
    await seatInRoom(this.#client, conversation, members, leaving);
    return true;
  }

  setLocked(place: { thread: string } | { conversation: string }, locked: boolean): Promise<void> {
    return 'thread' in place
      ? lockChannel(this.#client, place.thread, this.#self, locked)
      : editRoom(this.#client, place.conversation, { locked });
  }

  /** Undefined for a room that has yet to be made. */
  async #channelAt(to: Address, { mark }: Outgoing): Promise<string | undefined> {
    if (to.kind === 'thread') return to.thread;
    if (to.conversation !== null) return to.conversation;
    if (to.kind === 'room') return findRoom(this.#client, await this.#server(to.thread), mark);
    return (await this.#client.call(WithId, (api) => api.users.createDM(to.person.id))).id;
  }

  /** All that needs a request is found first, so that nothing can fail once the message is out. */
  async #sentAt(to: Address, channel: string): Promise<(id: string) => Sent> {
    if (to.kind !== 'thread') {
      this.#inbox.add(channel);
      return (id) => ({ id, conversation: channel });
    }
    const server = await this.#server(channel);
    return (id) => ({ id, url: linkTo(server, channel, id) });
  }

  async #server(channel: string): Promise<string> {
    const server = this.#serverOf.get(channel) ?? (await channelOf(this.#client, channel)).guild_id ?? '@me';
    this.#serverOf.set(channel, server);
    return server;
  }

  /** Discord gives the same error for closed DMs and for someone who has left. */
  async #isMember({ id }: Person): Promise<boolean> {
    for (const server of new Set([...this.#serverOf.values(), ...this.#servers])) {
      const member = await this.#client
        .call(Anything, (api) => api.guilds.getMember(server, id))
        .catch((error) => (isFault(error, 'refused', 'person-gone') ? null : Promise.reject(error)));
      if (member) return true;
    }
    return false;
  }

  async #openGateway(): Promise<Gateway> {
    this.#gateway ??= await openGateway(this.#client, this.#secret, this.#readsContent, (event) => this.#hear(event));
    return this.#gateway;
  }

  #hear(event: GatewayDispatchPayload): void {
    if (event.t === Event.Ready) {
      this.#inbox.noteGap();
      this.#listener?.wake(null);
    } else if (event.t === Event.InteractionCreate && event.d.id !== this.#lastInteraction) {
      // An event may come twice.
      this.#lastInteraction = event.d.id;
      // Discord itself tells the person that the bot did not answer.
      answerInteraction(this.#client, this.#names, this.#listener, event.d).catch(() => {});
    } else if (event.t === Event.MessageCreate && event.d.author.id !== this.#self) {
      const { channel_id: channel, guild_id: server, author, member, content } = event.d;
      if (!server || this.#inbox.has(channel)) {
        if (server && !content) return;
        this.#inbox.noteMessage(channel);
        this.#listener?.wake(null);
      } else if (this.#serverOf.has(channel)) {
        this.#names.note(channel, author.id, member?.nick);
        // A post has its turn once the inbox is read up to it too, which takes no request.
        if (MAY_DECLARE.test(content)) for (const place of [channel, null]) this.#listener?.wake(place);
      }
    }
  }
}

function goneAt({ kind }: Address): 'thread-gone' | 'conversation-gone' {
  return kind === 'thread' ? 'thread-gone' : 'conversation-gone';
}

export const discord: PlatformEntry = {
  name: 'discord',
  label: 'Discord',
  dialect: PLATFORMS.discord,
  secret: { variable: 'DEATHPOST_DISCORD_TOKEN', about: "the bot's token" },
  needsAccount: false,
  usualAddress: 'https://discord.com/api',
  connect: (connection) => new Discord(connection),
};
