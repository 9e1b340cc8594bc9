import { existsSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { API_ROOT } from '../protocol/api/route.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { Context } from '../service/context.ts';
import { siteName } from '../service/site.ts';

/** The names of the files in this folder change with their content. */
const HASHED = 'assets';

/** What a browser installs the app by, less the site's name. */
const MANIFEST = {
  description: 'The automatic Game Organizer for play-by-post Mafia.',
  id: '/',
  start_url: '/',
  display: 'standalone',
  background_color: '#17130f',
  theme_color: '#17130f',
  icons: [
    { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: '/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
  ],
};

/** Serves the built app. An address that is no file and no part of the API is one of its pages. */
export async function addWebApp(app: FastifyInstance, context: Context, folder: string): Promise<void> {
  const root = resolve(folder);
  await app.register(files, {
    root,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      const lasting = relative(root, path).startsWith(HASHED + sep);
      response.setHeader('cache-control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
      response.setHeader('vary', 'accept-encoding');
    },
  });
  app.get('/manifest.webmanifest', { schema: { hide: true } }, async (_, reply) => {
    const name = await siteName(context.store.db);
    reply.type('application/manifest+json').header('cache-control', 'no-cache');
    return { name, short_name: name, ...MANIFEST };
  });
  app.setNotFoundHandler((request, reply) => {
    const { method, url } = request;
    if (url.startsWith('/api/') || (method !== 'GET' && method !== 'HEAD')) {
      throw new Refusal('not-found', `There is no such route. ${API_ROOT}/openapi.json lists them all.`);
    }
    if (url.startsWith(`/${HASHED}/`)) throw new Refusal('not-found', 'There is no such file. Reload the page.');
    if (!existsSync(join(root, 'index.html'))) {
      throw new Refusal('not-found', 'The web app has not been built. Run "npm run build".');
    }
    return reply.sendFile('index.html');
  });
}
