import type { GatewayDispatchPayload } from '@discordjs/core';
import { GatewayOpcodes, GatewayIntentBits as Intent } from '@discordjs/core';
import { type SessionInfo, WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import { PlatformFault } from '../platform/faults.ts';
import { SECOND } from '../platform/timer.ts';
import type { Client } from './client.ts';

export type Gateway = {
  /** A time up to which every event has arrived. */
  heardTo(): Promise<number>;
  close(): Promise<void>;
};

const PATIENCE = 15 * SECOND;

/** The library would wait for ever, so this goes by the real clock. */
function inTime<Result>(work: Promise<Result>): Promise<Result> {
  let timeout: NodeJS.Timeout;
  const late = new Promise<never>((_, reject) => {
    timeout = setTimeout(reject, PATIENCE, new Error('Too late'));
  });
  return Promise.race([work, late])
    .catch(() => Promise.reject(new PlatformFault('down', "Discord's gateway does not answer.")))
    .finally(() => clearTimeout(timeout));
}

/** It reconnects by itself. A `READY` event means that some may have been missed. */
export async function openGateway(
  client: Client,
  token: string,
  readsContent: boolean,
  hear: (event: GatewayDispatchPayload) => void,
): Promise<Gateway> {
  const intents =
    Intent.Guilds | Intent.GuildMessages | Intent.DirectMessages | (readsContent ? Intent.MessageContent : 0);
  let session: SessionInfo | null = null;
  let isClosed = false;
  const manager = new WebSocketManager({
    token,
    intents,
    rest: client.rest,
    shardCount: 1,
    // A shard that is closed between two tries would go on connecting. It asks for its session first, and stops here.
    retrieveSessionInfo: () => (isClosed ? new Promise(() => {}) : session),
    updateSessionInfo(_, latest) {
      session = latest;
    },
  });
  let lastSign = 0;
  let acknowledge = (): void => {};
  manager.on(WebSocketShardEvents.Dispatch, (event) => {
    lastSign = client.now();
    hear(event);
  });
  manager.on(WebSocketShardEvents.HeartbeatComplete, () => setImmediate(acknowledge));
  // A gateway that has given up fails its next heartbeat, and is then opened afresh.
  manager.on(WebSocketShardEvents.Error, () => {});
  async function close(): Promise<void> {
    isClosed = true;
    await manager.destroy();
  }
  await inTime(manager.connect()).catch(async (fault) => {
    await close();
    throw fault;
  });

  return {
    close,
    // Events come in order, so the answer to a heartbeat shows that none from before it is still on its way.
    async heardTo() {
      const now = client.now();
      if (now - lastSign < SECOND) return lastSign;
      const answered = new Promise<void>((resolve) => (acknowledge = resolve));
      await inTime(
        (async () => manager.send(0, { op: GatewayOpcodes.Heartbeat, d: session?.sequence ?? null }))().then(
          () => answered,
        ),
      );
      lastSign = Math.max(lastSign, now);
      return now;
    },
  };
}
