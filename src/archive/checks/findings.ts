import type { Check } from '../../protocol/verification.ts';

const MOST_FAULTS = 10;

/** A fault as a player would put it, and the journal entry at which it shows, if it does at one. */
export type Gist = { text: string; entry: number };

/** One check's result in the making. */
export class Findings {
  checked = 0;
  /** Of the first fault. */
  gist: Gist | null = null;
  readonly remarks: string[] = [];
  readonly #faults: string[] = [];

  /** Once enough is wrong, looking further tells nothing new. */
  get full(): boolean {
    return this.#faults.length >= MOST_FAULTS;
  }

  get check(): Check {
    return { passed: this.#faults.length === 0, checked: this.checked, faults: this.#faults };
  }

  /** `gist` follows "This file was altered:". It is null where nothing could be checked. */
  fault(text: string, gist: string | null, entry = Number.MAX_SAFE_INTEGER): this {
    if (gist) this.gist ??= { text: gist, entry };
    if (!this.full) this.#faults.push(text);
    return this;
  }
}
