import { randomBytes } from 'node:crypto';
import { joined, type Markup, type Paragraph } from '../../../forums/report/markups.ts';
import { fitted, PLATFORMS } from '../../../forums/report/platforms.ts';
import type { Button, Limits, Outgoing, Person } from '../../../protocol/carrying.ts';
import { printable } from '../../../protocol/wording.ts';
import type { Db } from '../../../store/database.ts';
import { appendParcel } from '../../../store/parcels.ts';
import type { GameChange } from '../../games/state/change.ts';
import { newId } from '../../tokens.ts';
import { bridgeOf, type Carrier, placeOf } from '../state.ts';

/** What waits in the outbox. Threads and conversations are looked up when its turn comes, as they may change. */
export type Parcel =
  /** It may open a phase, or show a vote that was given as a command. */
  | { type: 'post'; message: Outgoing; locked: boolean; opens?: number; shows?: { id: string } }
  /** One part of the board that a chat keeps up to date. */
  | { type: 'board'; message: Outgoing; locked: boolean; part: number }
  | { type: 'pin'; post: string; earlier: string | null }
  | { type: 'lock'; locked: boolean }
  /** `isCommon`: anyone may know that it was sent. If it fails, `otherwise` is posted in the thread. */
  | { type: 'letter'; person: Person; message: Outgoing; isCommon: boolean; otherwise?: string }
  | { type: 'room-post'; room: string; members: Person[]; message: Outgoing }
  | { type: 'room-members'; room: string; members: Person[]; leaving: string[] }
  | { type: 'room-lock'; room: string; locked: boolean };

export type Writing = (markup: Markup) => readonly Paragraph[];

const PUBLIC: readonly Parcel['type'][] = ['post', 'board', 'pin', 'lock'];
/** For the signature, and for the subject on a platform that has none of its own. */
const ROOM_TO_SIGN = 200;
const LONGEST_SUBJECT = 60;

/** Text is escaped, so none holds this. */
const NO_LINK = '\0';

/** A vote's number is of no use without its link, since a platform may show no such number. All other links are kept. */
function withoutVoteLinks(write: Writing, markup: Markup): Paragraph[] {
  const link: Markup['link'] = (label, url) => (/^#\d+$/.test(label) ? NO_LINK : markup.link(label, url));
  return write({ ...markup, link }).map((lines) =>
    lines.map((line) => line.replaceAll(` (${NO_LINK})`, '').replaceAll(NO_LINK, 'a post')),
  );
}

export function textsOf({ platform, limits }: Carrier, kind: keyof Limits, write: Writing): string[] {
  const [{ markup }, limit] = [PLATFORMS[platform], limits[kind] - ROOM_TO_SIGN];
  const whole = joined(write(markup), markup);
  const texts = whole.length <= limit ? [whole] : fitted(() => withoutVoteLinks(write, markup), { markup, limit });
  return texts.filter(Boolean);
}

/** Each is signed with a mark, by which the bridge knows it again. The buttons go under the last. */
export function messagesOf(
  carrier: Carrier,
  kind: keyof Limits,
  subject: string,
  write: Writing,
  buttons?: Button[],
): Outgoing[] {
  const short = [...printable(subject)].slice(0, LONGEST_SUBJECT).join('');
  return textsOf(carrier, kind, write).map((text, part, { length }) => {
    const mark = randomBytes(5).toString('hex');
    return {
      subject: short,
      text: `${text}\n\nDeathpost ${mark}`,
      mark,
      ...(part === length - 1 && buttons && { buttons }),
    };
  });
}

export function storeParcel(db: Db, courier: string, game: string, parcel: Parcel): Promise<void> {
  const lane = PUBLIC.includes(parcel.type) ? 'public' : 'private';
  return appendParcel(db, { id: newId(), courier, game, lane, type: parcel.type, content: JSON.stringify(parcel) });
}

export function enqueue(change: GameChange, parcel: Parcel): Promise<void> {
  return storeParcel(change.tx.db, placeOf(change).courier, change.id, parcel);
}

type Extras = Pick<Extract<Parcel, { type: 'post' }>, 'opens' | 'shows'> & { buttons?: Button[] };

/** The extras go with its last part. */
export async function post(change: GameChange, write: Writing, { buttons, ...extras }: Extras = {}): Promise<void> {
  const messages = messagesOf(placeOf(change), 'post', change.info.hosting.title, write, buttons);
  for (const message of messages) {
    await enqueue(change, {
      type: 'post',
      message,
      locked: bridgeOf(change).locked,
      ...(message === messages.at(-1) && extras),
    });
  }
}
