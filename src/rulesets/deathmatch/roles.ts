import type { Power, Role } from '../../engine/ruleset.ts';

function power(act: string, label: string, words: string, excludesSelf = false): Power {
  return { act, label, words, inThread: true, excludesSelf };
}

export const protect = power('protect', 'Protect', '{author} protects {target}');
export const watch = power('watch', 'Watch', '{author} watches {target}');
export const investigate = power('investigate', 'Investigate', '{author} investigates {target}');
export const scan = power('scan', 'Scan', 'Scanbot scans {target}');
export const stalk = power('stalk', 'Stalk', 'Sneakbot stalks {target}');
export const lockOn = power('lock-on', 'Lock on', 'Deathbot has locked onto {target}', true);

export const powers: readonly Power[] = [protect, watch, investigate, scan, stalk, lockOn];

const CRIMINAL_GOAL = 'You win, alive or dead, when the last robot is scrap.';
const ROBOT_VOTE =
  'Each round you have a say in the secret robot vote: "Deathbot has locked onto name". If the vote lands on another robot, nobody dies, and you meet instead. You win, alive or dead, when the robots take over the show.';

export const roles: Role[] = [
  {
    id: 'criminal',
    name: 'Criminal',
    side: 'criminals',
    powers: [],
    card: `No gadgets, no gimmicks, just raw star quality! You have two votes every round, one for Team Leader and one for Team Loser, and all the airtime you can grab. ${CRIMINAL_GOAL}`,
  },
  {
    id: 'hired-muscle',
    name: 'Hired Muscle',
    side: 'criminals',
    powers: [protect],
    card: `Wardrobe had to sew two jumpsuits together for you! Each round, say "(your name) protects name" and no robot can kill that contestant. You may pick yourself; our audience adores a coward. ${CRIMINAL_GOAL}`,
  },
  {
    id: 'cat-burglar',
    name: 'Cat Burglar',
    side: 'criminals',
    powers: [watch],
    card: `A profession I hold in the very highest regard. Each round, say "(your name) watches name", yourself if you like, and you will learn who else targeted that contestant, though not what they did. ${CRIMINAL_GOAL}`,
  },
  {
    id: 'snitch',
    name: 'Snitch',
    side: 'criminals',
    powers: [investigate],
    card: `Nobody likes you, and I mean that as a casting note. Each round, say "(your name) investigates name" for a good chance at their role. Your sources sometimes come up empty, but they never lie. ${CRIMINAL_GOAL}`,
  },
  {
    id: 'heister',
    name: 'Heister',
    side: 'criminals',
    powers: [],
    card: `You came as a package deal! You know every other Heister, and you share a room with no cameras in it, which makes you the only people here with someone to trust. ${CRIMINAL_GOAL}`,
  },
  {
    id: 'itchy-trigger-finger',
    name: 'Itchy Trigger Finger',
    side: 'criminals',
    powers: [],
    card: `Security swears that they searched you. Each round you shoot one of the contestants who target you, at random, friend or robot, and you cannot help it. Public votes do not set you off. If you shoot a robot, the robot vote cannot kill you that round. ${CRIMINAL_GOAL}`,
  },
  {
    id: 'deathbot',
    name: 'Deathbot',
    side: 'robots',
    powers: [lockOn],
    card: `Our sponsor's best seller, now in a lifelike finish! Vote in public like any criminal. ${ROBOT_VOTE}`,
  },
  {
    id: 'scanbot',
    name: 'Scanbot',
    side: 'robots',
    powers: [scan, lockOn],
    card: `The deluxe model, with the optics package! Each round, say "Scanbot scans name" for a good chance at their role. ${ROBOT_VOTE}`,
  },
  {
    id: 'sneakbot',
    name: 'Sneakbot',
    side: 'robots',
    powers: [stalk, lockOn],
    card: `Felt-soled and whisper-quiet! Each round, say "Sneakbot stalks name". If anyone else targets that contestant, you strike at one of those visitors, at random, in place of the robot vote. ${ROBOT_VOTE}`,
  },
];
