import { Refusal } from '../protocol/refusal.ts';

const UNSEEN = /[\p{Cc}\p{Cs}\p{Co}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;
const GAPS = /[\s\p{Default_Ignorable_Code_Point}\p{Pd}_.\u2800]/gu;
const RESERVED = new Set(
  ['Deathpost', 'Organizer', 'Organiser', 'Game Organizer', 'Game Organiser', 'Host', 'Guest', 'Nobody', 'No lynch']
    .flatMap((name) => [name, `The ${name}`])
    .map(nameKey),
);

/** Names are the same if they differ only in case, letter width or what stands between their words. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().replace(GAPS, '');
}

/** The name as it will be shown, if an account may have it. */
export function acceptableName(typed: string): string {
  if (UNSEEN.test(typed)) throw new Refusal('invalid', 'A name cannot hold control characters. Type it afresh.');
  const name = typed.normalize('NFC').replace(/\s+/g, ' ').trim();
  if (!/[\p{L}\p{N}]/u.test(nameKey(name))) throw new Refusal('invalid', 'A name needs at least one letter or digit.');
  if (RESERVED.has(nameKey(name))) {
    throw new Refusal('invalid', `The name "${name}" has a meaning of its own in games. Choose another.`);
  }
  return name;
}
