import { counted } from '../../protocol/wording.ts';
import { rulesetFor } from '../../rulesets/registry.ts';
import type { EarliestLoss } from '../../simulation/earliest-loss.ts';
import { guiltyInWords, guiltyRate } from '../../simulation/fairness.ts';
import type { Bots } from '../../simulation/game.ts';
import { amongPeople, realRecordOf, recordInWords } from '../../simulation/people.ts';
import {
  contendersIn,
  percent,
  points,
  type Rate,
  type Report,
  rolesInWords,
  swingInWords,
} from '../../simulation/report.ts';
import type { DealtSetup } from '../../simulation/trial.ts';
import type { Worth } from '../../simulation/worth.ts';

const DAYS_SHOWN = 6;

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
  const isHuman = bots.every((kind) => kind === 'human');
  const record = realRecordOf(setup);
  const outcome = (rate: Rate): string => describeRate(isHuman ? amongPeople(rate) : rate);
  return [
    `${book.name}, ${report.players} players: ${rolesInWords(setup)}`,
    ...(house.length > 0 ? [`Options: ${house.map(({ id }) => `${id}=${setup.options[id]}`).join(', ')}`] : []),
    `${counted(games, 'game')} played by ${cast}, seed ${seed}.${isHuman ? '' : ' People play differently.'}`,
    '',
    isHuman ? 'Wins, with the range to expect among people' : 'Wins, with 95% intervals',
    ...outcomes.flatMap(({ id, name }) => (rates[id] ? row(name, outcome(rates[id])) : [])),
    ...(record ? ['', recordInWords(record)] : []),
    ...(exact
      ? ['', `Exact odds with random lynches: the town wins ${percent(exact.town, 2)} (${exact.fraction})`]
      : []),
    '',
    swingInWords(report.swing),
    `Voted out and not town, by day: ${
      report.hitRates
        .slice(0, DAYS_SHOWN)
        .map((rate) => (rate === null ? 'none' : percent(rate)))
        .join(', ') || 'none'
    }`,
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

export function describeWorth(setup: DealtSetup, found: { roles: Worth[]; earliestLosses: EarliestLoss[] }): string {
  const { roles, sides } = rulesetFor(setup).book;
  const nameOf = (id: string): string => [...roles, ...sides].find((each) => each.id === id)?.name ?? id;
  const worths = found.roles.map(({ role, without, townChance: chance }) => {
    const change = chance ? `${points(chance.change).padStart(4)} ± ${Math.round(100 * chance.margin)}` : 'unplayable';
    return `  ${change}  ${nameOf(role)}, replaced by ${nameOf(without)}`;
  });
  return [
    ...(worths.length > 0 ? ["The change in the town's chance without each role, in points", ...worths, ''] : []),
    'The earliest that each side can lose',
    ...found.earliestLosses.map(({ side, phase }) => `  ${nameOf(side)}: ${phase ?? 'no way found'}`),
  ].join('\n');
}

function describeRate({ rate, low, high }: Rate): string {
  return `${share(rate)}  (${percent(low, 1)} to ${percent(high, 1)})`;
}

function share(rate: number): string {
  return percent(rate, 1).padStart(6);
}
