import { hash } from 'node:crypto';
import type { Account } from '../../src/protocol/api/accounts.ts';
import type { MetricsOptions } from '../../src/server/metrics.ts';
import { type Server, startServer } from '../../src/server/server.ts';
import type { Chance } from '../../src/service/context.ts';
import { firstAdminLink } from '../../src/service/links.ts';
import { jsonLog } from '../../src/service/log.ts';
import { DEFAULT_LIMITS, type SettingsDraft } from '../../src/service/settings.ts';
import { openService, type Service } from '../../src/service/startup/service.ts';
import type { Flavour } from '../../src/store/database.ts';
import type { Location } from '../../src/store/lifecycle/store.ts';
import { Client } from './client.ts';
import { createDatabase } from './database.ts';

export const PASSWORD = 'a long enough password';

const RATES = Object.keys(DEFAULT_LIMITS).filter((name) => /Per(Minute|Hour)$/.test(name));
export const NO_RATE_LIMITS = Object.fromEntries(RATES.map((name) => [name, 1e9]));

/** When every test begins, unless it says otherwise. */
export const START = Date.parse('2031-01-06T12:00:00Z');

/** Stands still until it is moved. */
export class TestClock {
  time: number;

  constructor(time = START) {
    this.time = time;
  }

  now(): number {
    return this.time;
  }
}

export type Person = Client & { account: Account };

type Options = {
  flavour?: Flavour;
  /** An existing database, which is then the caller's to drop. With another server's clock, this makes a second node. */
  database?: Location;
  clock?: TestClock;
  /** The seed or the dice of every game. Without it, a server's nth game always has the same seed. */
  chance?: Partial<Chance>;
  settings?: SettingsDraft;
  webRoot?: string;
  metrics?: MetricsOptions;
  /** Keeps faults in `log` without printing them, for a test that causes some. */
  quiet?: boolean;
};

export type TestServer = {
  /** The same after a restart. */
  url: string;
  database: Location;
  clock: TestClock;
  log: string[];
  readonly service: Service;
  /** Runs the background jobs, which never run by themselves here. */
  tick(): Promise<void>;
  /** Moves the clock, then ticks. */
  advance(ms: number): Promise<void>;
  visitor(): Client;
  register(name: string): Promise<Person>;
  registerAdmin(name: string): Promise<Person>;
  /** `downtime` runs while the server is stopped. */
  restart(downtime?: () => unknown): Promise<void>;
  close(): Promise<void>;
};

/** A real server on a free loopback port and a fresh database, with cheap passwords and no rate limits. */
export async function startTestServer(options: Options = {}): Promise<TestServer> {
  const { flavour = 'sqlite', clock = new TestClock(), webRoot } = options;
  const own = options.database ? { location: options.database, drop() {} } : await createDatabase(flavour);
  const settings = { passwordCost: 4, ...options.settings, limits: { ...NO_RATE_LIMITS, ...options.settings?.limits } };
  let games = 0;
  const chance = { seed: () => hash('sha256', `game ${games++}`), ...options.chance };
  const lines: string[] = [];
  const written = jsonLog(
    (line) => lines.push(line),
    () => clock.now(),
  );
  const log: typeof written = {
    fault(event, fault, facts) {
      written.fault(event, fault, facts);
      if (!options.quiet) console.error(event, facts, fault);
    },
  };

  async function start(port: number): Promise<{ service: Service; server: Server }> {
    const service = await openService({ database: own.location, settings, clock, chance, log });
    return {
      service,
      server: await startServer(service, { port, host: '127.0.0.1', webRoot, metrics: options.metrics }),
    };
  }

  async function stop(): Promise<void> {
    await node.server.close();
    await node.service.close();
  }

  async function register(name: string, invitation?: string): Promise<Person> {
    const client = new Client(url);
    const account = await client.call('POST /accounts', { body: { name, password: PASSWORD, invitation } });
    return Object.assign(client, { account });
  }

  let node = await start(0);
  const url = `http://127.0.0.1:${node.server.port}`;
  return {
    url,
    database: own.location,
    clock,
    log: lines,
    get service() {
      return node.service;
    },
    tick: () => node.service.tick(),
    advance(ms) {
      clock.time += ms;
      return node.service.tick();
    },
    visitor: () => new Client(url),
    register: (name) => register(name),
    registerAdmin: async (name) => register(name, (await firstAdminLink(node.service))?.path.split('=')[1]),
    async restart(downtime) {
      await stop();
      await downtime?.();
      node = await start(node.server.port);
    },
    async close() {
      await stop();
      await own.drop();
    },
  };
}
