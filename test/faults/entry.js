// The built server as `deathpost serve` runs it, but on a clock that its parent sets, and able to die at a chosen write.
import { setTimeout as rest } from 'node:timers/promises';
import { startServer } from '../../dist/server/server.js';
import { openService } from '../../dist/service/startup/service.js';

const TICK_MS = 100;

const { database, settings, time } = JSON.parse(process.argv[2]);
const clock = { time, now: () => clock.time };
const service = await openService({ database, settings, clock, chance: { seed: () => 'a seed' } });
const write = service.store.write.bind(service.store);

function setTrap({ at, marker, skip }) {
  let met = 0;
  const spring = (moment, tx) => {
    if (moment === at && JSON.stringify(tx.published).includes(marker) && met++ === skip) {
      process.kill(process.pid, 'SIGKILL');
    }
  };
  service.store.write = async (work) => {
    const [result, tx] = await write(async (tx) => {
      const result = await work(tx);
      spring('before the commit', tx);
      return [result, tx];
    });
    spring('after the commit', tx);
    return result;
  };
}

const server = await startServer(service, { port: 0, host: '127.0.0.1' });
let draining = null;
process.on('SIGTERM', () => {
  draining = server.close();
});
process.on('disconnect', () => process.exit());
process.on('message', async ({ time, trap, tick }) => {
  if (trap) setTrap(trap);
  clock.time = time;
  if (tick) await service.tick();
  process.send('done');
});
process.send(server.port);

// `service.poll` would take each leap of the clock for an outage.
while (!draining) await service.tick().then(() => rest(TICK_MS));
await draining;
await service.close();
process.disconnect();
