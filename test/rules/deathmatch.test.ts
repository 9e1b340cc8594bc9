import { describe, expect, it } from 'vitest';
import { deathmatch } from '../../src/rulesets/deathmatch/index.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const cast = {
  Dash: 'deathbot',
  Scout: 'scanbot',
  Slink: 'sneakbot',
  Moose: 'hired-muscle',
  Sybil: 'snitch',
  Izzy: 'itchy-trigger-finger',
  Hal: 'heister',
  Hope: 'heister',
  Pip: 'criminal',
  Rue: 'criminal',
  Tam: 'criminal',
};
const show = (options = {}) => new Rehearsal(deathmatch, cast, options);
const inRooms = (game) => game.names.filter((name) => game.hand(name).rooms.length > 0);

function roundOf(options, ...orders) {
  const game = show(options);
  for (const [name, text] of orders) game.pm(name, text);
  return game.close();
}

describe('who knows whom', () => {
  it('starts only the Heisters together', () => {
    expect(inRooms(show())).toEqual(['Hal', 'Hope']);
    expect(show().hand('Dash').learned).toEqual([]);
  });

  it('may start the robots as a team', () => {
    expect(inRooms(show({ robotsStartAsTeam: true }))).toEqual(['Dash', 'Scout', 'Slink', 'Hal', 'Hope']);
  });

  it('opens a room for a meeting, and none for a scan', () => {
    const game = roundOf({}, ['Dash', 'Deathbot has locked onto Slink'], ['Scout', 'Scanbot scans Dash']);
    expect(game.hand('Slink').rooms).toMatchObject([{ members: [0, 2] }]);
    expect(game.hand('Scout')).toMatchObject({ rooms: [], learned: [{ about: 0, is: 'deathbot' }] });
  });
});

describe('what is public', () => {
  it('shows a bluff as it shows the real thing', () => {
    const real = show();
    const bluff = new Rehearsal(deathmatch, { ...cast, Moose: 'criminal', Pip: 'hired-muscle' });
    expect(real.post('Moose', 'Moose protects Rue')[0].counted).toBe(true);
    expect(bluff.post('Moose', 'Moose protects Rue')[0].counted).toBe(false);
    expect(bluff.told('all').at(-1)).toMatchObject({ type: 'declared', seat: 3, act: 'protect' });
    expect(bluff.told('all')).toEqual(real.told('all'));
  });

  it('tells a save, a meeting and no robot vote alike', () => {
    const quiet = roundOf({}).told('all');
    const save = roundOf({}, ['Dash', 'Deathbot has locked onto Rue'], ['Moose', 'Moose protects Rue']);
    expect(save.told('all')).toEqual(quiet);
    expect(roundOf({}, ['Dash', 'Deathbot has locked onto Slink']).told('all')).toEqual(quiet);
  });

  it('does not show the cause of a death', () => {
    const shot = roundOf({}, ['Sybil', 'Sybil investigates Izzy']);
    expect(shot.dead).toEqual(['Sybil']);
    expect(roundOf({}, ['Dash', 'Deathbot has locked onto Sybil']).told('all')).toEqual(shot.told('all'));
  });

  it.each([
    ['role', { role: 'snitch', side: 'criminals' }],
    ['side', { role: null, side: 'criminals' }],
    ['nothing', { role: null, side: null }],
  ])('shows of the dead: %s', (deathsShow, shown) => {
    const game = roundOf({ deathsShow }, ['Dash', 'Deathbot has locked onto Sybil']);
    expect(game.table.seats[4]).toMatchObject(shown);
    expect(JSON.stringify(game.stories).includes('Snitch')).toBe(deathsShow === 'role');
  });
});

describe('the options', () => {
  it("may double the Leader's Loser vote only", () => {
    const game = show({ leaderDoubles: 'loser' });
    game.post('Pip', 'I vote for Tam for Team Leader');
    game.close().post('Tam', 'Tam votes for Rue for Team Loser. Tam votes for Pip for Team Leader.');
    expect(game.table.counts.map(({ votes }) => votes[0].weight)).toEqual([2, 1]);
  });

  it('may spare robots from a stalk, which still supersedes the vote', () => {
    const orders = [
      ['Slink', 'Sneakbot stalks Rue'],
      ['Dash', 'Deathbot has locked onto Rue'],
    ];
    expect(roundOf({}, ...orders).dead).toEqual(['Dash']);
    expect(roundOf({ stalkSparesRobots: true }, ...orders).dead).toEqual([]);
  });

  it('may let a lone robot take its shooter along', () => {
    const order = ['Dash', 'Deathbot has locked onto Izzy'];
    expect(roundOf({ loneRobotKillsShooter: true }, order).dead).toEqual(['Dash', 'Izzy']);
    expect(roundOf({ loneRobotKillsShooter: true }, order, ['Slink', order[1]]).dead).toEqual(['Dash']);
  });

  it('may change the chance of a result', () => {
    const game = roundOf({ investigationPercent: 0 }, ['Sybil', 'Sybil investigates Dash']);
    expect(game.hand('Sybil').learned).toMatchObject([{ about: 0, is: null }]);
  });

  it('may make the robots kill everyone', () => {
    const living = ['robots', 'robots', 'criminals'];
    expect(deathmatch.winner(living, { robotsWin: 'at-half' })).toBe('robots');
    expect(deathmatch.winner(living, { robotsWin: 'when-alone' })).toBeNull();
    expect(deathmatch.winner(['robots'], { robotsWin: 'when-alone' })).toBe('robots');
  });
});
