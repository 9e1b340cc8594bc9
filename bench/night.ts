import { decide } from '../src/engine/decide.ts';
import { keyedDraws } from '../src/engine/dice.ts';
import { completeSetup } from '../src/engine/setup.ts';
import { type State, undealt } from '../src/engine/state.ts';
import type { Command } from '../src/protocol/command.ts';
import { standard } from '../src/rulesets/standard/index.ts';
import { interleaved, median, milliseconds, type Row, range, timed, times } from './figures.ts';

/** Ten seats' roles and orders, repeated to fill the table. */
const CASTS: Record<string, [role: string, act: string][]> = {
  'every kind of order': [
    ['Mafia Roleblocker', 'block'],
    ['Town Jailkeeper', 'jail'],
    ['Town Rolestopper', 'stop'],
    ['Town Doctor', 'protect'],
    ['Town Bodyguard', 'guard'],
    ['Town 2-Shot Vigilante', 'shoot'],
    ['Town Weak Hider', 'hide'],
    ['Town Loud Cop', 'investigate'],
    ['Town Watcher', 'watch'],
    ['Serial Killer', 'kill'],
  ],
  'one circle of blocks': range(10).map((seat) => [seat === 0 ? 'Mafia Roleblocker' : 'Town Roleblocker', 'block']),
};
const [FEW, MANY] = [10, 100];
const MOST_GROWTH = (MANY * Math.log(MANY)) / (FEW * Math.log(FEW));
const NIGHTS = 200;
const ROUNDS = 7;
const dice = keyedDraws('night', []);

/** Each seat's order names the next. */
function nightOf(cast: readonly [string, string][], size: number): State {
  const seats = range(size).flatMap((seat) => cast.slice(seat % cast.length).slice(0, 1));
  const given = seats.map(([role]) => role);
  const roles = Object.fromEntries(given.map((role) => [role, given.filter((other) => other === role).length]));
  const setup = completeSetup(standard, { roles, options: { opening: 'night' } });
  const players = seats.map((_, seat) => ({ name: `Player ${seat}`, aliases: [] }));
  const orders = seats.map(([, act], seat): Command => {
    const declarations = [{ act, choice: (seat + 1) % size, bold: false, said: '' }];
    return { type: 'say', phase: 1, seat, channel: 'pm', post: null, length: 0, declarations };
  });
  const commands: Command[] = [
    { type: 'deal', setup, players, commitment: '', entropy: [], given },
    { type: 'begin' },
    ...orders,
  ];
  return commands.reduce((state, command) => decide(standard, state, command, dice).state, undealt);
}

export async function measureNight(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [label, cast] of Object.entries(CASTS)) {
    const resolve = async (state: State): Promise<void> => {
      for (const _ of range(NIGHTS)) decide(standard, state, { type: 'close', phase: 1 }, dice);
    };
    const series = await interleaved([nightOf(cast, MANY), nightOf(cast, FEW)], ROUNDS, (state) =>
      timed(() => resolve(state)),
    );
    const [many = Number.NaN, few = Number.NaN] = series.map((samples) => median(samples) / NIGHTS);
    rows.push({
      measure: `Resolving a night of ${MANY} players against ${FEW}, with ${label}`,
      result: `${times(many / few)}: ${milliseconds(many)} against ${milliseconds(few)}`,
      target: { text: `at most ${Math.round(MOST_GROWTH)}×`, met: many / few <= MOST_GROWTH },
    });
  }
  return rows;
}
