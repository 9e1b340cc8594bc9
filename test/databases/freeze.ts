import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { API_ROOT } from '../../src/protocol/api/route.ts';
import { HOUR } from '../../src/service/context.ts';
import { backUp } from '../../src/store/lifecycle/backup.ts';
import { Rig } from '../bridge/rig.ts';
import { startXenforo } from '../bridge/stand-ins/xenforo.ts';
import { beginVillage } from '../bridge/village.ts';
import { frozen } from '../support/archives.ts';
import type { Client } from '../support/client.ts';
import { playClassic } from '../support/finished-games.ts';
import { personNamed, TestGame } from '../support/game.ts';
import { DOT, upload } from '../support/images.ts';
import { startPushService } from '../support/push.ts';
import { TestRelay } from '../support/relay.ts';
import { PASSWORD, type TestServer } from '../support/server.ts';

/** Enough for a thread to be partly in the search index, and half of it for a journal to have a checkpoint. */
const CHATTER = 130;

/** On its first day, with a death, votes standing, a mafia room, notes and a long thread. */
async function runningClassic(server: TestServer): Promise<TestGame> {
  const game = await TestGame.start(server, { players: 9, hosting: { title: 'The lighthouse keeper' } });
  const [mafia] = await game.living('mafia');
  const [victim, voter] = (await game.living('citizen')).toReversed();
  await game.post(mafia, 'The one by the window.', { feed: 'room-mafia' });
  await game.move(mafia, 'kill', victim);
  await game.reachDeadline();
  for (let count = 0; count < CHATTER; count++) await game.post(voter, count % 50 ? 'Hm.' : 'Herring!', { phase: 2 });
  await game.move(voter, 'lynch', mafia);
  const params = { game: game.id, seat: '1', feed: 'thread' };
  await game.players[0].call('PUT /games/:game/notes/:seat', { params, body: { text: 'Too calm by half.' } });
  await game.players[0].call('PUT /games/:game/feeds/:feed/bookmark', { params, body: { read: 20 } });
  return game;
}

async function runningDeathmatch(server: TestServer): Promise<TestGame> {
  const game = await TestGame.start(server, { rules: 'deathmatch', hosting: { title: 'Cell block nine' } });
  for (let vote = 0; vote < CHATTER / 2; vote++)
    await game.move(game.players[0], 'loser', game.players[1 + (vote % 2)]);
  await game.desk({ action: 'move-deadline', phase: 1, minutes: 90, reason: 'A holiday.' });
  return game;
}

/** A closed setup, with a vote standing and an image in the thread. */
async function runningStandard(server: TestServer): Promise<TestGame> {
  const setup = { roles: { 'Vanilla Townie': 4, 'Town Cop': 1, 'Mafia Goon': 2 }, closed: true };
  const hosting = { title: 'The night ferry' };
  const game = await TestGame.start(server, { rules: 'standard', players: 7, sighted: true, setup, hosting });
  const [first, second] = game.players;
  await game.move(first, 'elimination', second);
  await game.post(second, `![The ferry](${(await upload(game, second, DOT)).address})`);
  return game;
}

async function runningRelay(server: TestServer): Promise<TestRelay> {
  const relay = await TestRelay.day(server);
  await relay.claim('Ann', await personNamed(server, 'Ann'));
  relay.forum.post('Ann', '[b]Vote: Bob[/b]');
  relay.forum.post('Cal', 'So say I. [b]Vote: Bob[/b]');
  await relay.bring(relay.forum.page());
  return relay;
}

/** What this version answers a reader, path by path. */
async function answersTo(reader: Client & { account }, games: string[], more: string[]) {
  const get = async (path) => {
    const response = await fetch(reader.url + API_ROOT + path, { headers: { cookie: reader.cookie } });
    if (!response.ok) throw new Error(`${path} was refused with ${response.status}.`);
    return {
      reader: reader.account.name,
      path,
      answer: JSON.parse((await response.text()).replaceAll(reader.url, '')),
    };
  };
  const answers = await Promise.all(more.map(get));
  for (const game of games) {
    const view = await get(`/games/${game}`);
    const { summary, hosting, setup, commitment, seed, members, table, hand, feeds } = view.answer;
    answers.push({ ...view, answer: { summary, hosting, setup, commitment, seed, members, table, hand, feeds } });
    for (const { id, posts } of feeds) if (posts > 0) answers.push(await get(`/games/${game}/feeds/${id}/posts`));
  }
  return answers;
}

/** Writes NAME.db, a site in mid-play, and NAME.json, what its people know of it. */
export async function freeze(name: string): Promise<void> {
  const push = await startPushService();
  const settings = { pushOrigins: [push.origin] };
  const rig = await Rig.start(startXenforo, { chance: { seed: () => 'a seed' }, settings });
  const { server } = rig;
  const admin = await server.registerAdmin('Vera');
  const finished = await playClassic(server);
  const bridged = await beginVillage(rig);
  await rig.stop();
  const standard = await runningStandard(server);
  const classic = await runningClassic(server);
  const deathmatch = await runningDeathmatch(server);
  const relay = await runningRelay(server);
  const [ann] = classic.players;
  const imported = await ann.call('POST /imports', { body: frozen('deathmatch-v1') });
  await server.restart(() => {
    server.clock.time += HOUR;
  });
  await server.tick();
  await ann.call('PUT /account/email', { body: { email: 'ann@deathpost.invalid', password: PASSWORD } });
  await ann.call('POST /push/subscriptions', { body: push.subscription() });
  const { token } = await ann.call('POST /account/tokens', { body: { label: 'A script' } });
  await admin.call('PUT /admin/site', { body: { registration: 'invitation' } });
  await admin.call('POST /admin/invitations');
  await ann.call('PUT /account/avatar', { body: { data: DOT } });
  await ann.call('PUT /account/profile', { body: { pronouns: 'she/her', timeZone: 'Europe/Lisbon' } });
  await ann.call('POST /reports', { body: { about: { type: 'game', game: classic.id }, note: 'So many herrings.' } });
  await classic.desk({ action: 'prod', seat: classic.seatOf(ann) });

  const games = {
    finished: finished.id,
    classic: classic.id,
    deathmatch: deathmatch.id,
    standard: standard.id,
    relay: relay.game.id,
    bridged: bridged.address.params.game,
    imported: imported.id,
  };
  const answers = [
    ...(await answersTo(ann, Object.values(games), [
      '/session',
      '/notifications',
      '/profiles/Ann',
      `/games/${classic.id}/notes`,
      `/games/${classic.id}/feeds/thread/posts?search=herring`,
      `/games/${finished.id}/proof`,
      `/games/${imported.id}/proof`,
    ])),
    ...(await answersTo(classic.host, [], [`/games/${relay.game.id}/relay`])),
    ...(await answersTo((await classic.living('mafia'))[0], [], [`/games/${classic.id}/feeds/room-mafia/posts`])),
  ];
  const people = [classic.host, ...classic.players];
  const cookies = Object.fromEntries(people.map(({ account, cookie }) => [account.name, cookie]));
  const path = join(import.meta.dirname, name);
  const rows = await backUp(server.database, (file) => copyFile(file, `${path}.db`));
  const record = { time: server.clock.now(), rows, games, cookies, token, forum: relay.forum.posts, answers };
  await writeFile(`${path}.json`, `${JSON.stringify(record).replaceAll('{"reader"', '\n{"reader"')}\n`);
  await Promise.all([rig.close(), push.close()]);
  console.log(`Wrote ${name}.db, with these rows:`, rows);
}
