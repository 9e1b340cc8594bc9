import type { notificationRoutes } from '../../protocol/api/notifications.ts';
import { listNotifications, markRead, readPreferences, savePreferences } from '../../service/notifications.ts';
import { subscribeToPush, unsubscribeFromPush } from '../../service/push.ts';
import { done, type Handlers } from '../handler.ts';

export const notificationHandlers: Handlers<Exclude<keyof typeof notificationRoutes, `${string}calendar${string}`>> = {
  'GET /notifications': ({ context, account }) => listNotifications(context, account),
  'POST /notifications/read': ({ context, account }) => done(markRead(context, account)),
  'GET /notifications/preferences': ({ context, account }) => readPreferences(context, account),
  'PUT /notifications/preferences': ({ context, account, body }) => savePreferences(context, account, body),
  'POST /push/subscriptions': ({ context, session, body }) =>
    done(subscribeToPush(context, session, body.endpoint, body.keys)),
  'DELETE /push/subscriptions': ({ context, account, query }) =>
    done(unsubscribeFromPush(context, account.id, query.endpoint)),
};
