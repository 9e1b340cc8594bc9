/** For idempotency keys and dice entropy. `crypto.randomUUID` is missing over plain http. */
export function randomHex(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
