import type { ReactElement } from 'react';
import type { ForumPost } from '../../../src/protocol/api/relay-desk.ts';
import { LocalTime } from '../ui/Time.tsx';
import { useZone, zonedFormat } from '../ui/zone.ts';

const clock = zonedFormat({ weekday: 'short', hour: 'numeric', minute: '2-digit' });
const OPTION_WORDS = 40;

export function PostLine({ post: { number, author, url, time, timeShown } }: { post: ForumPost }): ReactElement {
  return (
    <span>
      {url ? (
        <a href={url} target="_blank" rel="noreferrer">
          #{number}
        </a>
      ) : (
        `#${number}`
      )}{' '}
      by <bdi>{author}</bdi>
      {(time ?? timeShown) && <span className="muted">, {time ? <LocalTime time={time} /> : timeShown}</span>}
    </span>
  );
}

export function PostOptions({ posts }: { posts: ForumPost[] }): ReactElement[] {
  const zone = useZone();
  return posts.map(({ number, author, time, timeShown, words }) => (
    <option key={number} value={number}>
      {[`#${number} ${author}`, time ? clock(time, zone) : timeShown, words.slice(0, OPTION_WORDS)]
        .filter(Boolean)
        .join(' · ')}
    </option>
  ));
}

export function QuotedPost({ post }: { post: ForumPost }): ReactElement {
  return (
    <div className="relay-quote small">
      <PostLine post={post} />
      <p className="relay-words">{post.words}</p>
    </div>
  );
}
