import { randomUUID } from 'node:crypto';
import { courierRoutes } from '../../src/protocol/api/couriers.ts';
import { ENTROPY } from '../support/game.ts';
import { DOT } from '../support/images.ts';
import { PASSWORD } from '../support/server.ts';
import { secretImages } from './whispers.ts';
import type { Ask } from './wire.ts';

/** What a viewer needs to make every request. All of it is public, or their own. */
export type Scene = {
  game: string;
  phase: number;
  name: string;
  seat: number | null;
  calendar: string;
  link: string;
  /** Feeds that exist, and feeds that might. */
  feeds: string[];
  /** Posts with every vote and order there is: on Hope alone, and on each player. */
  declarations: string[];
  /** A seat whose role is the same in both twins. */
  knownSeat: number;
  seats: number;
  acts: string[];
};

type Probe = {
  asks(scene: Scene): Ask[];
  /** Tried once, after the rest, since it could change the course of play or has no bearing on a game. */
  last?: true;
  /** Slow, and not about the game, so one witness tries it for all. */
  once?: true;
  /** The random ids and tokens in an answer. */
  random?: RegExp;
};

const ID = /(?<="id":")[0-9a-f]{16}(?=")/g;
const IMAGE_ID = /(?<="id":"|"avatar":"|image:)[0-9a-f]{16}/g;
const TOKEN = /(?<=deathpost=|"token":"|token=|invitation=|calendars\/)[\w-]{43}/g;
const BROWSER = /(?<=deathpost-sign-in=)[\w-]{43}/g;
const ID_OR_TOKEN = new RegExp(`${ID.source}|${TOKEN.source}`, 'g');

const plain =
  (ask: Ask = {}): Probe['asks'] =>
  () => [ask];
const inGame =
  (...asks: Ask[]): Probe['asks'] =>
  ({ game }) =>
    (asks.length > 0 ? asks : [{}]).map((ask) => ({ ...ask, params: { game, ...ask.params } }));
const inFeeds = ({ game, feeds }: Scene, ask: () => Ask): Ask[] =>
  feeds.map((feed) => ({ params: { game, feed }, ...ask() }));

function declaring({ game, seat, declarations }: Scene, body: (text: string) => unknown): Ask[] {
  const feeds = seat === null ? [] : ['thread', `pm-${seat}`];
  return feeds.flatMap((feed) => declarations.map((text) => ({ params: { game, feed }, body: body(text) })));
}

/** These two show the secrets by design, and say so in the thread. */
export const REVEALING_ACTIONS = ['call-off', 'take-sight'];

export function deskActions({ phase, knownSeat: seat, seats, acts }: Scene): { action: string }[] {
  const everySeat = [...Array(seats).keys()];
  return [
    ...everySeat.flatMap((seat) => acts.map((act) => ({ action: 'enter', phase, seat, act, choice: 0 }))),
    { action: 'edit', hosting: { title: 'Edited' } },
    { action: 'remove-sign-up', name: 'Nobody' },
    { action: 'readmit', name: 'Rex' },
    { action: 'deal' },
    { action: 'redeal' },
    { action: 'begin' },
    { action: 'add-host', name: 'Nobody' },
    { action: 'remove-host', name: 'Nobody' },
    { action: 'hand-over', name: 'Nobody' },
    { action: 'pause' },
    { action: 'resume' },
    { action: 'move-deadline', phase, minutes: 5 },
    { action: 'end-phase', phase: phase + 1 },
    { action: 'publish', phase },
    { action: 'prod', seat },
    { action: 'call-for-replacement', seat },
    { action: 'replace', seat, name: 'Rex' },
    { action: 'warn', seat },
    { action: 'mute', seat, muted: true },
    { action: 'remove-post', post: 1 },
    { action: 'edit-post', post: 1, text: 'Edited' },
    { action: 'nickname', seat, nickname: 'Chum' },
    { action: 'rule', phase, seat, effect: 'block' },
    { action: 'modkill', seat },
    { action: 'announce', text: 'Hear ye' },
  ];
}

export function relayActions({ phase, seats }: Scene): { action: string }[] {
  return [
    ...[...Array(seats).keys()].map((seat) => ({ action: 'enter-pm', phase, seat, text: 'Kill: Hope' })),
    { action: 'add-players', players: 'Zed' },
    { action: 'set-thread', url: 'https://forum.invalid/1' },
    { action: 'revoke-link', name: 'Bob' },
    { action: 'open-at', phase, first: null },
    { action: 'skip-gap', before: 1 },
    { action: 'identify', author: 'Zed', seat: 5 },
    { action: 'interpret', post: 1, said: 'Vote: ?', seat: 5 },
    { action: 'settle-timing', post: 1, made: 'before' },
    { action: 'count-anyway', phase, post: 1 },
    { action: 'set-votes', plainVotes: true },
    { action: 'set-zone', zone: 'UTC' },
    { action: 'mark-posted', cursor: 1 },
    { action: 'mark-sent', name: 'Bob', number: 1 },
    { action: 'undo-import', import: 1 },
    { action: 'discard-unread' },
    { action: 'reopen', phase, minutes: 5 },
    { action: 'confirm', phase, last: null },
  ];
}

/** The hosts try every action. For the rest one will do, since the door comes before the action. */
const acting =
  (actionsIn: (scene: Scene) => object[]): Probe['asks'] =>
  (scene) => {
    const actions = actionsIn(scene).slice(0, ['Hope', 'Bea'].includes(scene.name) ? undefined : 1);
    return inGame(...actions.map((action) => ({ body: { key: randomUUID(), do: action } })))(scene);
  };

const SUBSCRIPTION = { endpoint: 'https://push.invalid/one', keys: { p256dh: 'none', auth: 'none' } };
const PROVIDER = { provider: 'oidc' };
const CHANNELS = { app: true, push: true, email: true };
export const EVERY_NOTIFICATION = Object.fromEntries(
  ['phase', 'deadline', 'prod', 'mention', 'room', 'host'].map((kind) => [kind, CHANNELS]),
);

/** The requests that a viewer makes of each route, in the order in which they are made. */
export const PROBES: Record<string, Probe> = {
  'GET /session': { last: true, asks: plain(), random: ID },
  'GET /games': { asks: plain() },
  'GET /notifications': { asks: plain(), random: ID },
  'GET /calendars/:token': { asks: ({ calendar }) => [{ params: { token: calendar } }] },
  'GET /games/:game': { asks: inGame() },
  'GET /games/:game/rules': { asks: inGame() },
  'GET /games/:game/notices': { asks: inGame({}, { query: { after: 3 } }) },
  'GET /games/:game/events': { asks: inGame() },
  'GET /games/:game/notes': { asks: inGame() },
  'GET /games/:game/post-counts': { asks: inGame() },
  'GET /games/:game/avatars': { asks: inGame() },
  'GET /games/:game/images/:image': {
    asks: ({ game }) => [{ params: { game, image: secretImages.get(game) ?? 'unknown' } }],
  },
  'GET /avatars/:image': { asks: ({ game }) => [{ params: { image: secretImages.get(game) ?? 'unknown' } }] },
  'GET /games/:game/recap': { asks: inGame() },
  'GET /games/:game/review': { asks: inGame() },
  'GET /games/:game/archive': { asks: inGame() },
  'GET /games/:game/archive/page': { asks: inGame() },
  'GET /games/:game/proof': { asks: inGame() },
  'GET /games/:game/relay': { asks: inGame() },
  'GET /games/:game/relay/posts/:number': { asks: inGame({ params: { number: '2' } }, { params: { number: '5' } }) },
  'GET /games/:game/relay/notices': { asks: inGame() },
  'GET /games/:game/relay/letters': { asks: inGame() },
  'GET /seats/:token': { asks: ({ link }) => [{ params: { token: link } }] },
  'GET /games/:game/feeds/:feed/posts': {
    asks: (scene) => [
      ...inFeeds(scene, () => ({})),
      ...[{ search: 'hush' }, { seats: '5,6,7' }, { after: 0 }].flatMap((query) =>
        inFeeds({ ...scene, feeds: scene.feeds.slice(0, 2) }, () => ({ query })),
      ),
    ],
  },
  'GET /games/:game/sent': { asks: inGame({ query: { key: 'the-first-post' } }) },
  'POST /games/:game/feeds/:feed/preview': {
    asks: (scene) => [
      ...inFeeds(scene, () => ({ body: { text: 'Hello' } })),
      ...declaring(scene, (text) => ({ text })),
    ],
  },
  'PUT /games/:game/feeds/:feed/bookmark': {
    last: true,
    asks: (scene) => inFeeds(scene, () => ({ body: { read: 999 } })),
  },
  'PUT /games/:game/notes/:seat': { last: true, asks: inGame({ params: { seat: '5' }, body: { text: 'Shifty' } }) },
  'POST /games/:game/feeds/:feed/posts': {
    last: true,
    asks(scene) {
      const body = (text) => ({ text, phase: scene.phase, key: randomUUID() });
      return [...inFeeds(scene, () => ({ body: body('Hello') })), ...declaring(scene, body)];
    },
  },

  'POST /games/:game/images': { last: true, asks: inGame({ body: { data: DOT } }), random: IMAGE_ID },
  'POST /games/:game/confirmation': { last: true, asks: inGame() },
  'POST /games/:game/hydra': { last: true, asks: inGame({ body: { action: 'cancel' } }) },
  'PUT /games/:game/absence': { last: true, asks: inGame({ body: { until: null } }) },
  'POST /games/:game/desk': { last: true, asks: acting(deskActions) },
  'POST /games/:game/relay': { last: true, asks: acting(relayActions) },
  'POST /games/:game/relay/preview': {
    asks: inGame({
      body: { sources: [{ text: 'Ann: Ann investigates Bob\nBob: [b]Vote: Ann[/b] [b]Kill: Ann[/b]' }] },
    }),
  },
  'POST /games/:game/relay/posts': {
    last: true,
    asks: inGame({ body: { sources: [{ text: 'Ann: Hello\nBob: Hi' }] } }),
  },
  'POST /seats/:token': { last: true, asks: ({ link }) => [{ params: { token: link }, body: { entropy: ENTROPY } }] },
  'POST /games/:game/graveyard': { last: true, asks: inGame({ body: { spoiled: false } }) },
  'POST /games/:game/membership': { last: true, asks: inGame({ body: { as: 'player', entropy: ENTROPY } }) },
  'POST /games/:game/rematch': { last: true, asks: inGame(), random: ID },
  'DELETE /imports/:game': { last: true, asks: inGame() },
  'DELETE /games/:game/membership': { last: true, asks: inGame() },

  // test/bridge/whole-game.ts tries these in twin games that a bridge carries.
  'GET /games/:game/bridge': { last: true, asks: inGame() },
  'PUT /games/:game/bridge/pace': { last: true, asks: inGame({ body: { pace: 60 } }) },
  'GET /games/:game/bridge/posts/:number': { last: true, asks: inGame({ params: { number: '2' } }) },
  'POST /games/:game/bridge/desk': { last: true, asks: inGame({ body: { token: 'unknown' } }) },
  'POST /games/:game/bridge/letters': { last: true, asks: inGame({ body: { key: 'k'.repeat(32) } }) },
  'GET /admin/couriers': { last: true, asks: plain(), random: ID },
  'POST /admin/couriers': {
    last: true,
    asks: plain({ body: { label: 'A forum' } }),
    random: /(?<="id":")[0-9a-f]{16}|courier_[\w-]{43}/g,
  },
  'DELETE /admin/couriers/:courier': { last: true, asks: plain({ params: { courier: 'unknown' } }) },
  ...Object.fromEntries(
    Object.keys(courierRoutes)
      .filter((route) => route.includes(' /courier/'))
      .map((route) => [route, { last: true, once: true, asks: inGame({ params: { parcel: 'unknown' } }) }]),
  ),

  'GET /profiles/:name': { last: true, asks: () => ['Ann', 'Hope'].map((name) => ({ params: { name } })), random: ID },
  'POST /reports': {
    last: true,
    asks: ({ game, feeds }) =>
      [{ type: 'game', game }, ...feeds.map((feed) => ({ type: 'post', game, feed, post: 999 }))].map((about) => ({
        body: { about, note: 'Rude' },
      })),
  },
  'POST /moderation/actions': {
    last: true,
    asks: ({ game }) => [
      { body: { key: randomUUID(), do: { action: 'remove-post', game, post: 999 }, reason: 'Rude' } },
    ],
  },
  'GET /moderation/reports': { last: true, asks: plain(), random: ID },
  'GET /moderation/log': { last: true, asks: plain(), random: ID },
  'GET /moderation/measures': { last: true, asks: plain() },
  'GET /moderation/accounts/:name': { last: true, asks: plain({ params: { name: 'Ann' } }) },
  'PUT /account/profile': { last: true, asks: plain({ body: { timeZone: 'UTC' } }), random: ID },
  'GET /site/pages': { last: true, asks: plain() },
  'PUT /admin/pages': { last: true, asks: plain({ body: { front: '' } }) },
  'POST /sign-ins/:provider': { last: true, asks: plain({ params: PROVIDER, body: {} }), random: BROWSER },
  'POST /sign-ins/:provider/return': {
    last: true,
    asks: plain({ params: PROVIDER, body: { query: '' } }),
    random: BROWSER,
  },
  'POST /sign-ins/:provider/account': {
    last: true,
    asks: plain({ params: PROVIDER, body: { state: '', name: 'Zed' } }),
    random: BROWSER,
  },
  'GET /account/sign-ins': { last: true, asks: plain() },
  'POST /account/sign-ins/:provider/removal': {
    last: true,
    asks: plain({ params: PROVIDER, body: { password: PASSWORD } }),
  },

  'GET /rulebooks': { last: true, asks: plain() },
  'POST /games': {
    last: true,
    asks: plain({ body: { setup: { rules: 'classic' }, hosting: { title: 'Another' } } }),
    random: ID,
  },
  'POST /practice': {
    last: true,
    once: true,
    asks: plain({ body: { rules: 'classic', entropy: ENTROPY } }),
    random: ID_OR_TOKEN,
  },
  'POST /imports': { last: true, once: true, asks: plain({ body: {} }) },
  'POST /notifications/read': { last: true, asks: plain() },
  'GET /notifications/preferences': { last: true, asks: plain() },
  'PUT /notifications/preferences': { last: true, asks: plain({ body: EVERY_NOTIFICATION }) },
  'POST /push/subscriptions': { last: true, asks: plain({ body: SUBSCRIPTION }) },
  'DELETE /push/subscriptions': { last: true, asks: plain({ query: { endpoint: SUBSCRIPTION.endpoint } }) },
  'POST /account/calendar': { last: true, asks: plain(), random: TOKEN },
  'GET /account/calendar': { last: true, asks: plain() },
  'DELETE /account/calendar': { last: true, asks: plain() },
  'POST /notifications/preferences': { last: true, asks: plain({ body: { kind: 'room', channel: 'app', on: true } }) },
  'GET /links/:token': { last: true, asks: plain({ params: { token: 'unknown' } }) },
  'POST /account/admin': { last: true, asks: plain({ body: { token: 'unknown' } }) },
  'POST /email/confirmation': { last: true, asks: plain({ body: { token: 'unknown' } }) },
  'POST /email/unsubscription': { last: true, asks: plain({ body: { token: 'unknown' } }) },
  'GET /account/avatar': { last: true, asks: plain() },
  'PUT /account/avatar': { last: true, asks: plain({ body: { data: DOT } }), random: IMAGE_ID },
  'DELETE /account/avatar': { last: true, asks: plain() },
  'GET /account/tokens': { last: true, asks: plain() },
  'POST /account/tokens': { last: true, asks: plain({ body: { label: 'A script' } }), random: ID_OR_TOKEN },
  'DELETE /account/tokens/:token': { last: true, asks: plain({ params: { token: 'unknown' } }) },
  'POST /admin/invitations': { last: true, asks: plain(), random: TOKEN },
  'POST /admin/recovery-links': { last: true, asks: plain({ body: { name: 'Pat' } }), random: TOKEN },
  'PUT /admin/site': { last: true, asks: plain({ body: { registration: 'open' } }) },
  'POST /recovery/requests': { last: true, asks: plain({ body: { name: 'Nobody' } }) },
  'POST /recovery': { last: true, asks: plain({ body: { token: 'unknown', password: PASSWORD } }) },
  'POST /accounts': {
    last: true,
    asks: ({ name }) => [{ body: { name: `${name} II`, password: PASSWORD } }],
    random: ID_OR_TOKEN,
  },
  'PUT /account/password': { last: true, asks: plain({ body: { current: PASSWORD, password: PASSWORD } }) },
  'PUT /account/email': { last: true, asks: plain({ body: { email: null, password: PASSWORD } }), random: ID },

  'POST /account/deletion': { last: true, asks: plain({ body: { password: PASSWORD } }) },
  'POST /session': { last: true, asks: ({ name }) => [{ body: { name, password: PASSWORD } }], random: ID_OR_TOKEN },
  'DELETE /session': { last: true, asks: plain() },
  'DELETE /account/sessions': { last: true, asks: plain() },
};
