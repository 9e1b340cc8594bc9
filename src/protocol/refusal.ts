export type RefusalCode =
  | 'invalid'
  | 'signed-out'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'too-late'
  | 'too-large'
  | 'too-many'
  | 'unavailable';

/**
 * Bad input, or an act that is not allowed. The message names the cause and the mend, and depends
 * only on what the actor may know.
 */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}
