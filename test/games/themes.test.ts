import { expect, test } from 'vitest';
import { verifyArchive } from '../../src/index.ts';
import { fill } from '../../src/protocol/wording.ts';
import { rulesetOf } from '../../src/rulesets/registry.ts';
import { TestGame } from '../support/game.ts';
import { serverForEachTest } from './server.ts';

const server = serverForEachTest({});

const SETUPS = {
  classic: { options: { opening: 'day' } },
  deathmatch: {},
  standard: { closed: true, roles: { VT: 5, 'Town Cop': 1, 'Mafia Goon': 1 } },
};

test.each(Object.keys(SETUPS))('the archive of a themed, anonymous game of %s verifies', async (rules) => {
  const [town, foe] = rulesetOf(rules).book.sides.map(({ id }) => id);
  const theme = {
    narrator: 'The Parrot',
    lynch: { verb: 'maroon' },
    sides: { [town]: 'Crew', [foe]: 'Mutineers' },
    opening: 'We sail.',
    eliminations: ['{victim} gets an island.', '{victim} swims.'],
    endings: { [town]: 'Land ho.' },
    ...(rules === 'standard' && { roles: { 'Mafia Goon': { name: 'Cutthroat', claim: { role: 'Doctor' } } } }),
  };
  const game = await TestGame.open(server(), { rules, setup: SETUPS[rules], hosting: { anonymous: true } });
  await game.desk({ action: 'announce', text: 'Welcome' });
  await game.desk({ action: 'edit', setup: { rules, ...SETUPS[rules], theme } });
  await game.desk({ action: 'deal' });
  await game.desk({ action: 'begin' });
  for (let foes = await game.living(foe); foes.length > 0; foes = await game.living(foe)) {
    const target = (await game.view(foes[0])).you.name;
    for (const voter of (await game.living(town)).slice(0, 4)) {
      const author = (await game.view(voter)).you.name;
      const words = rules === 'deathmatch' ? '{author} votes for {target} for Marooned' : '[b]Maroon: {target}[/b]';
      const { receipts } = await game.post(voter, fill(words, { author, target }));
      expect(receipts).toMatchObject([{ counted: true }]);
    }
    if ((await game.view()).summary.stage !== 'over') await game.reachDeadline();
  }
  const archive = await game.host.call('GET /games/:game/archive', game.address);
  expect(archive.feeds[0].posts).toContainEqual(
    expect.objectContaining({ author: 'The Parrot', notice: expect.objectContaining({ text: 'Land ho.' }) }),
  );
  const { checks, verified } = verifyArchive(archive);
  expect(Object.values(checks).filter(({ passed }) => !passed)).toEqual([]);
  expect(verified).toBe(true);
  expect((await game.host.call('GET /games')).yours[0].outcome).toContain('Crew');
  const { id } = await game.host.call('POST /games/:game/rematch', game.address);
  const { setup } = await new TestGame(server(), id, game.host).view();
  expect(setup.theme).toMatchObject({ narrator: 'The Parrot' });
  expect(JSON.stringify(setup)).not.toContain('claim');
});
