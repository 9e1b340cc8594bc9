import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Played } from './bridge-games.ts';
import { newTable, type StandIn, shows, startStage, type Table, until } from './bridge-stage.ts';
import { median, milliseconds, type Row, range, timed, whole } from './figures.ts';

const FORUMS = ['Discourse', 'NodeBB', 'phpBB', 'XenForo'];
const GAMES = 50;
const MEGABYTE = 1024 * 1024;
const MOST_MEGABYTES = 300;
const LONGEST_SCENE = 10 * 60_000;

async function scene<Result>(name: string, platform: string, size: number): Promise<Result> {
  const script = fileURLToPath(new URL('bridge-scene.js', import.meta.url));
  const args = [script, name, platform, `${size}`];
  return JSON.parse((await promisify(execFile)(process.execPath, args, { timeout: LONGEST_SCENE })).stdout);
}

async function beginDay(discord: Required<StandIn>, game: number): Promise<Table> {
  const { players, thread } = newTable(discord, game);
  await discord.slash(players[0], thread, '/newgame', { book: 'classic' });
  for (const player of players) await discord.slash(player, thread, '/in');
  for (const command of ['/host deal', '/host begin', '/host end-phase'])
    await discord.slash(players[0], thread, command);
  return { players, thread };
}

/** The built command with its own server, on the real clock, with 50 games in their first day. */
async function measureDiscordVote(): Promise<Row[]> {
  const { standIn, bridge } = await startStage('Discord');
  const discord = standIn as Required<StandIn>;
  try {
    const tables: Table[] = [];
    for (const game of range(GAMES)) tables.push(await beginDay(discord, game));
    await until(() => tables.every(({ thread }) => shows(thread, 'Day 1 so far')), 100);
    await bridge.settle();

    const [byCommand, inBold]: [number[], number[]] = [[], []];
    for (const [game, { players, thread }] of tables.entries()) {
      const [voter, target] = players;
      const counted = (): Promise<void> => until(() => shows(thread, `${target.name} (1)`));
      const vote =
        game % 2
          ? () => discord.slash(voter, thread, '/vote', { for: target.name })
          : () => discord.community.post(voter, thread, `**Vote: ${target.name}**`);
      (game % 2 ? byCommand : inBold).push(await timed(() => Promise.all([vote(), counted()])));
      await sleep(200);
    }
    const row = (measure: string, times: number[]): Row => ({
      measure,
      result: `${milliseconds(median(times))}, and ${milliseconds(Math.max(...times))} at worst`,
      target: { text: 'under 1 s', met: Math.max(...times) < 1000 },
    });
    return [row('From a Discord vote to its count', byCommand), row('– a vote in bold', inBold)];
  } finally {
    await discord.wire.close();
  }
}

async function measureQuiet(): Promise<Row[]> {
  const rows: Row[] = [{ measure: 'Requests a minute for a quiet game, at 10,000 posts and at 1,000', result: '' }];
  for (const forum of FORUMS) {
    const long = await scene<number>('requestsWhileQuiet', forum, 10_000);
    const short = await scene<number>('requestsWhileQuiet', forum, 1000);
    const target = { text: 'at most 2, and the same', met: long <= 2 && long === short };
    rows.push({ measure: `– ${forum}`, result: `${long.toFixed(2)} and ${short.toFixed(2)}`, target });
  }
  return rows;
}

async function measureManyGames(platform: string): Promise<Row[]> {
  const { breaches, peakBytes, minutes } = await scene<Played>('manyGames', platform, GAMES);
  const megabytes = peakBytes / MEGABYTE;
  const met = breaches === 0 && megabytes < MOST_MEGABYTES;
  return [
    {
      measure: `${GAMES} games on one ${platform} bridge`,
      result: `${breaches} over a limit, ${whole(megabytes)} MB, ${whole(minutes)} min by its clock`,
      target: { text: `none, under ${MOST_MEGABYTES} MB`, met },
    },
  ];
}

export const bridgeMeasures = {
  'bridges:vote': measureDiscordVote,
  'bridges:quiet': measureQuiet,
  ...Object.fromEntries(
    ['Discord', ...FORUMS].map((name) => [`bridges:games:${name.toLowerCase()}`, () => measureManyGames(name)]),
  ),
};
