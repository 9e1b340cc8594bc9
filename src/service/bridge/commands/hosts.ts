import { rosterOf } from '../../../engine/state.ts';
import type { HostAction } from '../../../protocol/api/desk.ts';
import type { HOST_COMMANDS } from '../../../protocol/carrying.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { LONGEST_PHASE_MINUTES, type SeatId } from '../../../protocol/setup.ts';
import { duration } from '../../../protocol/wording.ts';
import { createNameMatcher } from '../../../reader/names.ts';
import { perform } from '../../games/hosting/desk.ts';
import type { GameChange } from '../../games/state/change.ts';
import type { Game, Member } from '../../games/state/game.ts';
import { nameKey } from '../../names.ts';
import { newToken } from '../../tokens.ts';
import type { Part } from '../outbox/letters.ts';
import { postOpening } from '../outbox/thread.ts';
import { amendBridge, amendPerson, bridgeOf, linkTo, memberFor, placeOf } from '../state.ts';
import { type Request, settleIn, threadOf } from './opening.ts';

export type HostCommand = (typeof HOST_COMMANDS)[number];

const UNITS: Record<string, number> = { m: 1, h: 60, d: 1440, w: 10_080 };
const SPAN = /(\d{1,5}(?:[.,]\d{1,2})?) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)(?![a-z])/gi;
const SPANS = new RegExp(
  `^(?:by |every )?(?:(?<minus>[-−])|\\+)?(?<span>(?:${SPAN.source}(?:,? (?:and )?)?)+)(?<rest>.*)`,
  'is',
);
const LONGEST_REASON = 500;
const LONGEST_NAMING = 100;
const BEFORE_REASON = /: /g;
const BEFORE_HEIR = / (?:with|by|->) /gi;

/** "12h", "1 day 6 hours" or "-30 min", and the words that follow. */
function spanIn(words: string): { minutes: number; rest: string } {
  const { minus, span = '', rest = '' } = SPANS.exec(words)?.groups ?? {};
  const sum = [...span.matchAll(SPAN)].reduce(
    (total, [, count = '', unit = '']) =>
      total + Number(count.replace(',', '.')) * (UNITS[unit.charAt(0).toLowerCase()] ?? 0),
    0,
  );
  if (sum < 1 || sum > LONGEST_PHASE_MINUTES)
    throw new Refusal('invalid', 'Say for how long, such as 90m, 12h or 2d, up to 30 days.');
  return { minutes: Math.round(minus ? -sum : sum), rest };
}

/** What is done to a seat cannot be undone, so its name must be given in full. */
function seatNamed({ play }: Game, name: string): SeatId {
  if (!name) throw new Refusal('invalid', "Put the player's full name after the command.");
  const match = createNameMatcher(rosterOf(play.state)).match(name);
  if (match.kind === 'exact') return match.seat;
  const guess = 'seat' in match ? ` Did you mean ${play.state.seats[match.seat]?.name}?` : '';
  throw new Refusal(
    'invalid',
    `No player is called "${name.slice(0, 60)}".${guess} Give the full name, and any reason after a colon.`,
  );
}

/**
 * The words before and after a joint. A name may hold the joint itself, so the last one that follows a whole name is
 * taken, and failing that the first.
 */
function splitAfterName(words: string, joint: RegExp, isName: (name: string) => boolean): [string, string] {
  const joints = [...words.slice(0, LONGEST_NAMING).matchAll(joint)];
  const splits = joints.map(({ 0: found, index }): [string, string] => [
    words.slice(0, index),
    words.slice(index + found.length),
  ]);
  splits.push([words, '']);
  return splits.findLast(([name]) => isName(name)) ?? splits[0] ?? [words, ''];
}

function actionOf(game: Game, command: Exclude<HostCommand, 'pace' | 'desk' | 'move'>, words: string): HostAction {
  const phase = game.play.state.phase.number;
  const tidied = (reason: string): string => reason.replace(/^[\s:,]+/, '').slice(0, LONGEST_REASON);
  const isSeat = (name: string): boolean => createNameMatcher(rosterOf(game.play.state)).match(name).kind === 'exact';
  const isMember = (name: string): boolean => game.info.members.some((each) => nameKey(each.name) === nameKey(name));
  switch (command) {
    case 'deal':
    case 'begin':
      return { action: command };
    case 'pause':
    case 'resume':
    case 'call-off':
      return { action: command, reason: tidied(words) };
    case 'end-phase':
      return { action: command, phase, reason: tidied(words) };
    case 'extend': {
      const { minutes, rest } = spanIn(words);
      return { action: 'move-deadline', phase, minutes, reason: tidied(rest) };
    }
    case 'prod':
    case 'modkill': {
      const [name, why] = splitAfterName(words, BEFORE_REASON, isSeat);
      return { action: command, seat: seatNamed(game, name), reason: tidied(why) };
    }
    case 'replace': {
      const [old, rest] = splitAfterName(words, BEFORE_HEIR, isSeat);
      const unmentioned = (name: string): string => (isMember(name) ? name : name.replace(/^@/, ''));
      const [heir, why] = splitAfterName(rest, BEFORE_REASON, (name) => isMember(unmentioned(name)));
      if (!old || !heir) throw new Refusal('invalid', 'Name both: /replace NAME with NAME.');
      return { action: command, seat: seatNamed(game, old), name: unmentioned(heir), reason: tidied(why) };
    }
  }
}

function setPace(change: GameChange, words: string): Part[] {
  const pace = /^(?:0|off|never|none)$/i.test(words) ? 0 : Math.abs(spanIn(words).minutes);
  amendBridge(change, { pace });
  const text =
    pace > 0 ? `A count that has changed is posted every ${duration(pace)}.` : 'The count is not posted unasked.';
  return [{ title: 'The pace is set', text }];
}

function offerDesk(change: GameChange, { author }: Request): Part[] {
  const deskToken = newToken();
  amendPerson(change, author, { deskToken });
  const text = 'This link works once, and gives that browser your desk and any seat of yours. Keep it to yourself.';
  return [{ title: 'Your desk', text, more: `[Open the desk](${linkTo(change, 'claim', `&token=${deskToken}`)})` }];
}

async function move(change: GameChange, request: Request): Promise<Part[]> {
  const place = placeOf(change);
  await settleIn(change, place, threadOf(place, request), request.time);
  await postOpening(change);
  return [];
}

function requireHost(change: GameChange, { author }: Request): Member {
  const member = memberFor(change, author);
  if (!member?.host) throw new Refusal('forbidden', 'Only a host of this game can do this.');
  if (change.info.stage === 'over') throw new Refusal('conflict', 'The game is over.');
  return member;
}

/** Gives the answer for the host alone. What the command did is announced in the thread. */
export async function runHostCommand(change: GameChange, command: HostCommand, request: Request): Promise<Part[]> {
  const host = requireHost(change, request);
  if (command === 'pace') return setPace(change, request.words);
  if (command === 'desk') return offerDesk(change, request);
  if (command === 'move') return move(change, request);
  const action = actionOf(change, command, request.words);
  if ('phase' in action && !request.isLive && request.time < (bridgeOf(change).window?.began ?? 0)) {
    throw new Refusal(
      'too-late',
      `You wrote that before ${change.info.phase} began. Send it again if you mean it for now.`,
    );
  }
  await perform(change, host, action);
  return [];
}
