import type { Visit } from '../../engine/orders.ts';
import { labelledPower, type Power, type Role, withCard } from '../../engine/ruleset.ts';
import { isAlive } from '../../engine/state.ts';
import type { Turn } from '../../engine/turn.ts';
import type { RoleCounts } from '../../protocol/setup.ts';
import { MAFIA_LEADER } from './mafia.ts';
import { cleanReports, guiltyReports } from './stories/nights.ts';
import { WORDS } from './wording.ts';

/** The grammar, the night, the buttons, the rules page and the bots all follow from the abilities that roles have. */
export type Ability = Power & {
  /** The night's first step: whether this use of it stops a hit on its target. */
  stopsHit?: boolean;
  /** Its last, once the deathpost is out: `visits` are all of the night's. */
  report?(turn: Turn, visit: Visit, visits: readonly Visit[]): void;
};

export const kill: Ability = labelledPower({
  act: 'kill',
  label: 'Kill',
  labels: ['hit'],
  excludesSelf: false,
  purpose: 'attack',
  decidedBy: MAFIA_LEADER,
  text: "The Mafia Leader's choice is final. If the Leader names nobody, the others' most-named target is hit; a tie or silence is no hit. When the Leader dies, a successor is drawn in secret.",
});

const protect: Ability = {
  ...labelledPower({
    act: 'protect',
    label: 'Protect',
    labels: ['defend'],
    purpose: 'guard',
    text: 'The Bodyguard defends another player. A hit on them fails, and the story does not say who it was meant for.',
  }),
  stopsHit: true,
};

const investigate: Ability = {
  ...labelledPower({
    act: 'investigate',
    label: 'Investigate',
    purpose: 'investigate',
    text: 'The Police Officer learns whether another player is Mafia, unless killed that night.',
  }),
  report(turn: Turn, { by, target }: Visit): void {
    const { round } = turn.state.phase;
    const names = { officer: turn.name(by), suspect: turn.name(target) };
    if (!isAlive(turn.state, by)) {
      turn.explainBy(by, WORDS.report.lost, names);
      return;
    }
    const guilty = turn.role(target).side === 'mafia';
    const verdict = turn.words(guilty ? WORDS.report.guilty : WORDS.report.clean, names);
    const learned = { about: target, is: guilty ? 'mafia' : 'not-mafia', by: 'investigation' } as const;
    turn.tell(by, { type: 'learned', round, learned });
    // Picked by round and not drawn from a deck, whose use by one officer would show in another's reports.
    const lines = guilty ? guiltyReports : cleanReports;
    turn.write(by, turn.words(WORDS.report.title, names), `${lines[round % lines.length]} ${verdict}`);
    turn.explainBy(by, WORDS.report.why, { ...names, verdict });
  },
};

const TOWN_GOAL = 'You win, alive or dead, when the last of the Mafia is gone.';

export const roles: (Role & { powers: readonly Ability[] })[] = [
  withCard({
    id: 'citizen',
    name: 'Citizen',
    side: 'town',
    powers: [],
    flavour: 'You pay your rent and you lock your door, and lately that is not enough.',
    duties: `You have no badge and no gun: only the thread, your wits and one vote a day. ${TOWN_GOAL}`,
  }),
  withCard({
    id: 'mafia',
    name: 'Mafia',
    side: 'mafia',
    powers: [kill],
    flavour:
      'By day you tip your hat to the neighbors. By night you help decide which of them will not need a hat again.',
    duties:
      'Each night, PM me "Kill: name". The Leader has the final say; if the Leader names nobody, the name that most of you send is hit. You win, alive or dead, when the Mafia are at least half of the living.',
  }),
  withCard({
    id: 'police-officer',
    name: 'Police Officer',
    side: 'town',
    powers: [investigate],
    flavour: 'You are the last cop in the precinct who buys their own lunch.',
    duties: `Each night, PM me "Investigate: name" for another player. If you live to see the morning, I will tell you whether they are Mafia. You may speak only in the thread and to me. ${TOWN_GOAL}`,
  }),
  withCard({
    id: 'bodyguard',
    name: 'Bodyguard',
    side: 'town',
    powers: [protect],
    flavour: 'You stand in doorways for a living, and trouble goes around.',
    duties: `Each night, PM me "Protect: name" for another player, never yourself. A hit on them that night fails. You may speak only in the thread and to me. ${TOWN_GOAL}`,
  }),
];

export const abilities: readonly Ability[] = [...new Set(roles.flatMap(({ powers }): readonly Ability[] => powers))];

export function defaultRoles(players: number): RoleCounts {
  const mafia = Math.round(players / 5);
  return { citizen: players - mafia - 2, mafia, 'police-officer': 1, bodyguard: 1 };
}
