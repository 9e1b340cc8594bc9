import type { FastifyReply } from 'fastify';
import { Refusal } from '../../protocol/refusal.ts';
import { counted } from '../../protocol/wording.ts';
import { HOUR, MINUTE } from '../../service/context.ts';
import type { Limits } from '../../service/settings.ts';

const RATES = {
  requestsPerMinute: { window: MINUTE, what: 'requests from this account' },
  courierRequestsPerMinute: { window: MINUTE, what: 'requests from this bridge' },
  visitorRequestsPerMinute: { window: MINUTE, what: 'signed-out requests from this address' },
  postsPerMinute: { window: MINUTE, what: 'posts and practice games from this account' },
  passwordTriesPerMinute: { window: MINUTE, what: 'tries at this password' },
  signInsPerMinute: { window: MINUTE, what: 'sign-ins from this address' },
  newAccountsPerHour: { window: HOUR, what: 'new accounts from this address' },
  recoveryMailsPerHour: { window: HOUR, what: 'requests to recover this account' },
  newAddressesPerHour: { window: HOUR, what: 'email addresses given for this account' },
  reportsPerHour: { window: HOUR, what: 'reports' },
  profilesPerMinute: { window: MINUTE, what: 'profiles opened' },
  imagesPerMinute: { window: MINUTE, what: 'uploads of images from this account' },
  archivesPerMinute: { window: MINUTE, what: 'exports and imports' },
};

export type Rate = keyof typeof RATES;
export type Throttle = (rate: Rate, subject: string, reply: FastifyReply) => void;

type Window = { ends: number; count: number };

/** For each rate. Past it, the window that is nearest its end is forgotten. */
const MOST_SUBJECTS = 50_000;

/** The system's clock, without its steps back. Fastify's own limiter would add such a step to the wait. */
function steadyClock(): () => number {
  let last = { wall: Date.now(), monotonic: performance.now() };
  let time = 0;
  return () => {
    const next = { wall: Date.now(), monotonic: performance.now() };
    time += next.wall >= last.wall ? next.wall - last.wall : Math.floor(next.monotonic - last.monotonic);
    last = next;
    return time;
  };
}

export function createThrottle(limits: Limits): Throttle {
  const steadyNow = steadyClock();
  const windowsOf = new Map<Rate, Map<string, Window>>();

  return (rate, subject, reply) => {
    const now = steadyNow();
    const windows = windowsOf.get(rate) ?? new Map<string, Window>();
    // They end in the order in which they were opened.
    for (const [oldest, { ends }] of windows) {
      if (ends > now && windows.size <= MOST_SUBJECTS) break;
      windows.delete(oldest);
    }
    const window = windows.get(subject) ?? { ends: now + RATES[rate].window, count: 0 };
    windowsOf.set(rate, windows.set(subject, window));
    if (++window.count <= limits[rate]) return;
    const seconds = Math.ceil((window.ends - now) / 1000);
    const wait = seconds > 90 ? counted(Math.ceil(seconds / 60), 'minute') : counted(seconds, 'second');
    reply.header('retry-after', seconds);
    throw new Refusal('too-many', `Too many ${RATES[rate].what}. Try again in ${wait}.`);
  };
}
