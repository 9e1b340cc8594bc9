/** The text as either database will give it back. */
export function storable(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\0\p{Cs}]/gu, '\uFFFD')
    .trimEnd();
}
