import { watchBridges } from '../bridge/desk/watch.ts';
import { type Context, HOUR, MINUTE } from '../context.ts';
import { sweepPractice } from '../games/lobby/practice.ts';
import { indexPosts } from '../games/posts/indexing.ts';
import { attendDueGames } from '../games/writing/change-game.ts';
import { sweepLeftovers } from '../games/writing/leftovers.ts';
import { keepTime } from '../games/writing/timekeeping.ts';
import { sweepImages } from '../images/post-images.ts';
import { linkByMail, newsByMail } from '../mail.ts';
import { sweepNotifications } from '../notifications.ts';
import { deliveries } from '../outbox.ts';
import { sweepGuests } from '../profile/account-care.ts';
import { newsByPush } from '../push.ts';
import { sweepSessions } from '../sessions.ts';
import { endSuspensions } from '../standing.ts';

/** Finds in the database whatever is due, and does it. Every node runs every job, so it must be safe to run twice. */
export type Job = { name: string; everyMs: number; run(context: Context, stopping: AbortSignal): Promise<void> };

/** A tick runs them in this order, so those that notify come before those that deliver. */
export const jobs: Job[] = [
  { name: 'take the heartbeat', everyMs: 1000, run: keepTime },
  { name: 'sweep practice games', everyMs: MINUTE, run: sweepPractice },
  { name: 'attend to due games', everyMs: 500, run: attendDueGames },
  { name: 'watch bridges', everyMs: MINUTE, run: watchBridges },
  { name: 'sweep leftovers', everyMs: 5000, run: sweepLeftovers },
  { name: 'index posts', everyMs: 1000, run: indexPosts },
  { name: 'end suspensions', everyMs: MINUTE, run: endSuspensions },
  { name: 'sweep sessions', everyMs: HOUR, run: sweepSessions },
  { name: 'sweep images', everyMs: HOUR, run: sweepImages },
  { name: 'sweep guests', everyMs: HOUR, run: sweepGuests },
  { name: 'sweep notifications', everyMs: HOUR, run: sweepNotifications },
  { name: 'send push', everyMs: 1000, run: deliveries(newsByPush) },
  { name: 'send mail', everyMs: 1000, run: deliveries(newsByMail) },
  { name: 'send recovery mail', everyMs: 1000, run: deliveries(linkByMail('recovery')) },
  { name: 'send confirmation mail', everyMs: 1000, run: deliveries(linkByMail('confirmation')) },
];
