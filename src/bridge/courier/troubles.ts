import type { PlatformFault } from '../platform/faults.ts';
import { MINUTE, SECOND, type Timer } from '../platform/timer.ts';
import type { Site } from './site.ts';

export type Log = (line: string) => void;

export const LONGEST_WAIT = 5 * MINUTE;
/** Long enough for a request that timed out to have been carried out, if it ever is. */
const FIRST_WAIT = 30 * SECOND;
const LASTING_AFTER = 10 * MINUTE;

type Spell = { since: number; last: number; failures: number; shown: string | null; isRevoked: boolean };

/** Keeps count of the tasks that fail, and keeps the server's word on the platform's health true. */
export class Troubles {
  readonly #spells = new Map<string, Spell>();
  #reported = '';

  constructor(
    private readonly site: Site,
    private readonly timer: Timer,
    private readonly log: Log,
  ) {}

  /** Gives the time to wait. Hosts are not shown a trouble that only a letter met, as it would tell of the letter. */
  failed(key: string, { kind, message, wait }: PlatformFault, isPublic: boolean): number {
    const now = this.timer.now();
    const { since = now, failures = 0 } = this.#spells.get(key) ?? {};
    const isNews = kind !== 'rate-limit' || (wait ?? 0) > MINUTE;
    if (failures === 0 && isNews) this.log(message);
    const shown = isPublic && (isNews || now - since > LASTING_AFTER) ? message : null;
    this.#spells.set(key, { since, last: now, failures: failures + 1, shown, isRevoked: kind === 'revoked' });
    return wait ?? Math.min(FIRST_WAIT * 2 ** failures, LONGEST_WAIT);
  }

  passed(key: string): void {
    this.#spells.delete(key);
  }

  async report(): Promise<void> {
    const now = this.timer.now();
    // A task that has not failed for long is gone, with its game or its parcel.
    for (const [key, { last }] of this.#spells) if (now - last > 4 * LONGEST_WAIT) this.#spells.delete(key);
    const spell = [...this.#spells.values()].find(({ shown }) => shown);
    const body = {
      trouble: spell?.shown ?? null,
      isLasting: spell !== undefined && (spell.isRevoked || now - spell.since >= LASTING_AFTER),
    };
    const told = spell ? JSON.stringify(body) : '';
    if (told === this.#reported) return;
    await this.site('POST /courier/trouble', { body });
    if (!spell) this.log('All is well again.');
    this.#reported = told;
  }
}
