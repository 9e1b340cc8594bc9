import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { Location } from '../../src/store/lifecycle/store.ts';
import { Client } from '../support/client.ts';
import { NO_RATE_LIMITS, PASSWORD, type Person, TestClock } from '../support/server.ts';
import { NOON } from './servers.ts';

export const A_POST = '"type":"post"';
export const A_CLOSING = '"type":"story"';

/** The server kills itself at a write that would send out `marker`, once it has let `skip` of them pass. */
export type Trap = { at: 'before the commit' | 'after the commit'; marker: string; skip: number };

/** A server in a process of its own, which `TestGame` can play on. It does not outlive its test. */
export class ServerProcess {
  url = '';
  /** Its exit status or the signal that ended it, and all that it logged. */
  ended: Promise<{ by: number | string; log: string }>;
  readonly #people: Person[] = [];
  #child: ChildProcess;

  constructor(
    readonly database: Location,
    readonly clock = new TestClock(NOON),
  ) {
    onTestFinished(() => this.signal('SIGKILL').then());
  }

  /** Also after a kill: those who registered here follow it to its new port. */
  async start(): Promise<this> {
    const settings = { passwordCost: 4, limits: NO_RATE_LIMITS };
    const brief = JSON.stringify({ database: this.database, settings, time: this.clock.now() });
    const child = fork(join(import.meta.dirname, 'entry.js'), [brief], { execArgv: [], silent: true });
    this.#child = child;
    this.ended = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[status, signal], log]) => ({
      by: signal ?? status,
      log,
    }));
    const [port] = await Promise.race([once(child, 'message'), this.ended.then(() => [])]);
    if (!port) throw new Error(`The server did not start: ${(await this.ended).log}`);
    this.url = `http://127.0.0.1:${port}`;
    for (const person of this.#people) Object.assign(person, { url: this.url });
    return this;
  }

  signal(signal: NodeJS.Signals) {
    this.#child.kill(signal);
    return this.ended;
  }

  /** Hands over the clock's time, with any other order. A process that dies meanwhile has obeyed enough. */
  async tell(order: { trap?: Trap; tick?: boolean } = {}): Promise<void> {
    this.#child.send({ ...order, time: this.clock.now() }, () => {});
    await Promise.race([once(this.#child, 'message'), this.ended]);
  }

  advance(ms: number): Promise<void> {
    this.clock.time += ms;
    return this.tell({ tick: true });
  }

  visitor(): Client {
    return new Client(this.url);
  }

  async register(name: string): Promise<Person> {
    const client = this.visitor();
    const account = await client.call('POST /accounts', { body: { name, password: PASSWORD } });
    const person = Object.assign(client, { account });
    this.#people.push(person);
    return person;
  }
}
