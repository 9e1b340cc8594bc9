import { expect, test } from 'vitest';
import { onEachDatabase } from '../support/database.ts';
import { ENTROPY, TestGame } from '../support/game.ts';
import { serverForEachTest } from './server.ts';

const key = 'one-and-the-same';

onEachDatabase('A write whose answer was lost', (flavour) => {
  const server = serverForEachTest({ flavour });

  test('makes one game, even if its retry overtakes it, and never leads to another person’s', async () => {
    const [mona, nils] = [await server().register('Mona'), await server().register('Nils')];
    const create = (host) =>
      host.call('POST /games', { body: { setup: { rules: 'classic' }, hosting: { title: 'Fog' }, key } });
    const practise = () =>
      mona.call('POST /practice', { body: { rules: 'classic', entropy: ENTROPY, key: `${key}-too` } });
    const answers = await Promise.all([create(mona), create(mona), practise(), practise(), create(nils)]);
    const [game, again, practice, practiceAgain, other] = answers.map(({ id }) => id);
    expect([again, practiceAgain]).toEqual([game, practice]);
    expect(other).not.toBe(game);
    expect((await mona.call('GET /games')).yours).toHaveLength(2);
  });

  test('can be looked up by its author alone, and overwrites no newer note', async () => {
    const game = await TestGame.start(server(), { players: 5, setup: { options: { opening: 'day' } } });
    const [ann, bob] = game.players;
    const lookUp = async (person) =>
      (await person.call('GET /games/:game/sent', { ...game.address, query: { key } })).posted;
    expect(await lookUp(ann)).toBeNull();
    const posted = await game.post(ann, '[b]Vote: Bob[/b]', { key });
    expect([await lookUp(ann), await lookUp(bob)]).toEqual([posted, null]);

    const note = (body) => ann.call('PUT /games/:game/notes/:seat', { params: { game: game.id, seat: '1' }, body });
    await note({ text: 'Shifty.', replaces: '' });
    await note({ text: 'Shifty.', replaces: '' });
    await expect(note({ text: 'Sound.', replaces: '' })).rejects.toMatchObject({ code: 'conflict' });
    expect(await ann.call('GET /games/:game/notes', game.address)).toEqual({ 1: 'Shifty.' });
  });
});
