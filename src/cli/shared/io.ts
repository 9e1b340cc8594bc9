import { createReadStream } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import { Refusal } from '../../protocol/refusal.ts';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, so name a file in it',
  EACCES: 'you may not read it',
};

const MEGABYTE = 1024 * 1024;

/** A file's bytes, or standard input's for `-`. Neither need have an end, so they are counted as they come. */
export async function readBytes(path: string, mostMegabytes = 64): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > mostMegabytes * MEGABYTE) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Refusal('invalid', `Cannot read ${path}: ${FILE_FAULTS[code] ?? message}.`);
  }
  if (length <= mostMegabytes * MEGABYTE) return Buffer.concat(chunks);
  const name = path === '-' ? 'Standard input' : path;
  throw new Refusal('too-large', `${name} is over the limit of ${mostMegabytes} MB. Is it the right file?`);
}

/** UTF-8, or the UTF-16 that PowerShell and Notepad write with a byte order mark. */
export async function readText(path: string): Promise<string> {
  const { legacyHookDecode } = await import('@exodus/bytes/encoding.js');
  return legacyHookDecode(await readBytes(path), 'utf-8');
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() && Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}
