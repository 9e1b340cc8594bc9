import { groupLine, joined, MARKUPS, type Markup, type Paragraph } from '../../../forums/report/markups.ts';
import type { Vote } from '../../../protocol/ballot.ts';
import type { Table } from '../../../protocol/picture.ts';
import { urlsOfPosts } from '../../../store/carried-messages.ts';
import { deleteParcel, publicParcels } from '../../../store/parcels.ts';
import { MINUTE } from '../../context.ts';
import { playersOf, seatsOnOffer } from '../../games/play/dealing.ts';
import type { GameChange } from '../../games/state/change.ts';
import type { Game, Member } from '../../games/state/game.ts';
import { countParagraphs, type Setting } from '../../rendering/paragraphs.ts';
import { tokenHash } from '../../tokens.ts';
import { amendBoard, bridgeOf, placeOf } from '../state.ts';
import { enqueue, messagesOf, post, type Writing } from './parcels.ts';
import { deadlineIn } from './wording.ts';

/** A count that has not changed is not posted again sooner than this, however often it is asked for. */
const REST = 10 * MINUTE;

export type Settings = (markup: Markup, table: Table) => Setting;

/** What it takes to show these votes, each with a link to its post. */
export async function settingsFor(change: GameChange, votes: readonly Vote[]): Promise<Settings> {
  const urls = await urlsOfPosts(
    change.tx.db,
    change.id,
    votes.flatMap((vote) => vote.post ?? []),
  );
  const { commitment } = change.info;
  return (markup, table) => ({ markup, table, urls, commitment, deadline: deadlineIn(change, markup) });
}

function signUps({ info }: Game, { escape: plain, bold }: Markup): Paragraph[] {
  const names = (members: readonly Member[]): string[] => members.map(({ name }) => plain(name));
  const players = names(playersOf(info));
  const reserve = names(info.members.filter(({ standing }) => standing === 'reserve'));
  const heading = bold(`Signed up (${players.length} of at most ${seatsOnOffer(info)})`);
  return [[heading, players.join(', ') || 'Nobody yet.', ...groupLine('Reserve', reserve)]];
}

/** Until the deal it is the list of sign-ups, and in play the count. It is empty while no vote is open. */
export async function boardOf(change: GameChange): Promise<Writing> {
  if (change.info.stage === 'sign-ups') return (markup) => signUps(change, markup);
  const { table } = change.play;
  const settings = await settingsFor(
    change,
    table.counts.flatMap(({ votes }) => votes),
  );
  return (markup) => countParagraphs(settings(markup, table));
}

function digestOf(write: Writing): string {
  const text = joined(write(MARKUPS.bbcode), MARKUPS.bbcode);
  return text && tokenHash(text);
}

/** The board counts as posted, and the pace runs from now. */
export async function restBoard(change: GameChange): Promise<void> {
  amendBoard(change, { posted: change.now, digest: digestOf(await boardOf(change)) });
}

export async function postBoard(change: GameChange, heading: Writing = () => []): Promise<void> {
  const write = await boardOf(change);
  await post(change, (markup) => [...heading(markup), ...write(markup)]);
  await restBoard(change);
}

/** False if there is no count. */
export async function postBoardAsAsked(change: GameChange): Promise<boolean> {
  const { board } = bridgeOf(change);
  const digest = digestOf(await boardOf(change));
  if (digest && (digest !== board.digest || change.now >= board.posted + REST)) await postBoard(change);
  return digest !== '';
}

/** For a chat. Whatever of the old copy has not left yet gives way to the new. */
export async function keepBoard(change: GameChange): Promise<void> {
  const write = await boardOf(change);
  const digest = digestOf(write);
  const { board, locked } = bridgeOf(change);
  const place = placeOf(change);
  const phase = change.play.state.phase.number;
  const isSame = board.kept?.phase === phase;
  if (isSame ? board.kept?.digest === digest : !digest) return;
  for (const { id, type, tried } of await publicParcels(change.tx.db, place.courier, change.id)) {
    if (type === 'board' && (tried === null || !isSame)) await deleteParcel(change.tx.db, id);
  }
  const posts = (isSame && board.kept?.posts) || [];
  const { title } = change.info.hosting;
  const messages = digest ? messagesOf(place, 'post', title, write, phase === 0 ? ['in', 'out'] : undefined) : [];
  while (messages.length < posts.length)
    messages.push(...messagesOf(place, 'post', title, () => [['This list is closed.']]));
  for (const [part, message] of messages.entries()) await enqueue(change, { type: 'board', message, locked, part });
  amendBoard(change, { kept: { phase, digest, posts } });
}

/** A board that has changed is posted at the host's pace. */
export async function postBoardIfDue(change: GameChange): Promise<void> {
  const { board, pace } = bridgeOf(change);
  if (pace === 0 || change.now < board.posted + pace * MINUTE) return;
  const digest = digestOf(await boardOf(change));
  if (digest && digest !== board.digest) await postBoard(change);
}
