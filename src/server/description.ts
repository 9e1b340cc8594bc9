import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import * as z from 'zod';
import { API_ROOT, type Route } from '../protocol/api/route.ts';

const Failure = z
  .object({
    code: z.string(),
    message: z.string(),
    fields: z.array(z.string()).optional().describe('The paths of the fields at fault'),
  })
  .meta({ id: 'Failure' });

export function describeRoute(path: string, { summary, caller, query, body, response }: Route): FastifySchema {
  const signedIn: Record<string, string[]>[] = [{ cookie: [] }, { token: [] }];
  const params = [...path.matchAll(/:(\w+)/g)].map(([, name]) => [name, z.string()]);
  const success =
    'mediaType' in response
      ? { content: { [response.mediaType]: { schema: response.schema ?? z.string() } } }
      : response;
  return {
    summary,
    security: caller === 'anyone' ? [{}, ...signedIn] : caller === 'courier' ? [{ token: [] }] : signedIn,
    ...{ 'x-caller': caller },
    ...(params.length > 0 && { params: z.object(Object.fromEntries(params)) }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: { 200: success, default: Failure },
  };
}

/** A later release may add a field, so no object is closed. The bounds of a safe integer say nothing. */
function onlyPromises(key: string, value: unknown): unknown {
  const isIdle = typeof value === 'number' && Math.abs(value) === Number.MAX_SAFE_INTEGER;
  return isIdle || (key === 'additionalProperties' && value === false) ? undefined : value;
}

/** The generator gives every named schema twice, as input and as output, whether or not a route uses it. */
function published(generated: object): object {
  const description = JSON.parse(JSON.stringify(generated, onlyPromises));
  const { schemas } = description.components;
  const used = new Set<string>();
  const follow = (part: unknown): void => {
    for (const [, name = ''] of JSON.stringify(part).matchAll(/"#\/components\/schemas\/(\w+)"/g)) {
      if (!used.has(name) && used.add(name)) follow(schemas[name]);
    }
  };
  follow(description.paths);
  description.components.schemas = Object.fromEntries([...used].sort().map((name) => [name, schemas[name]]));
  return description;
}

export async function addDescription(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Deathpost', version: '1' },
      components: {
        securitySchemes: {
          cookie: { type: 'apiKey', in: 'cookie', name: 'deathpost' },
          token: { type: 'http', scheme: 'bearer' },
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject: (document) => published(jsonSchemaTransformObject(document)),
  });
  app.get(`${API_ROOT}/openapi.json`, { schema: { hide: true } }, async () => app.swagger());
}
