import { describe, expect, it } from 'vitest';
import { decide } from '../../src/engine/decide.ts';
import { checkSetup, completeSetup } from '../../src/engine/setup.ts';
import { phaseMinutes, undealt } from '../../src/engine/state.ts';
import { votesNeeded } from '../../src/protocol/tally.ts';
import { publicSetup } from '../../src/rulesets/registry.ts';
import { standard } from '../../src/rulesets/standard/index.ts';
import { PRESETS } from '../../src/rulesets/standard/presets.ts';
import { readSetupFile, writeSetupFile } from '../../src/simulation/setup-file.ts';
import { dealtSetup } from '../../src/simulation/trial.ts';
import { recapOf } from '../../src/view/recap.ts';
import { Rehearsal } from '../support/rehearsal.ts';

// How orders meet is in test/scenarios/standard.json. These are the rules that a scenario's outcome does not show.

const town = { Pip: 'VT', Quill: 'VT', Rue: 'VT', Tam: 'VT', Wren: 'VT' };
const byDay = (cast, options = {}, extras = {}) =>
  new Rehearsal(standard, { Max: 'Mafia Goon', ...cast, ...town }, options, undefined, extras);
const byNight = (cast, options = {}, extras = {}) => byDay(cast, { opening: 'night', ...options }, extras);
const acts = (game, name) => game.hand(name).moves.map(({ act }) => act);
const letters = (game, name) =>
  game.told(game.seat(name)).flatMap(({ type, title, text }) => (type === 'letter' ? [`${title}: ${text}`] : []));
const explanations = (game) => game.told('backstage').flatMap(({ type, text }) => (type === 'explained' ? [text] : []));
const modkill = (game, name) => game.run({ type: 'modkill', seat: game.seat(name), reason: '' });
const voteOut = (game, name) => {
  for (const voter of game.names)
    if (!game.dead.includes(voter) && !game.state.decided) game.post(voter, `[b]Vote: ${name}[/b]`);
  return game.close();
};

describe('orders', () => {
  it.each([
    ['Town Doctor', 'Doctor: Pip', 'Protect: Pip.'],
    ['Town Doctor', 'Pip', 'Protect: Pip.'],
    ['Town Role Cop', 'Role Cop: Pip', 'Rolecop: Pip.'],
    ['Town Friendly Neighbor', 'Friendly Neighbor: Pip', 'Befriend: Pip.'],
    ['Town Jailkeeper', 'jailer - pip', 'Jail: Pip.'],
    ['Town Commuter', 'Commuter', 'Commute: yes.'],
    ['Town Commuter', "Don't commute", 'Commute: no.'],
    ['Town Commuter', 'Commute: no', 'Commute: no.'],
    ['Mafia 1-Shot Strongman', 'Pip', 'Kill: Pip.'],
    ['Mafia Strongman Ninja', 'Strong ninja kill: Pip', 'Strong ninja kill: Pip.'],
  ])('a %s may write "%s"', (role, text, answer) => {
    expect(byNight({ Ann: role }).pm('Ann', text)).toMatchObject([{ counted: true, text: answer }]);
  });

  it("every ability's verb and name give its order", () => {
    for (const { name, order } of standard.book.abilities.filter((card) => card.modifiers && card.order)) {
      for (const text of [order.words.replace('{target}', 'Pip'), order.words.includes('{') ? `${name}: Pip` : name]) {
        expect(byNight({ Ann: `Town ${name}` }).pm('Ann', text), text).toMatchObject([
          { counted: true, act: order.act },
        ]);
      }
    }
  });

  it('a name alone is refused where two orders are possible, and the wrong verb is offered the right one', () => {
    const game = byNight({ Lou: 'Mafia Roleblocker', Vic: 'Town Vigilante' });
    expect(game.pm('Lou', 'Pip')).toMatchObject([{ counted: false, mends: [{ label: 'Kill' }, { label: 'Block' }] }]);
    expect(game.pm('Vic', 'Kill: Pip')).toMatchObject([{ counted: false, mends: [{ words: 'Shoot: {target}' }] }]);
  });

  it('the moves are just those possible now, and the card says what is left', () => {
    const game = byNight({ Jo: 'Mafia JOAT (Ninja, Cop) Odd-Night Doctor Day Seer' });
    expect(acts(game, 'Jo')).toEqual(['kill', 'ninja-kill', 'investigate']);
    game.pm('Jo', 'Ninja kill: Pip\nInvestigate: Rue');
    expect(acts(game.close(), 'Jo')).toEqual(['divine']);
    game.pm('Jo', 'Divine: Tam');
    expect(acts(game, 'Jo')).toEqual([]);
    expect(acts(game.close(), 'Jo')).toEqual(['kill', 'protect']);
    expect(game.hand('Jo').left).toEqual([
      'Odd-Night Doctor: ready.',
      'Day Seer: not in Night 1.',
      '1-Shot Ninja: 0 of 1 left.',
      '1-Shot Cop: 0 of 1 left.',
    ]);
  });

  it('a team is told its latest kill, which counts in its own room and no other', () => {
    const game = byNight({ Lou: 'Mafia Neighbor', Ned: 'Mafia Traitor' });
    const inRoom = (room) => {
      const declarations = [{ act: 'kill', choice: game.seat('Rue'), bold: false, said: '' }];
      game.run({
        type: 'say',
        phase: 1,
        seat: game.seat('Lou'),
        channel: 'pm',
        room,
        post: 1,
        length: 9,
        declarations,
      });
      return game.names[game.hand('Max').standing.kill];
    };
    game.pm('Max', 'Kill: Pip');
    expect([inRoom('neighbor'), inRoom('mafia')]).toEqual(['Pip', 'Rue']);
    expect(letters(game, 'Max').at(-1)).toMatch(/Lou's Kill: Rue/);
    expect(letters(game, 'Ned').join()).not.toMatch(/Kill: Rue/);
  });

  it.each(['Dayvig', 'Day Cop'])('a %s may use that name as the verb', (role) => {
    expect(byDay({ Ann: `Town ${role}` }).pm('Ann', `${role}: Pip`)).toMatchObject([{ counted: true }]);
  });

  it.each([
    ['Novice', 2, ['Ann']],
    ['Novice', 3, []],
    ['Odd-Night', 3, ['Ann']],
  ])('a shot at a %s vest on Day %i kills %j', (limit, day, dead) => {
    const game = byDay({ Vic: 'Town Dayvig', Ann: `Town ${limit} Bulletproof` });
    while (game.state.phase.round < day) game.close();
    game.pm('Vic', 'Shoot: Ann');
    expect(game.dead).toEqual(dead);
  });

  it('a second order after one that is done at once is answered alike, whatever came of the first', () => {
    const [stopped, fatal] = ['Town Bulletproof', 'VT'].map((Ann) =>
      byDay({ Vic: 'Town Dayvig Day Cop', Ann }).pm('Vic', 'Shoot: Ann\nInvestigate: Ann'),
    );
    expect(stopped).toEqual(fatal);
    expect(fatal.map(({ counted }) => counted)).toEqual([true, false]);
  });
});

describe('what players know', () => {
  it('a Traitor knows the team, which does not know them, and Masons know sides and not roles', () => {
    const game = byDay({
      Ned: 'Mafia Traitor',
      Ann: 'Town Mason Cop',
      Bea: 'Town Mason',
      Cal: 'Town Mason B',
      Dee: 'Town Neighbor',
    });
    const known = (name) => game.hand(name).learned.map(({ about, is }) => `${game.names[about]} ${is}`);
    const rooms = (name) => game.hand(name).rooms.map(({ name, members }) => `${name} ${members.length}`);
    expect(['Max', 'Ned', 'Bea', 'Cal', 'Dee'].map(known)).toEqual([[], ['Max mafia'], ['Ann town'], [], []]);
    expect(['Max', 'Ned', 'Bea', 'Cal', 'Dee'].map(rooms)).toEqual([
      ['Mafia 1'],
      [],
      ['Masons 2'],
      ['Masons B 1'],
      ['Neighbors 1'],
    ]);
  });

  it('without day talk a room is open by day only while its Encryptor lives', () => {
    const game = byDay({ Lou: 'Mafia Encryptor', Ann: 'Town Mason' }, { daytalk: false });
    const closed = () => ['Max', 'Ann'].map((name) => game.hand(name).rooms[0].closed === true);
    expect(closed()).toEqual([false, true]);
    modkill(game, 'Lou');
    expect(closed()).toEqual([true, true]);
    game.close();
    expect(closed()).toEqual([false, false]);
  });

  it("a Neighborizer's room grows, and a guest who has died is not told", () => {
    const game = byNight({ Ned: 'Town Neighborizer' });
    game.pm('Ned', 'Pip');
    voteOut(game.close(), 'Pip').pm('Ned', 'Rue');
    const members = (name) => game.hand(name).rooms.flatMap((room) => room.members.map((seat) => game.names[seat]));
    game.close();
    expect([members('Rue'), members('Pip')]).toEqual([
      ['Ned', 'Pip', 'Rue'],
      ['Ned', 'Pip'],
    ]);
  });

  it('an Innocent Child is announced when play begins, and a backup when it wakes', () => {
    const game = byDay({ Ann: 'Town Innocent Child', Bea: 'Town Backup Innocent Child' });
    const shown = () => game.table.seats.slice(0, 3).map(({ side }) => side);
    expect(shown()).toEqual([null, 'town', null]);
    voteOut(game, 'Ann');
    expect(shown()).toEqual([null, 'town', 'town']);
  });

  it('a Cop with a peek starts knowing a townie who reads innocent', () => {
    const game = byDay({ Cal: 'Town Cop', Ann: 'Town Miller', Lou: 'Mafia Godfather' }, { peek: true });
    expect(game.hand('Cal').learned).toMatchObject([{ about: game.seat('Pip'), is: 'innocent' }]);
  });

  it('whoever gains or loses an ability is told when the next phase opens', () => {
    const game = byDay({ Cal: 'Town Cop Day Seer', Dee: 'Town Deputy', Eno: 'Town Seer Enabler', Ann: 'Town Seer' });
    modkill(game, 'Eno');
    expect(game.pm('Cal', 'Divine: Max')).toMatchObject([{ counted: true }]);
    voteOut(game, 'Cal');
    expect([letters(game, 'Dee').at(-1), letters(game, 'Ann').at(-1)]).toEqual([
      expect.stringMatching(/new ability: Cop: At night, send "Investigate: name"/),
      expect.stringMatching(/lost an ability.*Seer/),
    ]);
  });

  it('a Doublevoter shows only by voting, and the count says how many it takes', () => {
    const game = byDay({ Ann: 'Town Doublevoter' });
    expect(game.table).toEqual({ ...byDay({ Ann: 'VT' }).table, setup: game.table.setup });
    game.post('Ann', '[vote]Max[/vote]');
    const [{ ballot, votes }] = game.table.counts;
    expect([votes[0].weight, votesNeeded(ballot, 7)]).toEqual([2, 4]);
  });

  it('twilight lasts as a night does, shows the role, and keeps the avenger from the graveyard', () => {
    const game = voteOut(byDay({ Ann: 'Town Vengeful' }, { reveal: 'nothing' }), 'Ann');
    expect([phaseMinutes(game.state), game.table.seats[1].role, acts(game, 'Ann')]).toEqual([
      24 * 60,
      'Town Vengeful',
      ['kill'],
    ]);
    expect(() => game.run({ type: 'enter-graveyard', seat: 1 })).toThrow(/still have an order/);
    modkill(game, 'Max');
    expect([game.state.winner, game.close().state.winner]).toEqual([null, 'town']);
  });

  it("takes the avenger's button away when twilight ends", () => {
    expect(acts(voteOut(byDay({ Ann: 'Town Vengeful' }), 'Ann').close(), 'Ann')).toEqual([]);
  });

  it('the recap says who was blocked by whom, and why a kill failed', () => {
    const game = byNight({ Lou: 'Mafia Roleblocker', Cal: 'Town Cop', Dee: 'Town Doctor' });
    for (const [name, text] of [
      ['Lou', 'Block: Cal'],
      ['Cal', 'Max'],
      ['Max', 'Pip'],
      ['Dee', 'Pip'],
    ])
      game.pm(name, text);
    expect(explanations(game.close())).toEqual([
      "Cal's order (Investigate: Max) was blocked by Lou.",
      "Max's kill on Pip was cancelled by Dee.",
      'Cal got no result on Max.',
    ]);
  });
});

describe('the host', () => {
  const ownRoles = [{ name: 'Town Poisoner', side: 'Town', card: 'Poison somebody.', abilities: '1-Shot Bulletproof' }];
  const rule = (game, name, effect, text?) =>
    game.run({ type: 'rule', phase: game.state.phase.number, seat: game.seat(name), effect, text, reason: 'Poison' });

  it('rules on a role of their own, and the night resolves around the rulings', () => {
    const game = byNight(
      { Ann: 'Town Poisoner', Vic: 'Town Vigilante', Hy: 'Town Hider', Cal: 'Town Role Cop' },
      {},
      { ownRoles },
    );
    expect(game.pm('Ann', 'Poison Rue, please')).toMatchObject([{ code: 'for-host' }]);
    for (const [name, text] of [
      ['Max', 'Pip'],
      ['Vic', 'Tam'],
      ['Hy', 'Rue'],
      ['Cal', 'Ann'],
    ])
      game.pm(name, text);
    const told = game.told('all').length;
    for (const [name, effect] of [
      ['Max', 'block'],
      ['Tam', 'protect'],
      ['Rue', 'kill'],
      ['Wren', 'kill'],
      ['Wren', 'withdraw'],
    ])
      rule(game, name, effect);
    rule(game, 'Pip', 'write', 'You feel faint.');
    expect([game.told('all').length, letters(game, 'Pip').join()]).toEqual([
      told,
      expect.not.stringContaining('faint'),
    ]);
    expect(game.close().dead).toEqual(['Hy', 'Rue']);
    expect([letters(game, 'Pip').at(-1), letters(game, 'Cal').at(-1)]).toEqual([
      'From the host: You feel faint.',
      expect.stringMatching(/side: Poisoner\.$/),
    ]);
    const [, night] = recapOf(game.steps.flatMap(({ notices }) => notices));
    expect(night.hostActs[0]).toEqual({ text: 'The host blocks Max.', reason: 'Poison' });
    expect(() => rule(game, 'Pip', 'kill')).toThrow(/modkill/);
  });

  it("a modkill takes the team's Traitor, clears the day's votes, and drops the kill that its victim carried", () => {
    const day = byDay({ Lou: 'Werewolf Goon', Ned: 'Werewolf Traitor' });
    day.post('Pip', '[b]Vote: Rue[/b]');
    modkill(day, 'Lou');
    expect([day.dead, day.table.counts[0].votes, day.stories.at(-1).summary.at(-1)]).toEqual([
      ['Lou', 'Ned'],
      [],
      expect.stringMatching(/cleared.*takes 4/),
    ]);

    const night = byNight({ Lou: 'Mafia Goon' });
    night.pm('Lou', 'Pip');
    modkill(night, 'Lou');
    expect([night.hand('Max').standing.kill, night.close().dead]).toEqual([null, ['Lou']]);
  });

  it('enters and voids any order, and a replacement has what is left', () => {
    const game = byNight({ Ann: 'Town 2-Shot Commuter' });
    const enter = (name, act, choice) =>
      game.run({ type: 'enter', phase: game.state.phase.number, seat: game.seat(name), act, choice, reason: '' });
    enter('Ann', 'commute', 'nobody');
    enter('Max', 'kill', 1);
    game.run({ type: 'replace', seat: 1, name: 'Ivy', reason: '' });
    expect([game.close(2).dead, game.hand('Ann').left]).toEqual([[], ['2-Shot Commuter: 1 of 2 left; ready.']]);
    game.pm('Ann', 'Commute');
    enter('Ann', 'commute', 'withdraw');
    enter('Max', 'kill', 1);
    expect(game.close().dead).toEqual(['Ann']);
  });
});

describe('setups', () => {
  const checked = (draft) => checkSetup(standard, completeSetup(standard, draft));

  it.each([
    [{ roles: { VT: 2, 'Mafia Goon': 2 } }, /over before it starts/],
    [{ roles: { VT: 5, Jester: 1 } }, /over before it starts/],
    [{ roles: { Jester: 2, Survivor: 1 } }, /over before it starts/],
    [{ roles: { VT: 5, 'Mafia Traitor': 1, SK: 1 } }, /Mafia Traitor has no team/],
    [{ roles: { VT: 5, 'Town Traitor': 1, 'Mafia Goon': 1 } }, /Town Traitor has no team/],
    [{ roles: { VT: 99, 'Mafia Goon': 2 } }, /100 players at most/],
    [
      {
        variants: [
          { VT: 4, SK: 1 },
          { VT: 5, SK: 1 },
        ],
      },
      /5 and 6 players/,
    ],
    [{ closed: true }, /needs its roles/],
    [{ preset: 'f11' }, /no preset "f11"/],
    [
      { roles: { VT: 4, Cultist: 1 }, ownRoles: [{ name: 'Cultist', side: 'Cult', card: 'Recruit.' }] },
      /"Cultist": "Cult" is no side/,
    ],
  ])('refuses %j', (draft, message) => {
    expect(() => checked(draft)).toThrow(message);
  });

  it('deals every preset at every size that it takes, and the usual roles at any', () => {
    for (const { id, players } of [...PRESETS, { id: undefined, players: standard.book.players }]) {
      for (let size = players.min; size <= players.max; size++) {
        const { roles } = dealtSetup({ rules: 'standard', preset: id }, size);
        expect(Object.values(roles).reduce((sum, count) => sum + count)).toBe(size);
      }
    }
    const sizes = PRESETS.map(({ id }) => completeSetup(standard, { preset: id }).variants?.length ?? 1);
    expect(sizes).toEqual([1, 1, 1, 1, 4, 6, 6, 9]);
    expect(() => dealtSetup({ rules: 'standard', preset: 'mountainous' }, 26)).toThrow(/7 to 25/);
  });

  it('a semi-open deal tells everyone the same, whichever setup the dice pick', () => {
    const setup = completeSetup(standard, { preset: 'Matrix6' });
    const players = Array.from({ length: 9 }, (_, seat) => ({ name: `P${seat}`, aliases: [] }));
    const deals = [0, 1, 2, 3, 4, 5].map((face) =>
      decide(standard, undealt, { type: 'deal', setup, players, commitment: '', entropy: [] }, ({ purpose }) =>
        purpose.startsWith('variant') ? face : 0,
      ),
    );
    expect(deals.map(({ state }) => state.setup.roles)).toEqual(setup.variants);
    expect(new Set(deals.map(({ notices }) => JSON.stringify(notices.filter(({ to }) => to === 'all')))).size).toBe(1);
    expect(setup.options.daytalk).toBe(false);
  });

  it("a closed setup's public part is the same whatever its roles, own roles, peek and their theme", () => {
    const plain = completeSetup(standard, { closed: true, roles: { VT: 4, 'Mafia Goon': 1 } });
    const fancy = completeSetup(standard, {
      closed: true,
      roles: { Oracle: 3, 'Town Cop': 1, SK: 1 },
      options: { peek: true },
      ownRoles: [{ name: 'Oracle', side: 'town', card: 'Foresee.' }],
      theme: {
        roles: { SK: { name: 'The Ripper' } },
        sides: { 'serial-killer': 'Ripper' },
        endings: { 'serial-killer': 'Fog.' },
      },
    });
    expect(JSON.stringify(publicSetup(fancy))).toBe(JSON.stringify(publicSetup(plain)));
  });

  it('a setup file takes counts or a list, and keeps all that it holds', () => {
    const typed =
      'rules: standard\nClosed: yes\nroles: |\n  2x Goon\n  town cop\n  VT x4\ntheme: {narrator: Nan}\nown roles: [{name: Oracle, side: town, card: Foresee.}]';
    const file = readSetupFile(typed);
    expect(file).toMatchObject({
      closed: true,
      roles: { 'Mafia Goon': 2, 'Town Cop': 1, 'Vanilla Townie': 4 },
      theme: { narrator: 'Nan' },
      ownRoles: [{ name: 'Oracle' }],
    });
    expect(readSetupFile(writeSetupFile(file))).toEqual(file);
    expect(
      dealtSetup(readSetupFile('{"rules": "standard", "roles": {"vt": 3, "Townie": 2, "one shot bp sk": 1}}')).roles,
    ).toEqual({ 'Vanilla Townie': 5, '1-Shot Bulletproof Serial Killer': 1 });
    expect(() => readSetupFile('rules: standard\nroles: [VT, Mafia Tailor]')).toThrow(/Line 2.*"Tailor"/);
  });
});
