/** Where `?next=` leads, as a path on this site. Anything else leads to the front page. */
export function destinationOf(next: string | null): string {
  return next !== null && /^\/(?![/\\])[^\s\\]*$/.test(next) ? next : '/';
}
