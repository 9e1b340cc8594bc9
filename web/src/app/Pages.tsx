import { type ComponentType, lazy, type ReactElement } from 'react';
import { matchPath, type RouteObject, useRoutes } from 'react-router';
import { NotFound } from './NotFound.tsx';

/** A page whose script is fetched when it is first opened. */
function page(path: string, load: () => Promise<ComponentType>): RouteObject {
  // The page that the visit begins at does not wait for the first render to ask for it.
  const early = matchPath(path, location.pathname) ? load() : undefined;
  const Loaded = lazy(async () => ({ default: await (early ?? load()) }));
  return { path, element: <Loaded /> };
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
