import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import { Refusal } from '../../protocol/refusal.ts';
import { optionsOf } from '../../reader/fields.ts';
import { rulesetOf } from '../../rulesets/registry.ts';
import { earliestLosses } from '../../simulation/earliest-loss.ts';
import { searchFairCounts } from '../../simulation/fairness.ts';
import { BOT_KINDS, type Bots } from '../../simulation/game.ts';
import { amongPeople, realRecordOf } from '../../simulation/people.ts';
import { type Report, reportOf } from '../../simulation/report.ts';
import type { SetupFile } from '../../simulation/setup-file.ts';
import { type DealtSetup, dealtSetup } from '../../simulation/trial.ts';
import { worthOfRoles } from '../../simulation/worth.ts';
import { printJson, readText, wholeNumber } from '../shared/io.ts';
import { describeReport, describeSearch, describeWorth } from './plain.ts';
import { Pool } from './pool.ts';
import { progressOf } from './progress.ts';

type Pairs = [string, string][];

type Flags = {
  rules?: string;
  players?: number;
  roles?: Pairs;
  options?: Pairs;
  bots?: Bots;
  games: number;
  seed: string;
  threads?: number;
  suggest?: boolean;
  worth?: boolean;
  json?: boolean;
};

/** Loaded only when it is needed, as it brings a YAML parser. */
const setupFiles = () => import('../../simulation/setup-file.ts');

export function addBalance(program: Command): void {
  program
    .command('balance')
    .description('have bots play a setup many times, and report how fair it is')
    .argument('[file]', 'a setup in JSON or YAML, or a list of roles; - for standard input; flags override it')
    .option('--rules <rules>', 'classic, deathmatch or standard')
    .option('--players <count>', "use the book's role counts for so many players", wholeNumber(1, 1000))
    .option('--roles <id=count,...>', 'your own role counts, such as mafia=2,citizen=10', pairs)
    .option('--options <id=value,...>', 'house rules, such as opening=day', pairs)
    .option(
      '--bots <kind>',
      'smart (the default), human or random; or one for the town and one for its foes, as in smart,random',
      botKinds,
    )
    .option('--games <count>', 'how many games to play', wholeNumber(1, 10_000_000), 10_000)
    .option('--seed <text>', 'the same seed gives the same figures', '1')
    .option('--threads <count>', 'threads to play on (default: one a core)', wholeNumber(1, 64))
    .option('--suggest', 'also try more or fewer Mafia or robots, to find the fairest count')
    .option('--worth', 'also find what each role is worth, and how soon each side can lose')
    .option('--json', 'print only JSON')
    .action(async (file: string | undefined, flags: Flags) => balance(await setupFrom(file, flags), flags));
}

async function balance(setup: DealtSetup, flags: Flags): Promise<void> {
  const { bots = ['smart', 'smart'], games, seed, threads = availableParallelism(), json = false } = flags;
  const pool = new Pool(threads, games);
  const measure = async (setup: DealtSetup): Promise<Report> =>
    reportOf(setup, await pool.play({ setup, bots, seed }, progressOf(games, json)));
  try {
    const report = await measure(setup);
    const tried = flags.suggest ? await searchFairCounts(report, measure) : undefined;
    const suggestions = tried?.map(({ setup, wins, rates }) => ({ roles: setup.roles, wins, rates }));
    const worth = flags.worth && { roles: await worthOfRoles(report, measure), earliestLosses: earliestLosses(setup) };
    const isHuman = bots.every((kind) => kind === 'human');
    const ranges = Object.entries(report.rates).map(([id, rate]) => [id, amongPeople(rate)]);
    const people = { amongPeople: isHuman ? Object.fromEntries(ranges) : undefined, realRecord: realRecordOf(setup) };
    if (json) printJson({ ...report, ...people, bots: [...new Set(bots)].join(), seed, suggestions, worth });
    else {
      const parts = [
        describeReport(report, bots, seed),
        tried && describeSearch(tried),
        worth && describeWorth(setup, worth),
      ];
      console.log(parts.filter(Boolean).join('\n\n'));
    }
  } finally {
    await pool.close();
  }
}

async function setupFrom(
  file: string | undefined,
  { rules, players, roles, options = [] }: Flags,
): Promise<DealtSetup> {
  let saved: SetupFile;
  if (file !== undefined) saved = (await setupFiles()).readSetupFile(await readText(file), rules);
  else if (rules !== undefined) saved = { rules };
  else throw new Refusal('invalid', 'Give --rules classic, deathmatch or standard, or a setup file.');
  const { book } = rulesetOf(saved.rules);
  const draft = {
    ...saved,
    ...(roles && { variants: undefined }),
    roles: roles ? (await setupFiles()).roleCountsOf(book, roles) : saved.roles,
    options: { ...saved.options, ...optionsOf(book, new Map(options)) },
  };
  const size = players ?? (roles ? undefined : saved.players);
  if (size === undefined && !draft.roles && !draft.variants && !draft.preset)
    throw new Refusal('invalid', 'Give --players or --roles.');
  return dealtSetup(draft, size);
}

function pairs(text: string, earlier: Pairs = []): Pairs {
  const given = text.split(/[,;](?![^(]*\))/).filter((pair) => pair.trim());
  const parsed = given.map((pair): [string, string] => {
    const [id, value, extra] = pair.split(/[=:]/).map((part) => part.trim());
    if (id && value && extra === undefined) return [id, value];
    throw new InvalidArgumentError(`Write "${pair.trim()}" as id=value, with commas between the pairs.`);
  });
  return [...earlier, ...parsed];
}

function botKinds(text: string): Bots {
  const kinds = text.split(',').map((typed) => BOT_KINDS.find((kind) => kind === typed.trim().toLowerCase()));
  const [first, second] = [kinds[0], kinds.at(-1)];
  if (first && second && kinds.length <= 2) return [first, second];
  throw new InvalidArgumentError('Choose human, smart or random.');
}
