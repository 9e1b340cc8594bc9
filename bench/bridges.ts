import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { median, milliseconds, type Row, range, timed, whole } from './figures.ts';
import { scratchFolder, startProcess } from './processes.ts';
import { BUILT_COMMAND } from './site.ts';

const FORUMS = ['Discourse', 'NodeBB', 'phpBB', 'XenForo'];
const GAMES = 50;
const PLAYERS = 7;
const MEGABYTE = 1024 * 1024;
const MOST_MEGABYTES = 300;

// The stand-ins are the tests', which are built without their types.
type User = { name: string };
type Channel = { posts: { text: string }[] };
type Discord = {
  connection: { address: string; secret: string };
  wire: { breaches: string[]; close(): Promise<void> };
  community: {
    addUser(name: string): User;
    start(starter: User, title: string, text: null): Channel;
    post(author: User, channel: Channel, text: string): unknown;
  };
  isConnected(): boolean;
  slash(user: User, channel: Channel, command: string, values?: Record<string, string>): Promise<string>;
};
type Table = { players: [User, User, User]; channel: Channel };

async function scene<Result>(
  name: string,
  platform: string,
  size: number,
): Promise<{ result: Result; residentBytes: number }> {
  const script = fileURLToPath(new URL('bridge-scene.js', import.meta.url));
  return JSON.parse((await promisify(execFile)(process.execPath, [script, name, platform, `${size}`])).stdout);
}

async function until(isSo: () => unknown, pause = 2): Promise<void> {
  const late = performance.now() + 300_000;
  while (!(await isSo())) {
    if (performance.now() > late) throw new Error('The bridge did not do what was awaited.');
    await sleep(pause);
  }
}

const shows = ({ posts }: Channel, words: string): boolean => posts.some(({ text }) => text.includes(words));

async function beginDay(discord: Discord, game: number): Promise<Table> {
  const players = range(PLAYERS).map((seat) =>
    discord.community.addUser(`${'ABCDEFG'[seat]?.repeat(3)}${game + 200}`),
  ) as Table['players'];
  const channel = discord.community.start(players[0], `game-${game}`, null);
  await discord.slash(players[0], channel, '/newgame', { book: 'classic' });
  for (const player of players) await discord.slash(player, channel, '/in');
  for (const command of ['/host deal', '/host begin', '/host end-phase'])
    await discord.slash(players[0], channel, command);
  return { players, channel };
}

/** The built command with its own server, on the real clock, with 50 games in their first day. */
async function measureDiscordVote(): Promise<Row[]> {
  const { STAND_INS } = await import(new URL('../test/bridge/measuring.js', import.meta.url).href);
  const discord: Discord = await STAND_INS.Discord({ now: Date.now });
  try {
    const { address, secret } = discord.connection;
    const args = ['bridge', 'discord', '--api', address, '--json', '--port', '0', '--data', scratchFolder()];
    const bridge = await startProcess(BUILT_COMMAND, args, [], { DEATHPOST_DISCORD_TOKEN: secret });
    await until(() => discord.isConnected());
    await bridge.settle();
    const tables: Table[] = [];
    for (const game of range(GAMES)) tables.push(await beginDay(discord, game));
    await until(() => tables.every(({ channel }) => shows(channel, 'Day 1 so far')), 100);
    await bridge.settle();

    const [byCommand, inBold]: [number[], number[]] = [[], []];
    for (const [game, { players, channel }] of tables.entries()) {
      const [voter, target] = players;
      const counted = (): Promise<void> => until(() => shows(channel, `${target.name} (1)`));
      const vote =
        game % 2
          ? () => discord.slash(voter, channel, '/vote', { for: target.name })
          : () => discord.community.post(voter, channel, `**Vote: ${target.name}**`);
      (game % 2 ? byCommand : inBold).push(await timed(() => Promise.all([vote(), counted()])));
      await sleep(200);
    }
    const row = (measure: string, times: number[]): Row => ({
      measure,
      result: `${milliseconds(median(times))}, and ${milliseconds(Math.max(...times))} at worst`,
      target: { text: 'under 1 s', met: Math.max(...times) < 1000 },
    });
    const { residentBytes } = await bridge.ask('usage');
    return [
      row('From a Discord vote to its count', byCommand),
      row('– a vote in bold', inBold),
      limitsRow(`– that bridge and its server, with ${GAMES} games`, residentBytes, discord.wire.breaches.length),
    ];
  } finally {
    await discord.wire.close();
  }
}

function limitsRow(measure: string, residentBytes: number, breaches: number, played = GAMES): Row {
  const megabytes = residentBytes / MEGABYTE;
  return {
    measure,
    result: `${played < GAMES ? `only ${played} played, ` : ''}${breaches} over a limit, ${whole(megabytes)} MB`,
    target: {
      text: `none, under ${MOST_MEGABYTES} MB`,
      met: played === GAMES && breaches === 0 && megabytes < MOST_MEGABYTES,
    },
  };
}

async function measureQuiet(): Promise<Row[]> {
  const rows: Row[] = [{ measure: 'Requests a minute for a quiet game, at 10,000 posts and at 1,000', result: '' }];
  for (const forum of FORUMS) {
    const { result: long } = await scene<number>('requestsWhileQuiet', forum, 10_000);
    const { result: short } = await scene<number>('requestsWhileQuiet', forum, 1000);
    const target = { text: 'at most 2, and the same', met: long <= 2 && long === short };
    rows.push({ measure: `– ${forum}`, result: `${long.toFixed(2)} and ${short.toFixed(2)}`, target });
  }
  return rows;
}

async function measureManyGames(): Promise<Row[]> {
  const rows: Row[] = [{ measure: `${GAMES} games on one bridge`, result: '' }];
  for (const platform of ['Discord', ...FORUMS]) {
    const { result, residentBytes } = await scene<{ played: number; breaches: number }>('manyGames', platform, GAMES);
    rows.push(limitsRow(`– ${platform}`, residentBytes, result.breaches, result.played));
  }
  return rows;
}

export const bridgeMeasures = {
  'bridges:vote': measureDiscordVote,
  'bridges:quiet': measureQuiet,
  'bridges:games': measureManyGames,
};
