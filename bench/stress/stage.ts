import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { API_ROOT } from '../../src/protocol/api/route.ts';
import { admitGuest } from '../../src/service/accounts.ts';
import { actAsHost } from '../../src/service/games/hosting/desk.ts';
import { createGame } from '../../src/service/games/lobby/creating.ts';
import type { SignIn } from '../../src/service/sessions.ts';
import { SqliteConnection } from '../../src/store/sqlite-connection.ts';
import { Browser } from '../browser.ts';
import { timed } from '../figures.ts';
import { scratchFolder } from '../processes.ts';
import { beginGame, registerGroups, type SeededGame, seedSite, serve, targetOf, voteFor } from '../site.ts';

export const HEAP_CAP = '--max-old-space-size=512';
const REST_MS = 10;
const WARM_UP_VOTES = 20;
const ANSWER_KEPT = 100_000;

/** `text` is only the start of a long answer. */
export type Answer = { status: number; text: string; bytes: number };

/** A server of its own, with a game, a relay game of Ann, Bram and the rest, and a game for the second client. */
export type Stage = {
  game: SeededGame;
  relay: string;
  guest: string;
  /** As the games' host, unless another token is given. */
  send(method: string, path: string, body?: Buffer, token?: string | null): Promise<Answer>;
  /** Runs `work`, and the background jobs that it leaves, while the second client votes again and again. */
  longestWait(work: () => Promise<unknown>): Promise<number>;
};

export const json = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

export async function accepted(sending: Promise<Answer>): Promise<Answer> {
  const answer = await sending;
  assert.equal(answer.status, 200, answer.text);
  return answer;
}

async function send(url: string, method: string, body: Buffer | undefined, token: string | null): Promise<Answer> {
  const headers = { 'content-type': 'application/json', ...(token && { cookie: `deathpost=${token}` }) };
  // A refusal may close the connection while the body is still on its way.
  const sending = request(url, { method, headers: { ...headers, 'content-length': body?.length ?? 0 } });
  const [response] = await once(sending.on('error', () => {}).end(body), 'response');
  let [text, bytes] = ['', 0];
  for await (const chunk of response) {
    if (bytes < ANSWER_KEPT) text += chunk;
    bytes += chunk.length;
  }
  sending.destroy();
  return { status: response.statusCode, text, bytes };
}

async function backgroundDone(folder: string): Promise<void> {
  const database = new SqliteConnection(join(folder, 'deathpost.db'), 'read');
  while (database.execute('select game from unindexed union all select game from leftovers').rows.length > 0) {
    await sleep(100);
  }
  database.close();
}

export async function setStage(): Promise<Stage> {
  const folder = scratchFolder();
  const { game, other, relay, guest } = await seedSite(folder, async (site) => {
    const [first, second] = (await registerGroups(site, 2)) as [[SignIn], SignIn[]];
    const [{ account: host }] = first;
    const { id: relay } = await createGame(site, host, {
      setup: { rules: 'classic', options: { opening: 'day' } },
      hosting: { title: 'A' },
      sighted: true,
      relay: { players: 'Ann, Bram, Cleo, Dash, Edie, Finn, Gwen' },
    });
    for (const action of ['deal', 'begin'] as const)
      await actAsHost(site, host, relay, { do: { action }, key: action });
    const [game, other] = [await beginGame(site, first), await beginGame(site, second)];
    return { game, other, relay, guest: (await admitGuest(site, 'Guest')).token };
  });
  const server = await serve(folder, [HEAP_CAP]);
  const browser = new Browser(server.url, other.id, other.players[0]?.token ?? '');
  let turn = 0;
  const vote = (): Promise<number> => timed(() => browser.post(voteFor(other, 0, targetOf(0, turn++))));
  while (turn < WARM_UP_VOTES) await vote();

  return {
    game,
    relay,
    guest,
    send: (method, path, body, token = game.players[0]?.token ?? null) =>
      send(server.url + API_ROOT + path, method, body, token),
    async longestWait(work) {
      let [longest, isOver] = [0, false];
      const watch = async (): Promise<void> => {
        // Once more at the end, which shows that the server lives.
        for (let isLast = false; !isLast; await sleep(REST_MS)) {
          isLast = isOver;
          longest = Math.max(longest, await vote());
        }
      };
      const working = work().then(() => backgroundDone(folder));
      await Promise.all([watch(), working.finally(() => (isOver = true))]);
      return longest;
    },
  };
}
