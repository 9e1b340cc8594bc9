import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Account } from '../../protocol/api/accounts.ts';
import type { Api, Checked, RouteKey } from '../../protocol/api/index.ts';
import type { ParamsOf } from '../../protocol/api/route.ts';
import type { CourierRow } from '../../service/bridge/couriers.ts';
import type { Context } from '../../service/context.ts';
import type { Arrival } from '../../service/games/writing/arrivals.ts';
import type { Session } from '../../service/sessions.ts';
import type { Visit } from './visit.ts';

type IfSignedIn<Key extends RouteKey, Value> = Api[Key]['caller'] extends 'anyone' | 'courier' ? Value | null : Value;

/** A request that has passed its route's checks. */
export type Call<Key extends RouteKey> = {
  context: Context;
  account: IfSignedIn<Key, Account>;
  session: IfSignedIn<Key, Session>;
  courier: Api[Key]['caller'] extends 'courier' ? CourierRow : null;
  params: ParamsOf<Key>;
  query: Checked<Key, 'query'>;
  body: Checked<Key, 'body'>;
  visit: Visit;
  /** Only for a post. */
  arrival?: Arrival;
  reply: FastifyReply;
};

/** A route with a media type of its own gives its text, its bytes or a stream, or nothing once it has taken over with `visit.openStream`. */
type Answer<Key extends RouteKey> = Api[Key]['response'] extends { mediaType: string }
  ? string | Buffer | Readable | undefined
  : Checked<Key, 'response'>;

export type Handlers<Keys extends RouteKey> = { [Key in Keys]: (call: Call<Key>) => Promise<Answer<Key>> };

/** The answer of a route that has nothing to say, once its work is finished. */
export async function done(work: Promise<unknown>): Promise<{ done: true }> {
  await work;
  return { done: true };
}
