import { hash } from 'node:crypto';
import type { Letter, Work } from '../../protocol/api/couriers.ts';
import { LONGEST_BODY, type Message } from '../../protocol/carrying.ts';
import { linkIn, proseOfMessage, readCommands } from '../../reader/commands.ts';
import { isFault, PlatformFault } from '../platform/faults.ts';
import type { Platform } from '../platform/platform.ts';
import { hasStatus, type Site } from './site.ts';

export type Thread = Work['threads'][number];

/** Each reads one page and brings it to the server, and says whether there is more. */
export type Reader = {
  readInbox(cursor: string | null): Promise<boolean>;
  readThread(thread: Thread, isRoutine: boolean): Promise<boolean>;
};

const BATCH = 200;

function blameThePlatform(error: unknown): never {
  throw hasStatus(error, 400, 413)
    ? new PlatformFault('nonsense', `What was read could not be taken. ${error.message}`)
    : error;
}

/** A post full of smileys is far longer as HTML, and one that the server refused would hold up all that follow it. */
function shortened(message: Message): Message {
  const { body, format } = message;
  if (body.length <= LONGEST_BODY) return message;
  return { ...message, body: (format === 'html' ? body.replace(/<img\b[^<>]*>/gi, ' ') : body).slice(0, LONGEST_BODY) };
}

export function createReader(platform: Platform, site: Site): Reader {
  const pages = new Map<string, string>();

  /** The server opens no other site, so a link to a thread is followed here. */
  async function withThread(message: Message): Promise<Letter> {
    const namesThread = readCommands(proseOfMessage(message), 'pm').some(
      ({ command }) => command === 'open' || command === 'move',
    );
    const link = namesThread && linkIn(message);
    try {
      return { ...message, thread: (link && (await platform.findThread(link))) || undefined };
    } catch (error) {
      if (isFault(error, 'refused', 'thread-gone')) return { ...message, trouble: error.message };
      throw error;
    }
  }

  return {
    async readInbox(cursor) {
      const page = await platform.readInbox(cursor, () => site('GET /courier/conversations'));
      const messages: Letter[] = [];
      for (const message of page.messages) messages.push(await withThread(shortened(message)));
      const bring = (body: typeof page): Promise<unknown> =>
        site('POST /courier/inbox', { body }).catch(blameThePlatform);
      // After a long absence there may be more than the server takes at once. The cursor moves with the last of them.
      while (cursor !== null && messages.length > BATCH) {
        await bring({ ...page, messages: messages.splice(0, BATCH), cursor, more: true });
      }
      await bring({ ...page, messages });
      return page.more;
    },

    async readThread({ game, thread, cursor, since }, isRoutine) {
      const page = await platform.readThread(thread, cursor, since);
      // A quiet thread gives the same old posts each time, which the server need not look at again.
      const digest = hash('sha256', JSON.stringify([game, page.messages]));
      const messages = pages.get(thread) === digest ? [] : page.messages.map(shortened);
      try {
        await site('POST /courier/games/:game/posts', {
          params: { game },
          body: { ...page, messages, thread, isRoutine },
        });
      } catch (error) {
        // The game has ended, or moved, since the work was fetched.
        if (hasStatus(error, 404, 409)) return false;
        blameThePlatform(error);
      }
      pages.set(thread, digest);
      return page.more;
    },
  };
}
