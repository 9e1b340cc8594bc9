export type FaultKind =
  /** Too many requests, or a flood interval. Nothing was done. */
  | 'rate-limit'
  /** No answer, a slow one, or a server's error. A message may have been sent all the same. */
  | 'down'
  /** An answer that is not what was asked for, such as a login page. A message may have been sent all the same. */
  | 'nonsense'
  /** The key or password is no longer taken. */
  | 'revoked'
  /** The account lacks a right, or the platform will not take this message. */
  | 'refused'
  | 'thread-gone'
  /** The room or exchange of letters was deleted, closed or left. The bridge opens another. */
  | 'conversation-gone'
  /** The person takes no private messages, or their inbox is full. */
  | 'undeliverable'
  /** The person's account is gone, or they have left the community. */
  | 'person-gone';

/** The message is a sentence for the host and the log. It never holds a secret, a letter's words or who it was for. */
export class PlatformFault extends Error {
  override readonly name = 'PlatformFault';
  readonly kind: FaultKind;
  /** How many milliseconds the platform asked us to wait. */
  readonly wait: number | undefined;

  constructor(kind: FaultKind, message: string, wait?: number) {
    super(message);
    this.kind = kind;
    this.wait = wait;
  }
}

export function isFault(error: unknown, ...kinds: FaultKind[]): error is PlatformFault {
  return error instanceof PlatformFault && kinds.includes(error.kind);
}
