import { describe, expect, it } from 'vitest';
import { completeSetup } from '../../src/engine/setup.ts';
import { possibleRoles } from '../../src/protocol/seats.ts';
import { rulesetOf } from '../../src/rulesets/registry.ts';
import { PRESETS } from '../../src/rulesets/standard/presets.ts';
import { allFaultsIn, readSetupList, writeSetupList } from '../../src/rulesets/standard/roles/setup-list.ts';
import { readDraftFile, readSetupFile, writeSetupFile } from '../../src/simulation/setup-file.ts';

const standard = rulesetOf('standard');
const VT = 'Vanilla Townie';
const GOON = 'Mafia Goon';
const ROLES = { [VT]: 6, 'Town Cop': 1, [GOON]: 2 };
const TWO = [ROLES, { [VT]: 5, 'Town Doctor': 1, 'Town Tracker': 1, [GOON]: 2 }];
const DRIVER = { name: 'Town Bus Driver', side: 'town', card: 'Swap two players.' };

describe('a semi-open list', () => {
  it.each([
    'Harbour Lights\n\n5 VT\n2x Goon\n\nSetup 1: Town Cop, VT\nSetup 2: Town Doctor, Town Tracker',
    '[b]Harbour Lights[/b]\n[u]Setup A[/u]\n6 VT\nTown Cop\nGoon x2\n[u]Setup B[/u]\n5 VT\nTown Doctor\nTown Tracker\nGoon x2',
    'In every setup:\r\n5x VT\r\n2x Goon\r\n## Option #1\r\n- Town Cop\r\n- VT\r\n## Option #2\r\n- Town Doctor\r\n- Town Tracker',
  ])('is parted by its headings %#', (text) => {
    const list = readSetupList(text);
    expect([list.setups, allFaultsIn(list)]).toEqual([TWO, []]);
  });

  it.each([
    ['bars', ' | ', ''],
    ['a spreadsheet with its labels', '\t', '\tA\tB\tC\n'],
    ['commas', ',', ''],
  ])('takes the rows and columns of a grid in %s', (_, between, labels) => {
    const rows = [
      ['Town Jailkeeper', 'VT', 'Goon'],
      ['Mafia Roleblocker', 'Town Cop', 'Town Doctor'],
      ['Town 1-Shot Bulletproof', 'Goon', 'Town Tracker'],
    ].map((row, place) => [...(labels ? [place + 1] : []), ...row].join(between));
    const { variants } = completeSetup(standard, { roleList: `Goon\n5 VT\nGrid:\n${labels}${rows.join('\n')}` });
    expect(variants).toEqual(completeSetup(standard, { preset: 'matrix6' }).variants);
  });

  it.each(PRESETS.filter(({ casts }) => casts))('reads $name back as it was written', ({ id }) => {
    const setups = possibleRoles(completeSetup(standard, { preset: id }));
    expect(readSetupList(writeSetupList(setups)).setups).toEqual(setups);
  });

  it('takes a lone heading for a title', () => {
    expect(completeSetup(standard, { roleList: 'Setup 2: The Return\n\n6 VT\nTown Cop\n2 Goons' }).roles).toEqual(
      ROLES,
    );
  });
});

it.each([
  ['5 VT\nSetup 1:\nGoon\nSetup 2:\nMafia Bus Driver', /Line 5, "Mafia Bus Driver": "Bus" is no/],
  ['Bus Driver\n5 VT\nGoon', /Line 1.*"Bus"/],
  ['Arsonist\n5 VT\nGoon', /Line 1.*"Arsonist"/],
  ['2x Bus Driver\n5 VT\nGoon', /Line 1.*"Bus"/],
  ['Town Paranoid Gun Owner\n5 VT\nGoon', /Line 1.*"Paranoid"/],
  ['5 VT\nGrid:\nGoon | VT\nGoon', /A grid needs/],
  ['Twon Cpo\n5 VT\nGoon', /Line 1.*Did you mean Town\?/],
  ['Docter\n5 VT\nGoon', /Line 1.*Did you mean Doctor\?/],
  ['7 Plain Folk\nVT\nGoon', /Line 1.*"Plain"/],
  ['Harbour Lights\nBus Driver\n5 VT\nGoon', /Line 2.*"Bus"/],
  ['2.5 VT\nGoon', /Line 1/],
  ['Role,Count\nVT,many\nGoon,1', /Line 2.*count must be a whole number/],
  ['1000 VT\nGoon x2000', /100 players at most, and this list has 3000/],
  ['99 VT\n2 Goons', /100 players at most, and this list has 101/],
  [`VT\nMafia ${'Cop '.repeat(13)}`, /Line 2.*may have 12 abilities, and this has 13/],
  [Array.from({ length: 101 }, (_, n) => `Setup ${n}: 3 VT, 1 Goon`).join('\n'), /100 setups at most/],
])('refuses a list with a fault, and names it %#', (roleList, message) => {
  expect(() => completeSetup(standard, { roleList })).toThrow(message);
});

it('takes no list beside counts, or for a book with roles of its own', () => {
  expect(() => completeSetup(standard, { roleList: 'VT', roles: ROLES })).toThrow('given twice');
  expect(() => completeSetup(rulesetOf('classic'), { roleList: '5 Citizen' })).toThrow('Classic takes no list');
});

it("leaves out a role of the host's own that is not dealt", () => {
  expect(completeSetup(standard, { roles: ROLES, ownRoles: [DRIVER] })).not.toHaveProperty('ownRoles');
});

describe('a setup file', () => {
  it.each([
    'Harbour Lights\r\n\r\n6x Vanilla Townie\r\nTown Cop\r\n2 Goons\r\n',
    'Players: 9\nRoles:\n  6 VT\n  Town Cop\n  2 Goons',
    'Roles:\n[b]6 VT[/b], 1 Town Cop, 2 Goons',
    'Mini Normal 2041\nHosted by Vera\n\n🟢 ６x VT\n🟢 Town&nbsp;Cop\n🔴 2 Goons',
    '# Exported today\n# Source: my sheet\nRole;Count\nVT;6,0\nTown Cop;one\nGoon;2.0',
    'VT,6.0\nTown Cop,1.0\nGoon,2.0',
    'Role,Count\nVanilla Townie,6\nTown Cop,1\nMafia Goon,2',
    'rules: standard\nroles: |\n  6 VT\n  Town Cop\n  2 Goons',
    'rules: standard\nroles: [6 VT, Town Cop, 2 Goons]',
    '{"rules": "standard", "roleList": "6 VT\\nTown Cop\\n2 Goons"}',
  ])('may be or hold a list %#', (text) => {
    expect(readSetupFile(text)).toMatchObject({ rules: 'standard', roles: ROLES });
  });

  it("knows a host's own role in a list, even on its first line", () => {
    const text = `rules: standard\nown roles:\n- {Name: ${DRIVER.name}, Side: town, Card: ${DRIVER.card}}\nroles: |\n  town bus driver\n  3 VT\n  Goon`;
    expect(readSetupFile(text).roles).toEqual({ [DRIVER.name]: 1, [VT]: 3, [GOON]: 1 });
  });

  it('has variants as counts or as lists', () => {
    const variants = [ROLES, '5 VT\nTown Doctor\nTown Tracker\n2 Goons'];
    expect(readSetupFile(JSON.stringify({ rules: 'standard', variants })).variants).toEqual(TWO);
  });

  it('keeps a faulty list whole for an editor, and is refused elsewhere', () => {
    const roleList = '6 VT\nTown Docter\n2 Goons';
    const draft = { ...readDraftFile(roleList), closed: true, ownRoles: [DRIVER] };
    expect(readDraftFile(writeSetupFile(draft))).toEqual({ ...draft, roleList });
    expect(() => readSetupFile(roleList)).toThrow(/Line 2.*Did you mean Doctor\?/);
    expect(() => readSetupFile('Cop\nDoctor')).toThrow(/Line 1, "Cop": It has no side/);
  });
});
