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

const [store = '', place] = process.argv.slice(2);
const stores: Record<string, () => unknown> = {
  files: () => new FlatFile({ dir: place }),
  // As many connections as a Deathpost node has, and no printing of every statement.
  postgres: () => new (require('bgio-postgres').PostgresStore)(place, { logging: false, pool: { max: 20 } }),
};
const server = Server({ games: [game], origins: [], db: stores[store]?.() });
// The port is handed to Node's `listen` as it is, which is the only way to keep to loopback.
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
// The store's sweep for expired files, every two minutes, can read one half written and end the process.
if (store === 'files') require('node-persist').defaultInstance.stopExpiredKeysInterval();
console.log(JSON.stringify({ url: `http://127.0.0.1:${appServer.address().port}` }));
