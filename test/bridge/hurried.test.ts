import { expect, onTestFinished, test } from 'vitest';
import { HOUR, Rig } from './rig.ts';
import { startXenforo } from './stand-ins/xenforo.ts';
import { dealVillage, NAMES } from './village.ts';

const CLOSED = {
  rules: 'standard',
  closed: true,
  roles: { 'Vanilla Townie': 5, 'Mafia Goon': 2 },
  options: { opening: 'night' },
};

test('people in a hurry are understood or asked, in a closed setup and with names that look like syntax', async () => {
  const rig = await Rig.start(startXenforo);
  onTestFinished(() => rig.close());
  const village = await dealVillage(rig, {}, CLOSED);
  const { Ann, Bob, Cal, Dot, Eve, thread } = village;
  const lastTo = (user) => rig.letters(user).at(-1);
  const [stranger, heir] = ['Sid', 'Sue: by Night'].map((name) => rig.community.addUser(name));

  for (let tries = 0; tries < 6; tries++) rig.pm(stranger, 'open classic');
  rig.post(heir, thread, '/inn');
  rig.pm(Bob, 'Hello!\nI confirm my role, thanks.');
  rig.pm(Cal, '"Confirmed"');
  rig.pm(Dot, "I can't confirm yet");
  rig.post(Ann, thread, '/modkil Bob');
  rig.post(Eve, thread, '/modkil Bob');
  await rig.settle();
  expect(rig.letters(stranger)).toEqual(Array(4).fill(expect.stringContaining('and the link to the thread')));
  expect(lastTo(heir)).toContain('I know no command /inn. Did you mean /in?');
  expect(lastTo(Ann)).toContain('Did you mean /modkill?');
  expect(rig.letters(Ann)[0]).toMatch(/^\/in was not done.*sight/s);
  expect(lastTo(Eve)).toContain('Your role');
  expect(lastTo(Dot)).toMatch(/Answer this with "confirm".*I found no order/s);
  const { members } = (await rig.game(thread)).info;
  expect(members.filter(({ confirmed }) => confirmed).map(({ name }) => name)).toEqual(['Bob', 'Cal']);

  for (const user of [heir, stranger]) rig.post(user, thread, '/in');
  rig.post(Ann, thread, '/begin');
  await rig.settle();
  const isGoon = (user) => rig.letters(user).join().includes('Your role: Mafia Goon');
  const users = NAMES.slice(1).map((name) => village[name]);
  const [goon, victim] = [users.findLast(isGoon), users.find((user) => !isGoon(user))];
  rig.pm(goon, `Kill: ${victim.name}`);
  rig.post(Ann, thread, `/replace ${goon.name} with Sue: by Night: away, with flu`);
  rig.post(Ann, thread, '/prod Sue: by Night\n/extend 1 week\n/prod');
  await rig.settle();
  expect(rig.letters(heir).join()).toMatch(
    new RegExp(`It is Night 0.*What stands now is Kill: ${victim.name}\\.`, 's'),
  );
  expect(lastTo(Ann)).toContain("Put the player's full name after the command.");

  rig.post(Ann, thread, '/replace Sue: by Night by @Sid');
  await rig.settle();
  expect(isGoon(stranger)).toBe(true);
  const said = rig.posts(thread).join('\n');
  expect(said).toContain(`Sue: by Night replaces ${goon.name}. away, with flu`);
  expect(said).toMatch(/closed setup is sealed.*by 7 days.*Sue: by Night is prodded.*Sid replaces Sue: by Night\./s);
  expect(said).not.toMatch(/Goon|Townie/);

  thread.deleted = true;
  rig.pm(Ann, '/call-off');
  const unsent = () => rig.server.service.store.db.selectFrom('parcels').select('type').execute();
  for (const hours of [1, 1, 48]) await rig.pass(hours * HOUR);
  expect(await unsent()).toContainEqual({ type: 'post' });
  for (let tries = 0; tries < 4; tries++) await rig.pass(96 * HOUR);
  expect(await unsent()).toEqual([]);
});
