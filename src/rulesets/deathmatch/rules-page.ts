import { sharedRules } from '../../engine/shared-rules.ts';
import type { RulesSection } from '../../protocol/rulebook.ts';
import type { Options, Setup } from '../../protocol/setup.ts';
import { duration } from '../../protocol/wording.ts';

const SHOWN: Record<string, string> = {
  role: "A death shows the player's role, but not the cause.",
  side: "A death shows the player's side, but not their role or the cause.",
  nothing: "A death shows neither the player's role nor the cause.",
};

export function rulesPage({ options, minutes }: Setup): RulesSection[] {
  return [
    {
      title: 'Winning',
      points: [
        `The criminals win when no robot is left. The robots win when ${options.robotsWin === 'when-alone' ? 'no criminal is left' : 'they are at least half of the living'}.`,
        `Each round lasts ${duration(minutes.round ?? 0)}. Votes and powers all take effect at its end.`,
      ],
    },
    {
      title: 'The two ballots',
      points: [
        'Vote in the thread, under your own name: "A votes for B for Team Leader" and "A votes for B for Team Loser" (or "for lynch"). "I vote for B for…" works too, and no bold is needed.',
        'Your latest vote on each ballot counts. "Unvote", in bold or alone on a line, withdraws your Team Loser vote.',
        'Most votes wins. A tie, or no votes, elects nobody. The Team Loser dies.',
        `The Team Leader sits for the next round only. Their vote weighs two ${options.leaderDoubles === 'both' ? 'on both ballots' : 'for Team Loser'}, and robots cannot kill them.`,
        'A Leader vote for yourself or for the sitting Leader is null, and replaces your earlier one.',
      ],
    },
    {
      title: 'Powers and bluffs',
      points: [
        'By PM or in the thread: "A protects B", "A watches B", "A investigates B", "Scanbot scans B", "Sneakbot stalks B", "Deathbot has locked onto B". Naming "nobody" takes an order back.',
        'Anyone may post any of these. It counts only for a player who has the power, and nobody else can tell.',
        'A power may name any living player, yourself included, but a robot cannot lock onto itself.',
      ],
    },
    {
      title: 'Who may talk',
      points: [
        `Heisters know each other and share a room. ${options.robotsStartAsTeam ? 'So do the robots.' : 'Robots start as strangers.'} Nobody sees the count of the robot vote.`,
        'Each robot meeting opens a room for those who met.',
        'Otherwise you may write only in the thread and to the organizer. The penalty for coordinating elsewhere is immediate death.',
      ],
    },
    { title: 'The end of a round, in order', points: roundEnd(options) },
    sharedRules({ options }),
  ];
}

function roundEnd(options: Options): string[] {
  return [
    'The Team Loser dies, and orders by them or on them are dropped. If a side has now won, the game ends here.',
    'Every remaining order, each robot vote included, is a visit. Public votes are not visits.',
    "Each Itchy Trigger Finger shoots one of their visitors, at random. Nothing blocks the shot. The victim's power fails, though their visit can be seen and their robot vote is tallied.",
    'The Team Leader, and anyone protected by an unshot Hired Muscle, is immune to robots.',
    `If someone else, unshot, visits the player whom an unshot Sneakbot stalks, one such visitor dies unless immune${options.stalkSparesRobots ? ' or a robot' : ', robot or not'}. Either way, the robot vote is skipped.`,
    `The robot vote is tallied, with ties drawn. Nothing happens if its choice was shot, if all their attackers were, or if they shot a robot${options.loneRobotKillsShooter ? ' (but a lone robot shot by its target takes it along)' : ''}. If the choice is a robot, they and their unshot voters meet and learn one another's roles. Anyone else dies unless immune.`,
    `Survivors get their results. A Cat Burglar learns who else visited their subject. A Snitch or Scanbot learns the role ${options.investigationPercent}% of the time, and otherwise gets no result.`,
    `Deaths are announced in seat order. ${SHOWN[String(options.deathsShow)]} Then the win is checked, and the new Leader is seated.`,
  ];
}
