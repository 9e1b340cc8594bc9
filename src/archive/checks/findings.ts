import type { Check } from '../../protocol/verification.ts';

const MOST_FAULTS = 10;

/** One check's result in the making. */
export class Findings {
  checked = 0;
  readonly remarks: string[] = [];
  readonly #faults: string[] = [];

  /** Once enough is wrong, looking further tells nothing new. */
  get full(): boolean {
    return this.#faults.length >= MOST_FAULTS;
  }

  get check(): Check {
    return { passed: this.#faults.length === 0, checked: this.checked, faults: this.#faults };
  }

  fault(text: string): this {
    if (!this.full) this.#faults.push(text);
    return this;
  }
}
