import { hash, randomBytes } from 'node:crypto';

/** Random, so that no id tells what happened before it. */
export function newId(): string {
  return randomBytes(8).toString('hex');
}

/** The id of what a request makes. It is the same for a retry, which can then find what the first try made. */
export function keyedId(account: string, key: string | undefined): string {
  return key === undefined ? newId() : hash('sha256', `${account} ${key}`).slice(0, 16);
}

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Only this is stored, so a copy of the database signs nobody in. */
export function tokenHash(token: string): string {
  return hash('sha256', token, 'base64url');
}
