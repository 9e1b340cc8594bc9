import { parseDocument } from 'yaml';
import { Refusal } from '../protocol/refusal.ts';

const FENCE = /^```.*$/gm;
/** YAML lacks JSON's usual comments. One that is indented in YAML is a line of somebody's post. */
const COMMENT = { inJson: /^[ \t]*\/\/ .*$/gm, inYaml: /^\/\/ .*$/gm };
const LONGEST_DOCUMENT = 2_000_000;

/**
 * Reads JSON or YAML as people save or paste it. Maps keep their order and every scalar stays text,
 * so that players called 007 and No keep their names. It is too slow for a forum's export, which nobody types.
 */
export function readDocument(text: string): unknown {
  if (text.length > LONGEST_DOCUMENT) {
    throw new Refusal('too-large', `This is over ${LONGEST_DOCUMENT} characters long. Is it the right file?`);
  }
  const bare = text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ').replace(FENCE, '').replace(COMMENT.inYaml, '');
  const tidy = /^[{[/]/.test(bare.trimStart()) ? bare.replace(COMMENT.inJson, '') : bare;
  try {
    const document = parseDocument(tidy, { schema: 'failsafe', customTags: ['null'] });
    const [fault] = document.errors;
    if (fault) throw fault;
    return document.toJS({ mapAsMap: true });
  } catch (fault) {
    const cause = (fault as Error).message.replace(/:?\n.*/s, '');
    throw new Refusal(
      'invalid',
      `This is neither JSON nor YAML: ${cause}. Text that holds a colon or starts with [ or * needs quotes around it.`,
    );
  }
}
