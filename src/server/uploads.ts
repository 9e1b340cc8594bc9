import { setTimeout } from 'node:timers/promises';
import type { RouteKey } from '../protocol/api/index.ts';
import { IMAGE_BYTES } from '../protocol/images.ts';
import { requireImporter } from '../service/archives/importing.ts';
import { readGame } from '../service/games/state/loading.ts';
import { requireMayUpload, requireUploader } from '../service/images/post-images.ts';
import { requireRelayHost } from '../service/relay/hosting.ts';
import type { Call } from './requests/handler.ts';
import { checkedUploadInWorker } from './upload-body.ts';

/** A route whose body may be as large as `limits.uploadBytes`, which is too much to parse on the main thread. */
export type Upload = {
  /** Runs before the body is read. */
  admit(call: Pick<Call<'POST /games/:game/relay/posts'>, 'context' | 'account' | 'params' | 'visit'>): unknown;
  /** A lower limit of its own. */
  mostBytes?: number;
  /** What the handler gets as its body. */
  read(bytes: Uint8Array): unknown;
};

/** Joining an upload and each copy of it between threads take tens of milliseconds, so others go in between. */
const BETWEEN_COPIES_MS = 5;

const relaySources: Upload = {
  async admit({ context, account, params }) {
    requireRelayHost(await readGame(context, params.game), account);
  },
  async read(bytes) {
    await setTimeout(BETWEEN_COPIES_MS);
    return setTimeout(BETWEEN_COPIES_MS, await checkedUploadInWorker('POST /games/:game/relay/posts', bytes));
  },
};

function imageUpload(key: RouteKey, admit: Upload['admit']): Upload {
  return {
    async admit(call) {
      await admit(call);
      await call.visit.limit('imagesPerMinute', call.account.id);
    },
    // Room for base64, and for a file that is a little too large to be told so in its own terms.
    mostBytes: 1.5 * IMAGE_BYTES,
    read: (bytes) => checkedUploadInWorker(key, bytes),
  };
}

export const uploads: Partial<Record<RouteKey, Upload>> = {
  'POST /games/:game/images': imageUpload('POST /games/:game/images', ({ context, account, params }) =>
    requireUploader(context, account, params.game),
  ),
  'PUT /account/avatar': imageUpload('PUT /account/avatar', ({ account }) => requireMayUpload(account)),
  'POST /imports': {
    admit: ({ account }) => requireImporter(account),
    read: (bytes) => setTimeout(BETWEEN_COPIES_MS, bytes),
  },
  'POST /games/:game/relay/posts': relaySources,
  'POST /games/:game/relay/preview': relaySources,
};
