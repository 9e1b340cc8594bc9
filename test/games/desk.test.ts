import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { HostAction } from '../../src/protocol/api/desk.ts';
import { seenFor } from '../../src/view/desk.ts';
import { personNamed, TestGame } from '../support/game.ts';
import { actsIn, newsFor, serverForEachTest } from './server.ts';

const HOUR = 3_600_000;
const server = serverForEachTest({});

/** Opens an act's dialog, and returns how to confirm it later. */
async function dialog(game: TestGame, act, host = game.host) {
  const seen = seenFor(await game.view(host), act);
  return () => host.call('POST /games/:game/desk', { ...game.address, body: { key: randomUUID(), do: act, seen } });
}

describe('an act on a stale picture', () => {
  test('is refused, and says what has changed', async () => {
    const game = await TestGame.open(server());
    await personNamed(server(), 'Ivy');
    const overtaken = async (act, meanwhile, news) => {
      const confirm = await dialog(game, act);
      await meanwhile();
      const { table } = await game.view();
      await expect(confirm()).rejects.toThrow(news);
      expect((await game.view()).table).toEqual(table);
    };
    const desk = (act) => async () => (await dialog(game, act))();
    const title = (text) => ({ action: 'edit', hosting: { title: text } });
    await overtaken(title('Mine'), desk(title('Theirs')), 'changed the same setting');
    await overtaken({ action: 'deal' }, async () => game.players.push(await game.join('Hal')), 'players have changed');
    await overtaken({ action: 'remove-sign-up', name: 'Hal' }, desk({ action: 'deal' }), 'The game has moved on');
    await desk({ action: 'begin' })();
    await game.reachDeadline();
    const onCal = [{ action: 'modkill' }, { action: 'warn' }, { action: 'mute', muted: true }, { action: 'prod' }];
    const confirms = await Promise.all(onCal.map((act) => dialog(game, { ...act, seat: 2 })));
    const entry = { action: 'enter', phase: 2, seat: 0, act: (await game.view()).table.counts[0].ballot.id, choice: 2 };
    await overtaken(entry, desk({ action: 'replace', seat: 2, name: 'Ivy' }), "The target's seat is now Ivy's");
    for (const confirm of confirms) await expect(confirm()).rejects.toThrow("That seat is now Ivy's");
    await overtaken(entry, () => game.post(game.players[0], '[b]Vote: Bob[/b]'), 'A vote or order has changed');
    const extend = { action: 'move-deadline', phase: 2, minutes: 60 };
    await overtaken(extend, desk(extend), 'The clock has been changed');
    await overtaken({ action: 'pause' }, () => game.reachDeadline(), 'It is now Night 2');
  });
});

test('the desk offers just the acts that the server would take, at every stage', async () => {
  const stages = {
    'sign-ups': () => TestGame.open(server(), { players: 2 }),
    confirming: async () => {
      const game = await TestGame.open(server(), { players: 5 });
      await game.desk({ action: 'deal' });
      return game;
    },
    paused: async () => {
      const game = await TestGame.start(server(), { players: 5 });
      await game.reachDeadline();
      await game.desk({ action: 'pause' });
      return game;
    },
  };
  const coHost = await personNamed(server(), 'Kit');
  const outcomes = {};
  for (const [stage, open] of Object.entries(stages)) {
    const game = await open();
    await game.desk({ action: 'add-host', name: 'Kit' });
    const { desk, table } = await game.view(coHost);
    const offered = [...desk.acts, ...desk.members.find(({ name }) => name === 'Bob').acts];
    const fields = {
      name: 'Bob',
      seat: 1,
      phase: table.phase?.number ?? 1,
      minutes: 5,
      muted: true,
      nickname: 'B',
      choice: 0,
    };
    for (const { shape } of HostAction.options.filter(({ shape }) => !offered.includes(shape.action.value))) {
      const act = { ...fields, action: shape.action.value, act: table.counts[0]?.ballot.id ?? 'vote' };
      await expect(game.desk(act, coHost), `${act.action} in ${stage}`).rejects.toThrow();
    }
    outcomes[stage] = offered
      .filter((act) => !['edit', 'announce', 'edit-post', 'remove-post', 'call-off'].includes(act))
      .join(' ');
    expect((await game.view(game.players[0])).desk).toBeUndefined();
  }
  expect(outcomes).toEqual({
    'sign-ups': 'take-sight remove-sign-up',
    confirming: 'redeal begin take-sight remove-sign-up warn mute prod nickname call-for-replacement replace',
    paused:
      'take-sight resume move-deadline end-phase warn mute prod nickname call-for-replacement replace enter modkill',
  });
});

test('a muted player can post a vote and nothing more, and is not told to post', async () => {
  const game = await TestGame.start(server(), {
    hosting: { prodAfterHours: 10 },
    setup: { options: { threadOpenAtNight: false } },
  });
  await game.desk({ action: 'end-phase', phase: 1 });
  const [ann, bob] = game.players;
  await game.desk({ action: 'mute', seat: 0, muted: true });
  for (const text of [
    '**Vote: Cal** jerk',
    '[b]Vote: Cal you jerk[/b]',
    '[b]Vote: Cal[/b] 🖕',
    '[b][color=jerk]Vote: Cal[/color][/b]',
    '[b]Vote: Cal[/b]\n[b]Unvote[/b]\n[b]Vote: Bob[/b]',
    '[b]Vote: Cal[/b] Cal Cal',
    '[b]Vote: Cal[/b]\n# .--- . .-. -.-',
  ]) {
    await expect(game.post(ann, text), text).rejects.toThrow('muted');
  }
  for (const text of ['**vote: dee dee**', '[b]Unvote[/b]\n[B]VOTE: Cal.[/B]', '[b]Unvote[/b]'])
    await game.post(ann, text);
  await expect(game.desk({ action: 'nickname', seat: 1, nickname: 'No-Lynch' })).rejects.toThrow('of its own');
  await server().advance(11 * HOUR);
  expect([await newsFor(ann, 'prod'), (await newsFor(bob, 'prod')).length]).toEqual([[], 1]);
  await game.desk({ action: 'prod', seat: 0 });
  await game.desk({ action: 'end-phase', phase: 2 });
  await game.desk({ action: 'prod', seat: 1 });
  for (const player of [ann, bob])
    expect(await newsFor(player, 'prod')).toContainEqual(expect.stringContaining('Write to the host'));
});

describe('the clock', () => {
  test('stays paused through a review, and shows the time left', async () => {
    const game = await TestGame.start(server(), { sighted: true, hosting: { holdForReview: true } });
    await game.desk({ action: 'pause' });
    await game.desk({ action: 'end-phase', phase: 1 });
    await game.desk({ action: 'publish', phase: 1 });
    const { summary, setup } = await game.view();
    expect(summary.clock).toEqual({ deadline: null, halt: 'paused', secondsLeft: setup.minutes.day * 60 });
    await game.desk({ action: 'resume' });
    await game.reachDeadline();
    await game.desk({ action: 'publish', phase: 2 });
    expect((await game.view()).summary.clock.halt).toBeNull();
  });

  test('adds no day for a short pause, and tells everyone what a long one adds', async () => {
    const game = await TestGame.start(server(), { hosting: { deadlineClock: { time: '21:00', zone: 'UTC' } } });
    const pauseFor = async (time) => {
      const before = await game.deadline();
      await game.desk({ action: 'pause' });
      await server().advance(time);
      await game.desk({ action: 'resume' });
      return (await game.deadline()) - before;
    };
    expect(await pauseFor(1000)).toBe(1000);
    expect(await pauseFor(2 * HOUR)).toBe(24 * HOUR - 1000);
    expect(await newsFor(game.players[0], 'phase')).toContainEqual(
      expect.stringContaining('22 hours more than it had, so that it ends at 21:00, UTC'),
    );
  });

  test.each([false, true])('reminds at once when it is shortened into the last hours (paused: %s)', async (paused) => {
    const game = await TestGame.start(server(), { setup: { minutes: { day: 1440 } } });
    await game.desk({ action: 'end-phase', phase: 1 });
    if (paused) await game.desk({ action: 'pause' });
    await game.desk({ action: 'move-deadline', phase: 2, minutes: -1380 });
    if (paused) await game.desk({ action: 'resume' });
    expect(await newsFor(game.players[0], 'deadline')).toHaveLength(1);
    expect(await newsFor(game.players[0], 'phase')).toContain('The host shortened Day 1 by 23 hours.');
  });
});

test('an entry that would count for nothing is refused, and a modkilled player is told', async () => {
  const game = await TestGame.start(server(), { rules: 'deathmatch', sighted: true });
  const { table, hands } = await game.view();
  const entry = {
    action: 'enter',
    phase: 1,
    seat: 0,
    act: table.counts.find(({ ballot }) => ballot.selfIsNull).ballot.id,
  };
  await expect(game.desk({ ...entry, choice: 0 })).rejects.toThrow('null vote');
  await expect(game.desk({ ...entry, choice: 'withdraw' })).rejects.toThrow('nothing to void');
  const { seat, moves } = hands.find((hand) => hand.moves.some(({ kind }) => kind === 'order'));
  const order = { ...entry, seat, act: moves.find(({ kind }) => kind === 'order').act, choice: 'withdraw' };
  await expect(game.desk(order)).rejects.toThrow('nothing to void');
  expect(await actsIn(game)).not.toContain('enter');
  await game.desk({ ...entry, choice: 1 });
  await game.desk({ ...entry, choice: 'withdraw' });
  await game.desk({ action: 'modkill', seat: 3 });
  expect(await newsFor(game.players[3], 'host')).toEqual(['The host has modkilled you.']);
});

describe('sign-ups', () => {
  test('let back whoever withdrew, was taken off without a bar, or is readmitted', async () => {
    const game = await TestGame.open(server(), { players: 3, hosting: { visibility: 'invite-only' } });
    await game.players[0].call('DELETE /games/:game/membership', game.address);
    await game.join('Ann');
    await game.desk({ action: 'remove-sign-up', name: 'Bob', bar: false });
    await game.join('Bob');
    await game.desk({ action: 'remove-sign-up', name: 'Ann' });
    await expect(game.view(game.players[0])).rejects.toThrow('no such game');
    expect((await game.view()).desk.barred).toEqual(['Ann']);
    await game.desk({ action: 'readmit', name: 'ann' });
    await game.join('Ann');
    expect((await game.view()).summary.players).toBe(3);
  });

  test('offer no more seats than there are roles', async () => {
    const game = await TestGame.open(server(), {
      players: 0,
      setup: { roles: { citizen: 4, mafia: 1 } },
      hosting: { cap: 10 },
    });
    expect((await game.view()).summary.cap).toBe(5);
  });

  test('lead to play once the last doubtful player has answered by posting', async () => {
    const game = await TestGame.open(server(), { players: 5 });
    await game.desk({ action: 'deal' });
    await game.players[0].call('POST /games/:game/confirmation', game.address);
    await game.desk({ action: 'call-for-replacement', seat: 0 });
    for (const player of game.players) await player.call('POST /games/:game/confirmation', game.address);
    expect(await game.phase()).toBe(0);
    await game.post(game.players[0], 'Still here');
    expect(await game.phase()).toBe(1);
  });

  test('open again when a rematch was called off', async () => {
    const game = await TestGame.start(server(), { players: 5 });
    await game.desk({ action: 'call-off' });
    const rematch = () => game.host.call('POST /games/:game/rematch', game.address);
    const first = await rematch();
    await new TestGame(server(), first.id, game.host).desk({ action: 'call-off' });
    expect((await game.view()).rematch).toBeNull();
    const second = await rematch();
    expect(second.id).not.toBe(first.id);
    expect(await rematch()).toEqual(second);
  });
});
