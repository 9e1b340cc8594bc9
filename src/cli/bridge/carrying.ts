import { setTimeout as sleep } from 'node:timers/promises';
import { Bridge, type BridgeParts } from '../../bridge/courier/bridge.ts';
import { connectSite, hasStatus, SiteFault } from '../../bridge/courier/site.ts';
import { isFault, PlatformFault } from '../../bridge/platform/faults.ts';
import type { Connection, PlatformEntry, Standing } from '../../bridge/platform/platform.ts';
import { realTimer, SECOND } from '../../bridge/platform/timer.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { printable } from '../../protocol/wording.ts';

type Course = {
  entry: PlatformEntry;
  connection: Omit<Connection, 'timer'>;
  site: string;
  token: string;
  json: boolean | undefined;
  stopping: AbortSignal;
};

const BETWEEN_STARTS = 30 * SECOND;

function log(line: string): void {
  console.error(`${new Date().toISOString()} ${printable(line)}`);
}

function announce({ entry, json }: Course, { account, missing }: Standing): void {
  const lines = [
    `The bridge is on ${entry.label} as ${account.name}.`,
    ...(missing.length > 0
      ? ['It lacks these rights, without which games will stall:']
      : ['It has every right that can be checked before a game opens.']),
    ...missing.map(({ right, where }) => `- ${right}. ${where}`),
  ];
  console.log(json ? JSON.stringify({ platform: entry.name, account, missing }) : lines.map(printable).join('\n'));
}

/** A platform or site that is down is waited for. A wrong address or secret is not. */
async function start(parts: BridgeParts, stopping: AbortSignal): Promise<Bridge | undefined> {
  while (!stopping.aborted) {
    try {
      return await Bridge.start(parts);
    } catch (error) {
      if (!isFault(error, 'down', 'rate-limit') && !hasStatus(error, 0, 429, 502, 503)) throw error;
      log(`${error.message} The bridge will try again.`);
      await sleep(error.wait ?? BETWEEN_STARTS, undefined, { signal: stopping }).catch(() => {});
    }
  }
  return undefined;
}

/** Runs one bridge until it is stopped. */
export async function carry(course: Course): Promise<void> {
  const { entry, connection, site, token, stopping } = course;
  const platform = entry.connect({ ...connection, timer: realTimer });
  try {
    const bridge = await start(
      { entry, platform, site: connectSite(site, token), address: site, timer: realTimer, log },
      stopping,
    );
    if (bridge) announce(course, bridge.standing);
    await bridge?.run(stopping);
  } catch (error) {
    throw error instanceof PlatformFault || error instanceof SiteFault
      ? new Refusal('unavailable', error.message)
      : error;
  } finally {
    await platform.live?.close();
  }
}
