import { type Command, Option } from 'commander';
import { wholeNumber } from '../shared/io.ts';
import type { CountFlags } from './run.ts';

const postNumber = wholeNumber(0, 100_000_000);
const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const collectPosts = (value: string, earlier: number[] = []): number[] => [...earlier, postNumber(value)];
const lowerCase = (option: Option): Option => {
  const { parseArg } = option;
  return option.argParser((value: string, earlier: unknown) => parseArg?.(value.toLowerCase(), earlier));
};

const EXAMPLES = `
Examples:
  deathpost count page-*.html --players players.txt --hosts Mittens --from 112
  deathpost count https://forum.example/threads/mafia.42/ --majority --format bbcode
  deathpost count day1.txt --players "Ann, Cal, Eve" --nickname "annie=Ann"`;

export function addCount(program: Command): void {
  program
    .command('count')
    .description('count the votes in a forum thread')
    .argument('<source...>', "saved pages, exports or logs, a thread's URL, or - for standard input")
    .addOption(
      lowerCase(new Option('--rules <rules>', 'how votes are cast').choices(['open', 'classic', 'deathmatch'])).default(
        'open',
      ),
    )
    .option('--players <list>', 'a file that lists the players, or names between commas (default: who posted)')
    .option('--hosts <names>', 'whose posts cast nothing, between commas', collect)
    .option('--out <names>', 'players who are dead, between commas', collect)
    .option('--from <post>', 'the first post to count', postNumber)
    .option('--to <post>', 'the last post to count', postNumber)
    .option('--majority', 'stop when a player has more than half of the votes of the living')
    .option('--plain-votes', 'count a vote that is not in bold, where it stands as one')
    .option('--vote-words <words>', 'the forum\'s other words for "vote", between commas', collect)
    .option('--not-a-vote <post>', 'count and doubt nothing in this post, such as a joke', collectPosts)
    .option('--team-leader <name>', "Deathmatch's sitting Team Leader")
    .option('--nickname <word=player>', 'settle a doubt, and remember the choice', collect)
    .option('--nickname-file <file>', 'where those choices are kept', 'deathpost-nicknames.json')
    .addOption(
      lowerCase(
        new Option('--format <format>', 'what to print').choices(['table', 'bbcode', 'markdown', 'discord', 'json']),
      ).default('table'),
    )
    .option('--json', 'print only JSON, as --format json does')
    .option('--max-pages <count>', 'the most pages to fetch from a URL', wholeNumber(1, 10_000), 200)
    .addHelpText('after', EXAMPLES)
    .action(async (sources: string[], flags: CountFlags) => (await import('./run.ts')).runCount(sources, flags));
}
