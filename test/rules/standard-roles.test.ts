import { describe, expect, it } from 'vitest';
import { readRole, readRoleList } from '../../src/index.ts';
import { ABILITIES } from '../../src/rulesets/standard/roles/abilities.ts';
import { damaged, expectLinearWork, fuzz, soupOf } from '../support/fuzz.ts';
import { seeded } from '../support/random-play.ts';
import { randomRole } from '../support/random-roles.ts';

describe('a role as hosts write it', () => {
  it.each([
    ['Town Odd-Night Macho Cop', 'Town Macho Odd-Night Cop'],
    ['one-shot BULLETPROOF third party serial killer', '1-Shot Bulletproof Serial Killer'],
    ['Mafia JOAT (Ninja, Strongman, Roleblocker)', 'Mafia JOAT (Ninja, Strongman, Roleblocker)'],
    ['Jack-of-all-Trades, Town', 'Town JOAT (Cop, Doctor, Roleblocker, Vigilante)'],
    ['Town Odd Night JOAT [cop / 2shot doc] Miller', 'Town Miller JOAT (Odd-Night Cop, 2-Shot Odd-Night Doctor)'],
    ['Town JOAT - Cop, Doctor', 'Town JOAT (Cop, Doctor)'],
    ['Town J.O.A.T. (Cop, Doctor', 'Town JOAT (Cop, Doctor)'],
    ['Town (JOAT) (Cop, Doctor)', 'Town JOAT (Cop, Doctor)'],
    ['Jack-of-All-Trades Serial Killer (Cop, Ninja)', 'JOAT (Cop, Ninja) Serial Killer'],
    ['JOAT (Mafia) (Ninja, Strongman)', 'Mafia JOAT (Ninja, Strongman)'],
    ['JOAT (Town) - Miller', 'Town Miller JOAT (Cop, Doctor, Roleblocker, Vigilante)'],
    ['Two Shot Neighbouriser Townie', 'Town 2-Shot Neighborizer'],
    ['Town Role Blocker', 'Town Roleblocker'],
    ['TownDayCop', 'Town Day Cop'],
    ['Town Day 2-Shot Vig', 'Town 2-Shot Day Vigilante'],
    ['Town Day 2 Vig', 'Town Night 2 Day Vigilante'],
    ['Town Night 2 1-Shot Cop', 'Town 1-Shot Night 2 Cop'],
    ['Town Non-Consecutive Night Hider', 'Town Non-Consecutive Hider'],
    ['Town Nonconsecutive Night 3 Hider', 'Town Night 3 Non-Consecutive Hider'],
    ['Town 1-Shot Deputy', 'Town Backup 1-Shot Cop'],
    ['Town Strongman-Enabler', 'Town Strongman Enabler'],
    ['Vanilla Town Cop', 'Town Cop'],
    ['Town Vanilla Cop', 'Town Vanilla Cop'],
    ['Mafia B Goon', 'Werewolf Goon'],
    ['Mafia A Investigation-Immune Jailer', 'Mafia Godfather Jailkeeper'],
    ['Town Mason (B)', 'Town Mason B'],
    ['Town Macho JK BG', 'Town Macho Jailkeeper Bodyguard'],
    ['VT', 'Vanilla Townie'],
  ])('reads %s as %s', (written, name) => {
    expect(readRole(written).name).toBe(name);
  });

  it('binds a modifier to the next ability that can take it', () => {
    expect(readRole('Town Weak 1-Shot Bulletproof Day Doctor Cop').abilities).toEqual([
      { id: 'bulletproof', modifiers: ['1-shot'] },
      { id: 'doctor', modifiers: ['weak'] },
      { id: 'cop', modifiers: ['day'] },
    ]);
  });

  it.each([
    ['Town Neopolitan', /"Neopolitan" is no side.*Did you mean Neapolitan\?/],
    ['Town Desperado', /"Desperado".*nearest known words/],
    ['Town 2x Vigilante', /Did you mean 2-Shot\?/],
    ['Cop', /no side/],
    ['Goon', /no side/],
    ['Town Mafia Cop', /two sides, Town and Mafia/],
    ['Town Cop 1-Shot', /1-Shot binds to nothing/],
    ['Town Day Doctor', /Day binds to nothing/],
    ['Town Weak Day Cop', /not with Weak/],
    ['Town Loyal Disloyal Cop', /both Loyal and Disloyal/],
    ['Town Enabler Cop', /follows none/],
    ['Survivor Ninja', /side has none/],
    ['Mafia JOAT (Godfather)', /takes no shots/],
    ['Town 0-Shot Cop', /"0"/],
    ['Town?', /question mark/],
    [`Town${' Cop'.repeat(13)}`, /12 abilities, and this has 13/],
  ])('refuses %s by name', (written, message) => {
    expect(() => readRole(written)).toThrow(message);
  });

  it('has 38 abilities, and every name reads back as the same role', () => {
    expect(ABILITIES).toHaveLength(38);
    const random = seeded(1);
    for (let left = 500; left > 0; left--) {
      const name = randomRole(random.pick(['Town', 'Mafia', 'SK', 'Jester']), random);
      expect(readRole(name).name).toBe(name);
    }
  });
});

describe('a pasted list', () => {
  const roles = { 'Mafia Goon': 2, 'Town 1-Shot Cop': 1, 'Vanilla Townie': 3 };
  const each = ['Mafia Goon', 'Mafia Goon', 'Town 1-Shot Cop', 'VT', 'VT', 'VT'];

  it.each(
    Object.entries({
      'counts before': '2x Mafia Goon\n1 x Town 1-Shot Cop\n3× Vanilla Townie',
      'counts after': 'Mafia Goon x2\r\nTown 1-Shot Cop (1)\r\nVanilla Townie: 3',
      'bare counts and plurals': '2 Goons\n1-Shot Town Cop\nthree VTs',
      'a count before shots': '2 Mafia Goons\n1 1 Shot Town Cop\nVT - 3',
      'counts that run from 1': '1 Town 1-Shot Cop\n2 Goons\n3 VT',
      numbers: each.map((role, place) => `${place + 1}. ${role}`).join('\n'),
      'numbers without stops': each.map((role, place) => `${place + 1} ${role}`).join('\n'),
      'a title and empty rows': `Mini 2104: Mafia on the Moon\n\n${each.join('\n\n')}\n-----\nTotal: 6`,
      'a title of known words': `Harbor Mafia\n${each.join('\n')}`,
      BBCode:
        '[b][size=150]The roles[/size][/b]\n[list=1][*][color=red]2x Mafia Goon[/color][*]Town 1-Shot Cop\n[*][b]VT[/b] x3[/list]',
      Markdown: '# Setup\n- **Mafia Goon** ×2\n- Town 1-Shot Cop\n* 3 VT',
      headings: 'Town (4)\n1-Shot Cop\n3x Vanilla\n\n[b]Mafia:[/b]\nGoon\nGoon',
      'headings on their lines': 'Town: 1-Shot Cop, 3 Vanilla\nMafia: 2 Goons',
      'one line': '2 Goons, 1 Town 1-Shot Cop, and 3 VTs',
      'spreadsheet rows': 'Mafia\tGoon\t2\nTown\t1-Shot Cop\t1\n\t\t\nTown\tVanilla\t3\n',
      'a sheet with a header':
        '\uFEFF#,Player,Alignment,Role\n1,Ann,Mafia,Goon\n2,Cal,Mafia,Goon\n3,Eve,Town,"1-Shot Cop"\n4,Gus,Town,Vanilla\n5,,Town,Vanilla\n6,,Town,Vanilla',
      'a sheet with counts': 'Count;Role\n2;Mafia Goon\n1;Town 1-Shot Cop\n3;VT',
      'a table': '| Role | Qty |\n|---|---|\n| Mafia Goon | 2 |\n| Town 1-Shot Cop | 1 |\n| VT | 3 |',
      'counts under a #': '| Role | # |\n|---|---|\n| Mafia Goon | 2 |\n| Town 1-Shot Cop | 1 |\n| VT | 3 |',
      'counts under no heading': 'Role,\nMafia Goon,2.0\nTown 1-Shot Cop,1\nVT,x3',
      'counts under Players': 'Role\tPlayers\nMafia Goon\t2\nTown 1-Shot Cop\t1\nVT\t3',
      'rows that are numbered under Number': `Number,Role\n${each.map((role, place) => `${place + 1},${role}`).join('\n')}`,
      'numbered rows beside counts': '#,Role,Qty\n1,Mafia Goon,2\n2,Town 1-Shot Cop,\n3,VT,3',
      'a row for each player, with other numbers': `Role,Posts\n${each.map((role) => `${role},40`).join('\n')}`,
      'a column of shots': 'Side,Role,Shots,Count\nMafia,Goon,-,2\nTown,Cop,1,1\nTown,Vanilla,,3',
      'a column of modifiers': 'Side,Role,Modifier,Count\nMafia,Goon,-,2\nTown,Cop,1-Shot,1\nTown,Vanilla,,3',
      'a total in words': `${each.join('\n')}\nTotal: 6 players`,
      'a total after its number': `${each.join('\n')}\n6 players in total`,
      'roles side by side in cells': 'Mafia Goon\tMafia Goon\nTown 1-Shot Cop\tVT\nVT\tVT',
      'roles between strokes and words': '2 Goons vs Town 1-Shot Cop / VT & VT and VT',
      'a column of false claims': 'Role,Claim,Count\nMafia Goon,Town Doctor,2\nTown 1-Shot Cop,,1\nVT,,3',
      'counts before a dash': '2 - Mafia Goon\n1 - Town 1-Shot Cop\n3 - VT',
      'counts in brackets': 'Town 1-Shot Cop\n(2) Mafia Goon\n(3) VT',
      'counts before a colon': '1: Town 1-Shot Cop\n3: VT\n2: Mafia Goon',
      'numbers before a dash, under headings': 'Mafia:\n1 - Goon x2\nTown:\n1 - 1-Shot Cop\n2 - Vanilla x3',
      'numbers before a dash, with a gap': each.map((role, place) => `${2 * place + 1} - ${role}`).join('\n'),
      'ranges of numbers': '1-2. Mafia Goon\n3. Town 1-Shot Cop\n4-6. VT',
      'counts with a star': '2* Mafia Goon\nTown 1-Shot Cop\nVT *3',
      'roles told apart by number': 'Mafia Goon 1\nMafia Goon 2\nTown 1-Shot Cop\nVT 1\nVT 2\nVT 3',
      'roles in brackets after their side': '2 Mafia (2 Goons)\n4 Town (1-Shot Cop, 3 Vanilla)',
      'a cell that says the side again': each
        .map((role) => `${role}\t${/Goon/.test(role) ? 'Mafia' : 'Town'}-aligned`)
        .join('\n'),
      'bare sides': 'Mafia\nMafia\nTown 1-Shot Cop\nTown\nTown\nTown',
    }),
  )('reads %s', (_, text) => {
    expect(readRoleList(text)).toMatchObject({ roles, faults: [] });
  });

  it('asks about a column of numbers whose heading it does not know', () => {
    const { faults } = readRoleList('Role;Anzahl\nMafia Goon;2\nVT;5');
    expect(faults[0]).toMatch(/^Line 2, .*Is "Anzahl" how many have the role\?/);
  });

  it.each(['Town Vigilante (2 shots)', 'Town Cop (sane, 50%)', 'Mafia Goon with 2 guns'])(
    'does not take %s at the top for a title',
    (first) => {
      expect(readRoleList(`${first}\n- Mafia Goon\n- 5 VT`).faults).toEqual([expect.stringMatching(/^Line 1, /)]);
    },
  );

  it("stops using a heading's side once another side is named", () => {
    expect(readRoleList('Mafia:\nGoon\nVT x5\nCop').faults).toEqual([expect.stringMatching(/^Line 4, .*no side/)]);
  });

  it('names the part of a line that is at fault', () => {
    expect(readRoleList('2 Goons, 1 Cop, 1 Doc, 5 VTs').faults).toEqual([
      expect.stringMatching(/^Line 1, "Cop": It has no side/),
      expect.stringMatching(/^Line 1, "Doc": It has no side/),
    ]);
  });

  it('keeps a JOAT whole', () => {
    expect(readRoleList('Town JOAT (Cop, Doctor) x2\nMafia JOAT: Ninja, Strongman').roles).toEqual({
      'Town JOAT (Cop, Doctor)': 2,
      'Mafia JOAT (Ninja, Strongman)': 1,
    });
  });

  it('names an unknown word on its line, even the first, and loses nothing else', () => {
    const list = readRoleList('Mafia Tailor\n\n2x Town Docter\n7 VT');
    expect(list.roles).toEqual({ 'Vanilla Townie': 7 });
    expect(list.faults).toEqual([
      expect.stringMatching(/^Line 1.*"Tailor"/),
      expect.stringMatching(/^Line 3.*Did you mean Doctor\?/),
    ]);
    expect(list.lines.at(-1).role.card).toMatch(/no ability.*You win/s);
  });

  it('refuses what is past its limits', () => {
    expect(readRoleList('99 VT\n2 Goons').faults).toEqual([expect.stringMatching(/100 players at most.*101/)]);
    expect(readRoleList('Roles:\n').faults).toEqual([expect.stringMatching(/no role/)]);
    expect(() => readRoleList('VT\n'.repeat(501))).toThrow(/500 lines/);
  });

  it('takes anything without a fault of its own, in linear work', () => {
    const pieces = [
      'Town',
      ' ',
      '\n',
      '\t',
      ',',
      'JOAT',
      '(',
      ')',
      '[*]',
      '[b]',
      '2',
      'x',
      'shot',
      'Night',
      'Enabler',
      ':',
      '"',
      'Role',
    ];
    fuzz(soupOf(pieces), readRoleList, { times: 400 });
    fuzz(damaged('Town JOAT (Cop, 2-Shot Doctor) Mason B', pieces), readRole, { times: 40 });
    expectLinearWork((size) => `Town ${'cop'.repeat(size / 10)}`, readRoleList);
  });
});
