import type { Client } from './client.ts';
import type { TestGame } from './game.ts';

/** A GIF of one pixel, in base64. */
export const DOT = 'R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=';

export function upload(game: TestGame, person: Client, file: Buffer | string) {
  const data = typeof file === 'string' ? file : file.toString('base64');
  return person.call('POST /games/:game/images', { ...game.address, body: { data } });
}
