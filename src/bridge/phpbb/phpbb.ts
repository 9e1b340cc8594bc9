import { first, wordsIn } from '../../forums/pages/dom.ts';
import { PLATFORMS } from '../../forums/report/platforms.ts';
import { findMessage, readPosts } from '../forum/slices.ts';
import { isFault } from '../platform/faults.ts';
import { nonsense } from '../platform/http.ts';
import type { Connection, Platform, PlatformEntry, Standing } from '../platform/platform.ts';
import { findOwnMessage, openFolder, readMailbox, subjectOf } from './mailbox.ts';
import { RIGHTS } from './rights.ts';
import { LABEL, Session, showsProfiles } from './session.ts';
import { findTopic, slicesOf } from './topics.ts';
import { Writer } from './writing.ts';

/** phpBB has no API, so the bridge uses its pages and forms as a member would. */
export const phpbb: PlatformEntry = {
  name: 'phpbb',
  label: LABEL,
  dialect: PLATFORMS.phpbb,
  secret: { variable: 'DEATHPOST_PHPBB_PASSWORD', about: "the account's password" },
  needsAccount: true,
  connect,
};

function connect(connection: Connection): Platform {
  const session = new Session(connection);
  const writer = new Writer(session);
  return {
    check: () => check(session),
    findThread: (link) => findTopic(session, link),
    readThread: (thread, cursor, since) => readPosts(slicesOf(session, thread), cursor, since),
    readInbox: (cursor) => readMailbox(session, cursor),

    async send(to, { subject, text, mark }) {
      if (to.kind === 'thread') return writer.reply(to.thread, text, to.locked);
      if (to.kind === 'letter') return { id: await writer.write([to.person], subjectOf(subject, mark), text) };
      const conversation = to.conversation ?? mark;
      return { id: await writer.write(to.members, subjectOf(subject, mark, conversation), text), conversation };
    },

    async findSent(to, { mark }, since) {
      if (to.kind !== 'thread') {
        const found = await findOwnMessage(session, mark);
        return found && { id: found.id, conversation: found.room };
      }
      const read = slicesOf(session, to.thread, { withQueued: true });
      const post = await findMessage(read, { account: session.userId, mark, since });
      return post ? { id: post.id, url: post.url } : null;
    },

    // A room is one message to many, and those who answer it write to the same people for ever.
    setMembers: async () => false,

    async setLocked(place, locked) {
      if ('thread' in place) await writer.setLocked(place.thread, locked);
    },
  };
}

/** Rights in one forum show only on its pages, so `findThread` checks those. */
async function check(session: Session): Promise<Standing> {
  const shown = await session.get('/ucp.php', { i: 'pm', mode: 'compose' });
  const has = (selector: string): boolean => first(shown.page, selector) !== undefined;
  if (!has('a[href*="mode=logout"]')) throw nonsense(LABEL, shown);
  const writes = has('textarea[name=message]');
  const reads = await openFolder(session, 'outbox').catch((error) => {
    if (!isFault(error, 'refused') && writes) throw error;
  });
  const index = await session.get('/index.php');
  const missing = [
    !writes && RIGHTS.sendMessages,
    !reads && RIGHTS.readMessages,
    writes && !has('textarea[name=username_list]') && RIGHTS.writeToMany,
    writes && !has('[name=disable_bbcode]') && RIGHTS.bbcode,
    !showsProfiles(shown.page) && RIGHTS.profiles,
    !first(index.page, 'a[href*="mcp.php"]') && RIGHTS.lock,
  ].flatMap((right) => right || []);
  const name = wordsIn(shown.page, '#username_logged_in :is(.username, .username-coloured)');
  const account = { id: session.userId, name: name ?? session.connection.account };
  return { account, missing, pollsPerMinute: 60, sendGap: 0 };
}
