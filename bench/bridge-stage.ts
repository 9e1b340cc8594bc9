import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from './figures.ts';
import { type ServerProcess, scratchFolder, startProcess } from './processes.ts';
import { BUILT_COMMAND } from './site.ts';

const PLAYERS = 7;

// The stand-ins are the tests', which are built without their types.
export type User = { name: string };
export type Topic = { title: string; posts: { author: User; text: string; readers: User[] }[] };
export type StandIn = {
  entry: { name: string; secret: { variable: string }; dialect: { markup: { bold(text: string): string } } };
  connection: { address: string; account: string; secret: string };
  wire: { requests: unknown[]; breaches: string[]; close(): Promise<void> };
  community: {
    bot: User;
    topics: Topic[];
    addUser(name: string): User;
    start(starter: User, title: string, text: string, others?: User[]): Topic;
    post(author: User, topic: Topic, text: string): unknown;
    reply(author: User, topic: Topic, text: string): unknown;
  };
  linkTo(thread: Topic): string;
  /** Only Discord has these. */
  isConnected?(): boolean;
  slash?(user: User, channel: Topic, command: string, values?: Record<string, string>): Promise<string>;
};

/** The first player hosts. */
export type Table = { players: [User, User, User]; thread: Topic };

export type Stage = { standIn: StandIn; bridge: ServerProcess; now(): number };

export async function until(isSo: () => unknown, pause = 2): Promise<void> {
  const late = performance.now() + 300_000;
  while (!(await isSo())) {
    if (performance.now() > late) throw new Error('The bridge did not do what was awaited.');
    await sleep(pause);
  }
}

export const shows = ({ posts }: Topic, words: string): boolean => posts.some(({ text }) => text.includes(words));

export function newTable({ community }: StandIn, game: number): Table {
  const players = range(PLAYERS).map((seat) =>
    community.addUser(`${'ABCDEFG'[seat]?.repeat(3)}${game + 200}`),
  ) as Table['players'];
  return { players, thread: community.start(players[0], `Game ${game + 200}`, 'Who wants a game of Mafia?') };
}

/** A stand-in in this process, and in another the built command with its own server. A forum's bridge skips its waits. */
export async function startStage(platform: string): Promise<Stage> {
  const { STAND_INS } = await import(new URL('../test/bridge/measuring.js', import.meta.url).href);
  const [clockFile, realNow] = [join(scratchFolder(), 'skipped'), Date.now];
  writeFileSync(clockFile, '');
  const now = platform === 'Discord' ? realNow : (): number => realNow() + statSync(clockFile).size;
  const standIn: StandIn = await STAND_INS[platform]({ now });
  const { entry, connection, slash } = standIn;
  const place = slash ? ['--api', connection.address] : ['--forum', connection.address];
  const account = connection.account ? ['--account', connection.account] : [];
  const bridge = await startProcess(
    BUILT_COMMAND,
    ['bridge', entry.name, ...place, ...account, '--json', '--port', '0', '--data', scratchFolder()],
    slash ? [] : ['--import', new URL('bridge-clock.js', import.meta.url).href],
    {
      [entry.secret.variable]: connection.secret,
      DEATHPOST_PUBLIC_URL: 'http://127.0.0.1',
      BENCH_CLOCK_FILE: clockFile,
      BENCH_TIMER_MODULE: new URL('../bridge/platform/timer.js', BUILT_COMMAND).href,
    },
  );
  // A bridge is deaf to what was written before its first look at the inbox.
  await until(() => standIn.wire.requests.length > 0);
  const started = now();
  await until(() => (slash ? standIn.isConnected?.() : now() > started + 120_000));
  if (slash) await bridge.settle();
  return { standIn, bridge, now };
}
