import type { RouteKey } from '../../protocol/api/index.ts';
import type { Handlers } from '../handler.ts';
import { accountHandlers } from './accounts.ts';
import { notificationHandlers } from './notifications.ts';

export const handlers: Partial<Handlers<RouteKey>> = {
  ...accountHandlers,
  ...notificationHandlers,
};

/** The routes whose body may be as large as `limits.uploadBytes`. */
export const uploads: RouteKey[] = [];
