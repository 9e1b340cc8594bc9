import { describe, expect, onTestFinished, test } from 'vitest';
import { timeInWords } from '../../src/service/rendering/paragraphs.ts';
import { HOUR, MINUTE, Rig, seen } from './rig.ts';
import type { StartStandIn } from './stand-ins/stand-in.ts';
import { beginVillage, CAST, dealVillage, NAMES } from './village.ts';

const BY_DAY = { opening: 'day', revisionsNeedUnvote: false };

/** What goes wrong around a game, and what its people do about it. None of it depends on the platform's own ways. */
export function describeTroubles(label: string, start: StartStandIn): void {
  async function stage(options: object = BY_DAY, gather = beginVillage) {
    const rig = await Rig.start(start, { dealt: CAST });
    onTestFinished(async () => {
      await rig.close();
      expect([rig.standIn.wire.breaches, rig.server.log]).toEqual([[], []]);
    });
    const village = await gather(rig, options);
    const { thread, host, address } = village;
    const bold = (text: string) => `So be it, then. ${rig.standIn.entry.dialect.markup.bold(text)}`;
    return {
      ...village,
      rig,
      bold,
      vote: (user, target: string) => rig.post(user, thread, bold(`Vote: ${target}`)),
      desk: () => host.call('GET /games/:game/bridge', address),
      info: async () => (await rig.game(thread)).info,
      news: async () => (await host.call('GET /notifications')).map(({ text }) => text).join('\n'),
      async votes() {
        const { counts, seats } = (await rig.game(thread)).play.table;
        return counts[0].votes.map(({ voter, choice }) => `${seats[voter].name}>${seats[choice].name}`);
      },
    };
  }

  describe(`troubles, on ${label}`, { timeout: 120_000 }, () => {
    test.each(['down', 'login-page', 'revoked', 'stopped'] as const)(
      '%s over the deadline: the phase waits, and the votes count by their time',
      async (trouble) => {
        const { rig, Ann, Bob, Cal, Dot, thread, vote, desk, info, news } = await stage();
        const { deadline } = (await info()).clock;
        await rig.pass(deadline - 5 * MINUTE - rig.clock.now());
        if (trouble === 'stopped') await rig.stop();
        else if (trouble === 'revoked') rig.community.revoked = true;
        else rig.standIn.wire.trouble = () => trouble;
        vote(Ann, 'Dot');
        rig.clock.time = deadline - 2000;
        vote(Bob, 'Dot');
        for (const user of [Cal, Dot]) vote(user, 'Ann');
        for (let minutes = 0; minutes < 24; minutes += 2) await rig.pass(2 * MINUTE);
        expect((await info()).phase).toBe('Day 1');
        const { readTo, ...health } = await desk();
        expect(health).toMatchObject({ trouble: expect.any(String), waitsForPosts: true });
        expect(Date.parse(readTo)).toBeLessThan(deadline);
        expect((await news()).match(/the bridge was in trouble/g)).toHaveLength(1);

        rig.standIn.wire.trouble = () => null;
        rig.community.revoked = false;
        if (trouble === 'stopped') await rig.restart();
        await rig.pass(15 * MINUTE);
        await rig.settle();
        const deathposts = rig.posts(thread).filter((text) => text.includes('Final count'));
        expect(deathposts).toEqual([expect.stringMatching(/Dot \(2\): Ann .*, Bob .*\nNot voting.*Dot is lynched/s)]);
        expect(rig.letters(Cal).join()).toMatch(/did not count.*came before Night 1 was open/s);
        expect(rig.letters(Ann).join()).toContain('the bridge was in trouble');
        expect(await desk()).toMatchObject({ trouble: null, waitsForPosts: false });
      },
    );

    test('a host can extend a phase that waits, and nobody is prodded for a silence that was not read', async () => {
      const { rig, Ann, Bob, thread, host, address, vote, votes, info } = await stage();
      const act = (action) =>
        host.call('POST /games/:game/desk', { ...address, body: { key: `the key ${action.action}`, do: action } });
      await act({ action: 'edit', hosting: { prodAfterHours: 48 } });
      await rig.settle();
      await rig.stop();
      await rig.pass(70 * HOUR);
      vote(Ann, 'Dot');
      await rig.pass(7 * HOUR);
      expect((await info()).members.filter(({ prods }) => prods > 0)).toEqual([]);
      await act({ action: 'move-deadline', phase: 1, minutes: 600 });
      vote(Bob, 'Dot');
      await rig.restart();
      await rig.settle();
      expect(await votes()).toEqual(['Ann>Dot', 'Bob>Dot']);
      expect((await info()).members.filter(({ prods }) => prods > 0).map(({ name }) => name)).toEqual(NAMES.slice(2));
      expect(rig.posts(thread).join()).toMatch(/extended Day 1 by 10 hours.*Gus is prodded/s);
    });

    test('an edited or deleted vote stands as first seen, and a rename or a look-alike changes nobody', async () => {
      const { rig, Ann, Bob, Cal, Dot, thread, vote, votes, bold, news } = await stage();
      const talk = rig.post(Cal, thread, 'I have no idea whom to suspect.');
      const [first, second] = [vote(Ann, 'Dot'), vote(Bob, 'Dot')];
      const timeOf = ({ time }) => ('slash' in rig.standIn ? `<t:${Math.floor(time / 1000)}:F>` : timeInWords(time));
      await rig.settle();
      rig.community.edit(thread, first, bold('Vote: Eve'));
      rig.community.edit(thread, talk, bold('Vote: Eve'));
      rig.community.remove(thread, second);
      Dot.name = 'Dorothea';
      const impostor = rig.community.addUser('Dot');
      const stray = vote(impostor, 'Ann');
      vote(Dot, 'Cal');
      await rig.settle();
      vote(Cal, 'Dorothea');
      await rig.settle();
      expect(await votes()).toEqual(['Ann>Dot', 'Bob>Dot', 'Dot>Cal', 'Cal>Dot']);
      const rows = await rig.server.service.store.db.selectFrom('carriedMessages').select(['id', 'url']).execute();
      const urlOf = (post) => rows.find(({ id }) => id.endsWith(` ${post.id}`)).url;
      const linked = (words: string, post) => seen(rig.standIn.entry.dialect.markup.link(words, urlOf(post)));
      const stands = 'Its votes stand as they were first seen';
      expect(rig.posts(thread).filter((text) => text.includes(stands))).toEqual([
        `Bob's post of ${timeOf(second)} was deleted. ${stands}.`,
        `${linked("Cal's post", talk)} of ${timeOf(talk)} was edited. ${stands}: a change takes a new post.`,
        `${linked("Ann's post", first)} of ${timeOf(first)} was edited. ${stands}: a change takes a new post.`,
      ]);
      expect(await news()).toContain(`Bob's post of ${timeInWords(second.time)} was deleted.`);
      expect(rig.letters(impostor)).toEqual([
        `Your post did not count\n\nYou hold no seat in this game.\n\n${linked('See your post', stray)}`,
      ]);
    });

    test('a letter that cannot be delivered is reported without its words, and there are other ways to it', async () => {
      const rig = await Rig.start(start, { dealt: CAST });
      onTestFinished(() => rig.close());
      const [, Flo] = ['Ann', 'Flo'].map((name) => rig.community.addUser(name));
      Flo.closed = true;
      const { Ann, Bob, thread, host, address } = await dealVillage(rig);
      expect(rig.letters(Ann).filter((text) => text.includes('A letter to Flo could not be delivered'))).toHaveLength(
        1,
      );
      expect([...rig.letters(Ann), ...rig.posts(thread)].join()).not.toContain('Police');
      expect((await host.call('GET /games/:game/bridge', address)).unreachable).toEqual(['Flo']);

      const look = (key: string) =>
        rig.server.visitor().call('POST /games/:game/bridge/letters', { ...address, body: { key: key.repeat(32) } });
      const { code, letters } = await look('f');
      expect(letters).toBeNull();
      for (const user of [Flo, Bob]) rig.post(user, thread, `/unlock ${code}`);
      await rig.settle();
      expect((await look('f')).letters[0].title).toBe('Your role: Police Officer');
      expect((await look('g')).letters).toBeNull();

      Flo.closed = false;
      rig.post(Flo, thread, '/role, if you please');
      await rig.settle();
      expect(rig.letters(Flo)).toEqual([expect.stringContaining('Your role: Police Officer')]);
    });

    test('a player who leaves is replaced from the reserve, in the rooms too', async () => {
      const { rig, Ann, Dot, Eve, Rex, thread, vote, votes, info } = await stage({ opening: 'night' });
      Dot.gone = true;
      await rig.toDeadline(thread);
      expect(rig.posts(thread).join()).toContain("Dot's seat needs a replacement. They have left");
      rig.post(Ann, thread, '/replace Dot with Nobody');
      rig.post(Eve, thread, '/replace Dot with Rex');
      rig.post(Ann, thread, '/replace dot with rex: gone away');
      vote(Rex, 'Ann');
      await rig.settle();
      expect(rig.letters(Ann).at(-1)).toContain('Nobody is not on the reserve list');
      expect(rig.letters(Eve).at(-1)).toContain('Only a host');
      expect(rig.letters(Rex).at(-1)).toMatch(/You replace Dot.*Your role: Mafia.*With you: Eve/s);
      expect(rig.inRooms(Rex)).toEqual([expect.stringContaining('Rex and Eve')]);
      expect(await votes()).toEqual(['Rex>Ann']);

      for (const command of ['/modkill Ev', '/modkill Eve: cheating', '/pause', '/pace 90 minutes'])
        rig.post(Ann, thread, command);
      await rig.settle();
      expect(rig.letters(Ann).slice(-2).join()).toMatch(/No player is called "Ev"/);
      expect(rig.posts(thread).join()).toMatch(/Eve is modkilled.*cheating/);
      expect(rig.inRooms(Eve).at(-1)).toContain('Rex and Eve');
      expect(await info()).toMatchObject({ clock: { halt: 'paused' }, bridge: { pace: 90 } });
      rig.pm(Ann, '/resume');
      await rig.settle();
      expect((await info()).clock.halt).toBeNull();
    });

    test('a game whose thread is deleted waits, and moves to another with its votes', async () => {
      const { rig, Ann, Bob, thread, vote, bold, desk } = await stage();
      vote(Ann, 'Dot');
      await rig.settle();
      thread.deleted = true;
      for (let minutes = 0; minutes < 3; minutes++) await rig.pass(MINUTE);
      expect(rig.letters(Ann).at(-1)).toMatch(/in trouble.*"move"/);
      const next = rig.community.start(Ann, 'The Mill, again', 'The old thread is gone, alas.');
      rig.pm(Ann, `/move ${rig.standIn.linkTo(next)}`);
      await rig.settle();
      rig.post(Bob, next, bold('Vote: Dot'));
      await rig.settle();
      await rig.toDeadline(next);
      expect(rig.posts(next).join()).toMatch(/It has moved here.*Dot \(2\): Ann .*, Bob .*Dot is lynched/s);
      expect((await desk()).trouble).toBeNull();
    });

    test('a host opens a game with one message, takes up its desk, and each of two games gets its own orders', async () => {
      const { rig, Ann, Bob, Flo, thread } = await stage({ opening: 'night' });
      const second = rig.community.start(Ann, 'Trouble at the Docks', 'Another game, for the hardy.');
      const link = rig.standIn.linkTo(second);
      rig.pm(Bob, `open classic ${link}`);
      rig.pm(Ann, `Open chess ${link}`);
      rig.pm(Ann, `Open Classic for 5 players at ${link}`);
      rig.pm(Ann, `/open classic ${link}`);
      await rig.settle();
      expect(rig.letters(Bob).at(-1)).toMatch(/Only whoever started|you need Manage Messages/);
      expect(rig.letters(Ann).slice(-2)).toEqual([
        expect.stringContaining('no book or preset "chess"'),
        expect.stringContaining('under way there already'),
      ]);
      for (const user of [Flo, Bob]) rig.post(user, second, '/IN! Count me in.');
      rig.post(Bob, second, '/out, on second thoughts');
      rig.post(Ann, second, '/desk, if you please');
      await rig.settle();
      const { id, info } = await rig.game(second);
      expect(info.hosting.cap).toBe(5);
      expect(info.members.map(({ name, standing }) => `${name} ${standing}`)).toEqual(['Ann spectator', 'Flo player']);

      const token = /token=([\w-]+)/.exec(rig.community.received(Ann).at(-1).post.text)[1];
      const claim = { params: { game: id }, body: { token, invitation: info.invitation } };
      const [annie, thief] = [await rig.server.register('Annie'), await rig.server.register('Thief')];
      await annie.call('POST /games/:game/bridge/desk', claim);
      await expect(thief.call('POST /games/:game/bridge/desk', claim)).rejects.toMatchObject({ status: 403 });
      await annie.call('POST /games/:game/desk', {
        params: claim.params,
        body: { key: 'any key will do', do: { action: 'announce', text: 'Roll **up**' } },
      });

      rig.pm(Flo, 'Murder at the Mill\n\nInvestigate: Dot');
      await rig.settle();
      expect(rig.posts(second).at(-1)).toMatch(/Ann announces:\s+Roll up/);
      expect((await rig.game(thread)).play.state.orders).toMatchObject([{ by: 5, target: 3 }]);
    });
  });
}
