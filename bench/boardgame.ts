import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import type { Contender, Hear, Table } from './contender.ts';
import { range } from './figures.ts';
import { startProcess } from './processes.ts';
import { PLAYERS } from './site.ts';

type Move = { type: 'MAKE_MOVE'; payload: { type: 'vote'; args: [number]; playerID: string; credentials?: string } };
type Socket = {
  emit(event: 'sync' | 'update', ...args: unknown[]): void;
  on(event: 'update', listener: (match: string, state: unknown, log: { action: Move }[]) => void): void;
  once(event: 'sync' | 'connect_error', listener: (value: unknown) => void): void;
  close(): void;
};

/** Players speak its protocol on a bare socket. Its own client would also run each move, at the server's expense. */
export async function startBoardgame(store: 'files' | 'memory' | 'postgres', place = ''): Promise<Contender> {
  const { io }: { io(url: string, options: object): Socket } = createRequire(import.meta.url)('socket.io-client');
  const script = new URL('boardgame-server.js', import.meta.url);
  const server = await startProcess(script, [store, place]);

  async function lobby<Answer>(path: string, body: object): Promise<Answer> {
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const response = await fetch(`${server.url}/games/mafia/${path}`, init);
    assert(response.ok, `boardgame.io answered ${path} with ${response.status}.`);
    return (await response.json()) as Answer;
  }

  async function seat(hear: Hear): Promise<Table> {
    const { matchID } = await lobby<{ matchID: string }>('create', { numPlayers: PLAYERS });
    const players: { socket: Socket; playerID: string; credentials: string }[] = [];
    // All join before any connects: a connection rewrites the match's record, and can undo a join that crosses it.
    const joined: { playerCredentials: string }[] = [];
    for (const playerID of range(PLAYERS).map(String))
      joined.push(await lobby(`${matchID}/join`, { playerID, playerName: playerID }));
    for (const [listener, { playerCredentials: credentials }] of joined.entries()) {
      const playerID = String(listener);
      const socket = io(`${server.url}/mafia`, { transports: ['websocket'], forceNew: true, reconnection: false });
      socket.on('update', (_match, _state, log) => {
        for (const { action } of log) {
          hear(listener, { voter: Number(action.payload.playerID), target: action.payload.args[0] });
        }
      });
      await new Promise((resolve, reject) => {
        socket.once('sync', resolve);
        socket.once('connect_error', reject);
        socket.emit('sync', matchID, playerID, credentials, PLAYERS);
      });
      players.push({ socket, playerID, credentials });
    }
    return {
      async vote({ voter, target }) {
        const { socket, playerID, credentials } = players[voter] ?? assert.fail();
        const move: Move = { type: 'MAKE_MOVE', payload: { type: 'vote', args: [target], playerID, credentials } };
        socket.emit('update', move, 0, matchID, playerID);
      },
      leave() {
        for (const { socket } of players) socket.close();
      },
    };
  }

  return { name: `boardgame.io (${store})`, servers: [server], seat };
}
