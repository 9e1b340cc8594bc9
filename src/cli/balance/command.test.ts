import { expect, it } from 'vitest';
import { deathpost } from '../../../test/support/command.ts';
import { dealtSetup, playGames } from '../../simulation/trial.ts';

const balance = (flags: string, input?: Buffer) => deathpost(['balance', ...flags.split(' ')], { input });

it('prints only JSON, and the same whatever the number of threads', async () => {
  const flags = '--rules deathmatch --players 8 --games 850 --seed x --json --threads';
  const [one, three] = [await balance(`${flags} 1`), await balance(`${flags} 3`)];
  expect([one.status, one.errors]).toEqual([0, '']);
  expect(String(three.output)).toBe(String(one.output));
  const setup = dealtSetup({ rules: 'deathmatch' }, 8);
  const { wins } = playGames({ setup, bots: ['smart', 'smart'], seed: 'x' }, 0, 850);
  expect(JSON.parse(String(one.output))).toMatchObject({ games: 850, wins: { draw: 0, ...wins } });
});

it('shows its progress, the exact odds and fairer counts, and says that bots played', async () => {
  const { output, errors } = await balance(
    '--rules classic --roles mafia=3,citizen=17 --bots random --games 400 --suggest',
  );
  expect(errors).toContain('Played 200 of 400 games');
  expect(String(output)).toContain('400 games played by random bots');
  expect(String(output)).toContain('the town wins 30.66%');
  expect(String(output)).toMatch(/fairest first.*\n.*18 Citizen, 2 Mafia/);
});

it('takes a setup file as Notepad saves it, under the flags', async () => {
  const file = Buffer.from(
    '\ufeffrules: classic\r\nplayers: 9\r\noptions: {opening: day, haunting: all}\r\n',
    'utf16le',
  );
  const { output } = await balance('- --options haunting=none --games 5 --json', file);
  expect(JSON.parse(String(output))).toMatchObject({
    players: 9,
    setup: { options: { opening: 'day', haunting: 'none' } },
  });
});

it.each([
  ['--players 9', /Give --rules/],
  ['--rules classic', /Give --players or --roles/],
  ['--rules deathmatch --players 31', /takes 7 to 30 players/],
  ['--rules classic --roles mafia=5,citizen=5', /over before it starts/],
  ['--rules classic --roles mafia=2,citizen=5 --players 9', /7 roles, but there are 9 players/],
  ['--rules classic --roles mafia', /id=value/],
  ['--rules classic --players 9 --bots clever', /human, smart or random/],
])('refuses %s', async (flags, message) => {
  const { status, errors, output } = await balance(flags);
  expect([status, String(output)]).toEqual([2, '']);
  expect(errors).toMatch(message);
  expect(errors.trim().split('\n')).toHaveLength(1);
});
