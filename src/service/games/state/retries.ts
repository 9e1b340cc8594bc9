import type { Account } from '../../../protocol/api/accounts.ts';
import type { GameChange } from './change.ts';

const KEYS_KEPT = 50;

/** Whether a request to a host's desk has been acted on already. If not, it is remembered once the change is saved. */
export function isRetry(change: GameChange, account: Account, key: string): boolean {
  const request = `${account.id} ${key}`;
  const { deskKeys } = change.info;
  if (deskKeys.includes(request)) return true;
  change.amend({ deskKeys: [...deskKeys, request].slice(-KEYS_KEPT) }, []);
  return false;
}
