import { quietRounds } from '../../engine/shared-rules.ts';
import type { OptionSpec, Rulebook } from '../../protocol/rulebook.ts';
import { duration } from '../../protocol/wording.ts';

const HOUR = 60;

export const options: OptionSpec[] = [
  {
    id: 'opening',
    label: 'The game opens with',
    help: 'Night 0 counts as an even night.',
    type: 'choice',
    default: 'day',
    choices: [
      { id: 'day', label: 'Day 1' },
      { id: 'night', label: 'Night 0' },
    ],
  },
  {
    id: 'majorityEndsDay',
    label: 'A majority ends the day',
    help: 'Votes from more than half of the living close the day at once.',
    type: 'switch',
    default: true,
  },
  {
    id: 'atDeadline',
    label: 'With no majority at the deadline',
    help: 'A majority at the deadline always decides.',
    type: 'choice',
    default: 'nobody',
    choices: [
      { id: 'nobody', label: 'Nobody is eliminated' },
      { id: 'plurality', label: 'Most votes is eliminated' },
    ],
  },
  {
    id: 'tie',
    label: 'A tie at the deadline',
    help: 'Repeating a vote does not make it newer.',
    type: 'choice',
    default: 'nobody',
    choices: [
      { id: 'nobody', label: 'Eliminates nobody' },
      { id: 'draw', label: 'Is drawn by the dice' },
      { id: 'first', label: 'Goes to whoever got there first' },
    ],
  },
  {
    id: 'multitask',
    label: 'The killer may act as well',
    help: "When off, whoever carries their side's kill has no other order that night.",
    type: 'switch',
    default: true,
  },
  { id: 'nights', label: 'There are nights', help: 'When off, day follows day.', type: 'switch', default: true },
  {
    id: 'daytalk',
    label: 'Rooms are open by day',
    help: 'When off, rooms open only at night, unless a living member is an Encryptor.',
    type: 'switch',
    default: true,
  },
  {
    id: 'reveal',
    label: 'A death shows',
    help: 'Its cause is never shown.',
    type: 'choice',
    default: 'role',
    choices: [
      { id: 'role', label: 'The role' },
      { id: 'side', label: 'The side only' },
      { id: 'nothing', label: 'Nothing' },
    ],
  },
  {
    id: 'peek',
    label: 'Cops get a head start',
    help: 'Each Cop starts knowing one other townie who would read innocent.',
    type: 'switch',
    default: false,
  },
  quietRounds,
];

export const phases: Rulebook['phases'] = [
  { id: 'day', label: 'Day', minutes: 48 * HOUR },
  { id: 'night', label: 'Night', minutes: 24 * HOUR },
];

export const paces: NonNullable<Rulebook['paces']> = [
  { day: 18, night: 6 },
  { day: 12 * HOUR, night: 12 * HOUR },
  { day: 36 * HOUR, night: 12 * HOUR },
  { day: 48 * HOUR, night: 24 * HOUR },
  { day: 72 * HOUR, night: 24 * HOUR },
  { day: 240 * HOUR, night: 48 * HOUR },
].map((minutes) => ({ label: `Days of ${duration(minutes.day)}, nights of ${duration(minutes.night)}`, minutes }));
