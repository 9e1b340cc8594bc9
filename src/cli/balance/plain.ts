import { counted } from '../../protocol/wording.ts';
import { rulesetFor } from '../../rulesets/registry.ts';
import { guiltyInWords, guiltyRate } from '../../simulation/fairness.ts';
import type { Bots } from '../../simulation/game.ts';
import { contendersIn, percent, type Rate, type Report, rolesInWords } from '../../simulation/report.ts';

export function describeReport(report: Report, bots: Bots, seed: string): string {
  const { games, setup, rates, rounds, days, survival, exact } = report;
  const { book } = rulesetFor(setup);
  const outcomes = [...book.sides, { id: 'draw', name: 'Draw' }];
  const house = book.options.filter((spec) => setup.options[spec.id] !== spec.default);
  const cast =
    bots[0] === bots[1]
      ? `${bots[0]} bots`
      : `bots (${contendersIn(setup)
          .map(({ name }, side) => `${bots[side === 0 ? 0 : 1]} ${name}`)
          .join(', ')})`;
  const width = Math.max(...[...outcomes, ...book.roles].map(({ name }) => name.length));
  const row = (name: string, text: string): string => `  ${name.padEnd(width)}  ${text}`;
  return [
    `${book.name}, ${report.players} players: ${rolesInWords(setup)}`,
    ...(house.length > 0 ? [`Options: ${house.map(({ id }) => `${id}=${setup.options[id]}`).join(', ')}`] : []),
    `${counted(games, 'game')} played by ${cast}, seed ${seed}. People play differently.`,
    '',
    'Wins, with 95% intervals',
    ...outcomes.flatMap(({ id, name }) => (rates[id] ? row(name, describeRate(rates[id])) : [])),
    ...(exact
      ? ['', `Exact odds with random lynches: the town wins ${percent(exact.town, 2)} (${exact.fraction})`]
      : []),
    '',
    'Length',
    row(
      'Rounds',
      `${rounds.mean.toFixed(1).padStart(6)}  (median ${rounds.median}, from ${rounds.shortest} to ${rounds.longest})`,
    ),
    row('Days', days.mean.toFixed(1).padStart(6)),
    '',
    'Alive at the end',
    ...book.roles.flatMap(({ id, name }) => (survival[id] === undefined ? [] : row(name, share(survival[id])))),
  ].join('\n');
}

export function describeSearch(tried: readonly Report[]): string {
  const rows = tried.map((report) => `  ${describeRate(guiltyRate(report))}  ${rolesInWords(report.setup)}`);
  const side = tried[0] && guiltyInWords(tried[0].setup);
  return [`Counts tried by the bots, the fairest first, with the wins of the ${side}`, ...rows].join('\n');
}

function describeRate({ rate, low, high }: Rate): string {
  return `${share(rate)}  (${percent(low, 1)} to ${percent(high, 1)})`;
}

function share(rate: number): string {
  return percent(rate, 1).padStart(6);
}
