import { createHash } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/service/context.ts';
import { personNamed, TestGame } from '../support/game.ts';
import { DOT } from '../support/images.ts';
import { startMailbox } from '../support/mail.ts';
import { startPushService } from '../support/push.ts';
import { startTestServer, TestClock } from '../support/server.ts';
import { STACKED_DICE } from './callers.ts';
import { PROBES } from './probes.ts';
import { ask } from './wire.ts';
import { Witness } from './witness.ts';

// The twins differ in who is behind each alias, who waits in reserve, who replaces in, and whether there is a hydra.
// Pat plays and the blind host Hope does not, in both. The blind co-host Bea has a seat in the first twin alone.

const PEOPLE = ['Ann', 'Bea', 'Cal', 'Dee', 'Eve', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jon'];
const CASTS = [
  { signUps: ['Ann', 'Bea', 'Pat', 'Cal', 'Dee', 'Eve', 'Flo'], reserve: 'Gus', partner: 'Hal' },
  { signUps: ['Jon', 'Flo', 'Pat', 'Gus', 'Ivy', 'Dee', 'Ann'], reserve: 'Cal', partner: undefined },
];
const MARK = /"type":"post".*The host changed the description/;

async function play(side: number): Promise<Record<string, string[]>> {
  const { signUps, reserve, partner } = CASTS[side];
  const post = { mailbox: await startMailbox(), pushService: await startPushService() };
  const server = await startTestServer({
    clock: new TestClock(Date.parse('2031-01-06T12:00:00Z')),
    settings: { ...post.mailbox.settings, pushOrigins: [post.pushService.origin] },
    chance: { ...STACKED_DICE, seed: () => 'a seed' },
  });
  const witnesses: Witness[] = [];
  try {
    const people = { Ada: await server.registerAdmin('Ada') };
    for (const name of [...PEOPLE, 'Hope', 'Pat', 'Sam']) people[name] = await personNamed(server, name);
    await people.Ann.call('PUT /account/avatar', { body: { data: DOT } });
    const hosting = { anonymous: true, prodAfterHours: 10 };
    const game = await TestGame.open(server, { players: 0, hosting, setup: { options: { opening: 'day' } } });
    await game.desk({ action: 'add-host', name: 'Bea' });
    await game.join('Sam', 'spectator');
    for (const name of signUps) {
      const entropy = createHash('md5')
        .update(String((signUps.indexOf(name) + side) % 7))
        .digest('hex');
      await people[name].call('POST /games/:game/membership', { ...game.address, body: { as: 'player', entropy } });
      game.players.push(people[name]);
    }
    const hydra = (by, action, name) => by.call('POST /games/:game/hydra', { ...game.address, body: { action, name } });
    if (partner) {
      await hydra(people.Ann, 'invite', partner);
      await hydra(people[partner], 'accept', 'Ann');
    }
    for (const name of ['Hope', 'Pat', 'Sam', 'Ada', 'Visitor']) {
      witnesses.push(new Witness(name, people[name] ?? server.visitor(), post));
      await witnesses.at(-1).subscribe(server, game.id);
    }

    async function look(moment: string): Promise<void> {
      const { table, hand } = await game.view(people.Pat);
      const routes = Object.keys(PROBES).filter((route) => !PROBES[route].last);
      for (const witness of witnesses) {
        const { name, calendar, client, record } = witness;
        const scene = {
          ...{ game: game.id, phase: table.phase?.number ?? 0, name, calendar, link: 'x'.repeat(59) },
          ...{ seat: (name === 'Pat' && hand?.seat) || null, knownSeat: 1, seats: 7, acts: ['lynch'] },
          feeds: ['thread', `host-${hand?.seat ?? 0}`],
          declarations: ['[b]Vote: Ann[/b]\n[b]Vote: Gus[/b]'],
        };
        for (const route of routes) await witness.try(route, scene, moment);
        for (const person of ['Ann', 'Bea', 'Gus', 'Jon']) {
          const asks = [
            ['GET /profiles/:name', { params: { name: person } }],
            ['GET /moderation/accounts/:name', { params: { name: person } }],
            [
              'GET /games/:game/feeds/:feed/posts',
              { params: { game: game.id, feed: 'thread' }, query: { search: person } },
            ],
          ];
          for (const [route, parts] of asks)
            record.push([`${moment}: ${route}`, (await ask(client, route, parts)).body]);
        }
      }
      await server.advance(MINUTE);
      await game.desk({ action: 'edit', hosting: { description: moment } });
      for (const witness of witnesses) await witness.collect(MARK, moment);
    }

    await game.post(people[side ? 'Ivy' : 'Cal'], 'Hello, @Sam');
    await look('In the lobby');
    await game.desk({ action: 'deal' });
    await game.desk({ action: 'begin' });
    const seatOf = async (person) => (await game.view(person)).hand.seat;
    const [first, second] = [signUps[3], signUps[4]].map((name) => people[name]);
    await game.post(people.Pat, '@Ann, @Gus and @Auk: who are you?');
    await game.post(partner ? people[partner] : people[signUps[0]], '@Sam [b]Vote: Cobra[/b]');
    await game.post(people.Pat, 'A question', { feed: `host-${await seatOf(people.Pat)}` });
    if (side === 0) {
      const until = new Date(server.clock.now() + HOUR).toISOString();
      await first.call('PUT /games/:game/absence', { ...game.address, body: { until } });
      await people[partner].call('DELETE /games/:game/membership', game.address);
    }
    await look('On Day 1');

    await game.join(reserve);
    const seat = await seatOf(second);
    await second.call('DELETE /games/:game/membership', game.address);
    for (const name of ['Ann', 'Gus', 'Jon', 'Bea']) {
      for (const act of [{ action: 'replace', seat }, { action: 'remove-sign-up' }, { action: 'readmit' }]) {
        witnesses[0].record.push(['A guess', await game.desk({ ...act, name }).catch(({ message }) => message)]);
      }
    }
    await game.desk({ action: 'replace', seat, name: 'Sign-up 8' });
    await game.post(people[reserve], 'New here');
    await server.advance(DAY / 2);
    await look('After a replacement and prods');
    expect((await game.view(people.Sam)).members.filter(({ prods }) => prods > 0)).toHaveLength(7);

    const { invitation } = await game.view();
    const random = new RegExp(`${game.id}|${invitation}|(?<="(?:id|avatar|pushKey)":")[\\w-]{16,}`, 'g');
    const lines = ({ record }: Witness) =>
      record.map(([heading, ...received]) => [heading, ...received.sort()].join('\n').replace(random, 'RANDOM'));
    return Object.fromEntries(witnesses.map((witness) => [witness.name, lines(witness)]));
  } finally {
    for (const witness of witnesses) witness.leave();
    await Promise.all([server.close(), post.mailbox.close(), post.pushService.close()]);
  }
}

test('anonymous twins with other people behind the aliases give each witness the same bytes', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const [first, second] = await Promise.all([play(0), play(1)]).finally(() => vi.useRealTimers());
  for (const [name, ours] of Object.entries(first)) {
    const step = ours.findIndex((received, at) => received !== second[name][at]);
    const spread = (received = '') => received.replaceAll(',"', ',\n"');
    expect(spread(second[name][step]), `${name}, ${ours[step]?.split('\n')[0]}`).toBe(spread(ours[step]));
    expect(ours.filter((received) => /^5\d\d /m.test(received))).toEqual([]);
    expect(ours).toContainEqual(expect.stringContaining('New here'));
  }
}, 120_000);
