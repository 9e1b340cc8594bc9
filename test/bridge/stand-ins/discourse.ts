import { discourse } from '../../../src/bridge/discourse/discourse.ts';
import type { TestClock } from '../../support/server.ts';
import { Community, type Post, shownIn, type Topic, type User } from './community.ts';
import { conversationIn, conversationsIn, htmlOfMarkdown, type Routes, route, threadIn } from './forum-parts.ts';
import { type Answer, type Asked, createLimit, startWire } from './wire.ts';

const KEY = 'd15c0a11ce';
const CHUNK = 20;
const TOPICS_PER_PAGE = 30;
const MEGA_TOPIC = 10_000;
const SMALL_ACTION = 3;

const failure = (status: number, message: string): Answer => ({ status, body: { errors: [message] } });
const NOT_FOUND = failure(404, 'The requested URL or resource could not be found.');
const FORBIDDEN = failure(403, 'You are not permitted to view the requested resource.');
const iso = (time: number) => new Date(time).toISOString();
const userOf = ({ id, name }: User) => ({ id: Number(id), username: name });

/**
 * Discourse, for an admin key of a moderator, who has no limits but the key's. It follows the published spec, and the source
 * where the spec is silent: errors, `/t/{id}/{number}`, `include_raw`, the session and the removal of a member.
 */
export async function startDiscourse(clock: TestClock) {
  const community = new Community(clock);
  const { bot } = community;
  const limits = [createLimit(clock, 60, 60_000), createLimit(clock, 50, 10_000)];
  /** "Closed" and "opened" are posts too, and take a number. */
  const notices = new Map<Topic, Post[]>();

  const topicOf = (id: string) => threadIn(community, id) ?? conversationIn(community, id);
  const numbered = (topic: Topic) =>
    [...topic.posts, ...(notices.get(topic) ?? [])]
      .sort((a, b) => Number(a.id) - Number(b.id))
      .map((post, index) => ({ post, number: index + 1 }));
  const named = (name: string) => community.users.find((user) => user.name === name && !user.gone);
  const breach = (message: string) => {
    wire.breaches.push(message);
    return failure(422, message);
  };

  function postOf(topic: Topic, { post, number }: { post: Post; number: number }, withRaw: boolean) {
    return {
      id: Number(post.id),
      topic_id: Number(topic.id),
      post_number: number,
      post_type: notices.get(topic)?.includes(post) ? SMALL_ACTION : 1,
      user_id: Number(post.author.id),
      username: post.author.name,
      created_at: iso(post.time),
      cooked: htmlOfMarkdown(post.text),
      ...(withRaw && { raw: post.text }),
      // An edit in the first five minutes makes no new version.
      version: (post.editedAt ?? 0) - post.time > 300_000 ? 2 : 1,
      deleted_at: null,
      user_deleted: false,
    };
  }

  function show({ url }: Asked, id: string, around: string): Answer {
    const topic = topicOf(id);
    if (!topic) return NOT_FOUND;
    const posts = numbered(topic).filter(({ post }) => !post.deleted);
    const distance = (index: number) => Math.abs(posts[index].number - Number(around));
    const closest = posts.reduce((best, _, index) => (distance(index) < distance(best) ? index : best), 0);
    const from = Math.max(0, Math.min(closest - CHUNK / 4, posts.length - CHUNK));
    const shown = posts
      .slice(from, from + CHUNK)
      .map((post) => postOf(topic, post, url.searchParams.has('include_raw')));
    const stream = posts.length < MEGA_TOPIC ? posts.map(({ post }) => Number(post.id)) : undefined;
    const body = {
      id: Number(id),
      title: topic.title,
      archetype: topic.members ? 'private_message' : 'regular',
      user_id: Number(topic.starter.id),
      closed: Boolean(topic.locked),
      deleted_at: topic.deleted ? iso(clock.now()) : null,
      highest_post_number: posts.at(-1).number,
      post_stream: { posts: shown, stream },
      details: { allowed_users: topic.members?.filter(({ gone }) => !gone).map(userOf) },
    };
    return { body };
  }

  function create({ body }: Asked): Answer {
    const { raw, topic_id, title, archetype, target_recipients } = JSON.parse(body);
    if (raw.length < 20 || raw.length > 32_000) return breach('Body is too short or too long');
    let topic = topic_id && topicOf(`${topic_id}`);
    if (archetype === 'private_message') {
      const recipients = target_recipients.split(',').map(named);
      if (title.length < 2 || title.length > 255 || recipients.length > 30) return breach('Invalid message');
      if (recipients.includes(undefined)) return failure(422, 'One of the users could not be found.');
      topic = community.start(bot, title, null, recipients);
    }
    if (!topic || topic.deleted || (topic.locked && !community.mayLock))
      return failure(422, 'Something has gone wrong.');
    community.post(bot, topic, raw);
    return { body: postOf(topic, numbered(topic).at(-1), true) };
  }

  function list({ url }: Asked, box: string, name: string): Answer {
    if (name !== bot.name) return NOT_FOUND;
    const isSent = box === 'private-messages-sent';
    const all = conversationsIn(community).filter(({ posts }) =>
      posts.some(({ author }) => (author === bot) === isSent),
    );
    const page = Number(url.searchParams.get('page'));
    const topics = all.slice(page * TOPICS_PER_PAGE, (page + 1) * TOPICS_PER_PAGE).map((topic) => ({
      id: Number(topic.id),
      highest_post_number: numbered(topic).length,
      last_posted_at: iso(shownIn(topic).at(-1).time),
    }));
    const more_topics_url = topics.length === TOPICS_PER_PAGE ? `${url.pathname}?page=${page + 1}` : undefined;
    return { body: { topic_list: { per_page: TOPICS_PER_PAGE, more_topics_url, topics } } };
  }

  const routes: Routes = {
    'GET /session/current.json': () => ({ body: { current_user: { ...userOf(bot), staff: community.mayLock } } }),
    'GET /t/:id/:number.json': show,
    'POST /posts.json': create,
    'GET /topics/:box/:name.json': list,
    'GET /admin/users/:id.json': (_, id) => {
      const user = community.user(id);
      return user && community.mayLock ? { body: { ...userOf(user), active: !user.closed } } : NOT_FOUND;
    },
    'PUT /t/:id/status.json': ({ body }, id) => {
      const [topic, { status, enabled }] = [topicOf(id), JSON.parse(body)];
      if (status !== 'closed' || !['true', 'false'].includes(enabled)) return breach('Invalid status');
      if (!topic || topic.deleted || !community.mayLock) return FORBIDDEN;
      if (Boolean(topic.locked) !== (enabled === 'true')) {
        const notice = { id: community.newId(), author: bot, time: clock.now(), text: '', readers: [] };
        notices.set(topic, [...(notices.get(topic) ?? []), notice]);
      }
      topic.locked = enabled === 'true';
      return { body: { success: 'OK', topic_status_update: null } };
    },
    'POST /t/:id/invite.json': ({ body }, id) => {
      const [topic, user] = [conversationIn(community, id), named(JSON.parse(body).user)];
      if (!topic || !user || topic.members.includes(user)) return failure(422, 'That user cannot be invited.');
      topic.members.push(user);
      return { body: { user: userOf(user) } };
    },
    'PUT /t/:id/remove-allowed-user.json': ({ body }, id) => {
      const topic = conversationIn(community, id);
      if (!topic) return NOT_FOUND;
      topic.members = topic.members.filter(({ name }) => name !== JSON.parse(body).username);
      return { body: { success: 'OK' } };
    },
  };

  const wire = await startWire(clock, (asked) => {
    const { 'api-key': key, 'api-username': name } = asked.headers;
    if (community.revoked || key !== KEY || name !== bot.name) return FORBIDDEN;
    const wait = Math.max(...limits.map((use) => use()));
    if (wait === 0) return route(routes, asked, wire.breaches);
    return { ...breach('Too many requests'), status: 429, headers: { 'retry-after': `${Math.ceil(wait / 1000)}` } };
  });

  return {
    entry: discourse,
    connection: { address: wire.url, account: bot.name, secret: KEY },
    community,
    wire,
    linkTo: ({ id }: Topic) => `${wire.url}/t/murder-at-7/${id}/3?u=ann`,
  };
}
