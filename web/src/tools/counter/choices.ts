import type { CountOptions, ThreadPlayer } from '../../../../src/forums/count/types.ts';
import { readPlayerList } from '../../../../src/forums/players/list.ts';
import { findPlayer, type Nickname, splitNames } from '../../../../src/forums/players/roster.ts';
import { type CountSettings, playersOf, type Report, reportOn } from '../../../../src/forums/report/report.ts';
import type { ForumThread } from '../../../../src/forums/thread.ts';
import { Refusal } from '../../../../src/protocol/refusal.ts';

/** The form, as typed. It is kept on the device, since a host counts the same game many times. */
export type Choices = {
  players: string;
  hosts: string;
  out: string[];
  rules: CountOptions['rules'];
  majority: boolean;
  from: string;
  to: string;
  teamLeader: string;
};

export type ChoiceProps = { choices: Choices; onChange: (changed: Partial<Choices>) => void };

export const NO_CHOICES: Choices = {
  players: '',
  hosts: '',
  out: [],
  rules: 'open',
  majority: false,
  from: '',
  to: '',
  teamLeader: '',
};

/** The players as the list or the thread gives them, before any is marked dead on this page. */
export function listedPlayers(thread: ForumThread, choices: Choices): ThreadPlayer[] {
  return playersOf(thread, rosterSettings(choices));
}

export function countWith(thread: ForumThread, choices: Choices, nicknames: readonly Nickname[]): Report {
  const settings = rosterSettings(choices);
  const players = playersOf(thread, settings);
  const leader = choices.rules === 'deathmatch' ? findPlayer(players, choices.teamLeader) : undefined;
  return reportOn(thread, {
    ...settings,
    majority: choices.majority,
    from: postNumber(choices.from),
    to: postNumber(choices.to),
    out: choices.out.filter((name) => findPlayer(players, name)),
    teamLeader: leader?.name,
    nicknames,
  });
}

function rosterSettings({ rules, players, hosts }: Choices): CountSettings {
  return { rules, list: players.trim() ? readPlayerList(players) : undefined, hosts: splitNames(hosts) };
}

function postNumber(typed: string): number | undefined {
  const digits = typed.replace(/[#,\s]/g, '');
  if (!digits) return undefined;
  if (/^\d{1,9}$/.test(digits)) return Number(digits);
  throw new Refusal('invalid', `"${typed}" is not a post number. Type digits, or leave the box empty.`);
}
