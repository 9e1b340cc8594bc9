import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

export type DatabaseProxy = {
  url: string;
  /** Cuts every connection, and each new one, while `meanwhile` runs. */
  whileCut(meanwhile: () => unknown): Promise<void>;
  /** Keeps the connections but passes nothing on while `meanwhile` runs. */
  whileStalled(meanwhile: () => unknown): Promise<void>;
  /** The next commit reaches the database, but its answer does not come back. */
  loseNextCommit(): void;
};

/** Stands between a server and its PostgreSQL database. */
export async function startProxy(databaseUrl: string): Promise<DatabaseProxy> {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let isCut = false;
  let losesCommit = false;
  let held: (() => void)[] | null = null;

  function pass(from: Socket, to: Socket, isLost: (bytes: Buffer) => boolean): void {
    sockets.add(from.setNoDelay());
    from.on('data', (bytes) => {
      if (isLost(bytes)) from.destroy();
      else if (held) held.push(() => to.write(bytes));
      else to.write(bytes);
    });
    from.on('error', () => {}).on('close', () => sockets.delete(from) && to.destroy());
  }

  function isLostCommit(bytes: Buffer): boolean {
    if (!losesCommit || !bytes.includes('COMMIT')) return false;
    losesCommit = false;
    return true;
  }

  const proxy = createServer((server) => {
    if (isCut) return void server.destroy();
    const database = connect(Number(port || 5432), hostname);
    pass(server, database, () => false);
    pass(database, server, isLostCommit);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());

  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${(proxy.address() as AddressInfo).port}` }).href,
    async whileCut(meanwhile) {
      isCut = true;
      for (const socket of sockets) socket.destroy();
      try {
        await meanwhile();
      } finally {
        isCut = false;
      }
    },
    async whileStalled(meanwhile) {
      held = [];
      try {
        await meanwhile();
      } finally {
        for (const send of held) send();
        held = null;
      }
    },
    loseNextCommit() {
      losesCommit = true;
    },
  };
}
