import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import cookie from '@fastify/cookie';
import Fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import { Refusal } from '../protocol/refusal.ts';
import type { Context } from '../service/context.ts';
import { keepTimeOrLog } from '../service/games/writing/timekeeping.ts';
import { checkHealth } from '../service/startup/service.ts';
import { addDescription } from './description.ts';
import { prepareDrain } from './drain.ts';
import { answerFault } from './faults.ts';
import { addGuards } from './guards.ts';
import type { MetricsOptions } from './metrics.ts';
import { createThrottle } from './requests/throttle.ts';
import type { House } from './requests/visit.ts';
import { addRoutes } from './routes.ts';
import { addOneClickUnsubscribe } from './unsubscribe.ts';
import { addWebApp } from './web-app.ts';

const BUILT_WEB_APP = fileURLToPath(new URL('../../dist/web', import.meta.url));

export type ServerOptions = { port: number; host: string; webRoot?: string; metrics?: MetricsOptions };
export type Server = {
  port: number;
  /** Stops listening, ends the streams and answers the requests under way. */
  close(): Promise<void>;
};

/** Bodies are JSON alone, which a form on another site cannot send. An empty one is no body. An upload is left as bytes. */
function acceptJsonOnly(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, (request, bytes, parsed) => {
    if (request.routeOptions.config.isUpload) parsed(null, bytes);
    else if (bytes.length === 0) parsed(null, undefined);
    else parse(request, bytes.toString(), parsed);
  });
}

async function listen(app: FastifyInstance, { port, host }: ServerOptions, flag = '--'): Promise<void> {
  await app.ready();
  try {
    await app.listen({ port, host, backlog: 4096 });
  } catch (fault) {
    const { code = '', message } = fault as NodeJS.ErrnoException;
    const reasons: Record<string, string> = {
      EADDRINUSE: `Port ${port} is in use. Stop what is using it, or choose another with ${flag}port.`,
      EACCES: `You may not listen on port ${port}. Choose one above 1023 with ${flag}port.`,
    };
    throw new Refusal('invalid', reasons[code] ?? `Cannot listen on ${host} (${message}). Check ${flag}host.`);
  }
}

export async function startServer(context: Context, options: ServerOptions): Promise<Server> {
  const { settings, log } = context;
  const app = Fastify({
    trustProxy: settings.trustProxy.length > 0 && settings.trustProxy,
    bodyLimit: settings.limits.bodyBytes,
    requestTimeout: 300_000,
    return503OnClosing: false,
    frameworkErrors: (fault, request, reply) => answerFault(log, fault, request, reply),
  });
  app.setErrorHandler<FastifyError>((fault, request, reply) => answerFault(log, fault, request, reply));
  const metrics = options.metrics && (await import('./metrics.ts')).metricsServer(app, context, options.metrics);
  acceptJsonOnly(app);
  addGuards(app, settings);
  await app.register(cookie);
  await addDescription(app);
  const house: House = { context, throttle: createThrottle(settings.limits), streams: new Set(), turns: new Map() };
  addRoutes(app, house);
  app.get('/healthz', { schema: { hide: true } }, () => checkHealth(context).then(() => ({ ready: true })));
  await addOneClickUnsubscribe(app, context);
  await addWebApp(app, context, options.webRoot ?? BUILT_WEB_APP);
  const close = prepareDrain(app, house);
  if (metrics && options.metrics) {
    app.addHook('onClose', () => metrics.close());
    await listen(metrics, options.metrics, '--metrics-');
  }
  await listen(app, options).catch(async (fault) => {
    await metrics?.close();
    throw fault;
  });
  // Not before: a server that keeps starting and failing to listen is down.
  await keepTimeOrLog(context);
  return { port: (app.server.address() as AddressInfo).port, close };
}
