import type { Command } from 'commander';
import { listed, printable } from '../protocol/wording.ts';
import type { Ignored, Outcome } from '../scenario/resolve.ts';
import type { Scenario } from '../scenario/script.ts';
import { printJson, readText } from './shared/io.ts';

export function addResolve(program: Command): void {
  program
    .command('resolve')
    .description('play a scripted game, and list every outcome with its exact chance')
    .argument('<file>', 'a scenario in JSON or YAML, or - for standard input')
    .option('--json', 'print only JSON')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { resolveScenario } = await import('../scenario/resolve.ts');
      const { readDocument } = await import('../reader/document.ts');
      const resolution = resolveScenario(readDocument(await readText(file)) as Scenario);
      if (json) printJson(resolution);
      else console.log([...resolution.outcomes.map(describe), ...describeIgnored(resolution.ignored)].join('\n\n'));
    });
}

function describe({ chance, dead, next, teamLeader, winner, winners, learned, saw }: Outcome): string {
  const lines = [
    dead.length > 0 ? `Dead: ${listed(dead)}` : 'Nobody is dead',
    winner ? `Winner: ${winner}` : `Next: ${next}`,
    ...(winners.length > 0 ? [`Who won: ${listed(winners)}`] : []),
    ...(teamLeader ? [`Team Leader: ${teamLeader}`] : []),
    ...learned.map(({ who, about, is }) => `${who} learned that ${about} is ${is}`),
    ...saw.map(({ who, target, visitors }) => `${who} saw ${listed(visitors) || 'nobody'} visit ${target}`),
  ];
  return [chance === '1/1' ? 'Certain' : `Chance ${chance}`, ...lines].map(printable).join('\n  ');
}

function describeIgnored(ignored: readonly Ignored[]): string[] {
  const lines = ignored.map(({ phase, message, by, text, reason, chance }) => {
    const when = chance === '1/1' ? '' : `, with chance ${chance}`;
    const place = `Phase ${phase}, message ${message}, by ${by}${when}`;
    return [`${place}: ${JSON.stringify(text.slice(0, 80))}`, reason].map(printable).join('\n    ');
  });
  return lines.length > 0 ? [['Not counted', ...lines].join('\n  ')] : [];
}
