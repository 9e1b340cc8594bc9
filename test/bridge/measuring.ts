import { MINUTE, Rig } from './rig.ts';
import { startDiscord } from './stand-ins/discord.ts';
import { startDiscourse } from './stand-ins/discourse.ts';
import { startNodebb } from './stand-ins/nodebb.ts';
import { startPhpbb } from './stand-ins/phpbb.ts';
import type { StartStandIn } from './stand-ins/stand-in.ts';
import { startXenforo } from './stand-ins/xenforo.ts';
import { beginVillage } from './village.ts';

// What bench/bridges.ts takes from the tests.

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
