import type { ReactElement } from 'react';

/** Opens in a new tab, since leaving the counter would lose its files. */
export function PostLink({ post, url }: { post: number; url?: string }): ReactElement {
  if (!url) return <span className="counter-post muted">#{post}</span>;
  return (
    <a className="counter-post" href={url} target="_blank" rel="noreferrer">
      #{post}
    </a>
  );
}
