const DEEPEST = 100;
const MOST_FIELDS = 10_000;
/** Real files have many more characters to a value than this. A list or an object takes the memory of three values. */
const CHARACTERS_A_VALUE = 6;
const VALUES_FREE = 500_000;
const VALUES_A_CONTAINER = 3;

/**
 * Why some JSON would take memory or time out of proportion to its length, if it would. `JSON.parse` cannot be
 * stopped part of the way, and when it runs out of memory it ends the process, from whichever thread.
 */
export function jsonExcess(text: string): string | null {
  const mostValues = VALUES_FREE + text.length / CHARACTERS_A_VALUE;
  const outerFields: number[] = [];
  let [values, fields, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === '\\') at++;
      else if (character === '"') inString = false;
      continue;
    }
    if (character === '"') inString = true;
    else if (character === ',') values++;
    else if (character === ':' && ++fields > MOST_FIELDS) return 'has an object of more than 10,000 fields';
    else if (character === ']' || character === '}') fields = outerFields.pop() ?? 0;
    else if (character === '[' || character === '{') {
      if (outerFields.push(fields) > DEEPEST) return `is nested more than ${DEEPEST} deep`;
      values += VALUES_A_CONTAINER;
      fields = 0;
    }
    if (values > mostValues) return 'is made of too many tiny values';
  }
  return null;
}
