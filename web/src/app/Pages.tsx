import { type ComponentType, lazy, type ReactElement, useEffect, useState } from 'react';
import { matchPath, type RouteObject, useRoutes } from 'react-router';
import { Loading } from '../ui/States.tsx';
import { NotFound } from './NotFound.tsx';

type Outcome = { Page: ComponentType } | { fault: unknown };
type Arrival = { promise: Promise<Outcome>; outcome?: Outcome };

/** A page whose script is fetched when it is first opened. */
function page(path: string, load: () => Promise<ComponentType>): RouteObject {
  if (!matchPath(path, location.pathname)) {
    const Loaded = lazy(async () => ({ default: await load() }));
    return { path, element: <Loaded /> };
  }
  // The page that the visit begins at does not wait for the first render to ask for it.
  const promise = load().then(
    (Page) => ({ Page }),
    (fault: unknown) => ({ fault }),
  );
  const arrival: Arrival = { promise };
  promise.then((outcome) => Object.assign(arrival, { outcome }));
  return { path, element: <FirstPage arrival={arrival} /> };
}

/** Not `lazy`, as React keeps the fallback of Suspense on the screen for 300 ms, however soon the page is ready. */
function FirstPage({ arrival }: { arrival: Arrival }): ReactElement {
  const [, setAwaited] = useState<Outcome>();
  useEffect(() => void arrival.promise.then(setAwaited), [arrival]);
  const { outcome } = arrival;
  if (outcome && 'fault' in outcome) throw outcome.fault;
  return outcome ? <outcome.Page /> : <Loading />;
}

const pages = [
  page('/', async () => (await import('../home/HomePage.tsx')).HomePage),
  page('/games/:id/*', async () => (await import('../game/GamePage.tsx')).GamePage),
  page('/seat/:token', async () => (await import('../relay/SeatPage.tsx')).SeatPage),
  page('/new', async () => (await import('../hosting/NewGamePage.tsx')).NewGamePage),
  page('/count', async () => (await import('../tools/counter/CounterPage.tsx')).CounterPage),
  page('/verify', async () => (await import('../tools/verify/VerifyPage.tsx')).VerifyPage),
  page('/balance', async () => (await import('../tools/setup/BalancePage.tsx')).BalancePage),
  page('/roles', async () => (await import('../tools/roles/RolesPage.tsx')).RolesPage),
  page('/sign-in', async () => (await import('../account/SignInPage.tsx')).SignInPage),
  page('/register', async () => (await import('../account/RegisterPage.tsx')).RegisterPage),
  page('/recover', async () => (await import('../account/RecoverPage.tsx')).RecoverPage),
  page('/confirm-email', async () => (await import('../account/mail-pages.tsx')).ConfirmEmailPage),
  page('/unsubscribe', async () => (await import('../account/mail-pages.tsx')).UnsubscribePage),
  page('/account', async () => (await import('../account/AccountPage.tsx')).AccountPage),
  page('/admin', async () => (await import('../account/AdminPage.tsx')).AdminPage),
  page('/sign-in/:provider', async () => (await import('../account/ReturnPage.tsx')).ReturnPage),
  page('/people/:name', async () => (await import('../people/ProfilePage.tsx')).ProfilePage),
  page('/moderation', async () => (await import('../moderation/ModerationPage.tsx')).ModerationPage),
  page('/site-rules', async () => (await import('../site/SiteRulesPage.tsx')).SiteRulesPage),
  { path: '*', element: <NotFound /> },
];

export function Pages(): ReactElement | null {
  return useRoutes(pages);
}
