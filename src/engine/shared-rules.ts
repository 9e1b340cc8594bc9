import type { RulesSection } from '../protocol/rulebook.ts';
import { QUIET_ROUNDS_FOR_DRAW } from './phases.ts';

/** What holds under every ruleset, for the end of its rules page. */
export const sharedRules: RulesSection = {
  title: 'In every game',
  points: [
    "A phase ends at its deadline, by the server's clock, and never because everyone has acted.",
    'Your latest valid order of each kind counts. A refused order leaves the earlier one standing.',
    'The dead neither vote nor act, and cannot be named as a target.',
    'Text in a quote, a spoiler, code or strike-through declares nothing.',
    'A name that fits two players declares nothing, and you are told.',
    'Removing a post never changes a vote.',
    `The whole side wins, its dead included. ${QUIET_ROUNDS_FOR_DRAW} full rounds in a row without a death are a draw.`,
    'Every role card is printed on this page, so quoting one proves nothing.',
  ],
};
