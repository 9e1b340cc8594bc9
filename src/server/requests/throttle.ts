import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../protocol/refusal.ts';
import { counted } from '../../protocol/wording.ts';
import { HOUR, MINUTE } from '../../service/context.ts';
import type { Limits } from '../../service/settings.ts';

const RATES = {
  requestsPerMinute: { window: MINUTE, what: 'requests from this account' },
  visitorRequestsPerMinute: { window: MINUTE, what: 'signed-out requests from this address' },
  postsPerMinute: { window: MINUTE, what: 'posts and practice games from this account' },
  passwordTriesPerMinute: { window: MINUTE, what: 'tries at this password' },
  signInsPerMinute: { window: MINUTE, what: 'sign-ins from this address' },
  newAccountsPerHour: { window: HOUR, what: 'new accounts from this address' },
  recoveryMailsPerHour: { window: HOUR, what: 'requests to recover this account' },
  newAddressesPerHour: { window: HOUR, what: 'email addresses given for this account' },
  archivesPerMinute: { window: MINUTE, what: 'exports and imports' },
};

export type Rate = keyof typeof RATES;
export type Throttle = (rate: Rate, request: FastifyRequest, reply: FastifyReply, subject?: string) => Promise<void>;

export async function createThrottle(app: FastifyInstance, limits: Limits): Promise<Throttle> {
  await app.register(rateLimit, { global: false });
  const counters = new Map<Rate, ReturnType<FastifyInstance['createRateLimit']>>();
  const subjects = new WeakMap<FastifyRequest, string>();

  return async (rate, request, reply, subject) => {
    const counter =
      counters.get(rate) ??
      app.createRateLimit({
        max: limits[rate],
        timeWindow: RATES[rate].window,
        ...(subject !== undefined && { keyGenerator: (counting) => subjects.get(counting) ?? '' }),
      });
    counters.set(rate, counter);
    if (subject !== undefined) subjects.set(request, subject);
    const count = await counter(request);
    if (count.isAllowed || !count.isExceeded) return;
    const seconds = count.ttlInSeconds;
    const wait = seconds > 90 ? counted(Math.ceil(seconds / 60), 'minute') : counted(seconds, 'second');
    reply.header('retry-after', seconds);
    throw new Refusal('too-many', `Too many ${RATES[rate].what}. Try again in ${wait}.`);
  };
}
