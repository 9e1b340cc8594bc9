import { randomUUID } from 'node:crypto';
import { phpbb } from '../../../src/bridge/phpbb/phpbb.ts';
import type { TestClock } from '../../support/server.ts';
import { Community, type Post, shownIn, type Topic, type User } from './community.ts';
import { type Routes, route, seconds, threadIn } from './forum-parts.ts';
import { editor, folderPage, form, frame, notice, POSTS_PER_PAGE, startOf, topicPage } from './phpbb-pages.ts';
import { type Answer, type Asked, startWire } from './wire.ts';

const PASSWORD = 'correct horse';
const SESSION_LENGTH = 3_600_000;
const FLOOD_INTERVAL = 15_000;
const INBOX_SIZE = 50;
const LONGEST = 60_000;

/** Each private message stands alone, so an answer is a new one to all who got the first. */
class Board extends Community {
  ignoresFlood = true;
  mostRecipients = 100;
  /** A moderator who may approve posts is shown the deleted ones too. */
  seesDeleted = false;

  override reply(author: User, topic: Topic, text: string): Post {
    const others = topic.members.filter((member) => member !== author);
    return this.start(author, topic.title.replace(/^(Re: )?/, 'Re: '), text, others).posts[0];
  }
}

/** phpBB 3.3 with its default theme, as 3.3.15 was seen to behave. */
export async function startPhpbb(clock: TestClock) {
  const community = new Board(clock);
  const { bot } = community;
  const sessions = new Map<string, { agent?: string; time: number }>();
  const folders = new Map<Topic, 'inbox' | 'held' | 'deleted'>();
  const spentTokens = new Set<string>();
  let [lastWritten, failedSignIns, confirmKey] = [0, 0, ''];

  const page = (content: string, status = 200) => ({ status, body: frame(content, bot) });
  const noTopic = () => page(notice('The requested topic does not exist.'), 404);
  const token = (): [string, string][] => [
    ['creation_time', `${seconds(clock.now())}`],
    ['form_token', `token${seconds(clock.now())}`],
  ];
  const fieldsOf = ({ url, body }: Asked) => new URLSearchParams([...url.searchParams, ...new URLSearchParams(body)]);
  const breach = (error: string) => {
    wire.breaches.push(error);
    return error;
  };

  function formError(fields: URLSearchParams): string | undefined {
    const made = Number(fields.get('creation_time'));
    const isValid = fields.get('form_token') === `token${made}` && made < seconds(clock.now());
    return isValid ? undefined : breach('The submitted form was invalid.');
  }

  function writingError(fields: URLSearchParams): string | undefined {
    if (fields.get('message').length > LONGEST) return breach('Your message contains too many characters.');
    if (fields.get('subject').length > 124) return breach('The subject is too long.');
    if (community.ignoresFlood || clock.now() - lastWritten >= FLOOD_INTERVAL) return formError(fields);
    return breach('You cannot make another post so soon after your last.');
  }

  function confirmed(asked: Asked, hidden: [string, string][], act: () => void): Answer {
    const fields = fieldsOf(asked);
    if (fields.get('confirm') === 'Yes' && confirmKey && fields.get('confirm_key') === confirmKey) {
      confirmKey = '';
      act();
      return page(notice('Done.'));
    }
    confirmKey = randomUUID();
    const action = `${asked.url.pathname.slice(1)}${asked.url.search}&confirm_key=${confirmKey}`;
    return page(form('confirm', action, hidden, '<input type="submit" name="confirm" value="Yes">'));
  }

  function signIn(asked: Asked): Answer {
    const fields = fieldsOf(asked);
    const cookies = (user: string, session: string) => ({
      'set-cookie': [`phpbb3_x_u=${user}; path=/; HttpOnly`, `phpbb3_x_sid=${session}; path=/; HttpOnly`],
    });
    let error = fields.has('login') && formError(fields);
    if (fields.has('login') && !error) {
      if (failedSignIns >= 3) error = 'You now also have to pass the CAPTCHA test.';
      else if (fields.get('username') !== bot.name || fields.get('password') !== PASSWORD) {
        failedSignIns++;
        error = 'You have specified an incorrect password.';
      } else if (community.revoked) error = 'The specified username is currently inactive.';
      else {
        const session = randomUUID();
        sessions.set(session, { agent: asked.headers['user-agent'], time: clock.now() });
        return { status: 302, headers: { location: './index.php', ...cookies(bot.id, session) } };
      }
    }
    const content = form('login', 'ucp.php?mode=login', token(), error ? `<div class="error">${error}</div>` : '');
    return { headers: cookies('1', randomUUID()), body: frame(content, null) };
  }

  function viewTopic({ url }: Asked): Answer {
    const post = url.searchParams.get('p');
    const holder = community.topics.find((topic) => post && topic.posts.some(({ id }) => id === post));
    const topic = threadIn(community, holder?.id ?? url.searchParams.get('t'));
    if (!topic || topic.deleted) return noTopic();
    const posts = community.seesDeleted ? topic.posts : shownIn(topic);
    const start = startOf(url.searchParams.get('start'), posts.length, POSTS_PER_PAGE);
    return page(topicPage(topic, posts, start, community.mayLock));
  }

  function reply(asked: Asked): Answer {
    const fields = fieldsOf(asked);
    const topic = threadIn(community, fields.get('t'));
    if (!topic || topic.deleted) return noTopic();
    if (topic.locked && !community.mayLock) return page(notice('This topic is locked.'));
    const last = shownIn(topic).at(-1).id;
    let error = fields.has('post') ? writingError(fields) : undefined;
    if (fields.has('post') && !error && (fields.get('topic_cur_post_id') ?? last) === last) {
      if (spentTokens.has(fields.get('form_token'))) error = breach('The submitted form was invalid.');
      else {
        spentTokens.add(fields.get('form_token'));
        if (community.mayLock) topic.locked = fields.has('lock_topic');
        const { id } = community.post(bot, topic, fields.get('message'));
        lastWritten = clock.now();
        return { status: 302, headers: { location: `${wire.url}/viewtopic.php?p=${id}#p${id}` } };
      }
    }
    const extra = community.mayLock ? `<input type="checkbox" name="lock_topic"${topic.locked ? ' checked' : ''}>` : '';
    const content = editor({ error, subject: `Re: ${topic.title}`, extra });
    return page(
      form('postform', `posting.php?mode=reply&t=${topic.id}`, [...token(), ['topic_cur_post_id', last]], content),
    );
  }

  function compose(asked: Asked): Answer {
    const fields = fieldsOf(asked);
    const named = [...fields.keys()].flatMap((name) => /^address_list\[u\]\[(\d+)\]$/.exec(name)?.[1] ?? []);
    const to = named.flatMap((id) => community.user(id) ?? []).filter(({ closed }) => !closed);
    to.splice(community.mostRecipients);
    let error = to.length < named.length ? 'Some users could not be added.' : undefined;
    if (fields.has('post')) error ??= to.length === 0 ? 'No recipient defined.' : writingError(fields);
    if (fields.has('post') && !error) {
      const { id } = community.start(bot, fields.get('subject'), fields.get('message'), to);
      lastWritten = clock.now();
      return page(notice(`Sent. <a href="./ucp.php?i=pm&amp;mode=view&amp;p=${id}">View your submitted message</a>`));
    }
    const quoted = fields.get('action') === 'quote' ? community.topic(fields.get('p')) : undefined;
    if (quoted && folders.get(quoted) !== 'inbox') return page(notice('Private message could not be found.'));
    const [post] = quoted?.posts ?? [];
    const about =
      post && `"${post.author.name}" msg_id=${quoted.id} time=${seconds(post.time)} user_id=${post.author.id}`;
    const text = post ? `[quote=${about}]\n${post.text}\n[/quote]\n\n` : '';
    const hidden = [...token(), ...to.map(({ id }): [string, string] => [`address_list[u][${id}]`, 'to'])];
    const content = editor({ error, text, extra: '<textarea name="username_list"></textarea>' });
    return page(form('postform', 'ucp.php?i=pm&mode=compose&action=post', hidden, content));
  }

  function viewFolder(asked: Asked): Answer {
    const fields = fieldsOf(asked);
    if (fields.get('mark_option') === 'delete_marked') {
      const hidden = [...new URLSearchParams(asked.body)];
      return confirmed(asked, hidden, () => {
        for (const id of fields.getAll('marked_msg_id[]')) folders.set(community.topic(id), 'deleted');
      });
    }
    const all = community.topics.filter(({ members }) => members?.includes(bot)).reverse();
    const received = all.filter(({ starter }) => starter !== bot);
    const inFolder = (name: string) => received.filter((topic) => folders.get(topic) === name);
    // What is new goes in together or not at all, and an empty inbox takes any number.
    const batch = [
      ...received.filter((topic) => !folders.has(topic)),
      ...(fields.has('release') ? inFolder('held') : []),
    ];
    const kept = inFolder('inbox').length;
    for (const topic of batch) folders.set(topic, kept > 0 && kept + batch.length > INBOX_SIZE ? 'held' : 'inbox');
    const isRead = ({ posts }: Topic) => clock.now() - posts[0].time > 30_000;
    const sent = all.filter(({ starter }) => starter === bot);
    const messages = {
      inbox: inFolder('inbox'),
      outbox: sent.filter((topic) => !isRead(topic)),
      sentbox: sent.filter(isRead).slice(0, INBOX_SIZE),
    }[fields.get('folder')];
    const content = folderPage(messages, fields.get('start'), inFolder('held').length);
    return page(form('viewfolder', 'ucp.php?i=pm&mode=view&f=0', [...token(), ['cur_folder_id', '0']], content));
  }

  function lock(asked: Asked): Answer {
    const topic = threadIn(community, asked.url.searchParams.get('t'));
    if (!topic || topic.deleted || !community.mayLock) return page(notice('You are not authorised.'), 403);
    return confirmed(asked, [], () => {
      topic.locked = asked.url.searchParams.get('action') === 'lock';
    });
  }

  const ucp = (asked: Asked) => (asked.url.searchParams.get('mode') === 'compose' ? compose : viewFolder)(asked);
  const routes: Routes = {
    'GET /index.php': () => page(community.mayLock ? '<a href="./mcp.php?i=main&amp;mode=front">MCP</a>' : ''),
    'GET /viewtopic.php': viewTopic,
    'GET /posting.php': reply,
    'POST /posting.php': reply,
    'GET /ucp.php': ucp,
    'POST /ucp.php': ucp,
    'GET /mcp.php': lock,
    'POST /mcp.php': lock,
    'GET /memberlist.php': ({ url }) =>
      community.user(url.searchParams.get('u')) ? page('Profile') : page(notice('There is no such user.'), 404),
  };

  const wire = await startWire(clock, (asked) => {
    if (community.revoked) sessions.clear();
    const session = sessions.get(/_sid=([^;]+)/.exec(asked.headers.cookie ?? '')?.[1]);
    const isLive = session?.agent === asked.headers['user-agent'] && clock.now() - session.time < SESSION_LENGTH;
    if (!isLive) return signIn(asked);
    session.time = clock.now();
    return route(routes, asked, wire.breaches);
  });

  return {
    entry: phpbb,
    connection: { address: wire.url, account: bot.name, secret: PASSWORD },
    community,
    wire,
    linkTo: ({ id }: Topic) => `${wire.url}/viewtopic.php?f=2&t=${id}`,
  };
}
