import type { gameRoutes } from '../../protocol/api/games.ts';
import { createGame, openRematch } from '../../service/games/lobby/creating.ts';
import { listGames, listRulebooks } from '../../service/games/lobby/listing.ts';
import { withRolesRead } from '../../service/games/lobby/long-setups.ts';
import {
  confirmRole,
  declareAbsence,
  enterGraveyard,
  joinGame,
  leaveGame,
} from '../../service/games/lobby/membership.ts';
import { arrangeHydra } from '../../service/games/lobby/partners.ts';
import { describeGame, describeRules } from '../../service/games/lobby/picture.ts';
import { practiceTable, startPractice } from '../../service/games/lobby/practice.ts';
import { readNotes, writeNote } from '../../service/games/posts/notes.ts';
import { readNotices, readRecap } from '../../service/games/posts/paging.ts';
import { done, type Handlers } from '../requests/handler.ts';

export const gameHandlers: Handlers<keyof typeof gameRoutes> = {
  'GET /rulebooks': async () => listRulebooks(),
  'GET /games': ({ context, account }) => listGames(context, account),
  'POST /games': async ({ context, account, body }) =>
    createGame(context, account, { ...body, setup: await withRolesRead(body.setup) }),

  'POST /practice': async ({ context, body: asked, visit }) => {
    const body = { ...asked, setup: asked.setup && (await withRolesRead({ ...asked.setup, rules: asked.rules })) };
    // A choice that will be refused makes no guest account.
    practiceTable(body);
    const account = await visit.accountOrGuest();
    await visit.limit('postsPerMinute', account.id);
    return { id: await startPractice(context, account, body) };
  },

  'GET /games/:game': ({ context, account, params, query }) =>
    describeGame(context, { account, ...query }, params.game),
  'GET /games/:game/rules': ({ context, account, params, query }) =>
    describeRules(context, { account, ...query }, params.game),
  'GET /games/:game/notices': ({ context, account, params, query: { invitation, after } }) =>
    readNotices(context, { account, invitation }, params.game, after),
  'GET /games/:game/recap': ({ context, account, params, query }) =>
    readRecap(context, { account, ...query }, params.game),

  'POST /games/:game/membership': ({ context, account, params, body }) =>
    done(joinGame(context, account, params.game, body)),
  'DELETE /games/:game/membership': ({ context, account, params }) => done(leaveGame(context, account, params.game)),
  'POST /games/:game/hydra': async ({ context, account, params, body, visit }) => {
    await visit.limit('postsPerMinute', account.id);
    return done(arrangeHydra(context, account, params.game, body));
  },
  'POST /games/:game/confirmation': ({ context, account, params }) => done(confirmRole(context, account, params.game)),
  'PUT /games/:game/absence': ({ context, account, params, body }) =>
    done(declareAbsence(context, account, params.game, body.until)),
  'POST /games/:game/graveyard': ({ context, account, params, body }) =>
    done(enterGraveyard(context, account, params.game, body.spoiled)),

  'GET /games/:game/notes': ({ context, account, params }) => readNotes(context, account, params.game),
  'PUT /games/:game/notes/:seat': ({ context, account, params, body }) =>
    done(writeNote(context, account, params.game, params.seat, body)),
  'POST /games/:game/rematch': async ({ context, account, params }) => ({
    id: await openRematch(context, account, params.game),
  }),
};
