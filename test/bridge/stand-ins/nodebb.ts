import { nodebb } from '../../../src/bridge/nodebb/nodebb.ts';
import type { TestClock } from '../../support/server.ts';
import { Community, type Post, shownIn, type Topic, type User } from './community.ts';
import {
  conversationIn,
  conversationsIn,
  escaped,
  htmlOfMarkdown,
  type Routes,
  route,
  threadIn,
} from './forum-parts.ts';
import { type Answer, type Asked, createLimit, startWire } from './wire.ts';

const TOKEN = 'n0debb';
const POSTS_PER_PAGE = 20;
const CHATS_PER_PAGE = 50;
const LIMITS = { maximumPostLength: 32_767, maximumChatMessageLength: 1000 };

const ok = (response: object = {}): Answer => ({ body: { status: { code: 'ok', message: 'OK' }, response } });
const failure = (status: number, message: string): Answer => ({
  status,
  body: { status: { code: 'error', message }, response: {} },
});
const FORBIDDEN = failure(403, 'You do not have enough privileges for this action.');
const NO_PAGE: Answer = { status: 404, body: { path: '', title: '[[global:404.title]]' } };
const redirect = (path: string): Answer => ({ body: JSON.stringify(path), headers: { 'x-redirect': path } });
const userOf = ({ id, name }: User) => ({ uid: Number(id), username: escaped(name).replaceAll("'", '&#x27;') });

class Board extends Community {
  /** The account's own settings. */
  usesPagination = false;
  sort = 'newest_to_oldest';
}

/** NodeBB 4 for a category's moderator, as 4.11.3 was seen to behave. */
export async function startNodebb(clock: TestClock) {
  const community = new Board(clock);
  const { bot } = community;
  const chatLimit = createLimit(clock, 1, 2000);
  const opened = new Map<Topic, number>();
  const isGuest = ({ headers }: Asked) => community.revoked || headers.authorization !== `Bearer ${TOKEN}`;
  const breach = (message: string) => {
    wire.breaches.push(message);
    return failure(400, message);
  };

  /** A deleted post keeps its place. */
  function show(asked: Asked, id: string, _slug: string, around: string): Answer {
    const topic = threadIn(community, id);
    if (!topic) return NO_PAGE;
    const { posts: all, title } = topic;
    if (Number(around) > all.length) return redirect(`/topic/${id}/-/${all.length}${asked.url.search}`);
    const isTurned = (asked.url.searchParams.get('sort') ?? community.sort) === 'newest_to_oldest';
    const ordered = isTurned ? [all[0], ...all.slice(1).reverse()] : all;
    const start = community.usesPagination
      ? Math.floor((Number(around) - 1) / POSTS_PER_PAGE) * POSTS_PER_PAGE
      : Math.max(0, Number(around) - POSTS_PER_PAGE / 2);
    const posts = ordered.slice(start, start + POSTS_PER_PAGE).map((post, index) => ({
      pid: Number(post.id),
      uid: post.author.gone ? 0 : Number(post.author.id),
      index: start + index,
      timestamp: post.time,
      content: htmlOfMarkdown(post.text),
      edited: post.editedAt ?? 0,
      deleted: Number(Boolean(post.deleted)),
      user: userOf(post.author),
    }));
    const facts = { title: escaped(title), titleRaw: title, uid: Number(topic.starter.id), postcount: all.length };
    const privileges = { isAdminOrMod: community.mayLock && !isGuest(asked) };
    return {
      body: { ...facts, deleted: Number(Boolean(topic.deleted)), loggedIn: !isGuest(asked), privileges, posts },
    };
  }

  const chatOf = (post: Post, index: number) => ({
    messageId: Number(post.id),
    index,
    timestamp: post.time,
    content: htmlOfMarkdown(post.text),
    system: 0,
    deleted: Number(Boolean(post.deleted)),
    fromuid: Number(post.author.id),
    fromUser: userOf(post.author),
  });

  const presentIn = ({ members }: Topic) => members.filter(({ gone }) => !gone);
  const roomOf = (topic: Topic) => ({
    roomId: Number(topic.id),
    roomName: escaped(topic.title),
    timestamp: opened.get(topic) ?? topic.posts[0].time,
    messageCount: topic.posts.length,
    userCount: presentIn(topic).length,
    users: presentIn(topic)
      .filter((user) => user !== bot)
      .slice(0, 10)
      .map(userOf),
    teaser: shownIn(topic).length > 0 ? { timestamp: shownIn(topic).at(-1).time } : null,
  });

  const onTopic = (act: (topic: Topic, asked: Asked) => Answer) => (asked: Asked, id: string) => {
    const topic = threadIn(community, id);
    return topic ? act(topic, asked) : failure(404, 'Topic does not exist');
  };
  const inRoom = (act: (topic: Topic, asked: Asked) => Answer) => (asked: Asked, id: string) => {
    const topic = conversationIn(community, id);
    return topic ? act(topic, asked) : FORBIDDEN;
  };
  const lock = onTopic((topic, { method }) => {
    if (!community.mayLock) return FORBIDDEN;
    topic.locked = method === 'PUT';
    return ok();
  });
  const usersIn = ({ body }: Asked): User[] => JSON.parse(body).uids.map((uid) => community.user(uid));

  const routes: Routes = {
    'GET /api/self': () => ({ body: { ...userOf(bot), isAdminOrGlobalModeratorOrModerator: community.mayLock } }),
    'GET /api/config': () => ({ body: { disableChat: false, ...LIMITS } }),
    'GET /api/topic/:id/:slug/:index': show,
    'GET /api/post/:id': (_, id) => {
      const topic = community.topics.find(({ posts, members }) => !members && posts.some((post) => post.id === id));
      return topic ? redirect(`/topic/${topic.id}/a-title`) : NO_PAGE;
    },
    'GET /api/v3/users/:id': (_, id) =>
      community.user(id) ? ok({ userslug: `user-${id}` }) : failure(404, 'User does not exist'),
    'GET /api/user/user-:id': (_, id) => ({
      body: { ...userOf(community.user(id)), canChat: !community.user(id).closed },
    }),
    'GET /api/v3/topics/:id': onTopic(({ deleted }) => ok({ deleted: Number(Boolean(deleted)) })),
    'POST /api/v3/topics/:id': onTopic((topic, { body }) => {
      const { content } = JSON.parse(body);
      if (content.length < 8 || content.length > LIMITS.maximumPostLength) return breach('A post of the wrong length');
      return ok(community.mayLock ? { pid: Number(community.post(bot, topic, content).id) } : { queued: true });
    }),
    'PUT /api/v3/topics/:id/lock': lock,
    'DELETE /api/v3/topics/:id/lock': lock,
    'GET /api/v3/chats': ({ url }) => {
      const [start, size] = ['start', 'perPage'].map((name) => Number(url.searchParams.get(name)));
      return ok({
        rooms: conversationsIn(community)
          .slice(start, start + size)
          .map(roomOf),
      });
    },
    'POST /api/v3/chats': (asked) => {
      const [users, { roomName }] = [usersIn(asked), JSON.parse(asked.body)];
      if (roomName.length > 50) return breach('The name of the room is too long');
      if (users.some((user) => !user || user.closed)) return failure(400, 'You have been blocked by this user.');
      const topic = community.start(bot, roomName, null, users);
      opened.set(topic, clock.now());
      return ok({ roomId: Number(topic.id) });
    },
    'POST /api/v3/chats/:id': inRoom((topic, { body }) => {
      const { message } = JSON.parse(body);
      if (message.length > LIMITS.maximumChatMessageLength) return breach('Chat messages can not be so long.');
      if (chatLimit() > 0) return breach('You have sent too many messages, please wait awhile.');
      return ok({ messageId: Number(community.post(bot, topic, message).id) });
    }),
    'GET /api/v3/chats/:id/messages': inRoom(({ posts }, { url }) => {
      const end = Math.max(0, posts.length - Number(url.searchParams.get('start')));
      const start = Math.max(0, end - CHATS_PER_PAGE);
      return ok({ messages: posts.slice(start, end).map((post, index) => chatOf(post, start + index)) });
    }),
    'GET /api/v3/chats/:id/users': inRoom((topic) => ok({ users: presentIn(topic).map(userOf) })),
    'POST /api/v3/chats/:id/users': inRoom((topic, asked) => {
      topic.members.push(...usersIn(asked));
      return ok();
    }),
    'DELETE /api/v3/chats/:id/users': inRoom((topic, asked) => {
      topic.members = topic.members.filter((user) => !usersIn(asked).includes(user));
      return ok();
    }),
  };

  const wire = await startWire(clock, (asked) => {
    const { pathname } = asked.url;
    // A bad token makes a guest, who may still read a topic.
    if (!isGuest(asked) || (asked.method === 'GET' && pathname.includes('/topic')))
      return route(routes, asked, wire.breaches);
    return pathname.includes('/topic') ? FORBIDDEN : failure(401, 'A valid login session was not found.');
  });

  return {
    entry: nodebb,
    connection: { address: wire.url, account: '', secret: TOKEN },
    community,
    wire,
    linkTo: ({ id }: Topic) => `${wire.url}/topic/${id}/murder-at-the-mill/4`,
  };
}
