import type * as z from 'zod';
import { accountRoutes } from './accounts.ts';
import { archiveRoutes } from './archives.ts';
import { bridgeRoutes } from './bridge.ts';
import { courierRoutes } from './couriers.ts';
import { deskRoutes } from './desk.ts';
import { gameRoutes } from './games.ts';
import { imageRoutes } from './images.ts';
import { moderationRoutes } from './moderation.ts';
import { notificationRoutes } from './notifications.ts';
import { peopleRoutes } from './people.ts';
import { postRoutes } from './posts.ts';
import { relayRoutes } from './relay.ts';

export type Api = typeof accountRoutes &
  typeof notificationRoutes &
  typeof peopleRoutes &
  typeof moderationRoutes &
  typeof gameRoutes &
  typeof postRoutes &
  typeof imageRoutes &
  typeof archiveRoutes &
  typeof relayRoutes &
  typeof bridgeRoutes &
  typeof courierRoutes &
  typeof deskRoutes;

export const api: Api = {
  ...accountRoutes,
  ...notificationRoutes,
  ...peopleRoutes,
  ...moderationRoutes,
  ...gameRoutes,
  ...postRoutes,
  ...imageRoutes,
  ...archiveRoutes,
  ...relayRoutes,
  ...bridgeRoutes,
  ...courierRoutes,
  ...deskRoutes,
};

export type RouteKey = keyof Api;

/** A route's query or body, as a client sends it. */
export type Sent<Key extends RouteKey, Part extends 'query' | 'body'> =
  Api[Key] extends Record<Part, infer Schema extends z.ZodType> ? z.input<Schema> : undefined;

/** A route's query, body or response, once checked. */
export type Checked<Key extends RouteKey, Part extends 'query' | 'body' | 'response'> =
  Api[Key] extends Record<Part, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;
