import { expect, test } from 'vitest';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { Ledger, type Roll, seededDice, wholeFeed } from './ledger.ts';
import { A_CLOSING, A_POST, ServerProcess, type Trap } from './process.ts';
import { BY_DAY, databaseForThisTest } from './servers.ts';

const KILLS = import.meta.env.MODE === 'long' ? 100 : 6;
const SEED = process.env.DEATHPOST_TEST_SEED ?? 'kills';
const MOMENTS = ['before the commit', 'after the commit', 'from outside'] as const;
const POSTS_EACH = 4;
const GAMES = [BY_DAY, { rules: 'deathmatch' }];

type Blow = { server: ServerProcess; ledger: Ledger; roll: Roll; at: Trap['at'] | 'from outside' };

async function killDuringPosts({ server, ledger, roll, at }: Blow): Promise<void> {
  const lists = await ledger.compose(POSTS_EACH);
  let answersLeft = 1 + roll(lists.length * 2);
  if (at !== 'from outside') await server.tell({ trap: { at, marker: A_POST, skip: roll(POSTS_EACH) } });
  await ledger.rush(lists, undefined, () => at === 'from outside' && --answersLeft === 0 && server.signal('SIGKILL'));
}

/** The deadline falls in the middle of the rush. */
async function killAtDeadline({ server, ledger, roll, at }: Blow): Promise<void> {
  await server.advance((await ledger.game.deadline()) - 1 - server.clock.now());
  const lists = await ledger.compose(POSTS_EACH);
  let answersLeft = 1 + roll(lists.length * 2);
  if (at !== 'from outside') await server.tell({ trap: { at, marker: A_CLOSING, skip: 0 } });
  await ledger.rush(lists, undefined, async () => {
    if (--answersLeft !== 0) return;
    server.clock.time++;
    await server.tell();
    if (at === 'from outside') await server.signal('SIGKILL');
  });
}

onEachDatabase('A server that is killed', (flavour) => {
  test(`${KILLS} times loses no post and closes each phase once`, { timeout: KILLS * 60_000 }, async () => {
    const server = await new ServerProcess(await databaseForThisTest(flavour)).start();
    const roll = seededDice(SEED);
    const ledgers: Ledger[] = [];
    const seen = { phases: 0, storedUnanswered: 0 };

    for (let kill = 0; kill < KILLS; kill++) {
      if (kill === 0 || (await ledgers.at(-1).game.view()).summary.stage === 'over') {
        ledgers.push(new Ledger(await TestGame.start(server, { players: 12, ...GAMES[ledgers.length % 2] }), roll));
      }
      const ledger = ledgers.at(-1);
      const { game } = ledger;
      const [phase, isAtDeadline] = [await game.phase(), kill % 2 === 1];
      await (isAtDeadline ? killAtDeadline : killDuringPosts)({ server, ledger, roll, at: MOMENTS[kill % 3] });
      expect(await server.ended).toEqual({ by: 'SIGKILL', log: '' });

      await server.start();
      const texts = (await wholeFeed(game, game.host)).map(({ text }) => text);
      seen.storedUnanswered += ledger.unanswered.filter(({ text }) => texts.includes(text)).length;
      await ledger.rush([ledger.acknowledged.slice(-3)]);
      await ledger.retry();
      const { summary, table } = await game.view();
      if (summary.stage !== 'over') expect(table.phase.number).toBe(isAtDeadline ? phase + 1 : phase);
    }

    for (const ledger of ledgers) seen.phases += await ledger.audit();
    const attempts = ledgers.flatMap((ledger) => ledger.attempts);
    const figures = {
      ...seen,
      games: ledgers.length,
      acknowledged: attempts.filter(({ answer }) => answer).length,
      votes: attempts.filter(({ vote, answer }) => vote && answer?.receipts.some(({ counted }) => counted)).length,
      late: attempts.filter(({ refusal }) => refusal === 'too-late').length,
    };
    if (import.meta.env.MODE === 'long') console.log(flavour, SEED, figures);
    expect(figures.phases).toBe(KILLS / 2);
    for (const [name, count] of Object.entries(figures)) expect(count, name).toBeGreaterThan(0);
  });
});
