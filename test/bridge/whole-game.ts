import { describe, expect, onTestFinished, test } from 'vitest';
import { verifyArchive } from '../../src/archive/checks/verify.ts';
import { HOUR, Rig, type RigOptions, seen } from './rig.ts';
import type { StartStandIn } from './stand-ins/stand-in.ts';
import { CAST, dealVillage, NAMES, OTHER_CAST, type Village } from './village.ts';

const SEED = process.env.DEATHPOST_TEST_SEED ?? '1';
const OPTIONS = {
  opening: 'night',
  threadOpenAtNight: false,
  majorityEndsDay: true,
  revisionsNeedUnvote: false,
  haunting: 'none',
};

type Played = Awaited<ReturnType<typeof play>>;

/** Ids, marks and addresses are random, and clock readings are not compared. */
const bare = (text: string) =>
  seen(text)
    .replace(/https?:[^\s\])>]+/g, 'LINK')
    .replace(/The deadline is .*/g, 'DEADLINE')
    .replace(/#\d+/g, '#N');

/** What each account has been sent, the thread's posts first. */
function receivedBy(rig: Rig, village: Village): Record<string, string[]> {
  const people = [...NAMES, 'Rex'].map((name) => [
    name,
    [...rig.letters(village[name]), ...rig.inRooms(village[name])].map(bare),
  ]);
  return { thread: rig.posts(village.thread).map(bare), ...Object.fromEntries(people) };
}

/** Ann, Bob and Cal know the same in either twin, whose other seats differ in their roles and in all that they do in secret. */
async function play(start: StartStandIn, options: RigOptions, kills?: string) {
  const rig = await Rig.start(start, options);
  const isTwin = options.dealt === OTHER_CAST;
  onTestFinished(() => rig.close());
  const village = await dealVillage(rig, OPTIONS);
  const { Ann, Bob, Cal, Dot, Eve, Flo, thread, host, address } = village;
  const [partner, officer] = isTwin ? [Flo, Eve] : [Eve, Flo];
  const vote = (user, target) =>
    rig.post(user, thread, `I have thought it over. ${rig.standIn.entry.dialect.markup.bold(`Vote: ${target}`)}`);
  const desks: unknown[] = [];
  const delays: number[] = [];
  async function closeNight() {
    const { deadline } = (await rig.game(thread)).info.clock;
    const before = thread.posts.length;
    await rig.toDeadline(thread);
    delays.push(thread.posts.slice(before).find(({ text }) => text.includes('is open')).time - deadline);
    const { readTo, ...desk } = await host.call('GET /games/:game/bridge', address);
    desks.push(
      desk,
      (await host.call('GET /notifications')).map(({ text }) => text),
    );
  }
  if (kills) rig.killAtRandom(kills, 25);

  for (const name of NAMES) rig.pm(village[name], 'Confirm');
  await rig.settle();
  expect(thread.locked).toBe(true);
  if (isTwin) {
    rig.community.reply(partner, rig.community.received(partner).at(-1).topic, 'Gus has seen too much, I say.');
    rig.pm(partner, 'Kill: Bob');
    rig.pm(partner, 'Kill: Gus');
  } else rig.pm(officer, 'Investigate: Dot');
  rig.pm(Dot, 'Kill: Gus');
  await rig.settle();
  await closeNight();
  expect(thread.locked).toBe(false);

  vote(Ann, 'Dot');
  rig.post(Bob, thread, 'Vote: Dot');
  rig.post(Cal, thread, '/count');
  await rig.settle();
  await rig.pass(7 * HOUR);
  for (const user of [Bob, Cal, Eve]) vote(user, 'Dot');
  vote(Flo, 'Ann');
  await rig.settle();
  rig.pm(partner, 'Kill: Cal');
  if (isTwin) rig.pm(officer, 'Investigate: Bob');
  await rig.settle();
  await closeNight();
  const beforeTheEnd = receivedBy(rig, village);

  for (const user of [Ann, Bob, officer]) vote(user, partner.name);
  await rig.settle();
  expect(rig.standIn.wire.breaches).toEqual([]);
  expect(rig.server.log).toEqual([]);
  const archive = await (await host.send('GET /games/:game/archive', address)).json();
  const room = rig.community.received(Dot).find(({ topic }) => topic.title.startsWith('Room')).topic.title;
  return {
    received: receivedBy(rig, village),
    beforeTheEnd,
    desks,
    delays,
    archive,
    room,
    kills: rig.kills,
    isLocked: thread.locked,
  };
}

/** A whole game on one platform: undisturbed, with its bridge killed again and again, and beside its twin. */
export function describeWholeGame(label: string, start: StartStandIn): void {
  describe(`a whole game, on ${label}`, { timeout: 240_000 }, () => {
    let calm: Played;

    test('runs from sign-ups to the recap', async () => {
      calm = await play(start, { dealt: CAST });
      const { thread, Bob, Dot, Eve, Flo, Gus, Ann, Rex } = Object.fromEntries(
        Object.entries(calm.received).map(([name, all]) => [name, all.join('\n')]),
      );
      expect(thread).toMatch(
        /Playing \(7\): Ann, Bob, Cal, Dot, Eve, Flo, Gus.*Night 1 is open.*Alive \(6\).*Day 1 is open/s,
      );
      expect(thread).toMatch(/Final count.*Dot \(4\): Ann .*, Bob .*, Cal .*, Eve .*Night 2 is open.*Alive \(4\)/s);
      expect(thread).toMatch(/Police Officer: Flo.*The game is over\..*Read what really happened/s);
      expect(thread).not.toContain('ends soon');
      expect(Bob).toMatch(/Your role: Citizen.*You wrote "Vote: Dot"\. Not bold/s);
      expect(Flo).toMatch(/Your role: Police Officer.*Received.*Dot.*Mafia.*Your post did not count/s);
      expect([Dot, Eve].map((all) => /: Dot and Eve\.\s+This room is open/.test(all))).toEqual([true, true]);
      expect(Gus).toMatch(/You are dead.*The graveyard: Cal and Gus/s);
      expect(Ann).not.toMatch(/room is open|Police Officer\n/);
      expect(Rex).toMatch(/^You are a reserve[^\n]*\n+[^\n]*$/);
      expect(calm.room).not.toMatch(/mafia|family/i);
      expect(calm.isLocked).toBe(false);
      // The dice are stacked, and fail their check.
      const passed = { passed: true };
      expect(verifyArchive(calm.archive).checks).toMatchObject({ chain: passed, rules: passed, posts: passed });
    });

    test('loses and doubles nothing when the bridge is killed at random', async () => {
      const killed = await play(start, { dealt: CAST }, SEED);
      expect(killed.kills).toBeGreaterThan(8);
      expect(killed.received).toEqual(calm.received);
    });

    test('gives each account the same as its twin does', async () => {
      const twin = await play(start, { dealt: OTHER_CAST });
      for (const witness of ['thread', 'Ann', 'Bob', 'Cal', 'Gus', 'Rex']) {
        expect(twin.beforeTheEnd[witness], witness).toEqual(calm.beforeTheEnd[witness]);
      }
      expect(twin.beforeTheEnd.Eve).not.toEqual(calm.beforeTheEnd.Eve);
      expect([twin.desks, twin.delays]).toEqual([calm.desks, calm.delays]);
    });
  });
}
