import type * as z from 'zod';

export const API_ROOT = '/api/v1';

/** A route's key is its method and its path under the root, such as `GET /games/:game`. */
export type Route = {
  summary: string;
  /** Who gets past the door. What they may do in a game is for the service to say. */
  caller: 'anyone' | 'signed-in' | 'moderator' | 'admin' | 'courier';
  query?: z.ZodType;
  body?: z.ZodType;
  /** A schema for JSON, which also strips whatever it does not declare; or an answer that is sent as it is, and only described. */
  response: z.ZodType | { mediaType: string; schema?: z.ZodType };
};

export type Routes = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, Route>;

type ParamNames<Key> = Key extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Key extends `${string}:${infer Name}`
    ? Name
    : never;

export type ParamsOf<Key> = Record<ParamNames<Key>, string>;
