import {
  ButtonStyle,
  ComponentType,
  MessageFlags,
  MessageType,
  type RESTPostAPIChannelMessageJSONBody,
} from '@discordjs/core/http-only';
import * as z from 'zod';
import { fromDiscordMarkup } from '../../forums/exports/discord-markup.ts';
import { MARKUPS } from '../../forums/report/markups.ts';
import { compareIds } from '../../forums/thread.ts';
import type { FaultKind } from '../platform/faults.ts';
import type { Message, Outgoing, Person } from '../platform/platform.ts';
import { type Client, Snowflake } from './client.ts';

export const User = z.object({ id: Snowflake, username: z.string().min(1), global_name: z.string().nullish() });

const Raw = z.object({
  id: Snowflake,
  type: z.number(),
  author: User,
  content: z.string().nullish(),
  timestamp: z.string().transform(Date.parse).pipe(z.number()),
  edited_timestamp: z.string().nullish(),
});
export type Raw = z.infer<typeof Raw>;

export const PAGE = 100;
/** Nobody is pinged, whatever a player's name or words hold, and no link unfolds. */
export const QUIETLY = { allowed_mentions: { parse: [] }, flags: MessageFlags.SuppressEmbeds };

const BUTTONS = {
  in: { label: 'Sign up', style: ButtonStyle.Success },
  out: { label: 'Withdraw', style: ButtonStyle.Secondary },
  role: { label: 'See my role', style: ButtonStyle.Primary },
} as const;

const MOST_NICKNAMES = 20_000;

/** A list of messages has no server nicknames, so those that events have shown are kept. */
export class Names {
  readonly #nicknames = new Map<string, string>();

  note(channel: string, user: string, nickname: string | null | undefined): void {
    if (this.#nicknames.size >= MOST_NICKNAMES) this.#nicknames.clear();
    if (nickname) this.#nicknames.set(`${channel} ${user}`, nickname);
    else this.#nicknames.delete(`${channel} ${user}`);
  }

  personOf(channel: string, { id, username, global_name }: z.infer<typeof User>): Person {
    return { id, name: this.#nicknames.get(`${channel} ${id}`) || global_name || username };
  }
}

/** Oldest first. Without `after`, the latest. */
export async function listMessages(
  client: Client,
  channel: string,
  query: { after?: string; limit: number },
  gone?: FaultKind,
): Promise<Raw[]> {
  const messages = await client.call(z.array(Raw), (api) => api.channels.getMessages(channel, query), gone);
  return messages.sort((a, b) => compareIds(a.id, b.id));
}

export async function allMessagesAfter(
  client: Client,
  channel: string,
  after: string,
  gone?: FaultKind,
): Promise<Raw[]> {
  const page = await listMessages(client, channel, { after, limit: PAGE }, gone);
  const last = page[PAGE - 1];
  return last ? [...page, ...(await allMessagesAfter(client, channel, last.id, gone))] : page;
}

/** What people wrote, without Discord's own notices of pins and joins. */
export function messagesIn(raws: readonly Raw[], channel: string, names: Names): Message[] {
  return raws
    .filter(({ type }) => type === MessageType.Default || type === MessageType.Reply)
    .map(({ id, author, content, timestamp, edited_timestamp }) => ({
      id,
      author: names.personOf(channel, author),
      time: timestamp,
      body: fromDiscordMarkup(content ?? ''),
      format: 'text',
      edited: Boolean(edited_timestamp),
    }));
}

/** The signature is set small. A DM has no subject, so there it names the game. */
export function bodyOf({ text, subject, buttons = [] }: Outgoing, isLetter = false): RESTPostAPIChannelMessageJSONBody {
  const signature = text.lastIndexOf('\n\n');
  const about = isLetter ? `${MARKUPS.discord.escape(subject)} · ` : '';
  const components = buttons.map((id) => ({ type: ComponentType.Button, custom_id: id, ...BUTTONS[id] }) as const);
  return {
    content: `${text.slice(0, signature)}\n-# ${about}${text.slice(signature + 2)}`,
    components: components.length > 0 ? [{ type: ComponentType.ActionRow, components }] : [],
    ...QUIETLY,
  };
}
