import { xenforo } from '../../../src/bridge/xenforo/xenforo.ts';
import type { TestClock } from '../../support/server.ts';
import { Community, type Post, shownIn, type Topic } from './community.ts';
import { conversationIn, conversationsIn, type Routes, route, seconds, threadIn } from './forum-parts.ts';
import { type Answer, type Asked, startWire } from './wire.ts';

const KEY = 'x3nf0r0';
const PER_PAGE = 20;
const LONGEST = 10_000;

const failure = (status: number, code: string): Answer => ({
  status,
  body: { errors: [{ code, message: code.replaceAll('_', ' '), params: {} }] },
});
const NOT_FOUND = failure(404, 'requested_page_not_found');
const FORBIDDEN = failure(403, 'no_permission');

class Board extends Community {
  scopes = ['thread:read', 'thread:write', 'conversation:read', 'conversation:write', 'user:read'];
  mostRecipients = Number.POSITIVE_INFINITY;
}

/** XenForo 2, for a user key of a forum moderator. Its paths and fields follow the published spec, which sets no rate limit. */
export async function startXenforo(clock: TestClock) {
  const community = new Board(clock);
  const { bot } = community;

  const formOf = ({ body, headers }: Asked) => {
    if (!headers['content-type']?.startsWith('application/x-www-form-urlencoded')) wire.breaches.push('Not a form');
    const form = new URLSearchParams(body);
    if (form.get('message')?.length > LONGEST || form.get('title')?.length > 150) wire.breaches.push('Too long');
    return form;
  };
  const recipientsIn = (form: URLSearchParams) => form.getAll('recipient_ids[]').map((id) => community.user(id));

  /** The name beside a post is the one that it was written under, so only `User` can be trusted. */
  const wordsOf = ({ author, text }: Post) => ({
    user_id: author.gone ? 0 : Number(author.id),
    username: `Once ${author.name}`,
    message: text,
    ...(!author.gone && { User: { user_id: Number(author.id), username: author.name } }),
  });

  /** A deleted post shares the position of the one before it. */
  function positionsIn(topic: Topic): { post: Post; position: number }[] {
    let position = -1;
    return topic.posts.map((post) => ({ post, position: post.deleted ? Math.max(position, 0) : ++position }));
  }

  const postOf = (topic: Topic, { post, position }: { post: Post; position: number }) => ({
    ...wordsOf(post),
    post_id: Number(post.id),
    thread_id: Number(topic.id),
    post_date: seconds(post.time),
    // An edit in the first five minutes leaves no mark.
    last_edit_date: (post.editedAt ?? 0) - post.time > 300_000 ? seconds(post.editedAt) : 0,
    message_state: post.deleted ? 'deleted' : 'visible',
    position,
  });

  const threadOf = (topic: Topic) => ({
    thread_id: Number(topic.id),
    title: topic.title,
    user_id: Number(topic.starter.id),
    discussion_open: !topic.locked,
    discussion_state: topic.deleted ? 'deleted' : 'visible',
    can_reply: !topic.deleted && (!topic.locked || community.mayLock),
    can_edit: community.mayLock,
  });

  const messageOf = (post: Post) => ({
    ...wordsOf(post),
    message_id: Number(post.id),
    message_date: seconds(post.time),
  });

  const conversationOf = ({ id, title, posts, members, locked }: Topic) => ({
    conversation_id: Number(id),
    title,
    conversation_open: !locked,
    first_message_id: Number(posts[0].id),
    last_message_id: Number(posts.at(-1).id),
    last_message_date: seconds(posts.at(-1).time),
    recipients: Object.fromEntries(
      members.filter((user) => user !== bot && !user.gone).map(({ id, name }) => [id, name]),
    ),
  });

  function paged({ url }: Asked, total: number, bodyOf: (from: number, to: number) => object): Answer {
    const [page, last] = [Number(url.searchParams.get('page') ?? 1), Math.max(1, Math.ceil(total / PER_PAGE))];
    if (page > last) return failure(400, 'invalid_page');
    const pagination = { current_page: page, last_page: last, per_page: PER_PAGE, total };
    return { body: { ...bodyOf((page - 1) * PER_PAGE, page * PER_PAGE), pagination } };
  }

  const onThread = (id: string, act: (topic: Topic) => Answer) => {
    const topic = threadIn(community, id);
    return topic ? act(topic) : NOT_FOUND;
  };
  const onConversation = (id: string, act: (topic: Topic) => Answer) => {
    const topic = conversationIn(community, id);
    return topic ? act(topic) : NOT_FOUND;
  };

  const routes: Routes = {
    'GET /api/index/': () => ({
      body: { key: { type: 'user', user_id: Number(bot.id), allow_all_scopes: false, scopes: community.scopes } },
    }),
    'GET /api/me/': () => ({
      body: { me: { user_id: Number(bot.id), username: bot.name, is_moderator: community.mayLock } },
    }),
    'GET /api/users/:id/': (_, id) => {
      const user = community.user(id);
      return user
        ? { body: { user: { user_id: Number(id), username: user.name, can_converse: !user.closed } } }
        : NOT_FOUND;
    },
    'GET /api/threads/:id/': (asked, id) =>
      onThread(id, (topic) =>
        paged(asked, shownIn(topic).length, (from, to) => ({
          thread: threadOf(topic),
          posts: positionsIn(topic)
            .filter(({ position }) => position >= from && position < to)
            .map((post) => postOf(topic, post)),
        })),
      ),
    'POST /api/threads/:id/': (asked, id) =>
      onThread(id, (topic) => {
        if (!community.mayLock) return FORBIDDEN;
        topic.locked = formOf(asked).get('discussion_open') === '0';
        return { body: { success: true, thread: threadOf(topic) } };
      }),
    'GET /api/posts/:id/': (_, id) => {
      const topic = community.topics.find(({ posts, members }) => !members && posts.some((post) => post.id === id));
      const post = topic && positionsIn(topic).find(({ post }) => post.id === id);
      return post ? { body: { post: postOf(topic, post) } } : NOT_FOUND;
    },
    'POST /api/posts/': (asked) =>
      onThread(formOf(asked).get('thread_id'), (topic) => {
        if (!threadOf(topic).can_reply) return FORBIDDEN;
        community.post(bot, topic, formOf(asked).get('message'));
        return { body: { success: true, post: postOf(topic, positionsIn(topic).at(-1)) } };
      }),
    'GET /api/conversations/': (asked) => {
      const all = conversationsIn(community);
      return paged(asked, all.length, (from, to) => ({ conversations: all.slice(from, to).map(conversationOf) }));
    },
    'POST /api/conversations/': (asked) => {
      const form = formOf(asked);
      const to = recipientsIn(form);
      if (to.length > community.mostRecipients || to.some((user) => !user || user.closed))
        return failure(400, 'recipients');
      const topic = community.start(bot, form.get('title'), form.get('message'), to);
      return { body: { success: true, conversation: conversationOf(topic) } };
    },
    'GET /api/conversations/:id/': (_, id) =>
      onConversation(id, (topic) => ({ body: { conversation: conversationOf(topic) } })),
    'POST /api/conversations/:id/': (asked, id) =>
      onConversation(id, (topic) => {
        topic.locked = formOf(asked).get('conversation_open') === '0';
        return { body: { success: true, conversation: conversationOf(topic) } };
      }),
    'GET /api/conversations/:id/messages': (asked, id) =>
      onConversation(id, ({ posts }) =>
        paged(asked, posts.length, (from, to) => ({ messages: posts.slice(from, to).map(messageOf) })),
      ),
    'POST /api/conversations/:id/invite': (asked, id) =>
      onConversation(id, (topic) => {
        topic.members.push(...recipientsIn(formOf(asked)));
        return { body: { success: true } };
      }),
    'POST /api/conversation-messages/': (asked) =>
      onConversation(formOf(asked).get('conversation_id'), (topic) => {
        if (topic.locked && topic.starter !== bot) return FORBIDDEN;
        return {
          body: { success: true, message: messageOf(community.post(bot, topic, formOf(asked).get('message'))) },
        };
      }),
  };

  const wire = await startWire(clock, (asked) => {
    if (community.revoked || asked.headers['xf-api-key'] !== KEY) return failure(401, 'api_key_not_found');
    const area = /thread|post|conversation|user|me\//.exec(asked.url.pathname)?.[0];
    const scope = `${{ post: 'thread', 'me/': 'user' }[area] ?? area}:${asked.method === 'GET' ? 'read' : 'write'}`;
    if (area && !community.scopes.includes(scope)) return failure(403, 'missing_scope');
    return route(routes, asked, wire.breaches);
  });

  return {
    entry: xenforo,
    connection: { address: wire.url, account: '', secret: KEY },
    community,
    wire,
    linkTo: ({ id }: Topic) => `${wire.url}/threads/murder-at-no-7.${id}/page-2#post-1`,
  };
}
