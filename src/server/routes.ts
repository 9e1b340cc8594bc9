import type { FastifyInstance, FastifyRequest } from 'fastify';
import { api, type RouteKey } from '../protocol/api/index.ts';
import { API_ROOT, type Route } from '../protocol/api/route.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { Session } from '../service/sessions.ts';
import { describeRoute } from './description.ts';
import { handlers, uploads } from './handlers/index.ts';
import { type House, Visit } from './requests/visit.ts';
import { checked } from './validation.ts';

function admit({ caller }: Route, session: Session | null): void {
  if (caller === 'anyone') return;
  if (!session) throw new Refusal('signed-out', 'Sign in first.');
  if (caller === 'admin' && !session.account.admin)
    throw new Refusal('forbidden', "Only the site's admin can do this.");
}

function addRoute(app: FastifyInstance, house: House, key: RouteKey, handle: (call: never) => Promise<unknown>): void {
  const route: Route = api[key];
  const [method = '', path = ''] = key.split(' ');
  const { context } = house;
  const { bodyBytes, uploadBytes } = context.settings.limits;
  const visitOf = (request: FastifyRequest): Visit => request.getDecorator<Visit>('visit');
  app.route({
    method,
    url: API_ROOT + path,
    schema: describeRoute(path, route),
    bodyLimit: uploads.includes(key) ? uploadBytes : bodyBytes,
    exposeHeadRoute: false,
    // Before the body is read, so that a stranger's upload costs nothing.
    async onRequest(request, reply) {
      const visit = new Visit(house, request, reply);
      request.setDecorator('visit', visit);
      await visit.identify();
      admit(route, visit.session);
    },
    async handler(request, reply) {
      const visit = visitOf(request);
      const { session } = visit;
      const parts = { query: checked(route.query, request.query), body: checked(route.body, request.body) };
      const call = { context, account: session?.account ?? null, session, params: request.params, visit, reply };
      reply.header('cache-control', 'no-store');
      // Handlers<Key> has tied each handler to its own route, whose schemas were just applied.
      const answer = await handle({ ...call, ...parts } as never);
      if (!('mediaType' in route.response)) return route.response.parse(answer);
      if (!reply.sent) reply.type(`${route.response.mediaType}; charset=utf-8`);
      return answer;
    },
  });
}

export function addRoutes(app: FastifyInstance, house: House): void {
  app.decorateRequest('visit', null);
  // Fastify is given the schemas only to describe them. They are applied above, where a fault can be put in words.
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => JSON.stringify);
  for (const [key, handle] of Object.entries(handlers)) addRoute(app, house, key as RouteKey, handle);
}
