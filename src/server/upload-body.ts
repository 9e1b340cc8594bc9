import { api, type RouteKey } from '../protocol/api/index.ts';
import type { Route } from '../protocol/api/route.ts';
import { jsonExcess } from '../protocol/json.ts';
import { Refusal } from '../protocol/refusal.ts';
import { inWorker } from '../service/workers/pool.ts';
import { checked } from './validation.ts';

function parsed(text: string): unknown {
  const excess = jsonExcess(text);
  if (excess) throw new Refusal('invalid', `The request's body ${excess}.`);
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    throw new Refusal('invalid', "The request's body is not valid JSON. Check its quotes, commas and brackets.");
  }
}

export function checkedUpload(key: RouteKey, bytes: Uint8Array): unknown {
  const route: Route = api[key];
  return checked(route.body, parsed(new TextDecoder().decode(bytes)));
}

export const checkedUploadInWorker = inWorker(import.meta.url, checkedUpload);
