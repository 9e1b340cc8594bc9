import { expect, it } from 'vitest';
import { readSetupFile, writeSetupFile } from './setup-file.ts';

const SETUP = {
  rules: 'classic',
  roles: { citizen: 8, mafia: 2, 'police-officer': 1 },
  options: { opening: 'day', votesNeedBold: false, cluePercent: 40 },
  minutes: { night: 720, day: 2880 },
};

it.each([
  ['its own file', writeSetupFile(SETUP)],
  ['a report', JSON.stringify({ games: 10, setup: SETUP })],
  [
    'JSON with tabs, a comment and a last comma',
    `// mine\n${JSON.stringify(SETUP, null, '\t').replace(/\n}$/, ',\n}')}`,
  ],
  [
    'YAML as typed',
    '```yaml\r\nRules: Classic\r\nRoles:\r\n  Citizens: 8\r\n  Mafia: "2" # for now\r\n  Police Officer: 1\r\nOptions: {opening: Day, votes need bold: no, clue_percent: 40%}\r\nMinutes: {Night: 12 hours, day: 2d}\r\n```',
  ],
])('reads %s', (_, text) => {
  expect(readSetupFile(text)).toEqual(SETUP);
});

it("keeps the size of table that goes with the book's counts", () => {
  const file = { rules: 'deathmatch', players: 9, roles: null, options: {}, minutes: {} };
  expect(readSetupFile(writeSetupFile(file))).toEqual(file);
  expect(readSetupFile('players: 9', 'deathmatch')).toEqual(file);
});

it.each([
  ['', /must be a map of rules/],
  ['{"rules": "classic"', /neither JSON nor YAML/],
  ['players: 9', /"rules" is missing/],
  ['rules: chess', /no rulebook "chess"/],
  ['rules: classic\nrole: {mafia: 2}', /no field "role"/],
  ['rules: classic\nroles: {deathbot: 2}', /no role "deathbot". Its roles are citizen/],
  ['rules: classic\nroles: {mafia: 2.5}', /count of mafia must be a whole number/],
  ['rules: classic\nroles: {mafia: 2, Mafia: 3}', /given twice/],
  ['rules: classic\noptions: {opening: noon}', /takes night or day/],
  ['rules: classic\nminutes: {day: soon}', /such as 90, 48h or 3d/],
  ['rules: classic\nminutes: {dusk: 5}', /no phase "dusk"/],
  ['#'.repeat(200_000), /at most 100000 characters/],
])('names the fault in bad file %#', (text, message) => {
  expect(() => readSetupFile(text)).toThrow(message);
});

it('refuses a file for another book than the one asked for', () => {
  expect(() => readSetupFile('rules: classic', 'deathmatch')).toThrow('This setup is for classic, not deathmatch.');
});

it('takes whole numbers written with a point', () => {
  const text = '{"rules": "classic", "roles": {"citizen": 5.0, "mafia": 1.0}, "options": {"quietRounds": 2.0}}';
  expect(readSetupFile(text)).toMatchObject({ roles: { citizen: 5, mafia: 1 }, options: { quietRounds: 2 } });
});
