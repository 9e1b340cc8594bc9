import type { CountOptions, Doubt, ThreadPlayer } from '../../../../src/forums/count/types.ts';
import { readPlayerList } from '../../../../src/forums/players/list.ts';
import { findPlayer, type Nickname, splitNames } from '../../../../src/forums/players/roster.ts';
import { type CountSettings, playersOf, type Report, reportOn } from '../../../../src/forums/report/report.ts';
import type { ForumThread } from '../../../../src/forums/thread.ts';
import { LONGEST_VOTE_WORD, MOST_VOTE_WORDS } from '../../../../src/protocol/declaration.ts';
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
  plainVotes: boolean;
  voteWords: string;
  notVotes: { post: number; text: string }[];
  /** The keys of doubts that the host has seen and wants no more of. */
  dismissed: string[];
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
  plainVotes: false,
  voteWords: '',
  notVotes: [],
  dismissed: [],
};

/** A form stored by an earlier release lacks the newer fields. */
export const completeChoices = (found: unknown): Choices => ({ ...NO_CHOICES, ...(found as Partial<Choices>) });

export const keyOfDoubt = ({ post, text, code }: Doubt): string => `${post} ${code} ${text}`;

/** The players as the list or the thread gives them, before any is marked dead on this page. */
export function listedPlayers(thread: ForumThread, choices: Choices): ThreadPlayer[] {
  return playersOf(thread, rosterSettings(choices));
}

export function countWith(thread: ForumThread, choices: Choices, nicknames: readonly Nickname[]): Report {
  const settings = rosterSettings(choices);
  const players = playersOf(thread, settings);
  const leader = choices.rules === 'deathmatch' ? findPlayer(players, choices.teamLeader) : undefined;
  const report = reportOn(thread, {
    ...settings,
    majority: choices.majority,
    from: postNumber(choices.from),
    to: postNumber(choices.to),
    out: choices.out.filter((name) => findPlayer(players, name)),
    teamLeader: leader?.name,
    plainVotes: choices.plainVotes,
    voteWords: voteWordsIn(choices.voteWords),
    notVotes: choices.notVotes,
    nicknames,
  });
  return { ...report, doubts: report.doubts.filter((doubt) => !choices.dismissed.includes(keyOfDoubt(doubt))) };
}

function rosterSettings({ rules, players, hosts }: Choices): CountSettings {
  return { rules, list: players.trim() ? readPlayerList(players) : undefined, hosts: splitNames(hosts) };
}

function voteWordsIn(typed: string): string[] {
  const words = splitNames(typed).filter((word) => /[\p{L}\p{N}]/u.test(word));
  if (words.length <= MOST_VOTE_WORDS && words.every(({ length }) => length <= LONGEST_VOTE_WORD)) return words;
  const limit = `up to ${MOST_VOTE_WORDS} words of up to ${LONGEST_VOTE_WORD} letters`;
  throw new Refusal('invalid', `"Other words for a vote" takes ${limit}, with commas between them.`);
}

function postNumber(typed: string): number | undefined {
  const digits = typed.replace(/[#,\s]/g, '');
  if (!digits) return undefined;
  if (/^\d{1,9}$/.test(digits)) return Number(digits);
  throw new Refusal('invalid', `"${typed}" is not a post number. Type digits, or leave the box empty.`);
}
