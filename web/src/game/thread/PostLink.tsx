import { lazy, type MouseEvent, type ReactNode, Suspense, use, useState } from 'react';
import { createPortal } from 'react-dom';
import { venueOf } from '../../../../src/protocol/venue.ts';
import { GameContext } from '../context.ts';

const PostPreview = lazy(async () => ({ default: (await import('./PostPreview.tsx')).PostPreview }));

/** A press shows the post without losing the reader's place. A number that the thread has not reached is only text. */
export function PostLink({ post, children }: { post: number; children: ReactNode }): ReactNode {
  const context = use(GameContext);
  const [page, setPage] = useState<Element | null>(null);
  const posts = context?.game.feeds.find(({ kind }) => kind === 'thread')?.posts ?? 0;
  if (!context || post > posts || !venueOf(context.game.summary).threadIsHere) return children;

  function preview(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setPage(document.querySelector('.game'));
  }

  return (
    <>
      <a href={`${context.link('')}#post-${post}`} aria-haspopup="dialog" onClick={preview}>
        {children}
      </a>
      {page &&
        createPortal(
          <Suspense>
            <PostPreview number={post} onClose={() => setPage(null)} />
          </Suspense>,
          page,
        )}
    </>
  );
}
