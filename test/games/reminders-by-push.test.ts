import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../src/service/context.ts';
import { TestGame } from '../support/game.ts';
import { startPushService } from '../support/push.ts';
import { startTestServer } from '../support/server.ts';

test("a game's reminder is urgent, and keeps only until the deadline", async () => {
  const pushService = await startPushService();
  const server = await startTestServer({ settings: { pushOrigins: [pushService.origin] } });
  onTestFinished(() => server.close().then(pushService.close));
  const game = await TestGame.start(server, { players: 10 });
  const [mafia] = await game.living('mafia');
  await mafia.call('POST /push/subscriptions', { body: pushService.subscription() });
  await server.advance((await game.deadline()) - 10 * MINUTE - server.clock.now());
  expect(pushService.pushes).toMatchObject([{ ttl: 600, urgency: 'high' }]);
});
