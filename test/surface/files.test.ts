import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readSetupFile } from '../../src/simulation/setup-file.ts';
import { dealtSetup } from '../../src/simulation/trial.ts';
import { deathpost } from '../support/command.ts';

// These files stand for those that people keep. If one stops opening, mend the code and never the file.
const pathOf = (name) => join(import.meta.dirname, 'files', name);
const textOf = (name) => readFileSync(pathOf(name), 'utf8');
const opened = (name) => dealtSetup(readSetupFile(textOf(name)));

it.each(['setup-classic-v1.json', 'setup-deathmatch-v1.json'])('%s opens with every value', (name) => {
  expect(opened(name)).toMatchObject(JSON.parse(textOf(name)));
});

it('a saved report opens as its setup', () => {
  expect(opened('report-v1.json')).toMatchObject(JSON.parse(textOf('report-v1.json')).setup);
});

it('a typed setup opens with the defaults that it was written under', () => {
  const file = readSetupFile(textOf('setup-typed-v1.yaml'));
  expect(file.players).toBe(11);
  expect(dealtSetup(file, file.players)).toMatchObject({
    rules: 'deathmatch',
    options: { deathsShow: 'side', stalkSparesRobots: false, investigationPercent: 60, robotsWin: 'at-half' },
    minutes: { round: 2880 },
  });
});

it('a thread is counted with its file of nicknames', async () => {
  const { output } = await deathpost([
    'count',
    pathOf('thread-v1.json'),
    '--nickname-file',
    pathOf('nicknames-v1.json'),
    '--json',
  ]);
  const { eliminated, tallies, doubts } = JSON.parse(`${output}`);
  expect({ eliminated, doubts }).toEqual({ eliminated: 'Marigold', doubts: [] });
  expect(tallies[0].wagons.map(({ target, total }) => [target, total])).toEqual([
    ['Marigold', 2],
    ['Ann', 1],
  ]);
});
