import { API, RESTJSONErrorCodes as Code } from '@discordjs/core/http-only';
import { DiscordAPIError, HTTPError, RateLimitError, REST, RESTEvents } from '@discordjs/rest';
import * as z from 'zod';
import { type FaultKind, PlatformFault } from '../platform/faults.ts';
import { nonsense } from '../platform/http.ts';
import type { Connection } from '../platform/platform.ts';
import { SECOND } from '../platform/timer.ts';

export const Snowflake = z.string().regex(/^\d{1,20}$/);
export const WithId = z.object({ id: Snowflake });

/** Discord's API, with its answers checked and its errors as faults. */
export type Client = {
  rest: REST;
  api: API;
  /** `channel` is what is gone if Discord knows no such channel. */
  call<Shape>(shape: z.ZodType<Shape>, request: (api: API) => Promise<unknown>, channel?: FaultKind): Promise<Shape>;
  /** Our clock, or Discord's if that is behind. */
  now(): number;
};

/** An error that only its caller can make sense of. */
export class Refused extends PlatformFault {
  readonly code: number;

  constructor(kind: FaultKind, message: string, code: number) {
    super(kind, message);
    this.code = code;
  }
}

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof Refused && codes.includes(error.code);
}

const EPOCH = 1_420_070_400_000n;
/** Under half of Discord's 50, as its second and the library's need not begin together. */
const PER_SECOND = 24;
const NO_MUTUAL_SERVER = 50_278;
/** A limit that passes this soon is waited out on the spot. */
const SHORT_WAIT = 1.2 * SECOND;

/** The least id that anything made at that time can have. */
export function snowflakeAt(time: number): string {
  const sinceEpoch = BigInt(Math.floor(time)) - EPOCH;
  return `${sinceEpoch > 0n ? sinceEpoch << 22n : 0n}`;
}

export function timeOf(snowflake: string): number {
  return Number((BigInt(snowflake) >> 22n) + EPOCH);
}

function faultOfAnswer({ status, code: given }: DiscordAPIError, channel: FaultKind): PlatformFault {
  const code = Number(given);
  if (status === 401)
    return new PlatformFault(
      'revoked',
      "Discord does not take the bot's token. Reset it under Bot in the Developer Portal, and start the bridge with the new one.",
    );
  if (code === Code.OpeningDirectMessagesTooFast)
    return new PlatformFault('rate-limit', 'Discord has asked the bridge to open DMs more slowly.', 30 * SECOND);
  if (code === Code.CannotSendMessagesToThisUser || code === NO_MUTUAL_SERVER)
    return new Refused('undeliverable', 'They take no DMs from the bot.', code);
  if (code === Code.UnknownUser) return new Refused('person-gone', 'Their account is gone.', code);
  if (code === Code.UnknownChannel) return new Refused(channel, 'The channel has been deleted.', code);
  if (code === Code.MissingAccess || code === Code.MissingPermissions) {
    return new Refused(
      'refused',
      'The bot lacks a permission in the channel. Grant it under Edit Channel > Permissions.',
      code,
    );
  }
  return Number.isNaN(code)
    ? nonsense('Discord', { status })
    : new Refused('refused', `Discord refused it (error ${code}).`, code);
}

function faultOf(error: unknown, channel: FaultKind): PlatformFault {
  if (error instanceof DiscordAPIError) return faultOfAnswer(error, channel);
  if (error instanceof HTTPError) return new PlatformFault('down', `Discord answered ${error.status}.`);
  if (error instanceof z.ZodError || error instanceof SyntaxError) return nonsense('Discord', { status: 200 });
  return new PlatformFault('down', 'Discord cannot be reached.');
}

/** The library keeps the limits of each route. It must repeat nothing, and leave the waiting to the bridge. */
export function createClient({ address, secret, timer }: Connection): Client {
  const rest = new REST({
    api: address,
    retries: 0,
    rejectOnRateLimit: () => true,
    globalRequestsPerSecond: PER_SECOND,
  });
  const api = new API(rest);
  let behind = 0;
  let quietUntil = 0;
  rest.on(RESTEvents.Response, (_, { headers }) => {
    // The header has no milliseconds.
    behind = Math.max(timer.now() - Date.parse(headers.get('date') ?? '') - 2 * SECOND, 0) || 0;
  });
  const limited = (wait: number): PlatformFault =>
    new PlatformFault('rate-limit', 'Discord has asked the bridge to slow down.', wait);

  async function call<Shape>(
    shape: z.ZodType<Shape>,
    request: (api: API) => Promise<unknown>,
    channel: FaultKind = 'thread-gone',
  ): Promise<Shape> {
    if (timer.now() < quietUntil) throw limited(quietUntil - timer.now());
    try {
      // The library forgets the token after a 401.
      rest.setToken(secret);
      return shape.parse(await request(api));
    } catch (error) {
      if (!(error instanceof RateLimitError)) throw faultOf(error, channel);
      const wait = Math.max(error.retryAfter, error.timeToReset, 1);
      // A 429 that no bucket accounts for may be the firewall's, and the library would ask again at once.
      if (error.sublimitTimeout > 0) quietUntil = timer.now() + wait;
      if (wait > SHORT_WAIT) throw limited(wait);
      await timer.sleep(wait);
      return call(shape, request, channel);
    }
  }

  return { rest, api, call, now: () => timer.now() - behind };
}
