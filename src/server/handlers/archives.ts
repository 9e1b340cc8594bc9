import { Readable } from 'node:stream';
import type { archiveRoutes } from '../../protocol/api/archives.ts';
import { exportGame, proofOf } from '../../service/archives/exporting.ts';
import { importGame, removeImport } from '../../service/archives/importing.ts';
import { type Call, done, type Handlers } from '../requests/handler.ts';

async function download(call: Call<'GET /games/:game/archive'>, form: 'json' | 'html'): Promise<Readable> {
  const { context, account, params, query, visit, reply } = call;
  await visit.limit('archivesPerMinute', account?.id ?? visit.address);
  await visit.takeTurn();
  const { name, chunks } = await exportGame(context, { account, ...query }, params.game, form);
  reply.header('content-disposition', `attachment; filename="${name}"`);
  reply.header(
    'content-length',
    chunks.reduce((length, { byteLength }) => length + byteLength, 0),
  );
  return Readable.from(chunks.map((chunk) => Buffer.from(chunk)));
}

export const archiveHandlers: Handlers<keyof typeof archiveRoutes> = {
  'GET /games/:game/archive': (call) => download(call, 'json'),
  'GET /games/:game/archive/page': (call) => download(call, 'html'),
  'GET /games/:game/proof': ({ context, account, params, query }) =>
    proofOf(context, { account, ...query }, params.game),
  'POST /imports': async ({ context, account, body, visit }) => {
    await visit.limit('archivesPerMinute', account.id);
    return importGame(context, account, body as Uint8Array);
  },
  'DELETE /imports/:game': ({ context, account, params }) => done(removeImport(context, account, params.game)),
};
