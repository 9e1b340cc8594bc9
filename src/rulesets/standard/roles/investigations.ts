import type { SeatId } from '../../../protocol/setup.ts';
import { listed } from '../../../protocol/wording.ts';
import { type Ability, type Finding, KINDS, type Kind, ordered, type Scene } from './ability.ts';

const ofRole = { kind: 'investigative', purpose: 'investigate', worksByDay: true } as const;
const ofVisits = { kind: 'investigative', purpose: 'follow' } as const;

function verdict(scene: Scene, target: SeatId, seemsGuilty: boolean, words: readonly [string, string]): Finding {
  const guilty = seemsGuilty && !scene.has(target, 'godfather');
  return { is: guilty ? 'guilty' : 'innocent', text: `${scene.name(target)} ${words[guilty ? 0 : 1]}.` };
}

export function copResult(scene: Scene, target: SeatId): Finding {
  const seemsGuilty = scene.side(target).id !== 'town' || scene.has(target, 'miller') || scene.isFramed(target);
  return verdict(scene, target, seemsGuilty, ['is guilty', 'is innocent']);
}

function hasGun(scene: Scene, target: SeatId): boolean {
  const own = scene.dealt(target).held.filter(({ modifiers }) => !modifiers.includes('enabler'));
  const isUnarmed = own.some(({ ability }) => ability.id === 'doctor' || ability.id === 'traitor');
  return own.some(({ ability }) => ability.hasGun) || (scene.side(target).id === 'mafia' && !isUnarmed);
}

function kindsSeen(isSeen: (kind: Kind) => boolean, some: string, none: string): Finding {
  const kinds = KINDS.filter(isSeen);
  return kinds.length > 0 ? { is: kinds.join('+'), text: `${some}: ${listed(kinds)}.` } : { is: 'nothing', text: none };
}

export const INVESTIGATIONS: readonly Ability[] = [
  ordered({
    id: 'cop',
    name: 'Cop',
    verb: 'Investigate',
    verbs: ['deputy', 'daycop', 'day cop'],
    ...ofRole,
    hasGun: true,
    text: 'You learn "guilty" if that player is not town, is a Miller or was framed that night, and otherwise "innocent". A Godfather is always innocent.',
    finds: copResult,
  }),
  ordered({
    id: 'seer',
    name: 'Seer',
    verb: 'Divine',
    ...ofRole,
    text: 'You learn "guilty" if that player is a werewolf and no Godfather, and otherwise "innocent".',
    finds: (scene, target) =>
      verdict(scene, target, scene.side(target).id === 'werewolf', [
        'is guilty of being a werewolf',
        'is innocent of being a werewolf',
      ]),
  }),
  ordered({
    id: 'role-cop',
    name: 'Role Cop',
    verb: 'Rolecop',
    ...ofRole,
    hasGun: true,
    text: 'You learn the abilities that player was dealt, but not their side.',
    finds({ name, dealt }, target) {
      const { held, words } = dealt(target);
      if (!words) return { is: 'vanilla', text: `${name(target)} is vanilla.` };
      const ids = [...new Set(held.map(({ ability }) => ability.id))].sort();
      return { is: ids.join('+') || 'own-role', text: `${name(target)}'s role, without its side: ${words}.` };
    },
  }),
  ordered({
    id: 'vanilla-cop',
    name: 'Vanilla Cop',
    verb: 'Vanilla Cop',
    ...ofRole,
    hasGun: true,
    text: 'You learn whether that player is vanilla: dealt no abilities, on any side.',
    finds: ({ name, dealt }, target) =>
      dealt(target).words
        ? { is: 'not-vanilla', text: `${name(target)} is not vanilla.` }
        : { is: 'vanilla', text: `${name(target)} is vanilla.` },
  }),
  ordered({
    id: 'neapolitan',
    name: 'Neapolitan',
    verb: 'Neapolitan',
    ...ofRole,
    hasGun: true,
    text: 'You learn whether that player is town and was dealt no abilities.',
    finds: ({ name, dealt, side }, target) =>
      dealt(target).words || side(target).id !== 'town'
        ? { is: 'not-vanilla-town', text: `${name(target)} is not vanilla town.` }
        : { is: 'vanilla-town', text: `${name(target)} is vanilla town.` },
  }),
  ordered({
    id: 'gunsmith',
    name: 'Gunsmith',
    verb: 'Gunsmith',
    ...ofRole,
    hasGun: true,
    text: 'You learn whether that player has a gun. Mafia do, but for Doctors and Traitors, and so does any Cop, Role Cop, Vanilla Cop, Neapolitan, Gunsmith, Vigilante or Vengeful, backups included.',
    finds: (scene, target) =>
      hasGun(scene, target)
        ? { is: 'gun', text: `${scene.name(target)} has a gun.` }
        : { is: 'no-gun', text: `${scene.name(target)} has no gun.` },
  }),
  ordered({
    id: 'tracker',
    name: 'Tracker',
    verb: 'Track',
    ...ofVisits,
    text: 'You learn whom that player visited.',
    finds({ name, names, visitsBy }, target) {
      const seats = [...new Set(visitsBy(target).map((visit) => visit.target))].sort((a, b) => a - b);
      return {
        is: seats.length > 0 ? 'somebody' : 'nobody',
        seats,
        text: `${name(target)} visited ${names(seats) || 'nobody'}.`,
      };
    },
  }),
  ordered({
    id: 'watcher',
    name: 'Watcher',
    verb: 'Watch',
    ...ofVisits,
    purpose: 'guard',
    text: 'You learn who else visited that player.',
    finds({ name, names, visitsTo }, target, by) {
      const seats = [...new Set(visitsTo(target).map((visit) => visit.by))].filter((visitor) => visitor !== by);
      return { is: 'visitors', seats, text: `${names(seats) || 'Nobody else'} visited ${name(target)}.` };
    },
  }),
  ordered({
    id: 'follower',
    name: 'Follower',
    verb: 'Follow',
    ...ofVisits,
    text: "You learn the kinds of that player's visits: killing, protective, blocking, investigative or other.",
    finds: ({ name, visitsBy }, target) =>
      kindsSeen(
        (kind) => visitsBy(target).some((visit) => visit.kind === kind),
        `The kinds of ${name(target)}'s visits`,
        `${name(target)} did nothing.`,
      ),
  }),
  ordered({
    id: 'voyeur',
    name: 'Voyeur',
    verb: 'Voyeur',
    ...ofVisits,
    text: "You learn the kinds of others' visits to that player: killing, protective, blocking, investigative or other.",
    finds: ({ name, visitsTo }, target, by) =>
      kindsSeen(
        (kind) => visitsTo(target, kind).some((visit) => visit.by !== by),
        `The kinds of others' visits to ${name(target)}`,
        `Nothing else was done to ${name(target)}.`,
      ),
  }),
  ordered({
    id: 'motion-detector',
    name: 'Motion Detector',
    verb: 'Detect',
    verbs: ['motion detect'],
    ...ofVisits,
    text: 'You learn whether there was motion: that player visited anyone, or anyone else visited them.',
    finds: ({ name, visitsBy, visitsTo }, target, by) =>
      visitsBy(target).length > 0 || visitsTo(target).some((visit) => visit.by !== by)
        ? { is: 'motion', text: `There was motion around ${name(target)}.` }
        : { is: 'no-motion', text: `There was no motion around ${name(target)}.` },
  }),
];
