import { findAll, textContent } from 'domutils';
import { parseDocument } from 'htmlparser2';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { verifyArchive } from '../../src/index.ts';
import { altered, frozen, frozenText, rechained } from '../support/archives.ts';
import type { Client } from '../support/client.ts';
import { onEachDatabase } from '../support/database.ts';
import { CONFIDENCES, entropyOf, playClassic, playDeathmatch } from '../support/finished-games.ts';
import { ENTROPY, personNamed, TestGame } from '../support/game.ts';
import { PASSWORD, type Person, startTestServer, type TestServer } from '../support/server.ts';

const ARCHIVE = 'GET /games/:game/archive';
const PAGE = 'GET /games/:game/archive/page';
const PROOF = 'GET /games/:game/proof';

async function download(viewer: Client, game: string, route: typeof ARCHIVE | typeof PAGE = ARCHIVE): Promise<string> {
  const response = await viewer.send(route, { params: { game } });
  expect(response.status).toBe(200);
  return response.text();
}

onEachDatabase('archives', (flavour) => {
  let server: TestServer;
  let game: TestGame;
  let reader: Person;

  beforeAll(async () => {
    server = await startTestServer({ flavour });
    game = await playClassic(server, { visibility: 'invite-only' });
    reader = await server.register('Reader');
  });
  afterAll(() => server.close());

  async function imported(body: unknown, by: Person = reader) {
    const { id, verification } = await by.call('POST /imports', { body });
    return { copy: new TestGame(server, id, by), verification };
  }

  it('exports a game that verifies, with the values that its page shows', async () => {
    const { checks, game: particulars } = verifyArchive(await download(game.host, game.id));
    const { commitment, seed } = await game.view();
    const { finalHash } = await game.host.call(PROOF, game.address);
    expect(Object.values(checks).flatMap(({ faults }) => faults)).toEqual([]);
    expect(particulars).toMatchObject({ commitment, seed, finalHash, outcome: 'The Townsfolk win' });
    expect(particulars.entropy).toContainEqual({ player: 'Honoré', value: entropyOf('Honoré') });
  });

  it('leaves out what was said to the host, notes, removed words, invitations and ids', async () => {
    const { invitation } = await game.view();
    const secrets = [
      ...CONFIDENCES,
      'unprintable',
      invitation,
      ...[game.host, ...game.players].map(({ account }) => account.id),
    ];
    for (const route of [ARCHIVE, PAGE] as const) {
      const text = await download(game.host, game.id, route);
      expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
      for (const kept of ['Act surprised', 'Quiet in here', 'Your report on', 'I blame the herring'])
        expect(text).toContain(kept);
    }
  });

  it('gives an invite-only game only to those who may see it, and the same to each', async () => {
    const query = { invitation: (await game.view()).invitation };
    for (const route of [ARCHIVE, PAGE, PROOF] as const) {
      expect((await reader.send(route, game.address)).status).toBe(404);
      const invited = await server.visitor().send(route, { ...game.address, query });
      expect(await invited.text()).toBe(await (await game.host.send(route, game.address)).text());
    }
    const { headers } = await game.host.send(ARCHIVE, game.address);
    expect(headers.get('content-disposition')).toBe('attachment; filename="fog-over-saltmarsh.deathpost.json"');
  });

  it('refuses everyone before the end, a sighted host included', async () => {
    const running = await TestGame.start(server, { players: 5, sighted: true });
    for (const viewer of [running.host, running.players[0], server.visitor()]) {
      for (const route of [ARCHIVE, PAGE, PROOF] as const) {
        await expect(viewer.call(route, running.address)).rejects.toMatchObject({
          status: 403,
          message: 'The archive opens when the game is over.',
        });
      }
    }
  });

  it('exports, imports and exports again to the same bytes', async () => {
    const texts = [await download(game.host, game.id), frozenText('deathmatch-v1')];
    for (const text of texts) {
      const { copy, verification } = await imported(JSON.parse(text));
      expect(verification.verified).toBe(true);
      expect(await download(reader, copy.id)).toBe(text);
      expect((await imported(JSON.parse(text))).copy.id).toBe(copy.id);
    }
  });

  it('shows an import as the game was, to be read and searched but not changed', async () => {
    const { copy } = await imported(JSON.parse(await download(game.host, game.id)));
    const [was, is] = [await game.view(), await copy.view()];
    expect(is).toMatchObject({ table: was.table, hands: was.hands, seed: was.seed, you: null });
    expect(is.summary).toMatchObject({ kind: 'imported', stage: 'over', hosts: ['Hope'], players: 9, winner: 'town' });
    expect(is.feeds.filter(({ writable }) => writable)).toEqual([]);
    for (const feed of ['thread', 'room-mafia', 'pm-0', 'graveyard']) {
      expect(await copy.page(reader, feed)).toEqual(await game.page(game.host, feed));
    }
    expect((await copy.page(reader, 'thread', { search: 'pitchfork' })).posts).toHaveLength(1);
    expect(await reader.call('GET /games/:game/recap', copy.address)).toEqual(
      await game.host.call('GET /games/:game/recap', game.address),
    );
    await expect(copy.post(reader, 'Hello')).rejects.toMatchObject({ status: 403 });
    await expect(copy.join('Ann', 'spectator', is.invitation)).rejects.toMatchObject({
      message: 'An imported game can only be read.',
    });
    await expect(copy.view(game.host)).rejects.toMatchObject({ status: 404 });
  });

  it('opens an archive whose rules it lacks', async () => {
    const archive = rechained(JSON.parse(frozenText('classic-v1').replaceAll('"classic"', '"lighthouse"')));
    const { copy, verification } = await imported(archive);
    expect(verification.checks).toMatchObject({
      chain: { passed: true },
      dice: { passed: true },
      rules: { passed: false },
    });
    expect((await copy.view()).rulebook).toEqual(archive.rulebook);
    expect(await reader.call('GET /games/:game/rules', copy.address)).toEqual(archive.rulesPage);
    expect(await download(reader, copy.id, PAGE)).toContain('The Townsfolk win');
  });

  it('says that an altered import did not verify, and does not mend it on the way out', async () => {
    const { copy } = await imported(altered('classic-v1', ({ feeds }) => (feeds[0].posts[0].text = 'Out!')));
    expect((await reader.call(PROOF, copy.address)).imported).toMatchObject({
      byYou: true,
      verification: { verified: false },
    });
    expect(verifyArchive(await download(reader, copy.id)).verified).toBe(false);
  });

  it.each([
    [{ posts: [] }, /not a Deathpost archive/],
    [altered('classic-v1', (archive) => delete archive.journal), /too damaged.*"journal"/],
    [altered('classic-v1', ({ journal }) => journal.pop()), /stops before the end/],
    [altered('classic-v1', ({ journal }) => (journal[0].notices[1].to = 50)), /never dealt/],
    [altered('classic-v1', ({ feeds }) => (feeds[0].posts[0].text = '\0')), /broken character/],
    [altered('classic-v1', ({ rulebook }) => (rulebook.blurb = 'x'.repeat(2e6))), /far longer/],
  ])('refuses to import what it cannot open (%#)', async (body, message) => {
    await expect(imported(body)).rejects.toMatchObject({ status: 400, message: expect.stringMatching(message) });
  });

  it('refuses to import JSON that is nested without end', async () => {
    const response = await fetch(`${server.url}/api/v1/imports`, {
      method: 'POST',
      headers: { cookie: reader.cookie, 'content-type': 'application/json' },
      body: `${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`,
    });
    expect([response.status, (await response.json()).message]).toEqual([400, expect.stringMatching(/nested/)]);
  });

  it('lets only the importer remove an import, and removes it with their account', async () => {
    const owner = await server.register('Collector');
    const [{ copy: first }, { copy: second }] = [
      await imported(frozen('classic-v1'), owner),
      await imported(frozen('deathmatch-v1'), owner),
    ];
    const shared = { ...second.address, query: { invitation: (await second.view()).invitation } };
    await expect(reader.call('DELETE /imports/:game', first.address)).rejects.toMatchObject({ status: 404 });
    await expect(game.host.call('DELETE /imports/:game', game.address)).rejects.toMatchObject({ status: 404 });
    await owner.call('DELETE /imports/:game', first.address);
    expect((await owner.call('GET /games')).yours.map(({ id }) => id)).toEqual([second.id]);
    expect((await reader.call(PROOF, shared)).imported.byYou).toBe(false);
    await owner.call('POST /account/deletion', { body: { password: PASSWORD } });
    await expect(reader.call(PROOF, shared)).rejects.toMatchObject({ status: 404 });
  });
});

describe('archives', () => {
  async function started(options?: Parameters<typeof startTestServer>[0]): Promise<TestServer> {
    const server = await startTestServer(options);
    onTestFinished(() => server.close());
    return server;
  }

  async function faultsIn({ host, id }: TestGame): Promise<string[]> {
    return Object.values(verifyArchive(await download(host, id)).checks).flatMap(({ faults }) => faults);
  }

  it('verifies a Deathmatch', async () => {
    expect(await faultsIn(await playDeathmatch(await started()))).toEqual([]);
  });

  it.each(['classic', 'deathmatch'])('verifies a %s practice game, and says that a role was chosen', async (rules) => {
    const server = await started();
    const player = await server.register('Ann');
    const role = rules === 'classic' ? 'mafia' : 'snitch';
    const game = new TestGame(
      server,
      (await player.call('POST /practice', { body: { rules, role, entropy: ENTROPY } })).id,
      player,
    );
    for (let phase = await game.phase(); phase > 0; phase = await game.phase())
      await game.desk({ action: 'end-phase', phase });
    expect(await faultsIn(game)).toEqual([]);
    expect(verifyArchive(await download(player, game.id)).remarks).toEqual([
      expect.stringMatching(/chosen and not drawn/),
    ]);
  });

  it('verifies a game called off before the deal, or after a redeal that moved the seats', async () => {
    const server = await started();
    const early = await TestGame.open(server, { players: 2 });
    await early.desk({ action: 'call-off' });
    expect(await faultsIn(early)).toEqual([]);

    const game = await TestGame.open(server, { players: 6 });
    await game.desk({ action: 'deal' });
    await game.post(game.players[1], '[b]Vote: Ann[/b]');
    await game.pm(game.players[2], 'Kill: Ann');
    await game.post(game.players[3], 'Just talk.');
    await game.desk({ action: 'remove-sign-up', name: 'Ann' });
    await game.desk({ action: 'redeal' });
    await game.desk({ action: 'call-off' });
    expect(await faultsIn(game)).toEqual([]);
  });

  it("keeps people's text as text in the page, which asks for nothing else", async () => {
    const server = await started();
    const trap = '</title><img src=x onerror="alert(1)">&lt;';
    const game = await TestGame.start(server, { players: 5, hosting: { title: trap, description: trap } });
    await game.post(
      game.players[0],
      `${trap} [quote=<script>]<script>[/quote] [url=https://example.org/"><img>]x[/url] [img]https://example.org/a.png[/img] [url=javascript:alert(1)]y[/url]`,
    );
    await game.desk({ action: 'call-off', reason: trap });
    const page = parseDocument(await download(await personNamed(server, 'Ann'), game.id, PAGE));
    const elements = findAll(() => true, page.children);
    expect(elements.filter(({ name }) => ['script', 'img', 'link', 'iframe'].includes(name))).toEqual([]);
    expect(
      elements.flatMap(({ attribs }) => Object.keys(attribs)).filter((name) => /^(on|src|style)/.test(name)),
    ).toEqual([]);
    expect(elements.flatMap(({ attribs }) => attribs.href ?? []).filter((href) => !/^(#|https:)/.test(href))).toEqual(
      [],
    );
    expect(elements.filter(({ name }) => name === 'h1' || name === 'q').map(textContent)).toEqual([trap, trap, trap]);
  });

  it('takes imports only from members, and within limits', async () => {
    const server = await started({
      settings: { limits: { importsPerAccount: 1, uploadBytes: 500_000, archivesPerMinute: 3 } },
    });
    const member = await server.register('Ann');
    const guest = server.visitor();
    await guest.call('POST /practice', { body: { rules: 'classic', entropy: ENTROPY } });
    const statusOf = async (client: Client, body: unknown) => (await client.send('POST /imports', { body })).status;
    expect(await statusOf(server.visitor(), frozen('classic-v1'))).toBe(401);
    expect(await statusOf(guest, frozen('classic-v1'))).toBe(403);
    expect(await statusOf(member, { padding: 'x'.repeat(500_000) })).toBe(413);
    const { id } = await member.call('POST /imports', { body: frozen('classic-v1') });
    await expect(member.call('POST /imports', { body: frozen('deathmatch-v1') })).rejects.toThrow(/is the limit/);
    await download(member, id);
    await expect(member.call(ARCHIVE, { params: { game: id } })).rejects.toThrow(/Too many exports and imports/);
  });
});
