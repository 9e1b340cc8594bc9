import { useLayoutEffect, useMemo } from 'react';
import { useLocation, useNavigationType } from 'react-router';

/** A post to show and, for a place that is being returned to, how far down the screen it was. */
export type Place = {
  post: number;
  top?: number;
  /** It has just been posted, and the feed's length may not have caught up. */
  isNew?: boolean;
};

const byHistoryEntry = new Map<string, Place>();
const byView = new Map<string, Place>();

/** On the next visit to a game, its thread opens at the first unread post again. */
export function forgetPlaces(): void {
  byView.clear();
  history.scrollRestoration = 'auto';
}

function useEntry(view: string | null): string {
  const { key, hash } = useLocation();
  return `${key}${hash} ${view}`;
}

/**
 * Where this arrival at a view of the thread leads: after Back, to where the reader was; or else to the linked post;
 * or else to where they left the view. A null view keeps no place.
 */
export function useArrival(view: string | null, linked: Place | null): Place | null {
  const entry = useEntry(view);
  const isBack = useNavigationType() === 'POP';
  return useMemo(
    () => (isBack && byHistoryEntry.get(entry)) || linked || (view !== null && byView.get(view)) || null,
    [entry, isBack, linked, view],
  );
}

/** Notes the reader's place as they scroll. `list` is null while it is still on its way to one. */
export function useKeptPlace(view: string | null, list: HTMLElement | null): void {
  const entry = useEntry(view);

  useLayoutEffect(() => {
    if (view === null || !list) return;
    const keep = (): void => {
      const posts = [...list.querySelectorAll('[data-number]')];
      const first = posts.find((post) => post.getBoundingClientRect().bottom > 0) ?? posts.at(-1);
      if (!first) return;
      const place = { post: Number(first.getAttribute('data-number')), top: first.getBoundingClientRect().top };
      byHistoryEntry.set(entry, place);
      byView.set(view, place);
    };
    keep();
    addEventListener('scroll', keep, { passive: true });
    // The browser would go back by pixels, in a page that holds other posts by then.
    history.scrollRestoration = 'manual';
    return () => removeEventListener('scroll', keep);
  }, [view, list, entry]);
}
