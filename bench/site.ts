import { join } from 'node:path';
import { register } from '../src/service/accounts.ts';
import { actAsHost } from '../src/service/games/hosting/desk.ts';
import { createGame } from '../src/service/games/lobby/creating.ts';
import { joinGame } from '../src/service/games/lobby/membership.ts';
import type { SignIn } from '../src/service/sessions.ts';
import type { Limits } from '../src/service/settings.ts';
import { openService, type Service } from '../src/service/startup/service.ts';
import { range } from './figures.ts';
import { type ServerProcess, startProcess } from './processes.ts';

export const PLAYERS = 10;
const NAMES = ['Ann', 'Bram', 'Cleo', 'Dash', 'Edie', 'Finn', 'Gwen', 'Hugo', 'Izzy', 'Jude'];
export const BUILT_COMMAND = new URL('../../../dist/cli/main.js', import.meta.url);
/** Requests are still counted against these. */
const RAISED_LIMITS: Partial<Limits> = { requestsPerMinute: 1e9, postsPerMinute: 1e9 };

/** `players` is in the order of the seats. */
export type SeededGame = { id: string; players: SignIn[] };

const isPostgres = (place: string): boolean => place.startsWith('postgres://');

/** Opens a data folder, or a PostgreSQL URL, without a server. Passwords are hashed cheaply, since nobody here signs in with one. */
export function openSite(place: string): Promise<Service> {
  const database = isPostgres(place) ? { url: place } : { file: join(place, 'deathpost.db') };
  return openService({ database, settings: { passwordCost: 2 } });
}

export async function seedSite<Seeded>(place: string, seed: (site: Service) => Promise<Seeded>): Promise<Seeded> {
  const site = await openSite(place);
  return seed(site).finally(() => site.close());
}

export function serve(place: string, nodeFlags: string[] = []): Promise<ServerProcess> {
  const limits = Object.entries(RAISED_LIMITS).map(([name, most]) => `${name}=${most}`);
  const database = [isPostgres(place) ? '--database-url' : '--data', place];
  return startProcess(
    BUILT_COMMAND,
    ['serve', '--json', '--port', '0', ...database, '--limits', limits.join()],
    nodeFlags,
  );
}

export function registerPlayers(site: Service, group: number): Promise<SignIn[]> {
  const password = 'not a secret';
  return Promise.all(NAMES.map((name) => register(site, null, { name: `${name}${group + 200}`, password })));
}

/** One at a time, or on PostgreSQL the last would wait too long for a connection. */
export async function registerGroups(site: Service, count: number): Promise<SignIn[][]> {
  const groups: SignIn[][] = [];
  for (const group of range(count)) groups.push(await registerPlayers(site, group));
  return groups;
}

/** A Deathmatch in its first round, hosted blind by its first player. */
export async function beginGame(site: Service, players: SignIn[]): Promise<SeededGame> {
  const [{ account: host }] = players as [SignIn];
  const { id } = await createGame(site, host, {
    setup: { rules: 'deathmatch' },
    hosting: { title: 'A' },
    sighted: false,
  });
  for (const { account } of players) await joinGame(site, account, id, { as: 'player', entropy: '0'.repeat(32) });
  for (const action of ['deal', 'begin'] as const) await actAsHost(site, host, id, { do: { action }, key: action });
  return { id, players };
}

export function voteFor({ players }: SeededGame, voter: number, target: number): string {
  return `${players[voter]?.account.name} votes for ${players[target]?.account.name} for Team Loser`;
}

/** Never oneself, and never the same twice running. */
export function targetOf(voter: number, turn: number): number {
  return (voter + 1 + (turn % (PLAYERS - 1))) % PLAYERS;
}
