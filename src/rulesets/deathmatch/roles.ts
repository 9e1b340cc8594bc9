import type { Visit } from '../../engine/orders.ts';
import { type Power, type Role, withCard } from '../../engine/ruleset.ts';
import type { Turn } from '../../engine/turn.ts';
import type { Options } from '../../protocol/setup.ts';
import { reportRole, reportVisitors } from './results.ts';

/** `report` is the last step of a round, for a survivor. `visits` are all of the round's. */
export type Ability = Power & { report?(turn: Turn, visit: Visit, visits: readonly Visit[]): void };

type Definition = Pick<Ability, 'act' | 'label' | 'text' | 'purpose' | 'report'> & {
  /** The first is the one that a button writes. */
  sentences: readonly [string, ...string[]];
  excludesSelf?: boolean;
};

function ability({ sentences, excludesSelf = false, ...rest }: Definition): Ability {
  const phrases = [{ form: 'sentence', act: rest.act, patterns: sentences }] as const;
  return { ...rest, words: sentences[0], phrases, inThread: true, excludesSelf };
}

export const protect = ability({
  act: 'protect',
  label: 'Protect',
  sentences: ['{author} protects {target}', 'I protect {target}'],
  purpose: 'guard',
  text: 'No robot can kill the target this round.',
});

const watch = ability({
  act: 'watch',
  label: 'Watch',
  sentences: ['{author} watches {target}', 'I watch {target}'],
  purpose: 'guard',
  text: 'Shows who else visited the target.',
  report: reportVisitors,
});

const investigate = ability({
  act: 'investigate',
  label: 'Investigate',
  sentences: ['{author} investigates {target}', 'I investigate {target}'],
  purpose: 'investigate',
  text: "May show the target's role.",
  report: reportRole,
});

const scan = ability({
  act: 'scan',
  label: 'Scan',
  sentences: ['Scanbot scans {target}'],
  purpose: 'investigate',
  text: "May show the target's role.",
  report: reportRole,
});

export const stalk = ability({
  act: 'stalk',
  label: 'Stalk',
  sentences: ['Sneakbot stalks {target}'],
  purpose: 'ambush',
  text: "Strikes at one of the target's other visitors, in place of the robot vote.",
});

export const lockOn = ability({
  act: 'lock-on',
  label: 'Lock on',
  sentences: ['Deathbot has locked onto {target}', 'Deathbot has locked on to {target}'],
  excludesSelf: true,
  purpose: 'attack',
  text: 'A say in the secret robot vote.',
});

export const powers: readonly Ability[] = [protect, watch, investigate, scan, stalk, lockOn];

const CRIMINAL_GOAL = 'You win, alive or dead, when the last robot is scrap.';
const ROBOT_VOTE =
  'Each round you have a say in the secret robot vote: "Deathbot has locked onto name". If the vote lands on another robot, nobody dies, and you meet instead.';

/** The cards say what the options make of each role. */
export function rolesWith({ investigationPercent, robotsWin }: Options): Role[] {
  const chance = `a ${investigationPercent}% chance`;
  const takeover = robotsWin === 'when-alone' ? 'no criminal is left' : 'the robots are at least half of the living';
  const robotVote = `${ROBOT_VOTE} You win, alive or dead, when ${takeover}.`;
  return [
    withCard({
      id: 'criminal',
      name: 'Criminal',
      side: 'criminals',
      powers: [],
      flavour: 'No gadgets, no gimmicks, just raw star quality!',
      duties: `You have two votes every round, one for Team Leader and one for Team Loser, and all the airtime you can grab. ${CRIMINAL_GOAL}`,
    }),
    withCard({
      id: 'hired-muscle',
      name: 'Hired Muscle',
      side: 'criminals',
      powers: [protect],
      flavour: 'Wardrobe had to sew two jumpsuits together for you!',
      duties: `Each round, say "(your name) protects name" and no robot can kill that contestant. You may pick yourself; our audience adores a coward. ${CRIMINAL_GOAL}`,
    }),
    withCard({
      id: 'cat-burglar',
      name: 'Cat Burglar',
      side: 'criminals',
      powers: [watch],
      flavour: 'A profession I hold in the very highest regard.',
      duties: `Each round, say "(your name) watches name", yourself if you like, and you will learn who else targeted that contestant, though not what they did. ${CRIMINAL_GOAL}`,
    }),
    withCard({
      id: 'snitch',
      name: 'Snitch',
      side: 'criminals',
      powers: [investigate],
      flavour: 'Nobody likes you, and I mean that as a casting note.',
      duties: `Each round, say "(your name) investigates name" for ${chance} at their role. Your sources sometimes come up empty, but they never lie. ${CRIMINAL_GOAL}`,
    }),
    withCard({
      id: 'heister',
      name: 'Heister',
      side: 'criminals',
      powers: [],
      flavour: 'You came as a package deal!',
      duties: `You know every other Heister, and you share a room with no cameras in it, which makes you the only people here with someone to trust. ${CRIMINAL_GOAL}`,
    }),
    withCard({
      id: 'itchy-trigger-finger',
      name: 'Itchy Trigger Finger',
      side: 'criminals',
      powers: [],
      flavour: 'Security swears that they searched you.',
      duties: `Each round you shoot one of the contestants who target you, at random, friend or robot, and you cannot help it. Public votes do not set you off. If you shoot a robot, the robot vote cannot kill you that round. ${CRIMINAL_GOAL}`,
    }),
    withCard({
      id: 'deathbot',
      name: 'Deathbot',
      side: 'robots',
      powers: [lockOn],
      flavour: "Our sponsor's best seller, now in a lifelike finish!",
      duties: `Vote in public like any criminal. ${robotVote}`,
    }),
    withCard({
      id: 'scanbot',
      name: 'Scanbot',
      side: 'robots',
      powers: [scan, lockOn],
      flavour: 'The deluxe model, with the optics package!',
      duties: `Each round, say "Scanbot scans name" for ${chance} at their role. A scan may come up empty, but it never lies. ${robotVote}`,
    }),
    withCard({
      id: 'sneakbot',
      name: 'Sneakbot',
      side: 'robots',
      powers: [stalk, lockOn],
      flavour: 'Felt-soled and whisper-quiet!',
      duties: `Each round, say "Sneakbot stalks name". If anyone else targets that contestant, you strike at one of those visitors, at random, in place of the robot vote. ${robotVote}`,
    }),
  ];
}
