import { expect, test } from 'vitest';
import { serverForEachTest } from './server.ts';

const server = serverForEachTest({});

test('A role list that is long enough for another thread is read, and refused, as a short one is', async () => {
  const mona = await server().register('Mona');
  const setupOf = async (roleList: string) => {
    const body = { setup: { rules: 'standard', roleList }, hosting: { title: 'Fog' } };
    const { id } = await mona.call('POST /games', { body });
    return (await mona.call('GET /games/:game', { params: { game: id } })).setup;
  };
  const list = '2x Mafia Goon\n1x Town Cop\n6x Vanilla Townie';
  const padding = '\n'.repeat(4000);
  const short = await setupOf(list);
  expect(Object.values(short.roles).toSorted()).toEqual([1, 2, 6]);
  expect(await setupOf(list + padding)).toEqual(short);
  await expect(setupOf(`${list}\nTown Docter${padding}`)).rejects.toThrow(/Line 4.*Did you mean Doctor/);
});
