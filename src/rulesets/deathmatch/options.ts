import { quietRounds } from '../../engine/shared-rules.ts';
import type { OptionSpec } from '../../protocol/rulebook.ts';

export const options: OptionSpec[] = [
  {
    id: 'leaderDoubles',
    label: "The Team Leader's vote weighs two",
    help: 'In the robot vote it always weighs one.',
    type: 'choice',
    default: 'both',
    choices: [
      { id: 'both', label: 'On both ballots' },
      { id: 'loser', label: 'For Team Loser only' },
    ],
  },
  {
    id: 'deathsShow',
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
    id: 'robotsWin',
    label: 'The robots win',
    help: 'The criminals win when no robot is left.',
    type: 'choice',
    default: 'at-half',
    choices: [
      { id: 'at-half', label: 'At half of the living' },
      { id: 'when-alone', label: 'When no criminal is left' },
    ],
  },
  {
    id: 'robotsStartAsTeam',
    label: 'Robots start as a team',
    help: 'By the book they start as strangers, and must find each other.',
    type: 'switch',
    default: false,
  },
  {
    id: 'stalkSparesRobots',
    label: 'A stalk spares robots',
    help: 'By the book a Sneakbot can kill its own kind.',
    type: 'switch',
    default: false,
  },
  {
    id: 'loneRobotKillsShooter',
    label: 'A lone robot takes its shooter along',
    help: 'When the only robot to vote for an Itchy Trigger Finger is shot by them, the attack still lands.',
    type: 'switch',
    default: false,
  },
  {
    id: 'investigationPercent',
    label: 'Chance that a Snitch or Scanbot learns the role',
    help: 'Otherwise they get no result, never a false one.',
    type: 'percent',
    default: 75,
  },
  quietRounds,
];
