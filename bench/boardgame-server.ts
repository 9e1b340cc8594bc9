import { createRequire } from 'node:module';

type Votes = { votes: Record<string, number> };

// Required, and so untyped, because the project is checked without it installed.
const require = createRequire(import.meta.url);
const { FlatFile, Server } = require('boardgame.io/server');
const { ActivePlayers } = require('boardgame.io/core');

const game = {
  name: 'mafia',
  setup: (): Votes => ({ votes: {} }),
  turn: { activePlayers: ActivePlayers.ALL },
  // Or else every move adds a copy of the state to the state.
  disableUndo: true,
  moves: {
    vote: {
      ignoreStaleStateID: true,
      move({ G, playerID }: { G: Votes; playerID: string }, target: number): void {
        G.votes[playerID] = target;
      },
    },
  },
};

const [dir] = process.argv.slice(2);
const server = Server({ games: [game], origins: [], db: dir ? new FlatFile({ dir }) : undefined });
// The port is handed to Node's `listen` as it is, which is the only way to keep to loopback.
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
// The store's sweep for expired files, every two minutes, can read one half written and end the process.
if (dir) require('node-persist').defaultInstance.stopExpiredKeysInterval();
console.log(JSON.stringify({ url: `http://127.0.0.1:${appServer.address().port}` }));
