import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { onEachDatabase } from '../support/database.ts';
import { startTestServer } from '../support/server.ts';
import { PLOTS } from './plots.ts';
import { deskActions, PROBES, REVEALING_ACTIONS, relayActions } from './probes.ts';
import { Twin } from './twin.ts';
import { describedBy } from './wire.ts';

const SEED = Number(process.env.DEATHPOST_TEST_SEED ?? 1);

/** A line for each field, so that a difference can be read. */
const spread = (received = ''): string => received.replaceAll(',"', ',\n"');

test('every route, and every action of a desk, is tried', async () => {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const described = await describedBy(server.url);
  expect(Object.keys(PROBES).sort()).toEqual(described.routes);
  const tried = (actionsIn) => actionsIn({ seats: 1, acts: ['kill'] }).map(({ action }) => action);
  expect([...tried(deskActions), ...REVEALING_ACTIONS].sort()).toEqual(described.actionsOf('/games/{game}/desk'));
  expect(tried(relayActions).sort()).toEqual(described.actionsOf('/games/{game}/relay'));
});

onEachDatabase('Twin games give each witness the same bytes', (flavour) => {
  // With no keep-alives, every byte of a stream is a wake-up.
  beforeAll(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
  afterAll(() => void vi.useRealTimers());

  test.concurrent.for(Object.entries(PLOTS))('%s', { timeout: 900_000 }, async ([, plot], { expect }) => {
    const [first, second] = [0, 1].map((side) => new Twin(plot, side, SEED, flavour));
    await Promise.all([first.run(), second.run()]);
    for (const [place, witness] of first.witnesses.entries()) {
      const [ours, theirs] = [first.recordOf(witness), second.recordOf(second.witnesses[place])];
      const step = ours.findIndex((received, at) => received !== theirs[at]);
      expect(spread(theirs[step]), `${witness.name}, ${ours[step]?.split('\n')[0]}`).toBe(spread(ours[step]));
      expect(theirs).toHaveLength(ours.length);

      // Two faults would be alike too, and so would two silences.
      expect(ours.filter((received) => /^5\d\d /m.test(received))).toEqual([]);
      const isMember = !['Visitor', 'Ada'].includes(witness.name);
      for (const channel of isMember ? ['stream', 'mail', 'push'] : ['stream']) {
        expect(ours).toContainEqual(expect.stringMatching(`^Acting: ${channel}\n.`));
      }
    }
  });
});
