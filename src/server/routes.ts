import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { api, type RouteKey } from '../protocol/api/index.ts';
import { API_ROOT, type Route } from '../protocol/api/route.ts';
import { isModerator } from '../protocol/api/standing.ts';
import { Refusal } from '../protocol/refusal.ts';
import { type Arrival, arrive } from '../service/games/writing/arrivals.ts';
import { createPause } from '../service/workers/slices.ts';
import { describeRoute } from './description.ts';
import { handlers } from './handlers/index.ts';
import { type House, Visit } from './requests/visit.ts';
import { uploads } from './uploads.ts';
import { checked } from './validation.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    isUpload?: boolean;
  }
}

/** The route of votes and orders, for which it matters when they came. */
const POSTING = 'POST /games/:game/feeds/:feed/posts' satisfies RouteKey;

type Admission = { visit: Visit; admitted: Promise<void> };

function admit({ caller }: Route, { session, courier }: Visit): void {
  if (courier && caller !== 'courier')
    throw new Refusal('forbidden', "A courier's token only carries its bridge's games.");
  if (caller === 'anyone' || courier) return;
  if (caller === 'courier')
    throw new Refusal('signed-out', "This needs a courier's token, which the site's admin makes.");
  if (!session) throw new Refusal('signed-out', 'Sign in first.');
  if (caller === 'moderator' && !isModerator(session.account))
    throw new Refusal('forbidden', "Only the site's moderators can do this.");
  if (caller === 'admin' && !session.account.admin)
    throw new Refusal('forbidden', "Only the site's admin can do this.");
}

/** A list may be as long as a game's whole history, so it is checked and written an item at a time. */
async function listAsJson({ element }: z.ZodArray, items: unknown[]): Promise<string> {
  const pause = createPause();
  const written: string[] = [];
  for (const item of items) {
    written.push(JSON.stringify(z.parse(element, item)));
    await pause();
  }
  return `[${written.join()}]`;
}

function payloadOf(response: Route['response'], answer: unknown, reply: FastifyReply): unknown {
  if ('mediaType' in response) {
    if (!reply.sent) reply.type(Buffer.isBuffer(answer) ? response.mediaType : `${response.mediaType}; charset=utf-8`);
    return answer;
  }
  if (!(response instanceof z.ZodArray)) return response.parse(answer);
  reply.type('application/json; charset=utf-8');
  return listAsJson(response, answer as unknown[]);
}

function addRoute(app: FastifyInstance, house: House, key: RouteKey, handle: (call: never) => Promise<unknown>): void {
  const route: Route = api[key];
  const response = key === POSTING ? z.compile(api[POSTING].response) : route.response;
  const upload = uploads[key];
  const [method = '', path = ''] = key.split(' ');
  const { context } = house;
  const { bodyBytes, uploadBytes } = context.settings.limits;
  const callOf = (visit: Visit, { params }: FastifyRequest): object => {
    const { session, courier } = visit;
    return { context, account: session?.account ?? null, session, courier, params, visit };
  };

  async function admitVisit(visit: Visit, request: FastifyRequest): Promise<void> {
    await visit.identify();
    admit(route, visit);
    if (!upload) return;
    await upload.admit(callOf(visit, request) as never);
    await visit.takeTurn();
  }

  async function answer(request: FastifyRequest, reply: FastifyReply, arrival?: Arrival): Promise<unknown> {
    const { visit, admitted } = request.getDecorator<Admission>('admission');
    await admitted;
    const query = checked(route.query, request.query);
    const body = upload
      ? await upload.read((request.body as Buffer | undefined) ?? new Uint8Array())
      : checked(route.body, request.body);
    reply.header('cache-control', 'no-store');
    // Handlers<Key> has tied each handler to its own route, whose schemas were just applied.
    const call = Object.assign(callOf(visit, request), { query, body, reply, arrival });
    return payloadOf(response, await handle(call as never), reply);
  }

  app.route<{ Params: { game: string } }>({
    method,
    url: API_ROOT + path,
    schema: describeRoute(path, route),
    bodyLimit: upload || route.caller === 'courier' ? Math.min(uploadBytes, upload?.mostBytes ?? Infinity) : bodyBytes,
    config: { isUpload: upload !== undefined },
    exposeHeadRoute: false,
    // Before the body is read, so that a stranger's upload costs nothing.
    async onRequest(request, reply) {
      const visit = new Visit(house, request, reply);
      const admitted = admitVisit(visit, request);
      request.setDecorator<Admission>('admission', { visit, admitted });
      // A post is read meanwhile, so that a slow look-up of its author cannot make it late.
      if (key === POSTING) admitted.catch(() => undefined);
      else await admitted;
    },
    handler(request, reply) {
      const arrival = key === POSTING ? arrive(context, request.params.game) : undefined;
      return answer(request, reply, arrival).finally(arrival?.leave);
    },
  });
}

export function addRoutes(app: FastifyInstance, house: House): void {
  app.decorateRequest('admission', null);
  // Fastify is given the schemas only to describe them. They are applied above, where a fault can be put in words.
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => JSON.stringify);
  for (const [key, handle] of Object.entries(handlers)) addRoute(app, house, key as RouteKey, handle);
}
