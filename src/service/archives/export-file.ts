import { type Archive, archiveText, type Contents, sealed } from '../../archive/format.ts';
import type { PageImage } from '../../archive/page/images.ts';
import { writeArchivePage } from '../../archive/page/page.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { JournalRow } from '../../store/games.ts';
import type { PostRow } from '../../store/posts.ts';
import { postOfRow } from '../games/posts/post-rows.ts';
import { entryOf } from '../games/state/journal.ts';
import { unpack } from '../workers/packing.ts';
import { inWorker } from '../workers/pool.ts';

/** All of an archive but its journal and posts, with the ids of its feeds. Only an import has its seal already. */
export type Head = Omit<Contents, 'journal' | 'feeds'> & { feeds: string[]; seal?: string };
export type Form = 'json' | 'html';

const CHARACTERS_A_CHUNK = 250_000;
/** A page repeats names, which a made-up archive can make as long as it likes. */
const MOST_GROWTH = { times: 10, plus: 1_000_000 };

function archiveOf({ seal, ...head }: Head, journal: ArrayBuffer[], posts: ArrayBuffer[]): Archive {
  const rows = posts.flatMap((page) => unpack<PostRow[]>(page));
  const archive = sealed({
    ...head,
    journal: journal.flatMap((page) => unpack<JournalRow[]>(page).map(entryOf)),
    feeds: head.feeds.map((id) => ({ id, posts: rows.filter(({ feed }) => feed === id).map(postOfRow) })),
  });
  // An import keeps the seal that it came with, or else passing through here would make an altered archive whole.
  return { ...archive, seal: seal ?? archive.seal };
}

const bytesOf = (text: string): ArrayBuffer => new TextEncoder().encode(text).buffer;

function pageOf(archive: Archive, images: PageImage[], mostCharacters: number): ArrayBuffer[] {
  const chunks: ArrayBuffer[] = [];
  let [unwritten, written] = ['', 0];
  writeArchivePage(
    archive,
    (source) => {
      unwritten += source;
      if (unwritten.length < CHARACTERS_A_CHUNK) return;
      written += unwritten.length;
      if (written > mostCharacters) {
        throw new Refusal('too-large', 'As a page, this game would be many times its size. Download the JSON archive.');
      }
      chunks.push(bytesOf(unwritten));
      unwritten = '';
    },
    images,
  );
  return [...chunks, bytesOf(unwritten)];
}

/** From a game's packed head and rows, the bytes of its archive or its page. */
export function exportFile(
  form: Form,
  head: ArrayBuffer,
  journal: ArrayBuffer[],
  posts: ArrayBuffer[],
  images: ArrayBuffer[],
): ArrayBuffer[] {
  const archive = archiveOf(unpack<Head>(head), journal, posts);
  if (form === 'json') return [bytesOf(archiveText(archive))];
  const size = [head, ...journal, ...posts, ...images].reduce((sum, { byteLength }) => sum + byteLength, 0);
  return pageOf(
    archive,
    images.map((image) => unpack<PageImage>(image)),
    MOST_GROWTH.times * size + MOST_GROWTH.plus,
  );
}

export const exportFileInWorker = inWorker(import.meta.url, exportFile);
