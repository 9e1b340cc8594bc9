import { afterAll, beforeAll, expect, it } from 'vitest';
import { verifyArchive } from '../../src/index.ts';
import { rulesets } from '../../src/rulesets/registry.ts';
import { favouredIn } from '../../src/simulation/fairness.ts';
import { reportOf } from '../../src/simulation/report.ts';
import { dealtSetup, noTotals, playGames } from '../../src/simulation/trial.ts';
import { lighthouse } from '../rules/lighthouse.ts';
import { rechained } from '../support/archives.ts';
import { describeInBrowser, webRoot } from '../support/browser.ts';
import { TestGame } from '../support/game.ts';
import { openGame, see, unseal } from '../support/game-page.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

// The one line that a new book needs outside its own file.
rulesets.push(lighthouse);

const roles = { keeper: 4, wrecker: 1, siren: 1 };

it('the simulator counts the wins of three sides, and holds each to its share', () => {
  const setup = dealtSetup({ rules: 'lighthouse', roles: { ...roles, keeper: 7 }, closed: true });
  const { wins } = reportOf(setup, playGames({ setup, bots: ['random', 'random'], seed: '1' }, 0, 100));
  expect(Object.keys(wins)).toEqual(['keepers', 'wreckers', 'sea', 'draw']);
  expect(Math.min(wins.keepers, wins.wreckers, wins.sea)).toBeGreaterThan(0);
  const favoured = (keepers, wreckers, sea) =>
    favouredIn(reportOf(setup, { ...noTotals(), games: 100, wins: { keepers, wreckers, sea } }));
  expect([favoured(5, 45, 50), favoured(50, 45, 5), favoured(35, 33, 32)]).toEqual(['sea', 'keepers', null]);
});

describeInBrowser('a book with three sides and a secret setup', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ webRoot });
  });
  afterAll(() => server.close());

  it('is played in the app, and its archive verifies', async () => {
    const game = await TestGame.start(server, {
      rules: 'lighthouse',
      players: 6,
      sighted: true,
      setup: { roles, closed: true },
    });
    const [[siren], [wrecker], keepers] = await Promise.all(
      ['siren', 'wrecker', 'keeper'].map((role) => game.living(role)),
    );
    const { setup, table, setupCommitment } = await game.view(siren);
    expect([setup.roles, table.setup.roles, setup.seats]).toEqual([null, null, 6]);
    expect((await game.view()).setup.roles).toEqual(roles);

    const page = await openGame(game, siren, { screen: 'phone' });
    await unseal(page);
    await see(page.locator('.role-card'), 'Siren');
    for (const [marooned, pushed] of [
      [wrecker, keepers[0]],
      [keepers[1], keepers[2]],
    ]) {
      await game.move(siren, 'maroon', marooned);
      await game.move(siren, 'push', pushed);
      await game.desk({ action: 'end-phase', phase: await game.phase(), reason: '' });
    }
    await page.goto(`/games/${game.id}`);
    await see(page, 'The Sea wins');
    await see(page, 'You won.');

    const archive = await siren.call('GET /games/:game/archive', game.address);
    expect(verifyArchive(archive)).toMatchObject({
      verified: true,
      game: { outcome: 'The Sea wins', setupCommitment },
      remarks: expect.arrayContaining([expect.stringContaining('The closed setup was not changed')]),
    });
    archive.journal.find(({ command }) => command.type === 'deal').command.setup.roles.steward = 0;
    expect(verifyArchive(rechained(archive)).checks.dice.faults).toEqual([
      expect.stringMatching(/not the one that was committed to/),
    ]);
  });
});
