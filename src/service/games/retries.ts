import type { Account } from '../../protocol/api/accounts.ts';
import type { Draft } from './draft.ts';

const KEYS_KEPT = 50;

/** Whether a request to a host's desk has been acted on already. If not, it is remembered once the draft is saved. */
export function isRetry(draft: Draft, account: Account, key: string): boolean {
  const request = `${account.id} ${key}`;
  const { deskKeys } = draft.sheet;
  if (deskKeys.includes(request)) return true;
  draft.amend({ deskKeys: [...deskKeys, request].slice(-KEYS_KEPT) }, []);
  return false;
}
