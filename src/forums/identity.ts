import { compact, type ForumThread, type ThreadIdentity } from './thread.ts';

type Known = Pick<ForumThread, 'identity' | 'title'>;

/** Where each engine's addresses hold the thread's number. */
const THREAD_IDS = [
  /[?&;](?:t|tid|topic|showtopic)=(\d+)/,
  /\/channels\/[^/]+\/(\d+)/,
  /[/?]threads\/(?:[^/]*\.)?(\d+)(?:[/&#?]|$)/,
  /\/t\/(?:(?!\d+(?:[/.?#]|$))[^/]+\/)?(\d+)(?:[/.?#]|$)/,
  /(?:\/(?:topic|thread|threads|d)[/,-]|showthread\.php[/?])(\d+)/,
  /\/forum\/(?:[^/]+\/)+(\d+)-[^/]+(?:\/page\d+)?$/,
];
const LONGEST_ADDRESS = 2000;
const PAGE_IN_TITLE =
  /\(?\b(?:page|seite|página|pagina|sida) \d+(?: (?:of|von|de|sur|di|van|av) \d+)?\)?|#\d+ by \S+/giu;

/** Which thread an address leads to, or undefined if it does not say. */
export function identityOf(address: string | null | undefined): ThreadIdentity | undefined {
  if (!address || address.length > LONGEST_ADDRESS) return undefined;
  const id = THREAD_IDS.map((pattern) => pattern.exec(address)?.[1]).find(Boolean);
  const site = URL.canParse(address) ? new URL(address).hostname.replace(/^(?:www|m)\./, '') : '';
  return id || site ? compact({ site: site || undefined, id }) : undefined;
}

/** Whether two sources show that they are of different threads. Titles change during a game, so ids go first. */
export function isOtherThread(a: Known, b: Known): boolean {
  const [ours, theirs] = [a.identity, b.identity];
  if (ours?.site && theirs?.site && ours.site !== theirs.site) return true;
  if (ours?.id && theirs?.id) return ours.id !== theirs.id;
  return a.title !== undefined && b.title !== undefined && titleKey(a.title) !== titleKey(b.title);
}

function titleKey(title: string): string {
  return title.replace(PAGE_IN_TITLE, '').replace(/[^\p{L}\p{N}]/gu, '');
}
