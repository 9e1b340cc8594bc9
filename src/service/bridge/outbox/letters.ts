import type { Markup, Paragraph } from '../../../forums/report/markups.ts';
import type { Person } from '../../../protocol/carrying.ts';
import { pmFeed } from '../../../protocol/feeds.ts';
import type { Receipt, SeatNotice } from '../../../protocol/notice.ts';
import type { Hand, Table } from '../../../protocol/picture.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import { fill, listed } from '../../../protocol/wording.ts';
import { escapeMarkup } from '../../../reader/markup.ts';
import type { Db } from '../../../store/database.ts';
import { postsIn } from '../../../store/posts.ts';
import { postOfRow } from '../../games/posts/post-rows.ts';
import type { GameChange } from '../../games/state/change.ts';
import { type Game, isPlaying, type Member, memberOf } from '../../games/state/game.ts';
import { type LetterPart, letterParagraphs, letterParts } from '../../rendering/paragraphs.ts';
import { retold } from '../../rendering/retelling.ts';
import { amendBridge, bridgeOf, memberFor, personBehind, placeOf } from '../state.ts';
import { enqueue, messagesOf, type Writing } from './parcels.ts';
import { formOf, howTo } from './wording.ts';

/**
 * `more` is in a post's markup. `post` is the address of the reader's post that it is about. `otherwise` is plain text
 * that may be posted, should the letter not arrive.
 */
export type Part = LetterPart & { more?: string; post?: string | null; otherwise?: string; isCommon?: boolean };

type Draft = { person: Person; parts: Part[] };

const MOST_PMS_READ = 2000;
const MOST_FIXES = 4;

const drafts = new WeakMap<GameChange, Map<string, Draft>>();
const answered = new WeakSet<GameChange>();

/** All that one change tells a person goes as one letter. */
export function tell(change: GameChange, { id, name }: Person, parts: readonly Part[]): void {
  const all = drafts.get(change) ?? new Map<string, Draft>();
  const draft = all.get(id) ?? { person: { id, name }, parts: [] };
  draft.parts.push(...parts);
  drafts.set(change, all.set(id, draft));
}

export function writingOf(parts: readonly Part[]): Writing {
  return (markup: Markup): Paragraph[] =>
    parts.flatMap((part) => [
      ...letterParagraphs([part], markup),
      ...retold(part.more ?? '', markup),
      part.post ? [markup.link('See your post', part.post)] : [],
    ]);
}

export function partOfReceipt({ play: { table } }: Game, seat: SeatId, receipt: Receipt): Part {
  const { counted, channel, act, said, text, mends } = receipt;
  const name = (of: SeatId | null): string => escapeMarkup(table.seats[of ?? -1]?.name ?? 'NAME');
  const fixes = mends
    .slice(0, MOST_FIXES)
    .map(
      ({ label, words, target }) =>
        `${escapeMarkup(label)}:\n${fill(words, { author: name(seat), target: name(target), second: 'NAME' })}`,
    );
  const isPublicVote = channel === 'thread' && table.counts.some(({ ballot }) => ballot.id === act);
  return {
    title: counted ? 'Received' : 'Not counted',
    text: counted || !said ? text : `You wrote "${said}". ${text}`,
    more: fixes.join('\n\n'),
    ...(isPublicVote && { otherwise: `${table.seats[seat]?.name}, your vote did not count. ${text}` }),
  };
}

/** The receipts of this change, which its caller hands over itself, so that no letter repeats them. */
export function takeReceipts(change: GameChange): Part[] {
  answered.add(change);
  return change.events.flatMap((event) =>
    event.type === 'hand' && event.notice.type === 'receipt'
      ? partOfReceipt(change, event.seat, event.notice.receipt)
      : [],
  );
}

function partsOf(change: GameChange, seat: SeatId, notice: SeatNotice): Part[] {
  if (notice.type !== 'receipt') return letterParts(notice);
  const { counted, channel, act } = notice.receipt;
  const showsInCount =
    counted && channel === 'thread' && change.before.play.table.counts.some(({ ballot }) => ballot.id === act);
  return showsInCount || answered.has(change) ? [] : [partOfReceipt(change, seat, notice.receipt)];
}

/** What a seat has been told since the last deal, less the receipts. */
export async function lettersSoFar(db: Db, game: Game, seat: SeatId): Promise<LetterPart[]> {
  const range = { first: bridgeOf(game).firstLetters[seat] ?? 1, last: 2 ** 31 - 1, order: 'asc' } as const;
  const rows = await postsIn(db, { game: game.id, feed: pmFeed(seat) }, range, MOST_PMS_READ);
  return rows
    .map(postOfRow)
    .flatMap(({ notice }) => (notice?.type === 'letter' || notice?.type === 'host-acted' ? letterParts(notice) : []));
}

function ordersStanding({ seats }: Table, { moves, standing, details, finalOrder }: Hand): string[] {
  const labels = new Map(moves.filter(({ kind }) => kind === 'order').map(({ act, label }) => [act, label]));
  return [...labels].flatMap(([act, label]) => {
    const aim = finalOrder?.act === act ? [finalOrder.target] : [standing[act], details?.[act]?.second];
    const names = aim.flatMap((seat) => (typeof seat === 'number' && seats[seat]?.name) || []);
    return names.length > 0 ? `What stands now is ${label}: ${listed(names)}.` : [];
  });
}

/** What a player can do now. */
export function briefing(game: Game, member: Member | undefined): Part[] {
  const { table, hands } = game.play;
  const seat = member?.seat ?? null;
  const hand = seat === null ? undefined : hands[seat];
  const how = howTo(placeOf(game));
  if (!hand || table.ending) return [];
  if (!table.phase) return member?.confirmed ? [] : [{ title: 'Please confirm', text: how.confirmInLetter }];
  const forms = hand.moves
    .filter(({ kind }) => kind === 'order')
    .map((move) => formOf(move, table.seats[hand.seat]?.name ?? ''));
  const lines = [
    forms.length > 0 && `${how.order} ${listed(forms, 'or')}.`,
    forms.length === 0 && isPlaying(game, member) && 'You have no order to give.',
    ...ordersStanding(table, hand),
    ...(hand.left ?? []),
    hand.voice === 'last-words' && 'If the thread is locked, send me /last-words and then your words.',
    ['last-words', 'ghost'].includes(hand.voice) && 'To enter the graveyard, send me /graveyard.',
  ].filter((line) => line !== false);
  return lines.length > 0 ? [{ title: `It is ${table.phase.label}`, text: lines.join('\n') }] : [];
}

/**
 * At the deal and at each new phase every player gets a letter, whether or not there is a result in it. So neither the
 * platform's log nor the news that a letter failed tells who had one.
 */
async function tellSeats(change: GameChange): Promise<void> {
  const { events, before } = change;
  const isRound = events.some(
    (event) => event.type === 'table' && ['dealt', 'phase-opened'].includes(event.notice.type),
  );
  if (change.play.state.deals > before.play.state.deals) {
    const firstOf = (seat: SeatId): number => change.posts.find(({ feed }) => feed === pmFeed(seat))?.post.number ?? 1;
    amendBridge(change, { firstLetters: [...change.play.hands.keys()].map(firstOf) });
  }
  for (const member of change.info.members) {
    const { seat } = member;
    const person = personBehind(change, member);
    if (seat === null || !person) continue;
    const isNewcomer = !isRound && memberOf(before.info, { id: member.account })?.seat === null;
    const own = events.flatMap((event) =>
      event.type === 'hand' && event.seat === seat ? partsOf(change, seat, event.notice) : [],
    );
    const isCommon = isNewcomer || (isRound && !before.play.table.seats[seat]?.death);
    const earlier = isNewcomer ? await lettersSoFar(change.tx.db, change, seat) : [];
    const parts = [...earlier, ...own, ...(isCommon ? briefing(change, member) : [])];
    tell(
      change,
      person,
      parts.map((part) => ({ ...part, isCommon })),
    );
  }
}

/** What the site would send as a notification. News of a phase and announcements are in the thread already. */
function tellNews(change: GameChange): void {
  const { place } = howTo(placeOf(change));
  const answer = change.info.stage === 'confirming' ? 'Confirm your role' : `Post in the ${place}`;
  for (const { accounts, kind, text, path } of change.news) {
    if (kind === 'phase' || path.includes('#')) continue;
    const part =
      kind === 'prod'
        ? { title: 'You are missed', text: `${answer} to keep your seat.`, isCommon: true }
        : { title: kind === 'deadline' ? 'A reminder' : 'News', text };
    for (const person of bridgeOf(change).people) if (accounts.includes(person.account)) tell(change, person, [part]);
  }
}

/** Puts the letters of a change in the outbox, in seat order. */
export async function sendLetters(change: GameChange): Promise<void> {
  tellNews(change);
  await tellSeats(change);
  const seatOf = ({ person }: Draft): number => memberFor(change, person)?.seat ?? Number.MAX_SAFE_INTEGER;
  const all = [...(drafts.get(change)?.values() ?? [])].sort((a, b) => seatOf(a) - seatOf(b));
  for (const { person, parts } of all) {
    const isCommon = parts.some((part) => part.isCommon);
    const otherwise = parts.flatMap((part) => part.otherwise ?? []).join('\n') || undefined;
    const messages = messagesOf(placeOf(change), 'private', change.info.hosting.title, writingOf(parts));
    for (const [part, message] of messages.entries()) {
      await enqueue(change, { type: 'letter', person, message, isCommon, ...(part === 0 && { otherwise }) });
    }
  }
}
