import assert from 'node:assert/strict';
import { PAGE_SIZE } from '../src/protocol/api/limits.ts';
import { speak } from '../src/service/games/posts/speech.ts';
import { BLOCK } from '../src/service/games/posts/word-index.ts';
import { changeGame } from '../src/service/games/writing/change-game.ts';
import { Browser } from './browser.ts';
import { growth, interleaved, type Row, range, timed, whole } from './figures.ts';
import { type ServerProcess, scratchFolder } from './processes.ts';
import { beginGame, PLAYERS, registerPlayers, type SeededGame, seedSite, serve, targetOf, voteFor } from './site.ts';

const [LONG, SHORT] = [100_000, 10_000];
const POSTS_A_WRITE = 1000;
const WORDS_A_POST = 25;
const VOCABULARY = 20_000;
/** Shares no factor with the number of players, so that all of them vote. */
const POSTS_A_VOTE = 11;
const READS = 200;
const RESTARTS = 5;

type Thread = { folder: string; game: SeededGame; other: SeededGame; posts: number };
type Served = { thread: Thread; server: ServerProcess; browser: Browser };

/** Words fall off in frequency as real ones do. Half of the posts say "town", and the other half "scum". */
function textOf(game: SeededGame, post: number): string {
  let random = post;
  const words = range(WORDS_A_POST).map(() => {
    random = (Math.imul(random ^ (random >>> 15), 0x2c1b3c6d) + 0x297a2d39) >>> 0;
    return `w${Math.floor(VOCABULARY ** (random / 2 ** 32)).toString(36)}`;
  });
  const voter = post % PLAYERS;
  const vote = post % POSTS_A_VOTE === 0 ? voteFor(game, voter, targetOf(voter, post)) : '';
  return `${post % 2 ? 'town' : 'scum'} ${post === 100 ? 'quince' : ''} ${words.join(' ')}.\n${vote}`;
}

function seedThread(posts: number): Promise<Thread> {
  const folder = scratchFolder();
  return seedSite(folder, async (site) => {
    const players = await registerPlayers(site, 0);
    const [game, other] = [await beginGame(site, players), await beginGame(site, players)];
    for (const write of range(posts / POSTS_A_WRITE)) {
      await changeGame(site, game.id, (change) => {
        while (change.nextNumber('thread') <= (write + 1) * POSTS_A_WRITE) {
          const post = change.nextNumber('thread');
          const author = change.info.members.find(({ seat }) => seat === post % PLAYERS);
          speak(change, author, { feed: 'thread', text: textOf(game, post), phase: 1 });
        }
      });
    }
    await site.tick();
    return { folder, game, other, posts };
  });
}

/** Another game is opened first, so that only the reading of this one is left to be timed. */
async function serveThread(thread: Thread): Promise<Served> {
  const server = await serve(thread.folder);
  const token = thread.game.players[0]?.token ?? '';
  const elsewhere = new Browser(server.url, thread.other.id, token);
  await Promise.all([elsewhere.game(), elsewhere.page()]);
  elsewhere.close();
  await server.settle();
  return { thread, server, browser: new Browser(server.url, thread.game.id, token) };
}

async function openThread({ browser, thread }: Served): Promise<void> {
  await browser.game();
  assert.equal((await browser.page()).posts.at(-1)?.number, thread.posts);
}

async function openAfterRestart(thread: Thread): Promise<number> {
  const served = await serveThread(thread);
  return timed(() => openThread(served)).finally(served.server.kill);
}

function finding(posts: number, query: Record<string, string>): (served: Served) => Promise<void> {
  return async ({ browser }) => assert.equal((await browser.page(query)).posts.length, posts);
}

const READINGS = {
  'opening the thread': openThread,
  'an ISO': finding(PAGE_SIZE, { seats: '3' }),
  'searching for a common word': finding(PAGE_SIZE, { search: 'town' }),
  '… a word of one early post': finding(1, { search: 'quince' }),
  '… two common words that never meet': finding(0, { search: 'town scum' }),
  '… a common word that the seat never uses': finding(0, { search: 'town', seats: '2' }),
};

/** The mean of a whole block of posts, the last of which queues them all for the search index. */
async function postBlock({ browser, thread }: Served): Promise<number> {
  const texts = range(BLOCK).map((step) => textOf(thread.game, (thread.posts + step) * PLAYERS));
  thread.posts += BLOCK;
  const time = await timed(async () => {
    for (const text of texts) await browser.post(text);
  });
  return time / BLOCK;
}

export async function measureLongGame(): Promise<Row[]> {
  const threads = [await seedThread(LONG), await seedThread(SHORT)];
  const cold = await interleaved(threads, RESTARTS, openAfterRestart);
  const served = await Promise.all(threads.map(serveThread));
  const rows: Row[] = [{ measure: `A game of ${whole(LONG)} posts against one of ${whole(SHORT)}`, result: '' }];
  for (const [name, read] of Object.entries(READINGS)) {
    rows.push(growth(`  ${name}`, await interleaved(served, READS, (each) => timed(() => read(each)))));
  }
  rows.push(growth('  posting', await interleaved(served, 9, postBlock)));
  rows.push(growth('  the first opening after a restart', cold));
  return rows;
}
