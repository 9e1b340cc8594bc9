import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program at the path that was `given`, or else the first of these names on the PATH. */
export function findProgram(names: string[], given: string | undefined): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return (given ? [given] : onPath).find((path) => existsSync(path));
}
