import { compareIds } from '../../forums/thread.ts';
import { isFault } from '../platform/faults.ts';
import type { Message, Page } from '../platform/platform.ts';
import { SECOND } from '../platform/timer.ts';
import { type Client, snowflakeAt } from './client.ts';
import { allMessagesAfter, messagesIn, type Names } from './messages.ts';

const CHANNELS_TO_A_PAGE = 25;
/** A message is stamped a moment before its event is sent. */
const OVERLAP = 10 * SECOND;

/**
 * Discord has no inbox, only a channel for each DM and room. Events say which of them to read, and after a gap in the
 * events all are read. The cursor is an id before which everything has been, and a count that tells pages apart.
 */
export class Inbox {
  readonly #known = new Set<string>();
  readonly #unread = new Set<string>();
  #hasGap = true;
  #pages = 0;
  #lastPage = { cursor: '', channels: [] as string[] };

  constructor(
    private readonly client: Client,
    private readonly names: Names,
  ) {}

  has(channel: string): boolean {
    return this.#known.has(channel);
  }

  add(channel: string): void {
    this.#known.add(channel);
  }

  noteMessage(channel: string): void {
    this.#unread.add(channel);
  }

  noteGap(): void {
    this.#hasGap = true;
  }

  /** `time` is one up to which every event has arrived. */
  async read(cursor: string | null, conversations: () => Promise<string[]>, self: string, time: number): Promise<Page> {
    // The last page was not stored, unless its cursor has come back.
    if (cursor !== this.#lastPage.cursor) for (const channel of this.#lastPage.channels) this.#unread.add(channel);
    if (this.#hasGap) {
      for (const channel of await conversations()) {
        this.add(channel);
        this.#unread.add(channel);
      }
      this.#hasGap = false;
    }
    const [after = snowflakeAt(time)] = cursor?.split(' ') ?? [];
    const channels = [...this.#unread].slice(0, CHANNELS_TO_A_PAGE);
    const more = this.#unread.size > channels.length;
    const reached = snowflakeAt(time - OVERLAP);
    const next = `${more || compareIds(reached, after) < 0 ? after : reached} ${time}-${++this.#pages}`;
    this.#lastPage = { cursor: next, channels };
    const messages: Message[] = [];
    for (const conversation of channels) {
      this.#unread.delete(conversation);
      const raws = await allMessagesAfter(this.client, conversation, after, 'conversation-gone').catch((error) =>
        isFault(error, 'conversation-gone', 'refused') ? [] : Promise.reject(error),
      );
      const written = messagesIn(raws, conversation, this.names).filter(({ author }) => author.id !== self);
      messages.push(...written.map((message) => ({ ...message, conversation })));
    }
    return { messages: messages.sort((a, b) => compareIds(a.id, b.id)), cursor: next, more, time };
  }
}
