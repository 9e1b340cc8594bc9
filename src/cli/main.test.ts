import { describe, expect, it } from 'vitest';
import { deathpost } from '../../test/support/command.ts';

const SCENARIO = `rules: classic
players: {Lou: mafia, Zoë: citizen, Cal: citizen, Eve: citizen, Gus: citizen}
phases: [[{by: Lou, pm: "Kill: Zoë"}]]`;
const CLEAR_SCREEN = '\u001B[2J';

describe('every command', () => {
  it.each([
    [['resolve', '-'], SCENARIO, { outcomes: [{ dead: ['Zoë'] }] }],
    [['count', '-'], 'Ann: [b]Vote: Zoë[/b]\nZoë: Why?', { eliminated: 'Zoë' }],
    [['balance', '-', '--games', '10'], 'rules: classic\nplayers: 9', { games: 10 }],
  ])('reads UTF-16 from standard input: %j', async (args, text, answer) => {
    const { output } = await deathpost([...args, '--json'], { input: Buffer.from(`\uFEFF${text}`, 'utf16le') });
    expect(JSON.parse(`${output}`)).toMatchObject(answer);
  });

  it('prints only JSON with --json, whatever else is asked', async () => {
    const { output } = await deathpost(['count', '-', '--json', '--format', 'bbcode'], { input: 'Ann: hi' });
    expect(JSON.parse(`${output}`).eliminated).toBeNull();
  });

  it.each([
    [['resolve', '-'], 'must be a map'],
    [['count', '-'], 'No posts were found'],
    [['count', '-', '--nickname-file', '-'], 'give --nickname-file a file'],
    [['balance', '-'], 'must be a map'],
    [['verify', '-'], 'This file is empty'],
    [['backup', '-', '--json'], 'not both'],
    [['restore', '-'], 'not a whole Deathpost backup'],
    [['recover', 'Ann', '--data', 'nowhere'], 'There is no database'],
    [['serve', '--port', 'high'], 'Give a whole number'],
    [['resolve', `no${CLEAR_SCREEN}\nfile`], 'no such file'],
  ])('answers bad input with one line and status 2: %j', async (args, cause) => {
    const { status, output, errors } = await deathpost(args);
    expect({ status, output: `${output}` }).toEqual({ status: 2, output: '' });
    expect(errors).toContain(cause);
    expect(errors).toMatch(/^\P{Cc}+\n$/u);
  });

  it("keeps a player's name from steering the terminal", async () => {
    const players = { [`${CLEAR_SCREEN}Lou`]: 'mafia', Ann: 'citizen', Cal: 'citizen' };
    const phases = [[{ by: `${CLEAR_SCREEN}Lou`, pm: 'hello' }]];
    const { output } = await deathpost(['resolve', '-'], {
      input: JSON.stringify({ rules: 'classic', players, phases }),
    });
    expect(`${output}`).toContain('Lou');
    expect(`${output}`).not.toContain(CLEAR_SCREEN);
  });
});
