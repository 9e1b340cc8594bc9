import { type Ask, PlatformName } from '../../protocol/carrying.ts';
import { isFault, PlatformFault } from '../platform/faults.ts';
import type { Platform, PlatformEntry, Standing } from '../platform/platform.ts';
import { MINUTE, SECOND, type Timer } from '../platform/timer.ts';
import { deliver, type Parcel } from './delivery.ts';
import { createReader, type Reader } from './reading.ts';
import { INBOX, keyOfThread, Schedule, type Task } from './schedule.ts';
import { type Site, SiteFault } from './site.ts';
import { LONGEST_WAIT, type Log, Troubles } from './troubles.ts';

/** `address` is the site's. */
export type BridgeParts = {
  entry: PlatformEntry;
  platform: Platform;
  site: Site;
  address: string;
  timer: Timer;
  log: Log;
};

const SIGNING_IN = 'signing in';
/** Failed sign-ins bring a captcha on some forums. */
const AFTER_REVOKED = 15 * MINUTE;
const AFTER_FAULT = 5 * SECOND;
const FATAL = [401, 403, 409];
const NOT_SURE = 'Deathpost did not answer, so this may not have counted. Try again in a moment.';

/** Carries between a platform and a server, one task at a time. All that must outlast it is on the server. */
export class Bridge {
  readonly #parts: BridgeParts;
  readonly #run: string;
  readonly #schedule: Schedule;
  readonly #reader: Reader;
  readonly #troubles: Troubles;
  readonly #unsent = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();
  #mustSignIn = false;
  #quietUntil = 0;
  #rouse = (): void => {};

  private constructor(
    parts: BridgeParts,
    readonly standing: Standing,
    run: string,
  ) {
    const { platform, site, timer, log } = parts;
    this.#parts = parts;
    this.#run = run;
    this.#schedule = new Schedule(timer, standing, platform.live !== undefined);
    this.#reader = createReader(platform, site);
    this.#troubles = new Troubles(site, timer, log);
  }

  static async start(parts: BridgeParts): Promise<Bridge> {
    const { entry, platform, site, address } = parts;
    const standing = await platform.check();
    const { account, limits = { post: entry.dialect.limit, private: entry.dialect.limit } } = standing;
    const body = { platform: PlatformName.parse(entry.name), account, limits, site: address };
    const { run } = await site('POST /courier/runs', { body });
    const bridge = new Bridge(parts, standing, run);
    if (!platform.live) return bridge;
    for (const { thread } of (await site('GET /courier/work', { query: { run } })).threads) bridge.#wake(thread);
    platform.live.listen({
      wake: (thread) => bridge.#wake(thread),
      ask: (ask) => bridge.#inTurn(() => bridge.#answer(ask)),
      complete: (body) => site('POST /courier/choices', { body }).catch(() => []),
    });
    return bridge;
  }

  /** Does the next thing that is due. False if there is nothing. */
  step(): Promise<boolean> {
    return this.#inTurn(async () => {
      const { site, timer } = this.#parts;
      const work = await site('GET /courier/work', { query: { run: this.#run } });
      if (timer.now() < this.#quietUntil) return false;
      const task = this.#schedule.next(work);
      if (!task) return false;
      if (this.#mustSignIn) await this.#signIn();
      else await this.#attempt(task, work.inbox.cursor);
      await this.#troubles.report();
      return true;
    });
  }

  /** Goes on until it is stopped, its token is revoked, or another run takes its place. */
  async run(stopping: AbortSignal): Promise<void> {
    const { timer, log } = this.#parts;
    let complaint = '';
    stopping.addEventListener('abort', () => this.#rouse());
    while (!stopping.aborted) {
      const roused = new Promise<void>((resolve) => (this.#rouse = resolve));
      try {
        if (!(await this.step())) await Promise.race([roused, timer.sleep(SECOND)]);
        complaint = '';
      } catch (error) {
        if (!(error instanceof SiteFault) || FATAL.includes(error.status)) throw error;
        if (error.message !== complaint) log(`${error.message} The bridge keeps trying.`);
        complaint = error.message;
        await Promise.race([roused, timer.sleep(error.wait ?? AFTER_FAULT)]);
      }
    }
  }

  #wake(thread: string | null): void {
    this.#schedule.wake(thread === null ? INBOX : keyOfThread(thread));
    this.#rouse();
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** A bold vote that was posted just before a command must be counted before it. */
  async #answer(ask: Ask): Promise<string[]> {
    const { site, log } = this.#parts;
    const key = keyOfThread(ask.place);
    try {
      if (this.#schedule.isBehind(key)) {
        const { threads } = await site('GET /courier/work', { query: { run: this.#run } });
        const thread = threads.find((each) => each.thread === ask.place);
        if (thread) await this.#attempt({ key, type: 'read', thread, isRoutine: false }, null);
      }
      return await site('POST /courier/commands', { body: ask });
    } catch (error) {
      log((error as Error).message);
      return [NOT_SURE];
    } finally {
      this.#rouse();
    }
  }

  async #signIn(): Promise<void> {
    const { platform, timer } = this.#parts;
    try {
      await platform.check();
      this.#mustSignIn = false;
      this.#troubles.passed(SIGNING_IN);
    } catch (error) {
      const fault = this.#asFault(error);
      const wait = this.#troubles.failed(SIGNING_IN, fault, true);
      this.#quietUntil = timer.now() + (fault.kind === 'revoked' ? AFTER_REVOKED : wait);
    }
  }

  /** An adapter that trips over one strange page must not stop the other games. */
  #asFault(error: unknown): PlatformFault {
    if (error instanceof SiteFault) throw error;
    if (error instanceof PlatformFault) return error;
    this.#parts.log(`${(error as Error).stack}`);
    return new PlatformFault(
      'nonsense',
      `The bridge could not make sense of an answer from ${this.#parts.entry.label}.`,
    );
  }

  async #attempt(task: Task, inboxCursor: string | null): Promise<void> {
    try {
      await (task.type === 'read' ? this.#read(task, inboxCursor) : this.#deliver(task.key, task.parcel));
      this.#troubles.passed(task.key);
    } catch (error) {
      await this.#backOff(task, this.#asFault(error));
    }
  }

  async #read(task: Extract<Task, { type: 'read' }>, inboxCursor: string | null): Promise<void> {
    let more = true;
    this.#schedule.beginRead(task);
    try {
      more = await (task.thread
        ? this.#reader.readThread(task.thread, task.isRoutine)
        : this.#reader.readInbox(inboxCursor));
    } finally {
      this.#schedule.endRead(task, !more);
    }
  }

  async #deliver(key: string, parcel: Parcel): Promise<void> {
    const { platform, site } = this.#parts;
    try {
      const report = await deliver(platform, site, parcel, this.#unsent);
      if (report && 'trouble' in report) this.#schedule.putOff(key, LONGEST_WAIT);
    } finally {
      if (parcel.errand.type === 'send') this.#schedule.holdSends(this.standing.sendGap);
    }
  }

  async #backOff(task: Task, fault: PlatformFault): Promise<void> {
    const { platform, site, timer } = this.#parts;
    if (task.type === 'read' && task.thread && isFault(fault, 'thread-gone', 'refused')) {
      this.#schedule.putOff(task.key, LONGEST_WAIT);
      const trouble = `${fault.message} If it cannot be put back, take the game to another with the command "move".`;
      await site('POST /courier/trouble', { body: { game: task.thread.game, trouble, isLasting: true } });
      return;
    }
    // A session may simply have run out, which only a failed sign-in tells from a revoked key.
    const isPublic = fault.kind !== 'revoked' && (task.type === 'read' || task.parcel.isPublic);
    const wait = this.#troubles.failed(task.key, fault, isPublic);
    this.#schedule.putOff(task.key, wait);
    if (fault.kind === 'revoked' || fault.kind === 'nonsense') this.#mustSignIn = true;
    // A chat limits each channel by itself, and a forum the whole account.
    if (fault.kind !== 'rate-limit') this.#quietUntil = timer.now() + AFTER_FAULT;
    else if (!platform.live) this.#schedule.holdSends(wait);
  }
}
