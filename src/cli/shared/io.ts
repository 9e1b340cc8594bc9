import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { InvalidArgumentError } from 'commander';
import { Refusal } from '../../protocol/refusal.ts';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, so name a file in it',
  EACCES: 'you may not read it',
};

/** A file's bytes, or standard input's for `-`. */
export async function readBytes(path: string): Promise<Buffer> {
  try {
    return await (path === '-' ? buffer(process.stdin) : readFile(path));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Refusal('invalid', `Cannot read ${path}: ${FILE_FAULTS[code] ?? message}.`);
  }
}

/** UTF-8, or the UTF-16 that PowerShell and Notepad write with a byte order mark. */
export async function readText(path: string): Promise<string> {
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
