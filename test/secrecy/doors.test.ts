import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { TestGame } from '../support/game.ts';
import { type Person, startTestServer, type TestServer } from '../support/server.ts';
import { Callers, KINDS, type Kind, STACKED_DICE } from './callers.ts';
import { PROBES } from './probes.ts';
import { type Answer, ask, describedBy } from './wire.ts';

// A column for each of KINDS. 401, 403 and 404 shut a caller out. With 400 or 409 they were let in, and what they
// asked for was refused. Rows run in order: by the last, all but the guest host a game, and so cannot go.
const SITE = `
                                      visit guest stran admin spect reser playr dead  repla blind sight
  GET /session                        200   200   200   200   200   200   200   200   200   200   200
  POST /session                       400   400   200   200   200   200   200   200   200   200   200
  DELETE /session                     200   200   200   200   200   200   200   200   200   200   200
  POST /accounts                      200   200   200   200   200   200   200   200   200   200   200
  POST /recovery/requests             409   409   409   409   409   409   409   409   409   409   409
  POST /recovery                      403   403   403   403   403   403   403   403   403   403   403
  GET /calendars/:token               404   404   404   404   404   404   404   404   404   404   404
  GET /rulebooks                      200   200   200   200   200   200   200   200   200   200   200
  GET /games                          200   200   200   200   200   200   200   200   200   200   200
  POST /practice                      200   200   200   200   200   200   200   200   200   200   200
  POST /games                         401   403   200   200   200   200   200   200   200   200   200
  POST /imports                       401   403   400   400   400   400   400   400   400   400   400
  DELETE /account/sessions            401   200   200   200   200   200   200   200   200   200   200
  PUT /account/password               401   403   200   200   200   200   200   200   200   200   200
  PUT /account/email                  401   403   200   200   200   200   200   200   200   200   200
  GET /avatars/:image                 404   404   404   404   404   404   404   404   404   404   404
  GET /account/avatar                 401   200   200   200   200   200   200   200   200   200   200
  PUT /account/avatar                 401   403   200   200   200   200   200   200   200   200   200
  DELETE /account/avatar              401   200   200   200   200   200   200   200   200   200   200
  GET /account/tokens                 401   200   200   200   200   200   200   200   200   200   200
  POST /account/tokens                401   200   200   200   200   200   200   200   200   200   200
  DELETE /account/tokens/:token       401   404   404   404   404   404   404   404   404   404   404
  POST /account/calendar              401   200   200   200   200   200   200   200   200   200   200
  GET /account/calendar               401   200   200   200   200   200   200   200   200   200   200
  DELETE /account/calendar            401   200   200   200   200   200   200   200   200   200   200
  GET /links/:token                   200   200   200   200   200   200   200   200   200   200   200
  POST /account/admin                 401   403   403   403   403   403   403   403   403   403   403
  POST /email/confirmation            403   403   403   403   403   403   403   403   403   403   403
  POST /email/unsubscription          403   403   403   403   403   403   403   403   403   403   403
  POST /notifications/preferences     401   200   200   200   200   200   200   200   200   200   200
  GET /notifications                  401   200   200   200   200   200   200   200   200   200   200
  POST /notifications/read            401   200   200   200   200   200   200   200   200   200   200
  GET /notifications/preferences      401   200   200   200   200   200   200   200   200   200   200
  PUT /notifications/preferences      401   200   200   200   200   200   200   200   200   200   200
  POST /push/subscriptions            401   400   400   400   400   400   400   400   400   400   400
  DELETE /push/subscriptions          401   200   200   200   200   200   200   200   200   200   200
  POST /admin/recovery-links          401   403   403   200   403   403   403   403   403   403   403
  POST /admin/invitations             401   403   403   200   403   403   403   403   403   403   403
  GET /admin/couriers                 401   403   403   200   403   403   403   403   403   403   403
  POST /admin/couriers                401   403   403   200   403   403   403   403   403   403   403
  DELETE /admin/couriers/:courier     401   403   403   404   403   403   403   403   403   403   403
  PUT /admin/site                     401   403   403   200   403   403   403   403   403   403   403
  GET /profiles/:name                 200   200   200   200   200   200   200   200   200   200   200
  PUT /account/profile                401   403   200   200   200   200   200   200   200   200   200
  GET /site/pages                     200   200   200   200   200   200   200   200   200   200   200
  PUT /admin/pages                    401   403   403   200   403   403   403   403   403   403   403
  POST /sign-ins/:provider            404   404   404   404   404   404   404   404   404   404   404
  POST /sign-ins/:provider/return     404   404   404   404   404   404   404   404   404   404   404
  POST /sign-ins/:provider/account    404   404   404   404   404   404   404   404   404   404   404
  GET /account/sign-ins               401   200   200   200   200   200   200   200   200   200   200
  POST /account/sign-ins/:provider/removal 401   403   200   200   200   200   200   200   200   200   200
  POST /reports                       200   200   200   200   200   200   200   200   200   200   200
  GET /moderation/reports             401   403   403   200   403   403   403   403   403   403   403
  POST /moderation/actions            401   403   403   200   403   403   403   403   403   403   403
  GET /moderation/log                 401   403   403   200   403   403   403   403   403   403   403
  GET /moderation/measures            401   403   403   200   403   403   403   403   403   403   403
  GET /moderation/accounts/:name      401   403   403   200   403   403   403   403   403   403   403
  POST /account/deletion              401   200   409   409   409   409   409   409   409   409   409`;

const HOSTED_GAME = `
                                      visit guest stran admin spect reser playr dead  repla blind sight
  GET /games/:game                    200   200   200   200   200   200   200   200   200   200   200
  GET /games/:game/rules              200   200   200   200   200   200   200   200   200   200   200
  GET /games/:game/post-counts        200   200   200   200   200   200   200   200   200   200   200
  GET /games/:game/avatars            200   200   200   200   200   200   200   200   200   200   200
  GET /games/:game/images/:image      404   404   404   404   404   404   404   404   404   404   404
  POST /games/:game/images            401   403   403   403   403   403   200   200   403   200   200
  GET /games/:game/notices            200   200   200   200   200   200   200   200   200   200   200
  GET /games/:game/events             200   200   200   200   200   200   200   200   200   200   200
  GET /games/:game/recap              403   403   403   403   403   403   403   403   403   403   200
  GET /games/:game/review             401   403   403   403   403   403   403   403   403   403   409
  GET /games/:game/archive            403   403   403   403   403   403   403   403   403   403   403
  GET /games/:game/archive/page       403   403   403   403   403   403   403   403   403   403   403
  GET /games/:game/proof              403   403   403   403   403   403   403   403   403   403   403
  GET /games/:game/notes              401   200   200   200   200   200   200   200   200   200   200
  GET /games/:game/sent               401   200   200   200   200   200   200   200   200   200   200
  PUT /games/:game/notes/:seat        401   200   200   200   200   200   200   200   200   200   200
  POST /games/:game/desk              401   403   403   403   403   403   403   403   403   200   200
  POST /games/:game/confirmation      401   403   403   403   403   403   200   200   403   403   403
  POST /games/:game/hydra             401   200   200   200   200   200   200   200   200   200   200
  PUT /games/:game/absence            401   403   403   403   403   403   200   200   403   403   403
  POST /games/:game/graveyard         401   403   403   403   403   403   403   200   403   403   403
  POST /games/:game/rematch           401   409   409   409   409   409   409   409   409   409   409
  DELETE /imports/:game               401   404   404   404   404   404   404   404   404   404   404
  POST /games/:game/membership        401   403   200   200   200   200   200   200   403   200   403
  DELETE /games/:game/membership      401   200   200   200   200   200   200   200   200   200   200`;

const FINISHED_GAME = `
                                      visit guest stran admin spect reser playr dead  repla blind sight
  GET /games/:game/recap              200   200   200   200   200   200   200   200   200   200   200
  GET /games/:game/archive            200   200   200   200   200   200   200   200   200   200   200
  GET /games/:game/archive/page       200   200   200   200   200   200   200   200   200   200   200
  GET /games/:game/proof              200   200   200   200   200   200   200   200   200   200   200
  POST /games/:game/desk              401   403   403   403   403   403   403   403   403   200   200
  POST /games/:game/rematch           401   403   403   403   403   403   200   200   200   200   200`;

// The link is the one that the player has claimed.
const RELAY_GAME = `
                                      visit guest stran admin spect reser playr dead  repla blind sight
  GET /games/:game/relay              401   403   403   403   403   403   403   403   403   200   200
  POST /games/:game/relay             401   403   403   403   403   403   403   403   403   200   200
  POST /games/:game/relay/posts       401   403   403   403   403   403   403   403   403   200   200
  POST /games/:game/relay/preview     401   403   403   403   403   403   403   403   403   200   200
  GET /games/:game/relay/posts/:number 200  200   200   200   200   200   200   200   200   200   200
  GET /games/:game/relay/notices      200   200   200   200   200   200   200   200   200   200   200
  GET /games/:game/relay/letters      401   403   403   403   403   403   403   403   403   403   200
  GET /seats/:token                   409   409   409   409   409   409   200   409   409   409   409
  POST /seats/:token                  409   409   409   409   409   409   200   409   409   409   409`;

// It has only its hosts. No account is a courier.
const BRIDGED_GAME = `
                                      visit guest stran admin spect reser playr dead  repla blind sight
  GET /games/:game/bridge             401   403   403   403   403   403   403   403   403   200   200
  PUT /games/:game/bridge/pace        401   403   403   403   403   403   403   403   403   200   200
  POST /games/:game/bridge/desk       401   403   403   403   403   403   403   403   403   200   200
  GET /games/:game/bridge/posts/:number 200   200   200   200   200   200   200   200   200   200   200
  POST /games/:game/bridge/letters    200   200   200   200   200   200   200   200   200   200   200
  POST /courier/runs                  401   401   401   401   401   401   401   401   401   401   401
  GET /courier/work                   401   401   401   401   401   401   401   401   401   401   401
  GET /courier/conversations          401   401   401   401   401   401   401   401   401   401   401
  POST /courier/inbox                 401   401   401   401   401   401   401   401   401   401   401
  POST /courier/games/:game/posts     401   401   401   401   401   401   401   401   401   401   401
  POST /courier/trouble               401   401   401   401   401   401   401   401   401   401   401
  POST /courier/parcels/:parcel       401   401   401   401   401   401   401   401   401   401   401
  POST /courier/commands              401   401   401   401   401   401   401   401   401   401   401
  POST /courier/choices               401   401   401   401   401   401   401   401   401   401   401`;

// Who may read and write each feed. The player has seat 0, and seat 2 is somebody else's.
const FEEDS_IN_PLAY = `
                                      visit guest stran admin spect reser playr dead  repla blind sight
  thread                              r     r     r     r     r     r     rw    r     r     rw    rw
  pm-0                                -     -     -     -     -     -     rw    -     -     -     r
  pm-2                                -     -     -     -     -     -     -     -     -     -     r
  room-mafia                          -     -     -     -     -     -     rw    -     -     -     rw
  room-unknown                        -     -     -     -     -     -     -     -     -     -     -
  graveyard                           -     -     -     -     -     -     -     rw    -     -     rw
  host-0                              -     -     -     -     -     -     rw    -     -     -     rw
  host-2                              -     -     -     -     -     -     -     -     -     -     rw`;

const FEEDS_AFTERWARDS = `
                                      visit guest stran admin spect reser playr dead  repla blind sight
  thread                              r     r     r     r     rw    rw    rw    rw    rw    rw    rw
  pm-0                                r     r     r     r     r     r     r     r     r     r     r
  room-mafia                          r     r     r     r     r     r     rw    r     r     r     rw
  graveyard                           r     r     r     r     r     r     r     rw    r     r     rw
  host-0                              -     -     -     -     -     -     rw    -     -     -     rw`;

const FEED = '/games/:game/feeds/:feed';
const FEED_ROUTES = [`GET ${FEED}/posts`, `PUT ${FEED}/bookmark`, `POST ${FEED}/preview`, `POST ${FEED}/posts`];

/** Bodies that a host would get through with, in place of those that the twins try. */
const BODIES = {
  'POST /reports': { about: { type: 'account', name: 'Stan' }, note: 'Rude' },
  'POST /moderation/actions': { key: 'any key will do', do: { action: 'limit-hosts', hosts: 'anyone' } },
  'POST /games/:game/desk': { key: 'any key will do', do: { action: 'announce', text: 'Hear ye' } },
  'POST /games/:game/relay': { key: 'any key will do', do: { action: 'set-thread', url: null } },
  'POST /admin/recovery-links': { name: 'Stan' },
};

function rowsOf(table: string): [string, string[]][] {
  const rows = table
    .split('\n')
    .slice(2)
    .map((line) => line.trim().split(/ +/));
  return rows.map((cells) => [cells.slice(0, -KINDS.length).join(' '), cells.slice(-KINDS.length)]);
}

const byKind = (cells: unknown[]) => Object.fromEntries(KINDS.map((kind, column) => [kind, String(cells[column])]));

let server: TestServer;
let callers: Callers;
beforeAll(async () => {
  server = await startTestServer({ chance: STACKED_DICE });
  callers = await Callers.register(server);
});
afterAll(() => server.close());

function knock(kind: Kind, route: string, game?: { id: string; link?: string }, feed = 'thread'): Promise<Answer> {
  const own = { name: callers.name(kind), seat: null, calendar: 'unknown', link: game?.link };
  const scene = { ...own, game: game?.id, phase: 1, feeds: [feed], declarations: [], knownSeat: 0, seats: 1, acts: [] };
  const [parts] = PROBES[route].asks(scene);
  return ask(callers.client(kind), route, { ...parts, body: BODIES[route] ?? parts.body });
}

function checkDoors(table: string, stage: () => Promise<TestGame | undefined>): void {
  let game: TestGame | undefined;
  beforeAll(async () => {
    game = await stage();
  });
  test.each(rowsOf(table))('%s', async (route, expected) => {
    const statuses = [];
    for (const kind of KINDS) statuses.push((await knock(kind, route, game)).status);
    if (!game && route !== 'POST /account/deletion') await callers.signIn();
    expect(byKind(statuses)).toEqual(byKind(expected));
  });
}

function checkFeeds(table: string, stage: () => Promise<TestGame>): void {
  let game: TestGame;
  beforeAll(async () => {
    game = await stage();
  });
  test.each(rowsOf(table))('%s', async (feed, rights) => {
    // Reading, bookmarking, previewing and posting.
    const STATUSES = { '-': [404, 404, 404, 404], r: [200, 200, 200, 403], rw: [200, 200, 200, 200] };
    const expected = rights.map((right, column) =>
      KINDS[column] === 'visitor' ? [STATUSES[right][0], 401, 401, 401] : STATUSES[right],
    );
    const statuses = [];
    for (const kind of KINDS) {
      const answers = await Promise.all(FEED_ROUTES.map((route) => knock(kind, route, game, feed)));
      statuses.push(answers.map(({ status }) => status));
    }
    expect(byKind(statuses)).toEqual(byKind(expected));
  });
}

async function finishedGame(): Promise<TestGame> {
  const game = await callers.hostedGame();
  await game.desk({ action: 'call-off' });
  return game;
}

async function bridgedGame(): Promise<TestGame> {
  const host = callers.client('blind') as Person;
  const body = { setup: { rules: 'classic' }, hosting: { title: 'A test' }, bridged: true };
  const game = new TestGame(server, (await host.call('POST /games', { body })).id, host);
  await game.desk({ action: 'add-host', name: 'Sid' });
  return game;
}

test('every route is in a table', async () => {
  const listed = [SITE, HOSTED_GAME, RELAY_GAME, BRIDGED_GAME].flatMap(rowsOf).map(([route]) => route);
  expect([...listed, ...FEED_ROUTES].sort()).toEqual((await describedBy(server.url)).routes);
});

describe('who is let in to a game under way', () => checkDoors(HOSTED_GAME, () => callers.hostedGame()));
describe('who is let in to a finished game', () => checkDoors(FINISHED_GAME, finishedGame));
describe('who is let in to a relay game', () => checkDoors(RELAY_GAME, () => callers.relayGame()));
describe('who is let in to a bridged game', () => checkDoors(BRIDGED_GAME, bridgedGame));
describe('who reads and writes during play', () => checkFeeds(FEEDS_IN_PLAY, () => callers.hostedGame()));
describe('who reads and writes afterwards', () => checkFeeds(FEEDS_AFTERWARDS, finishedGame));

test.each(['hostedGame', 'relayGame'])('to outsiders, a %s by invitation is one that does not exist', async (kind) => {
  const game = await callers[kind]('invite-only');
  const routes = (await describedBy(server.url)).routes.filter((route) => route.includes(':game'));
  for (const stage of ['playing', 'over']) {
    if (stage === 'over') await game.desk({ action: 'call-off' });
    for (const outsider of ['visitor', 'guest', 'admin'] as const) {
      for (const route of routes) {
        const missing = await knock(outsider, route, { id: '0123456789abcdef' });
        expect([401, 404], route).toContain(missing.status);
        expect(await knock(outsider, route, game), route).toEqual(missing);
      }
      expect((await knock(outsider, 'GET /games')).body).not.toContain(game.id);
    }
  }
});

describe('who is let in to the rest of the site', () => checkDoors(SITE, async () => undefined));
