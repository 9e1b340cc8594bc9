import { expect, test } from 'vitest';
import { serverForEachTest } from '../games/server.ts';
import { STACKED_DICE } from '../secrecy/callers.ts';
import { TestGame } from '../support/game.ts';
import { PASSWORD } from '../support/server.ts';
import { finish, moderate, refusal } from './moderating.ts';

const server = serverForEachTest({ chance: STACKED_DICE });
const profileOf = (name: string, viewer = server().visitor()) =>
  viewer.call('GET /profiles/:name', { params: { name } });

test('a profile takes pronouns and a zone, one at a time, and goes with its account', async () => {
  const dee = await server().register('Dee Dee');
  const save = (body) => dee.call('PUT /account/profile', { body });
  await save({ pronouns: ' they /  them ' });
  await save({ timeZone: 'america/new_york' });
  await expect(save({ pronouns: 'it', timeZone: 'Narnia' })).rejects.toMatchObject(refusal(400, 'not a time zone'));
  await expect(save({ pronouns: 'a\u202Eb' })).rejects.toMatchObject(refusal(400, 'control characters'));
  const saved = { name: 'Dee Dee', pronouns: 'they / them', timeZone: 'America/New_York' };
  expect(await profileOf('dee_dee')).toMatchObject(saved);
  expect((await dee.call('GET /session')).account).toMatchObject(saved);
  const { name } = (await server().register('a/b?c#d %41 字')).account;
  expect((await profileOf(name)).name).toBe(name);
  await save({ pronouns: '' });
  expect(await profileOf('Dee Dee')).toMatchObject({ ...saved, pronouns: null });
  await dee.call('POST /account/deletion', { body: { password: PASSWORD } });
  for (const name of ['Dee Dee', '-', '\0']) await expect(profileOf(name)).rejects.toMatchObject(refusal(404));
});

test('the record holds the games that were played out and that the viewer may see, by side and role', async () => {
  const admin = await server().registerAdmin('Ada');
  const game = await TestGame.open(server());
  const blank = await profileOf('Ann');
  await game.desk({ action: 'deal' });
  await game.desk({ action: 'begin' });
  await server().register('Heidi');
  await game.desk({ action: 'replace', seat: 2, name: 'Heidi' });
  expect(await profileOf('Ann', game.players[0])).toEqual(blank);
  expect((await profileOf('Cal')).record).toEqual(blank.record);
  await finish(game);

  const { sides, roles } = (await game.view()).rulebook;
  const [town, mafia] = sides.map(({ name }) => name);
  const role = roles.find(({ id }) => id === 'mafia').name;
  expect((await profileOf('Ann')).record).toEqual({
    ...blank.record,
    played: 1,
    sides: [{ name: mafia, played: 1, won: 0 }],
    roles: [{ name: role, played: 1, won: 0 }],
    latest: [{ id: game.id, title: 'A test', side: mafia, role, result: 'lost' }],
  });
  expect((await profileOf('Heidi')).record).toMatchObject({ won: 1, sides: [{ name: town, played: 1, won: 1 }] });
  expect((await profileOf('Cal')).record).toMatchObject({ played: 0, replacedOut: 1 });
  expect((await profileOf('Hope')).record).toMatchObject({ played: 0, hosted: 1 });

  const before = await profileOf('Bob');
  await finish(await TestGame.start(server(), { hosting: { visibility: 'invite-only' } }));
  await (await TestGame.start(server())).desk({ action: 'call-off' });
  expect(await profileOf('Bob')).toEqual(before);
  expect(await profileOf('Bob', admin)).toEqual(before);
  expect((await profileOf('Bob', game.players[0])).record).toMatchObject({ played: 2, won: 2 });
  await moderate(admin, { action: 'hide-game', game: game.id });
  expect((await profileOf('Bob')).record).toEqual(blank.record);
});

test('the admin names the site and writes its pages, each by itself', async () => {
  const admin = await server().registerAdmin('Ada');
  const save = (body) => admin.call('PUT /admin/pages', { body });
  const visitor = server().visitor();
  const site = async () => (await visitor.call('GET /session')).site;
  expect(await site()).toMatchObject({ name: 'Deathpost', hasFront: false, hasRules: false });
  await save({ name: ' The  Docks ', rules: 'Be kind.\r\nAlways.' });
  await save({ front: '字'.repeat(20_000) });
  await expect(save({ front: 'x'.repeat(20_001), name: 'Lost' })).rejects.toMatchObject({
    message: expect.stringMatching(/20,?000/),
  });
  expect(await site()).toMatchObject({ name: 'The Docks', hasFront: true, hasRules: true });
  expect(await visitor.call('GET /site/pages')).toEqual({ front: '字'.repeat(20_000), rules: 'Be kind.\nAlways.' });
  await save({ name: '', front: ' \n' });
  expect(await site()).toMatchObject({ name: 'Deathpost', hasFront: false, hasRules: true });
});
