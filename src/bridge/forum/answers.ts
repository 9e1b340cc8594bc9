import { type FaultKind, PlatformFault } from '../platform/faults.ts';
import type { MissingRight } from '../platform/platform.ts';

const FAULTS = {
  'thread-gone': 'The thread has been deleted, or the account may no longer see it.',
  'conversation-gone': 'A private conversation has been deleted or left.',
  undeliverable: 'A player takes no private messages from the account.',
  'person-gone': "A player's account is gone.",
} satisfies Partial<Record<FaultKind, string>>;

export type Absence = keyof typeof FAULTS;

export function absent(kind: Absence): PlatformFault {
  return new PlatformFault(kind, FAULTS[kind]);
}

export function lacks({ right, where }: MissingRight): PlatformFault {
  return new PlatformFault('refused', `The bridge's account lacks "${right}". An admin grants it at ${where}.`);
}

/** `reason` is the forum's own. Leave it out for a private message, where it may name a player. */
export function refused(label: string, reason?: string): PlatformFault {
  const words = reason ? `: ${reason.slice(0, 300)}` : ' a private message.';
  return new PlatformFault('refused', `${label} refused${words}`);
}

/** What follows the forum's address in a link, or undefined if it leads elsewhere. */
export function pathIn(link: string, address: string): string | undefined {
  const bare = (url: string): string => url.trim().replace(/^(https?:\/\/)?(www\.)?/i, '');
  const [rest, site] = [bare(link), `${bare(address)}/`];
  return rest.toLowerCase().startsWith(site.toLowerCase()) ? rest.slice(site.length - 1) : undefined;
}

/** The start of a title, in whole characters. */
export function cut(title: string, length: number): string {
  return title.slice(0, length).replace(/[\uD800-\uDBFF]$/, '');
}
