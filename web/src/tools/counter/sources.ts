import { decodePage } from '../../../../src/forums/decoding.ts';
import { MAX_SOURCE_SIZE, readThread, tooLarge } from '../../../../src/forums/sources/read-thread.ts';
import type { ForumThread } from '../../../../src/forums/thread.ts';
import { Refusal } from '../../../../src/protocol/refusal.ts';

/** A file or a paste: what was read from it, or why nothing was. */
export type Source = { key: number; name: string; read: ForumThread | Refusal };

const EXAMPLE = {
  hosts: ['Mittens'],
  players: ['Marigold', 'Marlowe', 'Quentin', 'Rue', 'Tamsin', 'Wren', 'Ignatius'],
  posts: [
    ['Mittens', 'Day breaks. Cast your votes in bold.'],
    ['Rue', 'Too quiet by half. [b]Vote: Quentin[/b]'],
    ['Quentin', '[quote="Rue"][b]Vote: Quentin[/b][/quote] Charming. [b]vote rue[/b]'],
    ['Tamsin', '[b]VOTE: Quent[/b]'],
    ['Wren', 'Something is off about them. [b]Vote: Mar[/b]'],
    ['Marlowe', '[b]Vote: Quentin[/b]'],
  ].map(([author, text], index) => ({ number: index + 1, author, text })),
};

let lastKey = 0;

export function orRefusal<Value>(attempt: () => Value): Value | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function textSource(name: string, text: string): Source {
  const read = /^https?:\/\/\S+$/i.test(text.trim())
    ? new Refusal('invalid', 'This page cannot open another site. Save the thread there (Ctrl+S) and add the file.')
    : orRefusal(() => readThread(text));
  return { key: ++lastKey, name, read };
}

export function exampleSource(): Source {
  return textSource('An example', JSON.stringify(EXAMPLE));
}

export async function fileSource(file: File): Promise<Source> {
  const refused = (read: Refusal): Source => ({ key: ++lastKey, name: file.name, read });
  if (file.size > MAX_SOURCE_SIZE) return refused(tooLarge());
  return file.arrayBuffer().then(
    (bytes) => textSource(file.name, decodePage(new Uint8Array(bytes))),
    () => refused(new Refusal('invalid', 'It could not be opened. If it is a folder, add the pages in it.')),
  );
}
