import { afterEach, expect, test } from 'vitest';
import { verifyArchive } from '../../src/archive/checks/verify.ts';
import { textsOf } from '../../src/service/bridge/outbox/parcels.ts';
import { HOUR, Rig, seen } from './rig.ts';
import { type DiscordStandIn, startDiscord } from './stand-ins/discord.ts';
import { beginVillage, CAST, NAMES } from './village.ts';

let rig: Rig<DiscordStandIn>;
afterEach(async () => {
  await rig.close();
  expect([rig.standIn.wire.breaches, rig.server.log]).toEqual([[], []]);
});

/** A game that is opened and dealt by commands and buttons alone, on a bot without the message content intent. */
async function deal(book: string, names: readonly string[], dealt?: number[]) {
  const start = (clock) =>
    startDiscord(clock).then((standIn) => Object.assign(standIn.community, { hasIntent: false }) && standIn);
  rig = await Rig.start(start, { dealt });
  const { community, standIn } = rig;
  const users = names.map((name) => community.addUser(name));
  const channel = community.start(users[0], 'mafia', null);
  const slash = async (user, command, values = {}, where = channel) => {
    rig.clock.time += 2000;
    const answer = seen(await standIn.slash(user, where, command, values));
    await rig.drain();
    return answer;
  };
  expect(await slash(users[1], '/newgame', { book })).toContain('you need Manage Messages');
  expect(await slash(users[0], '/newgame', { book, title: 'The Mill' })).toContain('Done');
  for (const user of users) expect(await standIn.press(user, channel, 'in')).toContain('You are signed up');
  await rig.settle();
  expect(channel.posts.at(-1)).toMatchObject({
    pinned: true,
    components: [{ components: [{ label: 'Sign up' }, { label: 'Withdraw' }] }],
  });
  expect(seen(channel.posts.at(-1).text)).toContain(names.join(', '));
  expect(await slash(users[1], '/host deal')).toContain('Only a host');
  return { users, channel, slash };
}

test('Classic is played with closed DMs and no message content', async () => {
  const { users, channel, slash } = await deal('classic', [...NAMES, 'Hal', 'Ivy']);
  const { standIn, community } = rig;
  for (const user of users) user.closed = true;
  await slash(users[0], '/host deal');
  await rig.settle();
  const cards = new Map();
  for (const user of users) cards.set(user, seen(await standIn.press(user, channel, 'role')));
  await rig.settle();
  const mafia = users.filter((user) => cards.get(user).includes('Your role: Mafia'));
  const [victim, ...town] = users.filter((user) => !mafia.includes(user));
  const room = community.topics.find(({ title }) => title.startsWith('Room'));
  expect(room.members).toEqual([community.bot, ...mafia]);
  expect(rig.posts(channel).join()).toMatch(/Gus, I cannot send you a private message\. Use \/role.*<t:\d{10}:F>/s);

  const choices = await standIn.complete(mafia[0], room, '/order', { order: victim.name.toLowerCase() });
  expect(choices.map(({ name }) => name)).toEqual([`Kill: ${victim.name}`]);
  expect(await slash(mafia[0], '/order', { order: choices[0].value }, room)).toBe(`Received\n\nKill: ${victim.name}.`);
  expect(await slash(town[0], '/vote', { for: 'Ann' })).toContain('No vote is open');
  await rig.toDeadline(channel);
  expect(await slash(victim, '/vote', { for: 'Ann' })).toContain('The dead neither vote nor act');
  expect(await slash(victim, '/role')).toContain('You are dead');

  const counts = () => channel.posts.filter(({ text }) => text.includes('Day 1 so far'));
  const names = (await standIn.complete(town[0], channel, '/vote', { for: '' })).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(mafia.map(({ name }) => name)));
  expect(names).not.toContain(victim.name);
  expect(await slash(town[0], '/vote', { for: `<@${town[1].id}>` })).toContain(`you vote for ${town[1].name}`);
  expect(await slash(town[0], '/vote', { for: 'Zebedee' })).toMatch(/^Not counted/);
  expect(seen(counts()[0].text)).toContain(`${town[1].name} (1): ${town[0].name}`);
  for (const user of town) await slash(user, '/vote', { for: mafia[0].name });
  await slash(town[1], '/unvote');
  await rig.settle();
  expect(counts()).toMatchObject([{ pinned: true }]);
  const shown = channel.posts.findLast(({ text }) => seen(text).includes(`${town[0].name}: Vote: ${mafia[0].name}`));
  expect(counts()[0].text).toContain(shown.id);
  expect(await slash(victim, '/count')).toContain(`${mafia[0].name} (${town.length - 1})`);

  const before = (await rig.game(channel)).info.clock.deadline;
  await slash(users[0], '/host extend', { time: '2h', reason: 'Holiday' });
  expect((await rig.game(channel)).info.clock.deadline).toBe(before + 2 * HOUR);
  await rig.toDeadline(channel);
  expect(room.members).not.toContain(mafia[0]);
  expect(await slash(mafia[0], '/last-words', { words: 'It was @everyone, **not** me' })).toContain('Done');
  expect(channel.posts.at(-1).text).toContain('It was @\u200beveryone, \\*\\*not\\*\\* me');
  await slash(users[0], '/host call-off', { reason: 'Bedtime' });
  await rig.settle();
  expect(rig.posts(channel).at(-1)).toContain(`${mafia[0].name}: Mafia`);
  const { id, info } = await rig.game(channel);
  const link = { params: { game: id }, query: { invitation: info.invitation } };
  expect(channel.posts.at(-1).text).toContain(`/games/${id}/recap?invitation=${info.invitation}`);
  const archive = await (await rig.server.visitor().send('GET /games/:game/archive', link)).json();
  expect(verifyArchive(archive).checks.rules.passed).toBe(true);
});

test('Deathmatch offers each ballot by name, and a long count stays whole', async () => {
  const names = Array.from(
    { length: 14 },
    (_, n) => `A player with a long name, ${'abcdefghjkmnopqrstuvwxyz'[n].repeat(4)}`,
  );
  const { users, channel, slash } = await deal('Prisoner Deathmatch', names);
  for (const command of ['/host deal', '/host begin']) await slash(users[0], command);
  await rig.settle();
  expect(await slash(users[0], '/vote', { for: names[1] })).toContain('pick your vote from the list');
  for (const [seat, user] of users.entries()) {
    const choices = await rig.standIn.complete(user, channel, '/vote', { for: names[(seat + 1) % 14].slice(-4) });
    expect(choices).toHaveLength(2);
    for (const { value } of choices)
      expect(await rig.standIn.slash(user, channel, '/vote', { for: value })).toContain('Received');
  }
  await rig.settle();
  const parts = channel.posts.filter(({ text }) => /so far|\(1\)/.test(text));
  expect(parts.length).toBeGreaterThan(1);
  expect(parts.flatMap(({ text }) => text.match(/\(1\)/g))).toHaveLength(28);
  expect(parts.map(({ text }) => text).join()).not.toMatch(/\(#\d+\)|\0/);
});

test('a bold vote is counted before the command that follows it, and without waiting for a routine read', async () => {
  rig = await Rig.start(startDiscord, { dealt: CAST });
  const { Ann, Bob, thread } = await beginVillage(rig, { opening: 'day', revisionsNeedUnvote: true });
  rig.post(Ann, thread, '**Vote: Dot**');
  rig.clock.time += 1000;
  await rig.standIn.slash(Ann, thread, '/vote', { for: 'Eve' });
  rig.post(Bob, thread, `> **Vote: Cal**\nNo. **Vote: <@${Ann.id}>**`);
  await rig.standIn.complete(Bob, thread, '/vote', { for: '' });
  await rig.pass(1000);
  const { votes } = (await rig.game(thread)).play.table.counts[0];
  expect(votes.map(({ voter, choice }) => [NAMES[voter], NAMES[choice]])).toEqual([
    ['Ann', 'Eve'],
    ['Bob', 'Ann'],
  ]);
});

test('a deleted first vote shows, an old button leaves other games alone, and a long post keeps its links', async () => {
  const { users, channel, slash } = await deal('standard', NAMES);
  rig.community.hasIntent = true;
  await rig.restart();
  for (const command of ['/host deal', '/host begin']) await slash(users[0], command);
  const vote = rig.post(users[1], channel, '**Vote: Ann**');
  await rig.settle();
  rig.community.remove(channel, vote);
  await rig.settle();
  expect(rig.posts(channel).at(-1)).toMatch(/^Bob's post of <t:\d{10}:F> was deleted/);

  const ended = rig.community.start(users[0], 'an-earlier-game', null);
  expect(await rig.standIn.press(users[1], ended, 'out')).toContain('The game in this channel is over');
  expect((await rig.game(channel)).info.members.filter(({ vacancy }) => vacancy)).toEqual([]);

  const { place } = (await rig.game(channel)).info.bridge;
  const texts = textsOf(place, 'post', ({ link }) => [
    ['word '.repeat(500)],
    [link('The rules', 'http://127.0.0.1/r')],
  ]);
  expect(texts).toEqual([expect.stringMatching(/^word/), expect.stringMatching(/\[The rules]\(<http:.*\/r>\)$/)]);
});
