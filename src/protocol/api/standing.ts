// What an account may do on the site, for the server and the web app alike.

import type { Account, Site } from './accounts.ts';
import type { ModeratorAction } from './moderation.ts';

const BY_A_MODERATOR = 'Removed by a moderator: ';

/** Whoever bears one of these is owed a reason. */
export const PENALTIES: readonly ModeratorAction['action'][] = [
  'remove-post',
  'remove-reported-post',
  'unseat',
  'hide-game',
  'suspend',
  'ban',
];

export function isModerator(account: Pick<Account, 'admin' | 'moderator'> | null): boolean {
  return account !== null && (account.admin || account.moderator === true);
}

/** Null if the account may host. */
export function whyNotHost(account: Account, hosts: Site['hosts']): string | null {
  if (account.suspension) return 'A suspended or banned account cannot host.';
  if (account.hosting === 'barred') return 'A moderator has barred this account from hosting.';
  if (hosts === 'anyone' || account.hosting === 'approved' || isModerator(account)) return null;
  return 'Only approved accounts can host on this site. Ask a moderator.';
}

/** A post's `removed`, when it was not the host who removed it. */
export function removedByModerator(reason: string): string {
  return BY_A_MODERATOR + reason;
}

export function removalInWords(removed: string): string {
  return removed.startsWith(BY_A_MODERATOR) ? removed : `Removed by the host${removed ? `: ${removed}` : '.'}`;
}
