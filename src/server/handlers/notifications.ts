import type { notificationRoutes } from '../../protocol/api/notifications.ts';
import { API_ROOT } from '../../protocol/api/route.ts';
import {
  listNotifications,
  markRead,
  readPreferences,
  saveChoice,
  savePreferences,
} from '../../service/notifications.ts';
import { calendarFeed, hasCalendar, renewCalendar, stopCalendar } from '../../service/profile/calendar.ts';
import { subscribeToPush, unsubscribeFromPush } from '../../service/push.ts';
import { done, type Handlers } from '../requests/handler.ts';

export const notificationHandlers: Handlers<keyof typeof notificationRoutes> = {
  'GET /notifications': ({ context, account }) => listNotifications(context, account),
  'POST /notifications/read': ({ context, account, query }) => done(markRead(context, account, query.ids?.split(','))),
  'GET /notifications/preferences': ({ context, account }) => readPreferences(context, account),
  'PUT /notifications/preferences': ({ context, account, body }) => savePreferences(context, account, body),
  'POST /notifications/preferences': ({ context, account, body }) => saveChoice(context, account, body),
  'POST /push/subscriptions': ({ context, session, body }) =>
    done(subscribeToPush(context, session, body.endpoint, body.keys)),
  'DELETE /push/subscriptions': ({ context, account, query }) =>
    done(unsubscribeFromPush(context, account.id, query.endpoint)),
  'POST /account/calendar': async ({ context, account, visit }) => ({
    url: visit.url(`${API_ROOT}/calendars/${await renewCalendar(context, account)}`),
  }),
  'GET /account/calendar': async ({ context, account }) => ({ exists: await hasCalendar(context, account) }),
  'DELETE /account/calendar': ({ context, account }) => done(stopCalendar(context, account)),
  'GET /calendars/:token': ({ context, params, visit }) =>
    calendarFeed(context, params.token, (path) => visit.url(path)),
};
