import type { TestClock } from '../../support/server.ts';

/** `closed` takes no private messages; `gone` has left. */
export type User = { id: string; name: string; closed?: boolean; gone?: boolean };

/** `text` is the source, in the platform's markup. `readers` are those who could see a private one when it came. */
export type Post = {
  id: string;
  author: User;
  time: number;
  text: string;
  editedAt?: number;
  deleted?: boolean;
  readers: User[];
};

/** A public thread, or with `members` a private conversation. Deleted posts stay in `posts`. */
export type Topic = {
  id: string;
  title: string;
  starter: User;
  posts: Post[];
  members?: User[];
  locked?: boolean;
  deleted?: boolean;
};

/** The people and posts of a platform. Tests act on it directly, and a stand-in shows it through the platform's API. */
export class Community {
  readonly users: User[] = [];
  readonly topics: Topic[] = [];
  readonly clock: TestClock;
  readonly bot: User;
  /** The bot's secret is no longer taken, and its session has ended. */
  revoked = false;
  /** Whether the bot has the right to lock threads. */
  mayLock = true;
  /** Hears of each post that is made, edited or deleted. */
  onPost: (topic: Topic, post: Post) => void = () => {};
  private lastId = 100;

  constructor(clock: TestClock) {
    this.clock = clock;
    this.bot = this.addUser('Deathpost');
  }

  newId(): string {
    return `${++this.lastId}`;
  }

  addUser(name: string): User {
    const user = { id: this.newId(), name };
    this.users.push(user);
    return user;
  }

  user(id: string | number): User | undefined {
    return this.users.find((user) => user.id === `${id}` && !user.gone);
  }

  topic(id: string | number): Topic | undefined {
    return this.topics.find((topic) => topic.id === `${id}` && !topic.deleted);
  }

  /** With `others` it is private. */
  start(starter: User, title: string, text: string | null, others?: User[]): Topic {
    const topic = { id: this.newId(), title, starter, posts: [], members: others && [starter, ...others] };
    this.topics.push(topic);
    if (text !== null) this.post(starter, topic, text);
    return topic;
  }

  post(author: User, topic: Topic, text: string): Post {
    const post = { id: this.newId(), author, time: this.clock.now(), text, readers: [...(topic.members ?? [])] };
    topic.posts.push(post);
    this.onPost(topic, post);
    return post;
  }

  /** An answer to a private message, to all who got it. */
  reply(author: User, topic: Topic, text: string): Post {
    return this.post(author, topic, text);
  }

  edit(topic: Topic, post: Post, text: string): void {
    Object.assign(post, { text, editedAt: this.clock.now() });
    this.onPost(topic, post);
  }

  remove(topic: Topic, post: Post): void {
    post.deleted = true;
    this.onPost(topic, post);
  }

  /** What others wrote to someone in private, oldest first. */
  received(user: User): { topic: Topic; post: Post }[] {
    return this.topics
      .flatMap((topic) => (topic.members ? topic.posts.map((post) => ({ topic, post })) : []))
      .filter(({ post }) => post.author !== user && post.readers.includes(user))
      .sort((a, b) => (BigInt(a.post.id) < BigInt(b.post.id) ? -1 : 1));
  }
}

export function shownIn(topic: Topic): Post[] {
  return topic.posts.filter(({ deleted }) => !deleted);
}
