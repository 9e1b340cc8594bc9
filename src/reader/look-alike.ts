import unhomoglyph from 'unhomoglyph';

const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
const NOT_SPELLING = /[^\p{L}\p{M}\p{N}]/gu;

/** Unicode's skeleton (UTS 39), in lower case. */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize('NFD')).normalize('NFKD').toLowerCase();
}

/**
 * Names that a reader could take for each other have one key, whatever their script, case and punctuation. Accents
 * count. The table behind it is large, so the game page must not import this file.
 */
export function lookAlikeKey(name: string): string {
  // Twice, as a letter may have a double in only one of its cases. Capital I is l, so for case not to count, i is too.
  const key = skeleton(skeleton(name.replace(UNSEEN, ''))).replaceAll('i', 'l');
  return key.replace(NOT_SPELLING, '') || key;
}
