import './layout.css';
import { type ReactElement, type ReactNode, Suspense, useEffect, useRef, useSyncExternalStore } from 'react';
import { useLocation, useNavigationType } from 'react-router';
import { Icon } from '../ui/Icon.tsx';
import { Loading } from '../ui/States.tsx';
import { Toasts } from '../ui/Toasts.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Masthead } from './Masthead.tsx';
import { SignedOut } from './SignedOut.tsx';
import { Suspended } from './Suspended.tsx';

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const page = pageOf(useLocation().pathname);
  const arrival = useNavigationType();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(page);

  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    main.current?.focus({ preventScroll: true });
    if (arrival !== 'POP') scrollTo(0, 0);
  }, [page, arrival]);

  return (
    <>
      <a className="skip-link button" href="#main">
        Skip to the page
      </a>
      <Masthead />
      <OfflineBanner />
      <Suspended />
      <main id="main" ref={main} tabIndex={-1}>
        <ErrorBoundary page={page}>
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </ErrorBoundary>
      </main>
      <SignedOut />
      <Toasts />
    </>
  );
}

/** A game's tabs are one page, which minds its own scrolling and focus. */
function pageOf(pathname: string): string {
  return pathname.split('/').slice(0, 3).join('/');
}

function OfflineBanner(): ReactElement {
  const online = useSyncExternalStore(watchConnection, () => navigator.onLine);
  return (
    <div className="offline" aria-live="polite">
      {!online && (
        <p>
          <Icon name="offline" /> You are offline. What you see may be out of date.
        </p>
      )}
    </div>
  );
}

function watchConnection(onChange: () => void): () => void {
  const watching = new AbortController();
  for (const event of ['online', 'offline']) addEventListener(event, onChange, { signal: watching.signal });
  return () => watching.abort();
}
