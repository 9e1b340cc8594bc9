import { parseDocument } from 'yaml';
import { Refusal } from '../protocol/refusal.ts';

const FENCE_OR_COMMENT = /^(```.*|\s*\/\/ .*)$/gm;

/**
 * Reads JSON or YAML as people save or paste it. Maps keep their order and every scalar stays text,
 * so that players called 007 and No keep their names.
 */
export function readDocument(text: string): unknown {
  const tidy = text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ').replace(FENCE_OR_COMMENT, '');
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
