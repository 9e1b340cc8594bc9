import type { Document } from 'domhandler';
import { textContent } from 'domutils';
import * as z from 'zod';
import { all, closest, first, wordsIn } from '../../forums/pages/dom.ts';
import { cut, lacks } from '../forum/answers.ts';
import { nonsense } from '../platform/http.ts';
import type { Message, Page, Person } from '../platform/platform.ts';
import { SECOND } from '../platform/timer.ts';
import { RIGHTS } from './rights.ts';
import { formIn, LABEL, personIn, type Session, type Shown, showsProfiles } from './session.ts';

/** `author` is missing if their account has been deleted. */
type Row = { id: number; subject: string; author: Person | undefined };
/** `next` is where the next page should start. Pages overlap, since phpBB orders the messages of one second anyhow. */
type Folder = Shown & { rows: Row[]; next: number | null };

/** The highest ids that have been read. An id may show a moment after a higher one, so one alone would not do. */
const Cursor = z.array(z.int());
const IDS_KEPT = 10;
const SUBJECT_LENGTH = 120;
/** The account's lost message is among its latest. */
const PAGES_SEARCHED = 5;

/** A folder lists only subjects, and a reply keeps nothing else: so the subject holds the mark, and names the room. */
export function subjectOf(subject: string, mark: string, room?: string): string {
  const tags = `${room ? ` [room ${room}]` : ''} #${mark}`;
  return cut(subject, SUBJECT_LENGTH - tags.length - 'Re: '.length) + tags;
}

function roomIn(subject: string): string | undefined {
  return /\[room (\w{1,100})\](?: #\w*)?$/.exec(subject)?.[1];
}

/** `release` lets in the messages that were held while the inbox was full, if there is room for them all. */
export async function openFolder(session: Session, folder: string, start = 0): Promise<Folder> {
  const shown = await session.get('/ucp.php', { i: 'pm', folder, start, release: 1 });
  const { page } = shown;
  if (shown.status === 403 && first(page, 'div#message')) throw lacks(RIGHTS.readMessages);
  if (!first(page, 'form#viewfolder')) throw nonsense(LABEL, shown);
  const rows = all(page, 'input[type=checkbox][name="marked_msg_id[]"]').map((box) => {
    const row = closest(box, 'li, tr') ?? box;
    return { id: Number(box.attribs.value), subject: wordsIn(row, '.topictitle') ?? '', author: personIn(row) };
  });
  const hasMore = rows.length > 0 && first(page, '.pagination a[rel=next]') !== undefined;
  return { ...shown, rows, next: hasMore ? start + Math.ceil(rows.length / 2) : null };
}

export async function readMailbox(session: Session, stored: string | null): Promise<Page> {
  const top = await openFolder(session, 'inbox');
  if (!showsProfiles(top.page)) throw lacks(RIGHTS.profiles);
  const read = stored === null ? [0] : Cursor.parse(JSON.parse(stored));
  const rows = stored === null ? top.rows : await unreadRows(session, top, read);
  const messages: Message[] = [];
  for (const row of stored === null ? [] : rows) messages.push(...(await messageOf(session, row)));
  const someAreHeld = isHolding(top.page);
  if (someAreHeld && rows.length === 0) await deleteRows(session, top);
  const ids = [...read, ...rows.map(({ id }) => id)].sort((a, b) => a - b);
  return { messages, cursor: JSON.stringify(ids.slice(-IDS_KEPT)), more: someAreHeld, time: top.time };
}

function isHolding(page: Document): boolean {
  return first(page, '.notice a[href*="release=1"]') !== undefined;
}

/** The highest id need not be on the first page. What arrives while the pages are turned is, so that is read again. */
async function unreadRows(session: Session, top: Folder, read: number[]): Promise<Row[]> {
  const unread = new Map<number, Row>();
  const newsIn = ({ rows }: Folder): Row[] => rows.filter(({ id }) => id > Math.min(...read) && !read.includes(id));
  const take = (folder: Folder): number => {
    for (const row of newsIn(folder)) unread.set(row.id, row);
    return newsIn(folder).length;
  };
  for (let first = top; newsIn(first).some(({ id }) => !unread.has(id)); ) {
    let [folder, start] = [first, 0];
    while (take(folder) > folder.rows.length / 2 && folder.next !== null) {
      start = folder.next;
      folder = await openFolder(session, 'inbox', start);
    }
    if (start === 0) break;
    // A page that starts past the middle has the messages of one second the other way round, which can hide some.
    if (folder.next === null) take(await openFolder(session, 'inbox', Math.floor((start + folder.rows.length) / 2)));
    first = await openFolder(session, 'inbox');
  }
  return [...unread.values()].sort((a, b) => a.id - b.id);
}

/** The form that quotes a message is the one place with its source and its exact time. */
async function messageOf(session: Session, { id, subject, author }: Row): Promise<Message[]> {
  if (!author || author.id === session.userId) return [];
  const shown = await session.get('/ucp.php', { i: 'pm', mode: 'compose', action: 'quote', p: id });
  const box = first(shown.page, 'textarea[name=message]');
  if (!box) throw first(shown.page, 'form#viewfolder') ? lacks(RIGHTS.sendMessages) : nonsense(LABEL, shown);
  const quote = new RegExp(`^\\[quote=.*? time=(\\d+) user_id=${author.id}\\](.*)\\[/quote\\]$`, 's');
  const [, seconds, source] = quote.exec(textContent(box).trim()) ?? [];
  if (source === undefined) throw lacks(RIGHTS.bbcode);
  const [time, body] = [Number(seconds) * SECOND, source.trim()];
  // A message that its sender took back is left in the inbox with no words.
  return body ? [{ id: `${id}`, author, time, body, format: 'text', subject, conversation: roomIn(subject) }] : [];
}

async function deleteRows(session: Session, folder: Folder): Promise<void> {
  const form = formIn(folder.page, 'form#viewfolder');
  if (!form || folder.rows.length === 0) throw nonsense(LABEL, folder);
  for (const { id } of folder.rows) form.fields.append('marked_msg_id[]', `${id}`);
  const question = await session.submit(form, { mark_option: 'delete_marked', submit_mark: 'Go' });
  if (await session.confirm(question)) return;
  throw question.status === 403 ? lacks(RIGHTS.deleteMessages) : nonsense(LABEL, question);
}

/** A message moves from the outbox to the sent messages when it is first read, so they are searched in that order. */
export async function findOwnMessage(session: Session, mark: string): Promise<{ id: string; room?: string } | null> {
  for (const name of ['outbox', 'sentbox']) {
    for (let pages = 0, start = 0; pages < PAGES_SEARCHED; pages++) {
      const { rows, next } = await openFolder(session, name, start);
      const row = rows.find(({ subject }) => subject.endsWith(`#${mark}`));
      if (row) return { id: `${row.id}`, room: roomIn(row.subject) };
      if (next === null) break;
      start = next;
    }
  }
  return null;
}
