import type { OptionSpec, RulesSection } from '../protocol/rulebook.ts';
import type { Options } from '../protocol/setup.ts';
import { counted } from '../protocol/wording.ts';

const QUIET_ROUNDS = 3;

export const quietRounds: OptionSpec = {
  id: 'quietRounds',
  label: 'Quiet rounds before a draw',
  help: 'So many full rounds in a row without a death end the game in a draw. With 0, they never do.',
  type: 'number',
  default: QUIET_ROUNDS,
  min: 0,
  max: 1000,
};

/** A game from before the option goes by its default. */
export function quietRoundsIn(options: Options): number {
  return Number(options[quietRounds.id] ?? QUIET_ROUNDS);
}

/** What holds under every ruleset, for the end of its rules page. */
export function sharedRules({ options, closed }: { options: Options; closed?: boolean | undefined }): RulesSection {
  const quiet = quietRoundsIn(options);
  const early = options.majorityEndsDay ? ' or with a majority' : '';
  return {
    title: 'In every game',
    points: [
      `A phase ends at its deadline, by the server's clock${early}, and never because everyone has acted.`,
      'Your latest valid order of each kind counts. A refused order leaves the earlier one standing.',
      'The dead neither vote nor act, and cannot be named as a target.',
      'Text in a quote, a spoiler, code or strike-through declares nothing.',
      'A name that fits two players declares nothing, and you are told.',
      'Removing a post never changes a vote.',
      'The whole side wins, its dead included, but not a player who was modkilled.',
      quiet === 0
        ? 'The game goes on however long nobody dies.'
        : `After ${counted(quiet, 'full round')} in a row without a death, the game is a draw.`,
      closed
        ? "The wording of the book's role cards is public, so quoting one proves nothing."
        : 'Every role card is printed on this page, so quoting one proves nothing.',
    ],
  };
}
