import { type ComponentType, lazy, type ReactElement } from 'react';
import { type RouteObject, useRoutes } from 'react-router';
import { NotFound } from './NotFound.tsx';

/** A page whose script is fetched when it is first opened. */
function page(path: string, load: () => Promise<ComponentType>): RouteObject {
  const Loaded = lazy(async () => ({ default: await load() }));
  return { path, element: <Loaded /> };
}

const pages = [
  page('/', async () => (await import('../home/HomePage.tsx')).HomePage),
  { path: '*', element: <NotFound /> },
];

export function Pages(): ReactElement | null {
  return useRoutes(pages);
}
