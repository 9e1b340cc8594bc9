import { expect, onTestFinished, test } from 'vitest';
import { verifyArchive } from '../../src/archive/checks/verify.ts';
import { onEachDatabase } from '../support/database.ts';
import { Rig } from './rig.ts';
import { startXenforo } from './stand-ins/xenforo.ts';
import { beginVillage, NAMES } from './village.ts';

const ROLES = { 'Vanilla Townie': 2, 'Town Neighbor': 2, 'Town Vengeful': 1, 'Mafia Goon': 2 };

onEachDatabase('A standard game on a forum', (flavour) => {
  test("has a twilight, a neighbourhood, and a kill given in the team's room", async () => {
    const rig = await Rig.start(startXenforo, { flavour });
    onTestFinished(() => rig.close());
    const village = await beginVillage(
      rig,
      {},
      { rules: 'standard', roles: ROLES, options: { opening: 'day', daytalk: false } },
    );
    const { thread, host, address, Ann } = village;
    const users = NAMES.map((name) => village[name]);
    const holders = (role: string) =>
      users.filter((user) => new RegExp(`Your role: .*${role}`).test(rig.letters(user).join('\n')));
    const [[vengeful], goons, neighbors, townies] = ['Vengeful', 'Mafia', 'Neighbor', 'Vanilla'].map(holders);
    const roomOf = (user) => rig.community.received(user).findLast(({ topic }) => topic.title.startsWith('Room')).topic;
    const membersOf = (user) => roomOf(user).members.filter((member) => member !== rig.community.bot);
    expect([membersOf(goons[0]), membersOf(neighbors[0])]).toEqual([goons, neighbors]);
    expect(roomOf(goons[0])).toMatchObject({ locked: true, title: roomOf(neighbors[0]).title });

    for (const user of [...goons, ...neighbors]) rig.post(user, thread, `[B]Vote: ${vengeful.name}[/B]`);
    await rig.settle();
    rig.post(vengeful, thread, `[B]Kill: ${goons[1].name}[/B]`);
    await rig.settle();
    expect(rig.letters(vengeful).at(-1)).toContain('only by PM');
    rig.pm(vengeful, `Kill: ${goons[1].name}`);
    await rig.settle();
    await rig.toDeadline(thread);
    expect(membersOf(goons[0])).toEqual([goons[0]]);
    expect(roomOf(goons[0]).locked).toBeFalsy();

    rig.clock.time += 1000;
    rig.community.reply(goons[0], roomOf(goons[0]), `Kill: ${townies[0].name}`);
    rig.community.reply(neighbors[0], roomOf(neighbors[0]), `Kill: ${townies[1].name}`);
    await rig.settle();
    expect(rig.letters(goons[0]).at(-1)).toMatch(/^Received/);
    expect(rig.letters(neighbors[0]).at(-1)).toMatch(/^Not counted/);
    await rig.toDeadline(thread);
    const { seats } = (await rig.game(thread)).play.table;
    const dead = seats.filter(({ death }) => death).map(({ name }) => name);
    expect(dead).toEqual([vengeful, goons[1], townies[0]].map(({ name }) => name).sort());

    rig.pm(Ann, '/call-off');
    await rig.settle();
    const { checks } = verifyArchive(await (await host.send('GET /games/:game/archive', address)).json());
    expect([checks.rules.passed, checks.posts.passed, rig.server.log]).toEqual([true, true, []]);

    const next = rig.community.start(Ann, 'Another', 'A preset, this time.');
    rig.pm(Ann, `open NewD3 ${rig.standIn.linkTo(next)}`);
    await rig.settle();
    expect((await rig.game(next)).info.setup.variants).toHaveLength(9);
  }, 120_000);
});
