import type { FastifyInstance, FastifyRequest, FastifySchema } from 'fastify';
import * as z from 'zod';
import { api, type RouteKey } from '../protocol/api/index.ts';
import { API_ROOT, type Route } from '../protocol/api/route.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { Session } from '../service/sessions.ts';
import { handlers, uploads } from './handlers/index.ts';
import { checked } from './validation.ts';
import { type House, Visit } from './visit.ts';

const Failure = z.object({ code: z.string(), message: z.string() }).meta({ id: 'Failure' });

function admit({ caller }: Route, session: Session | null): void {
  if (caller === 'anyone') return;
  if (!session) throw new Refusal('signed-out', 'Sign in first.');
  if (caller === 'admin' && !session.account.admin)
    throw new Refusal('forbidden', "Only the site's admin can do this.");
}

/** The route as the OpenAPI description gives it. */
function description(path: string, { summary, caller, query, body, response }: Route): FastifySchema {
  const signedIn: Record<string, string[]>[] = [{ cookie: [] }, { token: [] }];
  const params = [...path.matchAll(/:(\w+)/g)].map(([, name]) => [name, z.string()]);
  const success = 'mediaType' in response ? { content: { [response.mediaType]: { schema: z.string() } } } : response;
  return {
    summary,
    security: caller === 'anyone' ? [{}, ...signedIn] : signedIn,
    ...{ 'x-caller': caller },
    ...(params.length > 0 && { params: z.object(Object.fromEntries(params)) }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: { 200: success, default: Failure },
  };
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
    schema: description(path, route),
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
      const call = {
        context,
        account: session?.account ?? null,
        session,
        params: request.params,
        visit,
        request,
        reply,
      };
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
