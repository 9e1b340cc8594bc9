import { sql } from 'kysely';
import pg from 'pg';
import type { Bus, Envelope } from './bus.ts';
import type { Db } from './database.ts';
import { prepared } from './prepared.ts';
import type { Report } from './transaction.ts';

const CHANNEL = 'deathpost';
/** NOTIFY carries under 8000 bytes. */
const PIECES = /.{1,7900}/g;
const RECONNECT_MS = 500;
const HEARTBEAT_MS = 10_000;

const notify = prepared((db, { payload }: { payload: string }) =>
  db.selectNoFrom(sql`pg_notify(${CHANNEL}, ${payload})`.as('sent')),
);

/**
 * Sends a transaction's messages as one run of pieces, which PostgreSQL delivers unbroken at the commit. Each says
 * how many follow, which also keeps equal pieces from being folded into one.
 */
export function broadcast(db: Db, envelopes: readonly Envelope[]): Promise<unknown> {
  const pieces =
    envelopes.length > 0 ? (Buffer.from(JSON.stringify(envelopes)).toString('base64').match(PIECES) ?? []) : [];
  return Promise.all(pieces.map((piece, index) => notify(db, { payload: `${pieces.length - 1 - index} ${piece}` })));
}

/** Keeps one connection listening, and feeds the bus from it. */
export class Listener {
  readonly #config: pg.ClientConfig;
  readonly #bus: Bus;
  readonly #report: Report;
  #client: pg.Client | null = null;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(config: pg.ClientConfig, bus: Bus, report: Report) {
    this.#config = { ...config, query_timeout: HEARTBEAT_MS };
    this.#bus = bus;
    this.#report = report;
  }

  async connect(): Promise<void> {
    const client = new pg.Client(this.#config);
    client.on('error', (fault) => this.#lose(client, fault)).on('notification', this.#assembler());
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (fault) {
      void client.end();
      throw fault;
    }
    if (this.#closed) return client.end();
    this.#client = client;
    // A connection that only listens would never notice that the network dropped it.
    this.#timer = setInterval(() => client.query('select 1').catch((fault) => this.#lose(client, fault)), HEARTBEAT_MS);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#client?.end();
  }

  #assembler(): (notification: pg.Notification) => void {
    let text = '';
    return ({ payload = '' }) => {
      const [toCome, piece] = payload.split(' ');
      text += piece;
      if (toCome !== '0') return;
      const whole = Buffer.from(text, 'base64').toString();
      text = '';
      try {
        this.#bus.deliver(JSON.parse(whole));
      } catch {
        this.#bus.announceGap();
      }
    };
  }

  #lose(client: pg.Client, fault: unknown): void {
    if (client !== this.#client || this.#closed) return;
    this.#report(fault);
    this.#client = null;
    clearTimeout(this.#timer);
    void client.end();
    this.#reconnect();
  }

  #reconnect(): void {
    if (this.#closed) return;
    this.#timer = setTimeout(() => {
      this.connect().then(
        () => this.#bus.announceGap(),
        () => this.#reconnect(),
      );
    }, RECONNECT_MS);
  }
}
