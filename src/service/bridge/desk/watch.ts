import type { Checked } from '../../../protocol/api/index.ts';
import {
  allCouriers,
  type CarriedGameRow,
  type CourierRow,
  carriedGame,
  carriedGames,
  updateCarriedGame,
  updateCourier,
} from '../../../store/couriers.ts';
import { type Context, MINUTE } from '../../context.ts';
import { noSuchGame } from '../../games/state/access.ts';
import { hostsOf } from '../../games/state/game.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import { timeInWords } from '../../rendering/paragraphs.ts';

/** Hosts are not told of a passing trouble that is over sooner than this. */
const PATIENCE = 10 * MINUTE;

const SILENT = 'The bridge is not running, or cannot reach this site.';

function isBehind(courier: CourierRow, row: CarriedGameRow, now: number): boolean {
  return now - Math.min(courier.readAt, row.readAt) > PATIENCE;
}

export function troubleOf(courier: CourierRow, row: CarriedGameRow, now: number): string | null {
  return row.trouble ?? courier.trouble ?? (isBehind(courier, row, now) ? SILENT : null);
}

function tellHosts(context: Context, game: string, trouble: string): Promise<void> {
  return changeGame(context, game, async (change) => {
    if ((await carriedGame(change.tx.db, game))?.told !== 0) return;
    await updateCarriedGame(change.tx.db, game, { told: 1 });
    const when = timeInWords(change.now, change.info.hosting.deadlineClock?.zone);
    const text = `On ${when} the bridge was in trouble. ${trouble} No vote is lost, and no phase closes until it is read to its deadline.`;
    change.notify(hostsOf(change.info), 'host', text, '/desk');
  });
}

/** Tells the hosts once of each spell of trouble. It is the server's job, as the trouble may be that no bridge runs. */
export async function watchBridges(context: Context): Promise<void> {
  const { store, clock } = context;
  for (const courier of await allCouriers(store.db)) {
    for (const row of await carriedGames(store.db, courier.id)) {
      const trouble = troubleOf(courier, row, clock.now());
      if (!trouble && row.told) await store.write((tx) => updateCarriedGame(tx.db, row.game, { told: 0 }));
      if (trouble && !row.told && (row.trouble || isBehind(courier, row, clock.now())))
        await tellHosts(context, row.game, trouble);
    }
  }
}

export async function recordTrouble(
  context: Context,
  courier: CourierRow,
  report: Checked<'POST /courier/trouble', 'body'>,
): Promise<void> {
  const { game, trouble, isLasting } = report;
  const rows = (await carriedGames(context.store.db, courier.id)).filter((row) => !game || row.game === game);
  if (game && rows.length === 0) throw noSuchGame();
  await context.store.write(({ db }) =>
    game ? updateCarriedGame(db, game, { trouble }) : updateCourier(db, courier.id, { trouble }),
  );
  for (const row of rows) if (trouble && isLasting && !row.told) await tellHosts(context, row.game, trouble);
}
