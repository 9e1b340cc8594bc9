import { MINUTE, Rig } from './rig.ts';
import { startDiscord } from './stand-ins/discord.ts';
import { startDiscourse } from './stand-ins/discourse.ts';
import { startNodebb } from './stand-ins/nodebb.ts';
import { startPhpbb } from './stand-ins/phpbb.ts';
import type { StartStandIn } from './stand-ins/stand-in.ts';
import { startXenforo } from './stand-ins/xenforo.ts';
import { beginVillage, NAMES } from './village.ts';

// The scenes that bench/bridges.ts measures. They run on a clock of their own, so an hour takes seconds.

export const STAND_INS: Record<string, StartStandIn> = {
  Discord: startDiscord,
  Discourse: startDiscourse,
  NodeBB: startNodebb,
  phpBB: startPhpbb,
  XenForo: startXenforo,
};

const QUIET_MINUTES = 30;
const TICK = 10_000;

/** Requests a minute, once a game's thread has so many posts and nobody adds to it. */
export async function requestsWhileQuiet(platform: string, posts: number): Promise<number> {
  const rig = await Rig.start(STAND_INS[platform]);
  const { thread, Ann } = await beginVillage(rig, { opening: 'day' });
  while (thread.posts.length < posts) rig.community.post(Ann, thread, `Remark number ${thread.posts.length} of many.`);
  const isRead = async () => (await rig.game(thread)).info.bridge.lastPost >= posts - rig.posts(thread).length - 1;
  while (!(await isRead())) await rig.settle();
  await rig.settle();
  const { requests } = rig.standIn.wire;
  requests.length = 0;
  for (let time = 0; time < QUIET_MINUTES * MINUTE; time += TICK) await rig.pass(TICK);
  await rig.close();
  return requests.length / QUIET_MINUTES;
}

/** So many games of seven are opened, filled, dealt and taken through a night at the same moments. */
export async function manyGames(platform: string, games: number) {
  const rig = await Rig.start(STAND_INS[platform]);
  const { community, standIn } = rig;
  const tables = Array.from({ length: games }, (_, game) => {
    const players = NAMES.map((name) => community.addUser(`${name}${game + 100}`));
    return { players, thread: community.start(players[0], `Game ${game + 100}`, 'Who wants a game of Mafia?') };
  });
  const settle = () => rig.settle(5000);
  for (const { players, thread } of tables) {
    // On Discord only the server's owner opens a game by DM.
    if ('slash' in standIn)
      await (standIn as Awaited<ReturnType<typeof startDiscord>>).slash(players[0], thread, '/newgame', {
        book: 'classic',
      });
    else rig.pm(players[0], `open classic ${standIn.linkTo(thread)}`);
  }
  await settle();
  for (const commands of [['/deal', '/begin'], ['/end-phase']]) {
    for (const { players, thread } of tables) {
      if (commands.includes('/deal')) for (const player of players) community.post(player, thread, '/in for this one');
      for (const command of commands) community.post(players[0], thread, `${command} now, please`);
    }
    rig.clock.time += 3 * MINUTE;
    await settle();
  }
  const phases = await Promise.all(tables.map(async ({ thread }) => (await rig.game(thread)).info.phase));
  const { requests, breaches } = standIn.wire;
  await rig.close();
  return {
    played: phases.filter((phase) => phase === 'Day 1').length,
    requests: requests.length,
    breaches: breaches.length,
  };
}
