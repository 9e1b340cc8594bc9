import type { FastifyInstance, FastifyRequest } from 'fastify';
import helmet from 'helmet';
import { Refusal } from '../protocol/refusal.ts';
import type { Settings } from '../service/settings.ts';

/** Nothing is loaded from another site, and nothing inline is run. It upgrades no request, so plain http works. */
const CONTENT_POLICY = {
  'default-src': ["'self'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'font-src': ["'self'", 'data:'],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

/** Browsers send Sec-Fetch-Site over https and to localhost, and Origin everywhere. Other programs send neither. */
function isCrossSite({ headers, host }: FastifyRequest, publicUrl: string | null): boolean {
  const { origin, 'sec-fetch-site': site } = headers;
  if (site) return site !== 'same-origin' && site !== 'none';
  if (!origin || origin === publicUrl) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

export function addGuards(app: FastifyInstance, { publicUrl }: Settings): void {
  const tls = publicUrl?.startsWith('https:') ?? false;
  // Not Fastify's plugin, which builds this afresh for every request.
  const setHeaders = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    strictTransportSecurity: tls && { includeSubDomains: false },
    // Over plain http, browsers ignore these two and complain of them.
    crossOriginOpenerPolicy: tls,
    originAgentCluster: tls,
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
  });
  app.addHook('onRequest', async (request, reply) => {
    setHeaders(request.raw, reply.raw, () => undefined);
    if (request.method === 'GET' || request.method === 'HEAD' || !isCrossSite(request, publicUrl)) return;
    throw new Refusal(
      'forbidden',
      "This request came from another site, so it was refused. If it came from Deathpost's own page, the server needs --public-url.",
    );
  });
}
