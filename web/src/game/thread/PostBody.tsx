import type { ReactElement } from 'react';
import type { Post } from '../../../../src/protocol/api/posts.ts';
import { removalInWords } from '../../../../src/protocol/api/standing.ts';
import { LocalTime } from '../../ui/Time.tsx';
import { Markup } from './Markup.tsx';

/** What a person wrote, or why it is gone. */
export function PostBody({ post: { text, removed, edited } }: { post: Post }): ReactElement {
  if (removed !== null) return <p className="post-removed">{removalInWords(removed)}</p>;
  return (
    <>
      <Markup text={text} />
      {edited && (
        <p className="post-stamp">
          Edited <LocalTime time={edited} />
        </p>
      )}
    </>
  );
}
