import type { moderationRoutes } from '../../protocol/api/moderation.ts';
import { actAsModerator } from '../../service/moderation/actions.ts';
import { listMeasures, listReports, readLog, readStanding } from '../../service/moderation/queue.ts';
import { fileReport } from '../../service/moderation/reporting.ts';
import { done, type Handlers } from '../requests/handler.ts';

export const moderationHandlers: Handlers<keyof typeof moderationRoutes> = {
  'POST /reports': async ({ context, account, body, visit }) => {
    await visit.limit('reportsPerHour', account?.guest === false ? account.id : undefined);
    return done(fileReport(context, account, body.about, body.note));
  },
  'GET /moderation/reports': ({ context, account }) => listReports(context, account),
  'POST /moderation/actions': ({ context, account, body }) => done(actAsModerator(context, account, body)),
  'GET /moderation/log': ({ context, account, query }) => readLog(context, account, query.before),
  'GET /moderation/measures': ({ context }) => listMeasures(context),
  'GET /moderation/accounts/:name': ({ context, params }) => readStanding(context, params.name),
};
