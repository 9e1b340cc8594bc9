const SESSION_KEYS = ['sid', 's', 'PHPSESSID'];
const SESSION_ID = /^[0-9a-z]{26,}$/i;

/** An absolute http(s) address without the reader's session id, which must never be posted. Otherwise undefined. */
export function webAddress(link: string | undefined, base?: string): string | undefined {
  if (!link || !URL.canParse(link, base)) return undefined;
  const url = new URL(link, base);
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return undefined;
  for (const key of SESSION_KEYS) {
    if (SESSION_ID.test(url.searchParams.get(key) ?? '')) url.searchParams.delete(key);
  }
  url.username = '';
  url.password = '';
  return url.href;
}

/** Discourse, NodeBB and Flarum put the post that the reader has scrolled to at the end of the address. */
const POST_NUMBER =
  /(\/t\/[^/]+\/\d+|\/t\/\d+(?=\/\d+(?:\.json)?\/?$)|\/topic\/\d+\/[^/]+|\/d\/\d+[^/]*)\/(?:\d+|last)(\.json)?\/?$/;

/** The thread's own address. With a post's number in it, a page starts at no page's edge and ignores `?page=`. */
export function withoutPostNumber(address: string): string {
  if (!URL.canParse(address)) return address;
  const url = new URL(address);
  url.pathname = url.pathname.replace(POST_NUMBER, '$1$2');
  return url.href;
}
