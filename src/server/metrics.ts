import Fastify, { type FastifyInstance } from 'fastify';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { Stage } from '../protocol/api/games.ts';
import { API_ROOT } from '../protocol/api/route.ts';
import { takeCensus } from '../service/census.ts';
import type { Context } from '../service/context.ts';

/** A count of any request within a game would tell, on a quiet site, when a night order or a room's post came. */
const TIMED = new Set(['/session', '/games', '/rulebooks'].map((path) => API_ROOT + path));
/** They count connections, and so who is online. */
const PRESENCE = /^(nodejs_active_|process_open_fds)/;

export type MetricsOptions = { port: number; host: string; lastBackup?: () => Promise<number> };

function watchRequests(site: FastifyInstance, registers: Registry[]): void {
  const errors = new Counter({ registers, name: 'deathpost_server_errors_total', help: 'Answers of 500 or more' });
  const durations = new Histogram({
    registers,
    name: 'deathpost_request_duration_seconds',
    help: 'Time taken to answer the routes that no secret moves',
    labelNames: ['route'],
  });
  site.addHook('onResponse', async ({ method, routeOptions: { url = '' } }, reply) => {
    if (reply.statusCode >= 500) errors.inc();
    if (method === 'GET' && TIMED.has(url)) durations.observe({ route: url }, reply.elapsedTime / 1000);
  });
}

/** Returns how to bring the gauges up to date. While the database is away, they keep their last values. */
function watchSite(context: Context, registers: Registry[]): () => Promise<void> {
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ registers, name: `deathpost_${name}`, help, labelNames });
  const up = gauge('database_up', '1 if the database answers');
  const accounts = gauge('accounts', 'Registered accounts');
  const games = gauge('games', 'Games among people, by stage', ['stage']);
  const overdue = gauge('overdue_seconds', 'How late the server is with the most overdue deadline');
  return async () => {
    const census = await takeCensus(context).catch(() => null);
    up.set(Number(census !== null));
    if (!census) return;
    accounts.set(census.accounts);
    for (const stage of Stage.options) games.set({ stage }, census.games[stage] ?? 0);
    overdue.set(Math.floor(census.overdueMs / 1000));
  };
}

/** A server for `/metrics` alone, on a port of its own, so that no proxy of the site exposes it. */
export function metricsServer(
  site: FastifyInstance,
  context: Context,
  { lastBackup }: MetricsOptions,
): FastifyInstance {
  const register = new Registry();
  collectDefaultMetrics({ register });
  for (const { name } of register.getMetricsAsArray()) if (PRESENCE.test(name)) register.removeSingleMetric(name);
  watchRequests(site, [register]);
  const update = watchSite(context, [register]);
  const backedUp =
    lastBackup &&
    new Gauge({
      registers: [register],
      name: 'deathpost_last_backup_timestamp_seconds',
      help: 'When the newest scheduled backup began, or 0',
    });
  return Fastify().get('/metrics', async (_request, reply) => {
    await update();
    backedUp?.set(((await lastBackup?.().catch(() => 0)) ?? 0) / 1000);
    return reply.type(register.contentType).send(await register.metrics());
  });
}
