import { expect, test } from 'vitest';
import { verifyArchive } from '../../src/index.ts';
import { HOUR, MINUTE } from '../../src/service/context.ts';
import { personNamed, TestGame } from '../support/game.ts';
import { PLAYERS, TestRelay } from '../support/relay.ts';
import { newsFor, serverForEachTest } from './server.ts';

const server = serverForEachTest({});

const POISONER = { name: 'Poisoner', side: 'Town', card: 'Each night, tell me whom you poison.' };

const nameOf = (person) => person.account.name;
const start = (roles, setup = {}, hosting = {}) => {
  const players = Object.values(roles).reduce((sum, count) => sum + count);
  return TestGame.start(server(), { rules: 'standard', players, sighted: true, setup: { roles, ...setup }, hosting });
};
const holders = (game, ...roles) => Promise.all(roles.map(async (role) => (await game.living(role))[0]));
const endPhase = async (game) => game.desk({ action: 'end-phase', phase: await game.phase() });
const dutiesOf = async (game, person) => (await game.view(person)).summary.waitsFor;
const deadIn = async (game) => (await game.view()).table.seats.flatMap(({ name, death }) => (death ? name : []));

test("a host's own role is ruled by hand, and the night resolves around the rulings", async () => {
  const roles = { Poisoner: 1, 'Town Cop': 1, 'Mafia Goon': 1, 'Vanilla Townie': 3 };
  const setup = { closed: true, ownRoles: [POISONER], options: { opening: 'night' } };
  const game = await start(roles, setup, { holdForReview: true });
  const [poisoner, cop, goon] = await holders(game, 'Poisoner', 'Town Cop', 'Mafia Goon');
  const [saved, poisoned] = await game.living('Vanilla Townie');
  const rule = (person, effect, text?) => ({ action: 'rule', phase: 1, seat: game.seatOf(person), effect, text });

  const { receipts } = await game.pm(poisoner, `I poison ${nameOf(poisoned)}`);
  expect(receipts).toMatchObject([{ code: 'for-host' }]);
  expect(await newsFor(game.host, 'host')).toContain('A PM waits for your ruling.');
  await game.move(goon, 'kill', saved);
  await game.move(cop, 'investigate', goon);
  await game.reachDeadline();
  expect((await game.view()).summary.clock.halt).toBe('review');

  await game.desk(rule(goon, 'kill'));
  await game.desk(rule(goon, 'withdraw'));
  for (const act of [rule(poisoned, 'kill'), rule(saved, 'protect'), rule(cop, 'block')]) await game.desk(act);
  await game.desk(rule(poisoner, 'write', 'It worked.'));
  expect((await game.view()).rulings.standing.map(({ effect }) => effect)).toEqual([
    'kill',
    'protect',
    'block',
    'write',
  ]);
  const review = await game.host.call('GET /games/:game/review', game.address);
  expect(review.deaths).toEqual([game.seatOf(poisoned)]);
  const unseen = { key: 'a stale publishing', do: { action: 'publish', phase: 1 }, seen: { rulings: null } };
  await expect(game.host.call('POST /games/:game/desk', { ...game.address, body: unseen })).rejects.toThrow(
    /A ruling has changed/,
  );
  await game.desk({ action: 'publish', phase: 1 });

  expect(await deadIn(game)).toEqual([nameOf(poisoned)]);
  expect((await game.view(cop)).hand.learned).toMatchObject([{ is: 'no-result', phase: 'Night 0' }]);
  expect(JSON.stringify(await game.page(poisoner, `pm-${game.seatOf(poisoner)}`))).toContain('It worked.');

  await game.desk({ action: 'modkill', seat: game.seatOf(goon) });
  const night = (await cop.call('GET /games/:game/recap', game.address)).find(({ phase }) => phase?.number === 1);
  expect(night.explanations.filter(({ step }) => step).map(({ step, text }) => `${step}: ${text}`)).toEqual([
    `Blocks and interference: ${nameOf(cop)}'s order (Investigate: ${nameOf(goon)}) was blocked by the host.`,
    `Kills and saves: The host killed ${nameOf(poisoned)}.`,
    `Kills and saves: ${nameOf(goon)}'s kill on ${nameOf(saved)} was cancelled by the host.`,
    `Results: ${nameOf(cop)} got no result on ${nameOf(goon)}.`,
  ]);
  expect(night.visits.filter(({ hindered }) => hindered).map(({ act }) => act)).toEqual(['investigate']);
  const { setupCommitment } = await game.view(cop);
  const page = await (await cop.send('GET /games/:game/archive/page', game.address)).text();
  expect(page).toMatch(/Blocks and interference.*blocked by the host.*Kills and saves.*Results/s);
  expect(page).toContain(setupCommitment);
  const archive = await cop.call('GET /games/:game/archive', game.address);
  expect(verifyArchive(archive)).toMatchObject({ verified: true, game: { setupCommitment } });

  await expect(cop.call('POST /games/:game/rematch', game.address)).rejects.toThrow(/a sighted host must/);
  const { id } = await game.host.call('POST /games/:game/rematch', game.address);
  const rematch = await new TestGame(server(), id, game.host).view(cop);
  expect([rematch.setup.closed, rematch.setup.roles]).toEqual([undefined, roles]);
});

test('a closed setup keeps a sighted host, and a blind one can neither read nor change it', async () => {
  const setup = { closed: true, roles: { 'Town Voyeur': 2, 'Mafia Goon': 1 } };
  const game = await TestGame.open(server(), { rules: 'standard', players: 0, setup });
  const bea = await personNamed(server(), 'Bea');
  await game.desk({ action: 'add-host', name: 'Bea' });
  expect(JSON.stringify([(await game.view(bea)).setup, (await game.view(bea)).desk])).not.toContain('Voyeur');
  for (const edit of [{ setup: { rules: 'standard' } }, { hosting: { holdForReview: true } }]) {
    await expect(game.desk({ action: 'edit', ...edit }, bea)).rejects.toThrow(/only a sighted host/i);
  }
  await expect(game.desk({ action: 'hand-over', name: 'Bea' })).rejects.toThrow(/needs a sighted host/);
  await game.desk({ action: 'take-sight' }, bea);
  await game.desk({ action: 'hand-over', name: 'Bea' });
  expect((await game.view(bea)).setup.roles).toEqual(setup.roles);
});

test('a shot by day is owed by nobody, and a twilight is owed by the dead', async () => {
  const game = await start({ 'Town Dayvig': 1, 'Town Vengeful': 1, 'Mafia Goon': 1, 'Vanilla Townie': 3 });
  const [vig, vengeful, goon] = await holders(game, 'Town Day Vigilante', 'Town Vengeful', 'Mafia Goon');
  const [shot, townie] = await game.living('Vanilla Townie');
  await game.move(vig, 'elimination', vengeful);
  expect(await dutiesOf(game, vig)).toEqual([]);
  await game.move(vig, 'shoot', shot);
  expect(await newsFor(townie, 'phase')).toContain(`${nameOf(shot)} died, and every vote is cleared.`);
  expect([await dutiesOf(game, vig), await dutiesOf(game, shot)]).toEqual([['Your Elimination vote'], []]);

  for (const voter of [vig, goon, townie]) await game.move(voter, 'elimination', vengeful);
  expect(await dutiesOf(game, vengeful)).toEqual(['Your order', 'Your last words']);
  await server().advance(22 * HOUR);
  expect(await newsFor(vengeful, 'deadline')).toEqual([expect.stringMatching(/^Twilight 1 ends soon/)]);
  const inThread = await game.post(vengeful, `Kill: ${nameOf(goon)}`);
  expect(inThread.receipts).toMatchObject([{ counted: false, code: 'pm-only', mends: [{ channel: 'pm' }] }]);

  const { desk } = await game.view();
  expect(desk.members.filter(({ acts }) => acts.includes('enter')).map(({ name }) => name)).toEqual([nameOf(vengeful)]);
  await game.desk({ action: 'enter', phase: 2, seat: game.seatOf(vengeful), act: 'kill', choice: game.seatOf(goon) });
  await endPhase(game);
  expect((await game.view()).summary.winner).toBe('town');
});

test('corrections, a replacement and a modkill reach a commute, a strong kill and a room gained in play', async () => {
  const roles = {
    'Town Commuter': 1,
    'Town Neighborizer': 1,
    'Mafia 1-Shot Strongman': 1,
    'Mafia Goon': 1,
    'Vanilla Townie': 4,
  };
  const game = await start(roles, { options: { opening: 'night', daytalk: false } }, { holdForReview: true });
  const [commuter, neighborizer, strongman, goon, guest] = await holders(game, ...Object.keys(roles));
  const enter = (by, act, choice) => game.desk({ action: 'enter', phase: 1, seat: game.seatOf(by), act, choice });
  const deaths = async () => (await game.host.call('GET /games/:game/review', game.address)).deaths;
  await game.move(neighborizer, 'neighborize', guest);
  await game.post(strongman, `Strong kill: ${nameOf(commuter)}`, { feed: 'room-mafia' });
  expect((await game.view(goon)).hand).toMatchObject({
    moves: [{ act: 'kill', room: 'mafia', withdrawal: 'Kill: nobody' }],
    details: { kill: { by: game.seatOf(strongman) } },
  });
  await game.pm(commuter, 'Commute');
  await game.pm(commuter, (await game.view(commuter)).hand.moves[0].withdrawal);
  await endPhase(game);
  expect(await deaths()).toEqual([game.seatOf(commuter)]);
  await enter(commuter, 'commute', game.seatOf(commuter));
  expect(await deaths()).toEqual([]);
  await game.desk({ action: 'publish', phase: 1 });

  const heir = await personNamed(server(), 'Rita');
  await game.desk({ action: 'replace', seat: game.seatOf(guest), name: 'Rita' });
  const room = async () => (await game.view(heir)).feeds.find(({ kind }) => kind === 'room');
  expect(await room()).toMatchObject({ name: `${nameOf(neighborizer)}'s neighborhood`, writable: false });
  await endPhase(game);
  const modkill = { action: 'modkill', seat: game.seatOf(strongman) };
  await expect(game.desk(modkill)).rejects.toThrow(/would clear its votes/);
  await game.desk({ action: 'publish', phase: 2 });
  expect(await room()).toMatchObject({ writable: true });
  expect((await game.view(strongman)).hand.moves.map(({ act }) => act)).toEqual(['kill']);
  await game.move(strongman, 'kill', neighborizer);
  await game.desk(modkill);
  expect((await game.view(goon)).hand.standing).toEqual({ kill: null });
});

test('a relay game counts to a majority, clears the votes made before a shot, and has its twilight', async () => {
  const roles = { 'Town 1-Shot Dayvig': 1, 'Town Vengeful': 1, 'Mafia Goon': 1, 'Vanilla Townie': 4 };
  const relay = await TestRelay.start(server(), { rules: 'standard', setup: { roles, closed: true } });
  const { game, forum } = relay;
  const { hands, setupCommitment } = await game.view();
  const named = (role) => hands.flatMap((hand) => (hand.role.includes(role) ? PLAYERS[hand.seat] : []));
  const [[vig], [vengeful], [goon], [shot, ...townies]] = ['Vigilante', 'Vengeful', 'Goon', 'Vanilla'].map(named);
  const pm = async (name, text) =>
    relay.act({ action: 'enter-pm', phase: await game.phase(), seat: PLAYERS.indexOf(name), text });
  const later = (act) => server().advance(MINUTE).then(act);
  const opening = await relay.postNotices();
  expect([opening.includes(setupCommitment), opening.includes('It takes 4 to eliminate.')]).toEqual([true, true]);

  await later(() => forum.post(townies[0], `[b]Vote: ${goon}[/b]`));
  await later(() => forum.post(townies[0], '[b]Unvote[/b]'));
  await later(() => relay.bring(forum.page(1, 2)));
  await relay.bring(forum.page(3, 3));
  await later(() => forum.post(townies[1], `[b]Vote: ${goon}[/b]`));
  await later(() => pm(vig, `Shoot: ${shot}`));
  expect(await newsFor(game.host, 'host')).toContain('A death has yet to be told on the forum. Post it now.');
  await relay.act({ action: 'undo-import', import: 2 });
  expect(await relay.votes()).toEqual({});
  expect(await relay.postNotices()).toContain('Every vote is cleared.');

  await later(() => forum.post(vig, `[b]Vote: ${vengeful}[/b]`));
  await later(() => relay.bring(forum.page()));
  expect(await relay.votes()).toEqual({ [vig]: vengeful });
  expect(JSON.stringify((await relay.desk()).flags)).toContain(`Posted before the death of ${shot} cleared the votes`);
  expect((await relay.notices()).count).toContain('With 6 alive, it takes 4 to eliminate.');

  for (const voter of townies) await later(() => forum.post(voter, `[b]Vote: ${vengeful}[/b]`));
  await later(() => relay.bring(forum.page()));
  await relay.confirm(forum.posts.length);
  expect(await relay.postNotices()).toContain('Twilight 1 is open');
  await pm(vengeful, `Kill: ${goon}`);
  await relay.endPhase();
  await relay.confirm();
  expect((await game.view()).summary.winner).toBe('town');
  expect(verifyArchive(await game.host.call('GET /games/:game/archive', game.address)).verified).toBe(true);
});
