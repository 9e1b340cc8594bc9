import { sharedRules } from '../../engine/shared-rules.ts';
import type { RulesSection } from '../../protocol/rulebook.ts';
import { possibleRoles, seatsIn } from '../../protocol/seats.ts';
import type { Options, RoleCounts, Setup } from '../../protocol/setup.ts';
import { duration, fill } from '../../protocol/wording.ts';
import { ABILITIES } from './roles/abilities.ts';
import { describeHeld, modifierCards } from './roles/cards.ts';
import { SIDES } from './roles/sides.ts';
import { presetOf, rolesIn } from './setups.ts';

const TIES: Record<string, string> = {
  nobody: 'A tie at the deadline eliminates nobody.',
  draw: 'A tie at the deadline is drawn by the dice.',
  first:
    'A tie at the deadline goes to whoever got there first: the one whose newest vote is the oldest. Repeating a vote does not renew it.',
};

const SHOWN: Record<string, string> = {
  role: "A death shows the player's role.",
  side: "A death shows the player's side, but not their role.",
  nothing: "A death shows neither the player's role nor their side.",
};

export const NIGHT_STEPS: readonly string[] = [
  'Compulsive orders are drawn, and shots are spent.',
  'Orders on a Commuter, and Loyal or Disloyal ones that miss, are blocked. Orders on an Ascetic are turned away.',
  'The other blocks, jails and stops are decided. One fails if a working one hinders it, and works once all that could hinder it have failed. If that stalls, the undecided blocks all work; with none, the jails; then the stops.',
  'They hinder the remaining orders. A visit is any order with a target that worked or was only turned away.',
  'A strong kill kills. Otherwise a jail or hiding cancels every kill on a player, each Doctor cancels one, and each Bodyguard takes one. A kill so taken, and any that is left, can still be cancelled by an unspent Doctor on whom it now falls, and then by their vest.',
  'Weak players die; then Hiders, behind anyone who died; then Traitors.',
  'Survivors get their results. An investigative order that failed gives no result, and other failures are not told.',
  'The dead are announced in seat order, with no cause. The win is checked.',
];

function theSetup(setup: Setup): string[] {
  const { closed, variants, roles, preset, options } = setup;
  const inWords = (counts: RoleCounts): string =>
    rolesIn(setup)
      .flatMap(({ id }) => (counts[id] ? [`${counts[id]} × ${setup.theme?.roles?.[id]?.name ?? id}`] : []))
      .join(', ');
  const peek = options.peek ? ['Each Cop starts knowing one other townie who would read innocent.'] : [];
  if (closed && possibleRoles(setup).length === 0) {
    return [
      `This is a closed setup for ${seatsIn(setup)} players. Only its hosts know the roles, and it may hold any that this page describes, or roles of their own.`,
      'It is sealed together with the dice, so that the archive shows it was not changed.',
    ];
  }
  if (variants) {
    const played = roles ? [`The dice picked: ${inWords(roles)}.`] : [];
    return [
      'The dice pick one of these setups, and nobody is told which until the end.',
      ...variants.map((counts, place) => `Setup ${place + 1}: ${inWords(counts)}.`),
      ...played,
      ...peek,
    ];
  }
  if (roles) return [`${closed ? 'The closed setup was' : 'The roles are'}: ${inWords(roles)}.`, ...peek];
  return [
    preset ? presetOf(preset).text : 'The roles follow from the number who sign up: about a quarter are Mafia.',
    ...peek,
  ];
}

function theDay(options: Options, lasts: string): string[] {
  return [
    `A day lasts ${lasts}. The game opens with ${options.opening === 'night' ? 'Night 0, an even night' : 'Day 1'}.`,
    'Vote in the thread with "Vote: name" in bold, or with a vote tag. A new vote replaces your old one, and "Unvote" withdraws it. You may vote for yourself, or for "No elimination".',
    `A majority is more than half of the living. ${options.majorityEndsDay ? 'It ends the day at once.' : 'It counts only at the deadline.'}`,
    options.atDeadline === 'plurality'
      ? 'With no majority at the deadline, whoever has the most votes is eliminated.'
      : 'With no majority at the deadline, nobody is eliminated.',
    TIES[String(options.tie)] ?? '',
    `${SHOWN[String(options.reveal)]} A player who is voted out gets one last post. A death during the day clears every vote.`,
    options.daytalk
      ? 'Rooms are open by day and by night.'
      : 'Rooms are open only at night, unless a living member is an Encryptor.',
  ];
}

function theNight({ multitask, nights }: Options, lasts: string): string[] {
  if (!nights) return ['There are no nights after the opening: day follows day.'];
  return [
    `A night lasts ${lasts}, with the thread closed. So does a twilight, with it open.`,
    'Orders go by PM to the organizer. An ability\'s name works as its verb, and so does a name alone where you have only one order. Naming "nobody" takes an order back.',
    'You have one order a night, your latest, and cannot name yourself. All happens at once: whoever dies tonight still acts.',
    `A team has one kill, which may be given in its room too. Whoever sent the latest carries it${multitask ? ', on top of their own order' : ', and has no other order that night'}.`,
  ];
}

/** A closed setup's page gives them all, as it must not say which are in the game. */
function theAbilities(setup: Setup): RulesSection[] {
  const held = rolesIn(setup).flatMap((role) => role.held);
  const isSecret = held.length === 0 && setup.closed;
  const abilities = ABILITIES.filter((ability) => isSecret || held.some((each) => each.ability === ability));
  const used = new Set(held.flatMap(({ modifiers }) => modifiers.map((id) => id.replace(/\d+/, '#'))));
  return [
    { title: 'Abilities', points: abilities.map((ability) => describeHeld({ ability, modifiers: [] })) },
    {
      title: 'Modifiers',
      points: modifierCards.filter(({ id }) => isSecret || used.has(id)).map((card) => fill('{name}: {text}', card)),
    },
    {
      title: 'What each side is told',
      points: isSecret
        ? SIDES.map(({ name, flavour, duties, goal }) => [`${name}:`, flavour, duties, goal].filter(Boolean).join(' '))
        : [],
    },
  ].filter(({ points }) => points.length > 0);
}

export function rulesPage(setup: Setup): RulesSection[] {
  const { options, minutes } = setup;
  return [
    { title: 'The setup', points: theSetup(setup) },
    {
      title: 'Winning',
      points: [
        'A threat is a team, or a Serial Killer, with anyone alive. With no threat left the town wins, if any of it lives; if none does, the game is a draw.',
        'A lone threat wins once it is half of the living. With two or more, play goes on.',
        'A Jester wins by being voted out and a Survivor by living to the end, beside whoever else wins.',
      ],
    },
    { title: 'Day', points: theDay(options, duration(minutes.day ?? 0)) },
    { title: 'Night', points: theNight(options, duration(minutes.night ?? 0)) },
    ...(options.nights || options.opening === 'night'
      ? [{ title: 'The end of a night, in order', points: [...NIGHT_STEPS] }]
      : []),
    ...theAbilities(setup),
    sharedRules(setup),
  ];
}
