import type { FastifyInstance } from 'fastify';
import type { Context } from '../service/context.ts';
import { unsubscribe } from '../service/unsubscribe.ts';

/** A mail program's own Unsubscribe button posts a form to the address of the page (RFC 8058). The form says nothing. */
export async function addOneClickUnsubscribe(app: FastifyInstance, context: Context): Promise<void> {
  await app.register(async (scope) => {
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _form, parsed) => parsed(null));
    scope.post<{ Querystring: { token?: unknown } }>('/unsubscribe', { schema: { hide: true } }, async ({ query }) => {
      await unsubscribe(context, String(query.token));
      return { done: true };
    });
  });
}
