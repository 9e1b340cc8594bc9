import { expect, onTestFinished, test } from 'vitest';
import { moderate, queueOf, report } from '../people/moderating.ts';
import type { Client } from '../support/client.ts';
import { NAMES, personNamed, TestGame } from '../support/game.ts';
import { DOT, upload } from '../support/images.ts';
import { type Person, startTestServer } from '../support/server.ts';
import { STACKED_DICE } from './callers.ts';
import { type Ask, ask } from './wire.ts';

const ALIASES = ['Fox', 'Owl', 'Elk', 'Hare', 'Wren', 'Stoat', 'Newt'];
const PLAYERS = NAMES.slice(0, 7);

type Scene = { game: TestGame; admin: Person; look(viewer: Client): Promise<void> };

/** Everything that the people and moderation routes tell a viewer, with their notifications and the thread. */
function asksOf(game: string): [string, Ask?][] {
  const perPerson = ['GET /profiles/:name', 'GET /moderation/accounts/:name'];
  return [
    ['GET /moderation/reports'],
    ['GET /moderation/log'],
    ['GET /moderation/measures'],
    ['GET /notifications'],
    ['GET /games/:game/feeds/:feed/posts', { params: { game, feed: 'thread' } }],
    ...perPerson.flatMap((route) => [...PLAYERS, 'Fox'].map((name): [string, Ask] => [route, { params: { name } }])),
  ];
}

/** Plays one twin, in which the first to sign up is the Mafia, and gives what `look` saw. */
async function twin(order: string[], hosting: object, play: (scene: Scene) => Promise<void>): Promise<string[]> {
  const server = await startTestServer({ chance: STACKED_DICE });
  const seen: string[] = [];
  try {
    const admin = await server.registerAdmin('Ada');
    const game = await TestGame.open(server, { players: 0, hosting, setup: { options: { opening: 'day' } } });
    for (const name of order) game.players.push(await game.join(name));
    await game.desk({ action: 'deal' });
    await game.desk({ action: 'begin' });
    async function look(viewer: Client): Promise<void> {
      for (const [route, parts] of asksOf(game.id)) {
        const { head, body } = await ask(viewer, route, parts);
        // Notifications of one moment come in the order of their random ids.
        const steady =
          route === 'GET /notifications'
            ? JSON.parse(body)
                .map(({ text }) => text)
                .sort()
            : body;
        seen.push(`${route}\n${head}\n${steady}`.replace(/\b[0-9a-f]{16,}\b/g, 'RANDOM'));
      }
    }
    await play({ game, admin, look });
    return seen;
  } finally {
    await server.close();
  }
}

const postIn = (game: TestGame, feed: string, post: number) => ({ type: 'post', game: game.id, feed, post }) as const;

test('a reported private message shows its words and author, but not its room, its place there or its reader', async () => {
  const play = (feed: string, earlier: number, reader: string) =>
    twin(PLAYERS, {}, async ({ game, admin, look }) => {
      await game.desk({ action: 'take-sight' });
      const [ann] = game.players;
      for (let count = 0; count < earlier; count++) await game.post(ann, 'We strike tonight', { feed });
      const { post } = await game.post(ann, 'A slur', { feed });
      await report(await personNamed(game.server, reader), postIn(game, feed, post.number));
      await look(admin);
      const [{ id }] = await queueOf(admin);
      await moderate(admin, { action: 'remove-reported-post', report: id });
      await moderate(admin, { action: 'close-report', report: id });
      await look(admin);
    });
  const seen = await play('room-mafia', 11, 'Ann');
  expect(await play('host-0', 0, 'Hope')).toEqual(seen);
  expect(seen[0]).toContain('A slur');
  expect(seen.join()).not.toContain('strike');
});

test('a moderator who plays cannot tell that a private message was reported, or removed, until the end', async () => {
  const play = (isReported: boolean) =>
    twin(PLAYERS, {}, async ({ game, admin, look }) => {
      const [ann, bob] = game.players;
      await moderate(admin, { action: 'set-moderator', name: 'Bob', moderator: true });
      let id = '0123456789abcdef';
      if (isReported) {
        const { id: image, address } = await upload(game, ann, DOT);
        const { post } = await game.post(ann, `A slur ![](${address})`, { feed: 'room-mafia' });
        const statusFor = async (viewer: Client) =>
          (await viewer.send('GET /games/:game/images/:image', { params: { game: game.id, image } })).status;
        expect(await statusFor(admin)).toBe(404);
        await report(ann, postIn(game, 'room-mafia', post.number));
        expect(await Promise.all([admin, bob, game.host].map(statusFor))).toEqual([200, 404, 404]);
        expect(await queueOf(admin)).toMatchObject([{ images: [image] }]);
        [{ id }] = await queueOf(admin);
        await moderate(admin, { action: 'remove-reported-post', report: id });
      }
      await look(bob);
      for (const action of ['close-report', 'remove-reported-post', 'unseat'] as const) {
        await expect(moderate(bob, { action, report: id })).rejects.toThrow('There is no such report.');
      }
      await expect(report(bob, postIn(game, 'room-mafia', 1))).rejects.toThrow('no such thread or room');
      await game.desk({ action: 'call-off' });
      expect(await queueOf(bob)).toMatchObject(isReported ? [{ reporter: 'Ann', post: { removed: true } }] : []);
    });
  expect(await play(true)).toEqual(await play(false));
});

test('after a redeal, an old report does not lead to the new message of that number', async () => {
  const server = await startTestServer({ chance: STACKED_DICE });
  onTestFinished(() => server.close());
  const admin = await server.registerAdmin('Ada');
  const game = await TestGame.open(server);
  const [ann] = game.players;
  await game.desk({ action: 'deal' });
  const { post } = await game.post(ann, 'A slur', { feed: 'host-0' });
  await report(ann, postIn(game, 'host-0', post.number));
  await game.desk({ action: 'redeal' });
  await game.desk({ action: 'remove-sign-up', name: 'Bob' });
  await game.join('Rita');
  await game.desk({ action: 'redeal' });
  expect((await game.post(game.host, 'A confidence', { feed: 'host-0' })).post.number).toBe(post.number);
  expect(await queueOf(admin)).toMatchObject([{ text: 'A slur', post: null }]);
});

test('a report of an alias, and all that can be done about it, unmasks neither its author nor its reporter', async () => {
  const play = (order: string[]) =>
    twin(order, { anonymous: true, seatNames: ALIASES }, async ({ game, admin, look }) => {
      const [fox, owl] = await game.seated();
      const { post } = await game.post(fox, 'A slur');
      await report(owl, postIn(game, 'thread', post.number));
      await look(admin);
      const [{ id, ...queued }] = await queueOf(admin);
      expect(queued).toMatchObject({ post: { author: 'Fox' }, account: null, reporter: null });
      for (const action of ['remove-reported-post', 'unseat'] as const) await moderate(admin, { action, report: id });
      await look(admin);
      await expect(game.post(fox, 'Another')).rejects.toThrow('muted');
      await game.desk({ action: 'call-off' });
      expect(await queueOf(admin)).toMatchObject([{ account: fox.account.name, reporter: owl.account.name }]);
    });
  expect(await play(PLAYERS.toReversed())).toEqual(await play(PLAYERS));
});
