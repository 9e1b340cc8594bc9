import { quietRounds } from '../../engine/shared-rules.ts';
import type { OptionSpec } from '../../protocol/rulebook.ts';
import type { Options } from '../../protocol/setup.ts';

export const options: OptionSpec[] = [
  {
    id: 'opening',
    label: 'The game opens with',
    help: 'The book opens with a night, so the first day already has a body.',
    type: 'choice',
    default: 'night',
    choices: [
      { id: 'night', label: 'A night' },
      { id: 'day', label: 'A day' },
    ],
  },
  {
    id: 'threadOpenAtNight',
    label: 'Talk at night',
    help: 'When off, the thread is closed at night.',
    type: 'switch',
    default: true,
  },
  {
    id: 'votesNeedBold',
    label: 'Votes must be bold',
    help: 'A vote in plain type is not counted.',
    type: 'switch',
    default: true,
  },
  {
    id: 'revisionsNeedUnvote',
    label: 'Unvote before a new vote',
    help: 'Without an Unvote, the old vote stands.',
    type: 'switch',
    default: true,
  },
  {
    id: 'noLynchIsCandidate',
    label: 'No lynch is a candidate',
    help: 'When off, a vote for no lynch is an abstention.',
    type: 'switch',
    default: false,
  },
  {
    id: 'majorityEndsDay',
    label: 'A majority ends the day',
    help: 'Votes from more than half of the living close the day at once.',
    type: 'switch',
    default: false,
  },
  {
    id: 'votesByPm',
    label: 'Votes by PM in an extension',
    help: 'They never show in the running count.',
    type: 'choice',
    default: 'counted',
    choices: [
      { id: 'counted', label: 'Count at the close' },
      { id: 'decisive', label: 'End the vote if they break the tie' },
      { id: 'ignored', label: 'Are ignored' },
    ],
  },
  {
    id: 'showLynchedRole',
    label: "Show a lynched player's role",
    help: "A murdered player's role is always shown.",
    type: 'switch',
    default: true,
  },
  {
    id: 'haunting',
    label: 'Who may haunt the thread',
    help: 'Ghosts get a few short posts a phase, which never count as votes.',
    type: 'choice',
    default: 'lynched',
    choices: [
      { id: 'lynched', label: 'The lynched' },
      { id: 'all', label: 'All the dead' },
      { id: 'none', label: 'Nobody' },
    ],
  },
  {
    id: 'cluePercent',
    label: 'Chance of a clue',
    help: 'The story of a hit works in a trait of a living Mafia member.',
    type: 'percent',
    default: 25,
  },
  {
    id: 'redHerringPercent',
    label: 'Chance of a red herring',
    help: 'The story works in a trait of an innocent player instead.',
    type: 'percent',
    default: 25,
  },
  quietRounds,
];

export function faultIn({ cluePercent, redHerringPercent }: Options): string | null {
  const sum = Number(cluePercent) + Number(redHerringPercent);
  return sum > 100 ? `The chances of a clue and of a red herring add up to ${sum}%. Bring them to 100% or less.` : null;
}
