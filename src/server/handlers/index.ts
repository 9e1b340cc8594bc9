import type { RouteKey } from '../../protocol/api/index.ts';
import type { Handlers } from '../requests/handler.ts';
import { accountHandlers } from './accounts.ts';
import { archiveHandlers } from './archives.ts';
import { bridgeHandlers } from './bridge.ts';
import { deskHandlers } from './desk.ts';
import { gameHandlers } from './games.ts';
import { notificationHandlers } from './notifications.ts';
import { postHandlers } from './posts.ts';
import { relayHandlers } from './relay.ts';

export const handlers: Handlers<RouteKey> = {
  ...accountHandlers,
  ...notificationHandlers,
  ...gameHandlers,
  ...postHandlers,
  ...deskHandlers,
  ...archiveHandlers,
  ...relayHandlers,
  ...bridgeHandlers,
};
