import type { RouteKey } from '../../protocol/api/index.ts';
import type { Handlers } from '../requests/handler.ts';
import { accountHandlers } from './accounts.ts';
import { archiveHandlers } from './archives.ts';
import { bridgeHandlers } from './bridge.ts';
import { deskHandlers } from './desk.ts';
import { gameHandlers } from './games.ts';
import { imageHandlers } from './images.ts';
import { moderationHandlers } from './moderation.ts';
import { notificationHandlers } from './notifications.ts';
import { peopleHandlers } from './people.ts';
import { postHandlers } from './posts.ts';
import { relayHandlers } from './relay.ts';

export const handlers: Handlers<RouteKey> = {
  ...accountHandlers,
  ...notificationHandlers,
  ...peopleHandlers,
  ...moderationHandlers,
  ...gameHandlers,
  ...postHandlers,
  ...imageHandlers,
  ...deskHandlers,
  ...archiveHandlers,
  ...relayHandlers,
  ...bridgeHandlers,
};
