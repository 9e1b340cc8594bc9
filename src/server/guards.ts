import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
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

/** Helmet is asked once, as its headers are the same for every answer. */
function safetyHeaders(tls: boolean): OutgoingHttpHeaders {
  const setHeaders = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    strictTransportSecurity: tls && { includeSubDomains: false },
    // Over plain http, browsers ignore these two and complain of them.
    crossOriginOpenerPolicy: tls,
    originAgentCluster: tls,
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
  });
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  setHeaders(sample.req, sample, () => undefined);
  return sample.getHeaders();
}

export function addGuards(app: FastifyInstance, { publicUrl }: Settings): void {
  const headers = Object.entries(safetyHeaders(publicUrl?.startsWith('https:') ?? false));
  const crossSite =
    "This request came from another site, so it was refused. If it came from Deathpost's own page, the server needs --public-url.";
  app.addHook('onRequest', (request, reply, done) => {
    for (const [name, value] of headers) reply.header(name, value);
    const isSafe = request.method === 'GET' || request.method === 'HEAD' || !isCrossSite(request, publicUrl);
    done(isSafe ? undefined : new Refusal('forbidden', crossSite));
  });
}
