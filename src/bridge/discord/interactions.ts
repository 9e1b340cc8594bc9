import { setTimeout as sleep } from 'node:timers/promises';
import { ChannelType, InteractionType, MessageFlags, PermissionFlagsBits } from '@discordjs/core/http-only';
import * as z from 'zod';
import { type Ask, CommandName } from '../../protocol/carrying.ts';
import { listed } from '../../protocol/wording.ts';
import type { Listener } from '../platform/platform.ts';
import { Bits, linkTo } from './channels.ts';
import { type Client, Snowflake, timeOf } from './client.ts';
import { commandNamed, listOf, wordsOf } from './commands.ts';
import { type Names, QUIETLY, User } from './messages.ts';
import { allows, lacking } from './rights.ts';

const Value = z.object({ name: z.string(), value: z.coerce.string().optional(), focused: z.boolean().optional() });

const Interaction = z.object({
  id: Snowflake,
  application_id: Snowflake,
  token: z.string(),
  type: z.number(),
  guild_id: Snowflake.optional(),
  channel_id: Snowflake,
  channel: z.object({ type: z.number(), name: z.string().nullish() }).optional(),
  app_permissions: Bits.default('0'),
  member: z.object({ user: User, nick: z.string().nullish(), permissions: Bits.default('0') }).optional(),
  user: User.optional(),
  data: z.object({
    name: z.string().optional(),
    custom_id: z.string().optional(),
    options: z.array(Value.extend({ options: z.array(Value).optional() })).default([]),
  }),
});
type Interaction = z.infer<typeof Interaction>;

/** Discord allows 3 seconds for a first answer. One that takes longer than this is promised first. */
const PROMPT = 1500;
const LONGEST_CHOICE = 100;
const STARTING = 'The bridge is starting, and nothing was done. Try again in a moment.';
const PRIVATELY = { ...QUIETLY, flags: QUIETLY.flags | MessageFlags.Ephemeral };

/** Whoever may manage a channel's messages may host in it, as whoever started a forum's thread may. */
function placeFor(interaction: Interaction, title: string | undefined): Pick<Ask, 'thread' | 'trouble'> {
  const { guild_id: server, channel_id: id, channel, member, app_permissions: granted } = interaction;
  if (!server || !member || channel?.type !== ChannelType.GuildText) return {};
  const missing = lacking(granted);
  if (missing.length > 0)
    return { trouble: `Here the bot lacks ${listed(missing)}. Grant that under Edit Channel > Permissions.` };
  const starter = allows(member.permissions, PermissionFlagsBits.ManageMessages) ? member.user.id : server;
  return { thread: { id, title: (title ?? channel.name ?? '').slice(0, 100), url: linkTo(server, id), starter } };
}

/** Answers a slash command or a button in private, or completes a field. */
export async function answerInteraction(
  { api }: Client,
  names: Names,
  listener: Listener | undefined,
  event: unknown,
): Promise<void> {
  const interaction = Interaction.parse(event);
  const { id, application_id: application, token, type, channel_id: place, member, data } = interaction;
  const user = User.parse(member?.user ?? interaction.user);
  names.note(place, user.id, member?.nick);
  const subcommand = data.name === 'host' ? data.options[0] : undefined;
  const options = subcommand ? (subcommand.options ?? []) : data.options;
  const values = Object.fromEntries(options.map(({ name, value = '' }) => [name, value]));
  const origin = { author: names.personOf(place, user), place, game: values.game || undefined };

  if (type === InteractionType.ApplicationCommandAutocomplete) {
    const { name = '', value: words = '' } = options.find(({ focused }) => focused) ?? {};
    const list = listOf(name);
    const found = (list && (await listener?.complete({ ...origin, list, words }))) || [];
    const choices = found.map(({ label, words: value }) => ({
      name: [...label].slice(0, LONGEST_CHOICE).join(''),
      value,
    }));
    await api.interactions.createAutocompleteResponse(id, token, { choices });
    return;
  }

  const command = CommandName.parse(commandNamed(data.custom_id ?? subcommand?.name ?? data.name ?? ''));
  const thread = command === 'open' || command === 'move' ? placeFor(interaction, values.title) : {};
  const isPressed = data.custom_id !== undefined;
  const answer = listener?.ask({
    ...origin,
    ...thread,
    isPressed,
    id,
    time: timeOf(id),
    command,
    words: wordsOf(values),
  });
  const isLate = await Promise.race([answer?.then(() => false), sleep(PROMPT, true, { ref: false })]);
  if (isLate) await api.interactions.defer(id, token, { flags: MessageFlags.Ephemeral });
  const [first = STARTING, ...others] = (await answer) ?? [];
  await (isLate
    ? api.interactions.editReply(application, token, { content: first, ...QUIETLY })
    : api.interactions.reply(id, token, { content: first, ...PRIVATELY }));
  for (const content of others) await api.interactions.followUp(application, token, { content, ...PRIVATELY });
}
