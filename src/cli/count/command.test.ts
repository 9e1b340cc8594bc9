import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { deathpost } from '../../../test/support/command.ts';
import { DAY, xenForoPage } from '../../../test/support/forum-pages.ts';
import { closeForums, startForum } from '../../../test/support/forum-server.ts';

const folder = mkdtempSync(join(tmpdir(), 'deathpost-count-'));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const opening = saved('1.html', xenForoPage(DAY.slice(0, 3)));
const closing = saved('2.html', xenForoPage(DAY.slice(2)));
const players = saved('players.txt', 'Host: Mittens\r\n1. Ann\r\n2. Cal\r\n3. Marigold\r\n4. Marlowe\r\n');

async function count(args, input) {
  const { output, ...ending } = await deathpost(['count', '--nickname-file', join(folder, 'none.json'), ...args], {
    input,
  });
  return { output: output.toString(), ...ending };
}

afterAll(() => {
  closeForums();
  rmSync(folder, { recursive: true });
});

describe('deathpost count', () => {
  it("offers plain votes and the days' first posts, and takes a forum's own words", async () => {
    const log = 'Ann: hi\nMittens: Day 1 begins.\nAnn: vote Cal\nMarlowe: vote Cal\nCal: VTL: Ann\nMarigold: vote Ann';
    const { output } = await count(['-', '--players', players], log);
    expect(output).toContain('add --plain-votes');
    expect(output).toContain('Day 1: --from 2');
    const flags = ['--plain-votes', '--vote-words', 'elim, VTL', '--not-a-vote', '3', '--json'];
    const counted = JSON.parse((await count(['-', '--players', players, ...flags], log)).output);
    expect(counted).toMatchObject({ eliminated: 'Ann', doubts: [], days: [{ day: 1, post: 2 }] });
  });

  it('prints a table from pages in any order', async () => {
    const { output, status } = await count([closing, opening, closing, '--players', players]);
    expect(status).toBe(0);
    expect(output.split('\n').slice(0, 9)).toEqual([
      'Vote count, posts #1 to #5',
      '',
      '  Marlowe      2  Ann (#2), Cal (#3)',
      '  Cal          1  Marigold (#4)',
      '  Not voting   1  Marlowe',
      'Marlowe leads with 2. A majority is 3.',
      '',
      'In doubt',
      '  #5 Marlowe: "Vote: Mar"',
    ]);
    expect(output).toContain('\nAlive (4): Ann, Cal, Marigold, Marlowe\nHosts (1): Mittens\n');
  });

  it('reads standard input, and stops at the majority of the living', async () => {
    const flags = ['--players', 'Ann, Cal, Marigold, Marlowe', '--hosts', 'Mittens', '--out', 'Marigold', '--majority'];
    const { output } = await count(['-', '--json', ...flags], xenForoPage(DAY));
    expect(JSON.parse(output)).toMatchObject({ eliminated: 'Marlowe', lastPost: 3, doubts: [], playersFrom: 'list' });
  });

  it('prints a post alone, and its remarks apart', async () => {
    const { output, errors } = await count([opening, '--format', 'BBCode', '--from', '2']);
    expect(output).toMatch(/^\[b]Vote count\[\/b], posts #2 to #3\n/);
    expect(errors).toBe('No player list was given, so the players are everyone who posted.\n');
  });

  it('remembers a doubt that a flag settled', async () => {
    const file = join(folder, 'nicknames.json');
    const args = [closing, '--players', players, '--nickname-file', file, '--json'];
    await count([...args, '--nickname', 'Mar=marigold']);
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ Mar: 'Marigold' });
    const { output, errors } = await count(args);
    expect(JSON.parse(output).doubts).toEqual([]);
    expect(JSON.parse(output).tallies[0].wagons.at(-1).target).toBe('Marigold');
    expect(errors).toContain('Using 1 nickname');
  });

  it('follows a URL, keeping its progress out of the JSON', async () => {
    const { url } = await startForum({ '/1': xenForoPage(DAY.slice(0, 3), '/2'), '/2': xenForoPage(DAY.slice(3)) });
    const { output, errors } = await count([`${url}/1`, '--players', players, '--json']);
    expect(JSON.parse(output)).toMatchObject({ eliminated: 'Marlowe', lastPost: 5 });
    expect(errors).toBe('Page 1: posts #1 to #3\nPage 2: posts #4 to #5\n');
  });

  it.each([
    ['a missing file', [join(folder, 'absent.html')], 'there is no such file'],
    ['a file that is no thread', [opening, players], 'players.txt: No posts were found'],
    ['empty input', ['-'], 'Standard input: No posts were found'],
    ['names without commas', [opening, '--players', 'Ann Cal'], 'names with commas between them'],
    ['unknown rules', [opening, '--rules', 'chess'], 'open, classic, deathmatch'],
    ['a nickname for nobody', [opening, '--nickname', 'Z=Zed'], 'No player is called "Zed"'],
    ['a damaged nickname file', [opening, '--nickname-file', players], 'should hold nicknames as JSON'],
  ])('refuses %s in one line', async (_, args, message) => {
    const { output, errors, status } = await count(args);
    expect({ output, status }).toEqual({ output: '', status: 2 });
    expect(errors.trim().split('\n')).toEqual([expect.stringContaining(message)]);
  });
});
