import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Argument, Command } from 'commander';
import { bridgeMeasures } from './bridges.ts';
import { measureNodes, measurePostgres, measureRush, measureVotes } from './contest.ts';
import { measureDue } from './due.ts';
import type { Row } from './figures.ts';
import { measureIdle } from './idle.ts';
import { measureLongGame } from './long-game.ts';
import { measureNight } from './night.ts';
import { tidyUp } from './processes.ts';
import { measureReader } from './reader.ts';
import { measureScript } from './script.ts';
import { refusalMeasures } from './stress/refusals.ts';
import { stallMeasures } from './stress/stalls.ts';

const LONGEST_MINUTES = 10;

const measures: Record<string, () => Promise<Row[]>> = {
  votes: measureVotes,
  postgres: measurePostgres,
  nodes: measureNodes,
  rush: measureRush,
  idle: measureIdle,
  'long-game': measureLongGame,
  due: measureDue,
  script: measureScript,
  reader: measureReader,
  night: measureNight,
  ...bridgeMeasures,
  ...stallMeasures,
  ...refusalMeasures,
};

/** `stalls` stands for every `stalls:…`, and `bridges:games` for every `bridges:games:…`. */
const namesOf = (name: string): string[] => name.split(':').map((_, at, parts) => parts.slice(0, at + 1).join(':'));
const names = new Set(Object.keys(measures).flatMap(namesOf));

async function giveUp(): Promise<never> {
  await sleep(LONGEST_MINUTES * 60_000);
  throw new Error(`It took over ${LONGEST_MINUTES} minutes.`);
}

/** A measure that breaks has fallen short, and the others still run. */
async function take(name: string, measure: () => Promise<Row[]>): Promise<Row[]> {
  console.error(`Measuring ${name}…`);
  try {
    return await Promise.race([measure(), giveUp()]);
  } catch (fault) {
    console.error(fault);
    return [{ measure: name, result: 'could not be measured', target: { text: 'see above', met: false } }];
  } finally {
    await tidyUp();
  }
}

function printTable(rows: Row[]): void {
  const head = ['Measure', 'Result', 'Target', ''];
  const body = rows.map(({ measure, result, target }) =>
    target ? [measure, result, target.text, target.met ? 'met' : 'MISSED'] : [measure, result, '', ''],
  );
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column]?.length ?? 0)));
  for (const cells of [head, widths.map((width) => '-'.repeat(width)), ...body]) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`);
  }
}

const { args } = new Command('npm run bench --')
  .description('measure the built server against its targets')
  .addArgument(new Argument('[measures...]', 'all of them, unless named').choices([...names]))
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();

const machine = `${availableParallelism()} × ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GB`;
const load = loadavg()[0]?.toFixed(1);
const rows: Row[] = [];
for (const [name, measure] of Object.entries(measures)) {
  if (args.length === 0 || namesOf(name).some((each) => args.includes(each))) rows.push(...(await take(name, measure)));
}
console.log(`\n${machine}, ${process.platform}, Node ${process.versions.node}, load ${load} at the start\n`);
printTable(rows);
// The clients of a measure that broke may still hold sockets open.
process.exit(rows.some(({ target }) => target?.met === false) ? 1 : 0);
