import { randomUUID } from 'node:crypto';
import ICAL from 'ical.js';
import { afterEach, beforeEach, expect, it } from 'vitest';
import type { HostAction } from '../../src/protocol/api/desk.ts';
import { onEachDatabase } from '../support/database.ts';
import { PASSWORD, type Person, startTestServer, type TestServer } from '../support/server.ts';

const entropy = '0123456789abcdef';

onEachDatabase('an account with a game', (flavour) => {
  let server: TestServer;
  let host: Person;
  let ann: Person;
  let players: Person[];
  let params: { game: string };

  beforeEach(async () => {
    server = await startTestServer({ flavour });
    [host, ann] = [await server.register('Vera'), await server.register('Ann')];
    players = [ann, ...(await Promise.all(['Cal', 'Eve', 'Gus', 'Ida'].map(server.register)))];
    const { id } = await host.call('POST /games', { body: { setup: { rules: 'classic' }, hosting: { title: 'Fog' } } });
    params = { game: id };
    for (const player of players) await join(player, 'player');
  });
  afterEach(() => server.close());

  const join = (person: Person, as: 'player' | 'spectator') =>
    person.call('POST /games/:game/membership', { params, body: { as, entropy } });
  const desk = (action: HostAction) =>
    host.call('POST /games/:game/desk', { params, body: { key: randomUUID(), do: action } });
  const begin = () => desk({ action: 'deal' }).then(() => desk({ action: 'begin' }));
  const picture = () => server.visitor().call('GET /games/:game', { params });
  const leave = (person: Person, password = PASSWORD) => person.call('POST /account/deletion', { body: { password } });
  const calendarOf = async (person: Person) => (await person.call('POST /account/calendar')).url;
  const read = async (url: string) => (await fetch(url)).text();
  const parsed = async (url: string) => new ICAL.Component(ICAL.parse(await read(url)));
  const eventsIn = async (url: string) =>
    (await parsed(url)).getAllSubcomponents('vevent').map((event) => new ICAL.Event(event));
  const deadlinesIn = async (url: string) => (await eventsIn(url)).map(({ startDate }) => startDate.toICALString());

  it('has its deadline in a calendar feed, which follows the clock', async () => {
    const url = await calendarOf(ann);
    const deadline = async () => (await picture()).summary.clock.deadline?.replace(/[-:]|\.\d+/g, '');
    expect(await deadlinesIn(url)).toEqual([]);
    expect((await parsed(url)).getAllSubcomponents(), 'RFC 5545 asks for one at least').toHaveLength(1);
    await begin();
    expect((await fetch(url)).headers.get('content-type')).toBe('text/calendar; charset=utf-8');
    expect(await read(url)).toContain('SUMMARY:Fog: Night 1 ends\r\n');
    expect(await deadlinesIn(url)).toEqual([await deadline()]);
    await desk({ action: 'move-deadline', phase: 1, minutes: 90, reason: '' });
    expect(await deadlinesIn(url)).toEqual([await deadline()]);
    await desk({ action: 'pause', reason: '' });
    expect(await deadlinesIn(url)).toEqual([]);
  });

  it('has one event for a phase, whose sequence grows with each move, under a title that cannot turn', async () => {
    const url = await calendarOf(ann);
    await desk({ action: 'edit', hosting: { title: 'Fog; \u202erain, sleet' } });
    await begin();
    const [first] = await eventsIn(url);
    expect(first.summary).toBe('Fog; rain, sleet: Night 1 ends');
    let { sequence } = first;
    for (const minutes of [90, -90]) {
      await desk({ action: 'move-deadline', phase: 1, minutes, reason: '' });
      const [moved] = await eventsIn(url);
      expect([moved.uid, moved.sequence]).toEqual([first.uid, ++sequence]);
    }
  });

  it('gets the same feed whatever its role, and none of a game that it only follows', async () => {
    const follower = await server.register('Nosy');
    await join(follower, 'spectator');
    await begin();
    const feeds = await Promise.all([host, ...players].map((person) => calendarOf(person).then(read)));
    expect([...new Set(feeds)]).toEqual([expect.stringContaining('BEGIN:VEVENT')]);
    expect(await deadlinesIn(await calendarOf(follower))).toEqual([]);
  });

  it('stops a calendar address by making another, or by signing out everywhere', async () => {
    const addresses = [await calendarOf(ann), await calendarOf(ann)];
    const statuses = () => Promise.all(addresses.map(async (url) => (await fetch(url)).status));
    expect(await statuses()).toEqual([404, 200]);
    await ann.call('DELETE /account/sessions');
    expect(await statuses()).toEqual([404, 404]);
  });

  it('gives up its sign-up when it is deleted, but not on a wrong password', async () => {
    await expect(leave(ann, 'a guess')).rejects.toThrow('not your current password');
    expect((await picture()).summary.players).toBe(5);
    await leave(ann);
    expect((await picture()).summary.players).toBe(4);
  });

  it('leaves its posts and its seat behind, for a replacement and not for a namesake', async () => {
    await begin();
    const thread = { params: { ...params, feed: 'thread' } };
    const body = { text: 'Remember me', phase: 1, key: randomUUID() };
    await ann.call('POST /games/:game/feeds/:feed/posts', { ...thread, body });
    await ann.call('PUT /games/:game/notes/:seat', { params: { ...params, seat: '0' }, body: { text: 'Shifty' } });
    const { hand } = await ann.call('GET /games/:game', { params });
    await leave(ann);

    const { posts } = await host.call('GET /games/:game/feeds/:feed/posts', thread);
    expect(posts).toContainEqual(expect.objectContaining({ author: 'Ann', text: 'Remember me' }));
    expect((await picture()).members).toContainEqual(expect.objectContaining({ name: 'Ann', needsReplacement: true }));
    expect(await server.service.store.db.selectFrom('notes').selectAll().execute()).toEqual([]);
    const namesake = await server.register('Ann');
    expect(await namesake.call('GET /games/:game', { params })).toMatchObject({ you: null, hand: null });

    const heir = await server.register('Kit');
    await join(heir, 'player');
    await desk({ action: 'replace', seat: hand?.seat ?? -1, name: 'Kit', reason: '' });
    expect((await heir.call('GET /games/:game', { params })).hand).toMatchObject({
      seat: hand?.seat,
      role: hand?.role,
    });
  });

  it('cannot be deleted while it is the main host, though a co-host can', async () => {
    await desk({ action: 'add-host', name: 'Ann' });
    await expect(leave(host)).rejects.toThrow('You are the main host of "Fog". Hand over or call off');
    await leave(ann);
    expect((await picture()).summary.hosts).toEqual(['Vera']);
    await desk({ action: 'hand-over', name: 'Cal' });
    await leave(host);
    expect((await picture()).summary.hosts).toEqual(['Cal']);
  });

  it('posts text with NUL and half characters, and the game still opens after a restart', async () => {
    const text = 'a\0b\ud83dc';
    await desk({ action: 'edit', hosting: { title: text, description: text } });
    await begin();
    await desk({ action: 'warn', seat: 0, reason: text });
    const thread = { params: { ...params, feed: 'thread' } };
    await ann.call('POST /games/:game/feeds/:feed/posts', { ...thread, body: { text, phase: 1, key: text.repeat(2) } });
    const before = await picture();
    await server.restart();
    expect(await picture()).toEqual(before);
    const { posts } = await ann.call('GET /games/:game/feeds/:feed/posts', thread);
    expect(posts.at(-1)?.text).toBe('a\uFFFDb\uFFFDc');
    await ann.call('GET /games/:game/feeds/:feed/posts', { ...thread, query: { search: text } });
    await expect(ann.call('GET /games/:game', { params: { game: '\0' } })).rejects.toMatchObject({ status: 404 });
  });
});
