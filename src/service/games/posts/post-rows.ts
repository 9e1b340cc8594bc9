import type { Post } from '../../../protocol/api/posts.ts';
import type { PostRow } from '../../../store/posts.ts';
import { isoTime } from '../../context.ts';
import type { NewPost } from '../state/change.ts';

export function rowOfPost(game: string, { feed, post, request }: NewPost): PostRow {
  const { number, kind, author, seat, phase, text, removed } = post;
  return {
    game,
    feed,
    number,
    kind,
    author,
    seat,
    phase,
    text,
    removed,
    time: Date.parse(post.time),
    edited: post.edited ? Date.parse(post.edited) : null,
    notice: post.notice && JSON.stringify(post.notice),
    request: request?.id ?? null,
    receipts: request ? JSON.stringify(request.receipts) : null,
  };
}

export function postOfRow({ number, kind, author, seat, time, phase, text, notice, removed, edited }: PostRow): Post {
  return {
    number,
    kind,
    author,
    seat,
    time: isoTime(time),
    phase,
    text,
    notice: notice && JSON.parse(notice),
    removed,
    ...(edited !== null && { edited: isoTime(edited) }),
  };
}
