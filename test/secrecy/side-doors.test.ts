import { expect, onTestFinished, test } from 'vitest';
import { keyedDraws } from '../../src/engine/dice.ts';
import { rulesetOf } from '../../src/rulesets/registry.ts';
import { DAY } from '../../src/service/context.ts';
import { TestGame } from '../support/game.ts';
import { startMailbox, storeAddress } from '../support/mail.ts';
import { startPushService } from '../support/push.ts';
import { PASSWORD, startTestServer } from '../support/server.ts';
import { EVERY_NOTIFICATION } from './probes.ts';

const SEED = 'c0ffee'.repeat(8);
const PRIVATE = 'Hush, the butler did it';

async function post() {
  const [mailbox, pushService] = [await startMailbox(), await startPushService()];
  onTestFinished(() => Promise.all([mailbox.close(), pushService.close()]).then(() => {}));
  const settings = { ...mailbox.settings, pushOrigins: [pushService.origin] };
  async function subscribe(server, person) {
    const subscription = pushService.subscription();
    const email = `${person.account.id}@deathpost.invalid`;
    await person.call('POST /push/subscriptions', { body: subscription });
    await storeAddress(server, person, email);
    await person.call('PUT /notifications/preferences', { body: EVERY_NOTIFICATION });
    return [subscription.endpoint, email];
  }
  return { mailbox, pushService, settings, subscribe };
}

test('mail and push with a private cause read as those with a public one', async () => {
  const { mailbox, pushService, settings, subscribe } = await post();
  const server = await startTestServer({ settings });
  onTestFinished(() => server.close());
  const game = await TestGame.start(server, { players: 10 });
  const [mafia, partner] = await game.living('mafia');
  await subscribe(server, mafia);
  const causes = [
    () => game.post(game.host, `Hello, @${mafia.account.name}`),
    () => game.post(partner, PRIVATE, { feed: 'room-mafia' }),
    () => game.post(game.host, PRIVATE, { feed: `host-${game.seatOf(mafia)}` }),
    async () => server.advance((await game.deadline()) - server.clock.now() - 1),
  ];
  for (const cause of causes) {
    await cause();
    await server.tick();
  }
  const letters = mailbox.letters.map(({ headers, body }) => [headers.find((line) => /^Subject/.test(line)), body]);
  expect(letters).toEqual(causes.map(() => letters[0]));
  const pushes = pushService.pushes.map(({ message }) => message);
  expect(pushes).toEqual(causes.map(() => pushes[0]));
});

test.each([
  ['classic', 'mafia', 'kill'],
  ['deathmatch', 'robots', 'lock-on'],
])('through a game of %s with faults, the log holds no role, token, name or text', async (rules, side, act) => {
  const { mailbox, pushService, settings, subscribe } = await post();
  let diceFault: Error | null = null;
  const dice = (seed, entropy) => (request) => {
    if (diceFault) throw diceFault;
    return keyedDraws(seed, entropy)(request);
  };
  const server = await startTestServer({ settings, quiet: true, chance: { seed: () => SEED, dice } });
  onTestFinished(() => server.close());
  const game = await TestGame.start(server, { rules, players: 10, hosting: { title: 'Murder at the manor' } });
  const [villain, ...accomplices] = await game.living(side);
  const [victim] = await game.living(rules === 'classic' ? 'citizen' : 'criminal');
  const addresses = await subscribe(server, villain);
  const { role } = (await game.view(villain)).hand;
  const sql = (change) => server.service.store.write(({ db }) => change(db).execute());
  await game.move(villain, act, victim);

  // The database refuses a PM.
  await sql((db) => db.schema.alterTable('posts').renameTo('mislaid'));
  await expect(game.pm(villain, PRIVATE)).rejects.toMatchObject({ status: 500 });
  await sql((db) => db.schema.alterTable('mislaid').renameTo('posts'));

  // The rules fail at the deadline, with a message that quotes secrets and passes for a stack.
  diceFault = new Error(`${villain.account.name} is ${role}\n    at ${PRIVATE}`);
  await game.reachDeadline();
  diceFault = null;

  // Neither mail nor push gets through.
  mailbox.refusal = 550;
  pushService.answer = { status: 500 };
  await game.desk({ action: 'resume' });
  await server.tick();
  for (const each of [villain, ...accomplices]) await game.desk({ action: 'modkill', seat: game.seatOf(each) });
  expect((await game.view()).summary.stage).toBe('over');

  // The journal is damaged, and the parser's complaint quotes it.
  await sql((db) => db.updateTable('journal').set({ entry: `${role} ${PRIVATE}` }));
  const { invitation } = await game.view();
  await expect(villain.call('GET /games/:game/archive', { ...game.address, query: { invitation } })).rejects.toThrow();
  await server.advance(DAY);

  const entries = server.log.map((line) => JSON.parse(line));
  expect(entries.map(({ event }) => event)).toEqual(
    expect.arrayContaining(['request failed', 'game halted', 'mail bounced', 'delivery failed']),
  );
  const people = [game.host, ...game.players];
  const secrets = [
    ...rulesetOf(rules).book.roles.flatMap(({ id, name }) => [id, name]),
    ...people.flatMap(({ account, cookie }) => [account.name, account.id, cookie.split('=')[1]]),
    ...[...addresses, SEED, PASSWORD, invitation, 'Hush', 'butler', 'manor'],
  ];
  const words = ` ${server.log.join(' ').replace(/[^\w@-]+/g, ' ')} `;
  expect(secrets.filter((secret) => words.includes(` ${secret.replace(/[^\w@-]+/g, ' ')} `))).toEqual([]);
});
