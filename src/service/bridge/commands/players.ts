import { randomBytes } from 'node:crypto';
import type { Person, PLAYER_COMMANDS } from '../../../protocol/carrying.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import { keepSeat } from '../../games/clock/prods.ts';
import { withdraw } from '../../games/lobby/leaving.ts';
import { signUp } from '../../games/lobby/membership.ts';
import { beginIfAllConfirmed } from '../../games/play/dealing.ts';
import type { GameChange } from '../../games/state/change.ts';
import type { Game, Member } from '../../games/state/game.ts';
import { passage } from '../../rendering/paragraphs.ts';
import { postBoardAsAsked } from '../outbox/board.ts';
import { briefing, lettersSoFar, type Part } from '../outbox/letters.ts';
import { post } from '../outbox/parcels.ts';
import { howTo } from '../outbox/wording.ts';
import { enrolPerson } from '../people.ts';
import { amendPerson, bridgeOf, memberFor, placeOf } from '../state.ts';
import type { Request } from './opening.ts';

export type PlayerCommand = (typeof PLAYER_COMMANDS)[number];
export type Seated = Member & { seat: SeatId };

export const NO_VOTE = 'No vote is open now.';
const LONGEST_LAST_WORDS = 4000;

export function requireSeat(game: Game, person: Person): Seated {
  const member = memberFor(game, person);
  if (member && member.seat !== null) return { ...member, seat: member.seat };
  const isWaiting = member?.standing === 'player';
  throw new Refusal('forbidden', isWaiting ? 'The roles are not dealt yet.' : 'You hold no seat in this game.');
}

async function join(change: GameChange, { author }: Request): Promise<Part[]> {
  const member = enrolPerson(change, author);
  if (change.info.barred.includes(member.account))
    throw new Refusal('forbidden', 'The host has taken you off this game, so you cannot join it again.');
  if (member.seat !== null) {
    if (member.vacancy) keepSeat(change, member);
    await beginIfAllConfirmed(change);
    return [{ title: 'You are in', text: 'You keep your seat.' }];
  }
  // These players have no browser to bring entropy, so the dice rest on the server's alone.
  signUp(change, member, randomBytes(16).toString('hex'));
  const isPlayer = memberFor(change, author)?.standing === 'player';
  const text = isPlayer
    ? 'Your role will come by private message when the host deals.'
    : 'You are on the reserve list, from which the host replaces players.';
  return [{ title: isPlayer ? 'You are signed up' : 'You are a reserve', text }];
}

function leave(change: GameChange, { author }: Request): Part[] {
  const member = memberFor(change, author);
  if (!member || !['player', 'reserve'].includes(member.standing))
    throw new Refusal('conflict', 'You are not signed up.');
  withdraw(change, member, 'They asked to leave.');
  const text =
    member.seat === null
      ? 'You are off the list.'
      : 'The seat stays yours until someone replaces you. To stay after all, use /in.';
  return [{ title: 'You have withdrawn', text }];
}

async function confirm(change: GameChange, { author }: Request): Promise<Part[]> {
  const member = requireSeat(change, author);
  if (!member.confirmed) change.amendMember(member, { confirmed: true });
  if (!member.confirmed && member.vacancy === 'missed') keepSeat(change, member);
  await beginIfAllConfirmed(change);
  return [
    {
      title: 'Confirmed',
      text: change.info.stage === 'confirming' ? 'Play begins when everyone has.' : 'Play has begun.',
    },
  ];
}

/** A player who is sure to see the answer confirms by asking. */
async function showRole(change: GameChange, request: Request): Promise<Part[]> {
  const { seat, confirmed } = requireSeat(change, request.author);
  const letters = await lettersSoFar(change.tx.db, change, seat);
  amendPerson(change, request.author, { missed: false });
  if (request.isLive && !confirmed) return [...letters, ...(await confirm(change, request))];
  return [...letters, ...briefing(change, memberFor(change, request.author))];
}

function enterGraveyard(change: GameChange, { author }: Request): Part[] {
  const member = requireSeat(change, author);
  change.run({ type: 'enter-graveyard', seat: member.seat });
  change.amendMember(member, { inGraveyard: true }, [member.account]);
  return [
    { title: 'The graveyard', text: 'You have no more to say to the living. Its room opens once two are in it.' },
  ];
}

/** Uses up a dead player's last post. */
export function hearLastWords(change: GameChange, seat: SeatId, length: number): void {
  const phase = change.play.state.phase.number;
  change.run({ type: 'say', phase, seat, channel: 'thread', post: null, length, declarations: [] });
}

/** The book gives last words even while the thread is closed, which a platform's lock does not. */
async function postLastWords(change: GameChange, { author, words }: Request): Promise<Part[]> {
  const { seat } = requireSeat(change, author);
  const { name, voice } = change.play.state.seats[seat] ?? {};
  if (voice !== 'last-words') throw new Refusal('forbidden', 'You have no last words to say.');
  if (!words || words.length > LONGEST_LAST_WORDS)
    throw new Refusal('invalid', `Put your words after /last-words, in ${LONGEST_LAST_WORDS} characters at most.`);
  hearLastWords(change, seat, words.length);
  await post(change, (markup) => [
    [markup.bold(markup.escape(`The last words of ${name}`))],
    ...passage(words, markup),
  ]);
  return [];
}

function unlock(change: GameChange, { author, words }: Request): Part[] {
  requireSeat(change, author);
  const unlocked = /\b[0-9a-f]{24}\b/.exec(words)?.[0];
  if (!unlocked) throw new Refusal('invalid', 'Copy the whole line from the page with your letters.');
  // Or else whoever copied a code could show its owner the wrong role.
  const isAnothers = bridgeOf(change).people.some((person) => person.unlocked === unlocked && person.id !== author.id);
  if (isAnothers)
    throw new Refusal('conflict', "That code is somebody else's. Open the page yourself, for one of your own.");
  amendPerson(change, author, { unlocked });
  return [];
}

async function count(change: GameChange): Promise<Part[]> {
  if (await postBoardAsAsked(change)) return [];
  throw new Refusal('conflict', NO_VOTE);
}

function help(change: GameChange, { mistyped }: Request): Part[] {
  if (!mistyped) return [{ title: 'What I understand', text: howTo(placeOf(change)).help }];
  return [
    { title: 'Nothing was done', text: `I know no command /${mistyped.typed}. Did you mean /${mistyped.meant}?` },
  ];
}

/** Each gives the answer for its author alone. */
export const playerCommands: Record<PlayerCommand, (change: GameChange, request: Request) => Part[] | Promise<Part[]>> =
  {
    in: join,
    out: leave,
    confirm,
    count,
    role: showRole,
    graveyard: enterGraveyard,
    'last-words': postLastWords,
    unlock,
    help,
  };
