import { lazy, type ReactNode, Suspense } from 'react';
import { useAnswer } from '../api/queries.ts';

const Markup = lazy(async () => ({ default: (await import('../game/thread/Markup.tsx')).Markup }));

/** What the operator has written for the front page. */
export function SiteNotice(): ReactNode {
  const front = useAnswer('GET /site/pages').data?.front;
  return <Suspense>{front && <Markup text={front} />}</Suspense>;
}
