import { writeFile } from 'node:fs/promises';
import { frozenPath } from '../support/archives.ts';
import { playClassic, playDeathmatch, playStandard } from '../support/finished-games.ts';
import { startTestServer } from '../support/server.ts';

const GAMES = { classic: playClassic, deathmatch: playDeathmatch, standard: playStandard };

/** Writes BOOK-NAME.json, a finished game, for each book. */
export async function freeze(name: string): Promise<void> {
  for (const [book, play] of Object.entries(GAMES)) {
    const server = await startTestServer();
    const game = await play(server);
    const response = await game.host.send('GET /games/:game/archive', game.address);
    await writeFile(frozenPath(`${book}-${name}`), await response.text());
    await server.close();
  }
}
