/** A terminal's colour codes, and the padding of fixed-width exports. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being removed
const RESIDUE = /\u001B\[[\d;]{0,20}m|\0/g;
const OPENING_FENCE = /^```[\w-]{0,20}[ \t]*[\r\n]/;
const FENCE = '```';

/** Text without what it picked up on its way through a terminal or a chat. */
export function asTyped(pasted: string): string {
  const text = pasted.replace(RESIDUE, '');
  const trimmed = text.trim();
  const opening = OPENING_FENCE.exec(trimmed)?.[0];
  return opening && trimmed.endsWith(FENCE) ? trimmed.slice(opening.length, -FENCE.length) : text;
}
