import type { Connection, PlatformEntry } from '../../../src/bridge/platform/platform.ts';
import type { Timer } from '../../../src/bridge/platform/timer.ts';
import type { TestClock } from '../../support/server.ts';
import type { Community, Topic } from './community.ts';
import type { Wire } from './wire.ts';

/**
 * A platform on loopback with its default limits, and a bot account that is set up as the platform's page in the docs
 * says. It honours every flag of its community, and notes in `wire.breaches` each request that it refuses for a limit.
 */
export type StandIn = {
  entry: PlatformEntry;
  connection: Omit<Connection, 'timer'>;
  community: Community;
  wire: Wire;
  /** What a host would copy from the address bar. */
  linkTo(thread: Topic): string;
};

export type StartStandIn = (clock: TestClock) => Promise<StandIn>;

export function timerOn(clock: TestClock): Timer {
  return {
    now: () => clock.now(),
    async sleep(milliseconds) {
      clock.time += milliseconds;
    },
  };
}
