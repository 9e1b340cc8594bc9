import { rolesFor } from '../../../engine/setup.ts';
import type { HostAction } from '../../../protocol/api/desk.ts';
import type { Desk } from '../../../protocol/api/games.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { venueOf } from '../../../protocol/venue.ts';
import { rulesetOf } from '../../../rulesets/registry.ts';
import { isHeld } from '../clock/clock.ts';
import { placesOf, playersOf, seatsOnOffer } from '../play/dealing.ts';
import { knowsWhoIsWho } from '../state/anonymity.ts';
import { type Game, hasSightedHost, isPlaying, type Member } from '../state/game.ts';
import { type Listed, listedFor } from './member-list.ts';

type ActName = HostAction['action'];

export const AFTER_THE_END: readonly ActName[] = [
  'edit',
  'announce',
  'edit-post',
  'remove-post',
  'hand-over',
  'remove-host',
];

/** A sighted host cannot play, nor wait to. */
export function mayTakeSight(game: Game, host: Member): boolean {
  return !isPlaying(game, host) && !(host.seat === null && ['player', 'reserve'].includes(host.standing));
}

function canDeal({ info }: Game): boolean {
  const willing = [...playersOf(info), ...placesOf(info, 'reserve')].filter(({ vacancy }) => !vacancy);
  const players = info.stage === 'sign-ups' ? playersOf(info).length : Math.min(willing.length, seatsOnOffer(info));
  try {
    rolesFor(rulesetOf(info.setup.rules), info.setup, players);
    return true;
  } catch (fault) {
    if (fault instanceof Refusal) return false;
    throw fault;
  }
}

function possible({ info }: Game, acts: Partial<Record<ActName, boolean>>): ActName[] {
  const names = Object.keys(acts) as ActName[];
  return names.filter((name) => acts[name] && (info.stage !== 'over' || AFTER_THE_END.includes(name)));
}

function actsOnGame(game: Game, host: Member): ActName[] {
  const { stage, clock, owner, barred } = game.info;
  const isOpen = stage === 'playing' && !isHeld(game);
  return possible(game, {
    edit: true,
    announce: true,
    'edit-post': true,
    'remove-post': true,
    'call-off': true,
    readmit: barred.length > 0 && knowsWhoIsWho(game.info, host),
    deal: stage === 'sign-ups' && canDeal(game),
    redeal: stage === 'confirming' && canDeal(game),
    begin: stage === 'confirming',
    'add-host': owner === host.account,
    'hand-over': owner === host.account,
    'take-sight': host.host === 'blind' && mayTakeSight(game, host),
    pause: isOpen && clock.halt === null,
    resume: clock.halt === 'paused' || clock.halt === 'broken',
    'move-deadline': isOpen,
    'end-phase': isOpen,
    publish: clock.halt === 'review' && (host.host === 'sighted' || !hasSightedHost(game.info)),
  });
}

function actsOnMember(game: Game, host: Member, { member, asHost, asPlayer }: Listed): ActName[] {
  const { info, play } = game;
  const mayDismiss = asHost && member.account !== info.owner && [info.owner, member.account].includes(host.account);
  if (!asPlayer) return possible(game, { 'remove-host': mayDismiss });
  const { seat, standing, vacancy } = member;
  const isAlive = isPlaying(game, member);
  const isInPlay = isAlive && info.stage === 'playing';
  const isSighted = host.host === 'sighted';
  // One of the dead may have an order left.
  const hasOrder = isSighted && seat !== null && play.hands[seat]?.moves.some(({ kind }) => kind === 'order');
  return possible(game, {
    'remove-sign-up':
      seat === null ? ['player', 'reserve'].includes(standing) : info.stage === 'confirming' && vacancy !== 'leaving',
    'remove-host': mayDismiss,
    warn: seat !== null,
    mute: seat !== null && (venueOf(info).threadIsHere || member.muted),
    prod: isAlive,
    nickname: isAlive,
    'call-for-replacement': isAlive && !vacancy,
    replace: isAlive,
    enter: (isInPlay && play.table.counts.length > 0) || hasOrder,
    rule: isSighted && seat !== null && info.stage === 'playing' && info.setup.ownRoles !== undefined,
    modkill: isInPlay,
  });
}

/** What this host can do now. It rests on nothing that they may not know. */
export function offersTo(game: Game, host: Member): Pick<Desk, 'acts' | 'members'> {
  const members = listedFor(game, host).map((each) => ({ name: each.name, acts: actsOnMember(game, host, each) }));
  return { acts: actsOnGame(game, host), members: members.filter(({ acts }) => acts.length > 0) };
}
