export function profilePath(name: string): string {
  return `/people/${encodeURIComponent(name)}`;
}
