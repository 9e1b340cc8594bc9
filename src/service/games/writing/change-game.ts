import { Refusal } from '../../../protocol/refusal.ts';
import { deleteGame, dueGames, gameWithInfo, updateGame, updateInfo } from '../../../store/games.ts';
import type { Tx } from '../../../store/transaction.ts';
import type { Context } from '../../context.ts';
import { notify } from '../../notify.ts';
import { newId } from '../../tokens.ts';
import { brokenClock } from '../clock/clock.ts';
import { keepUp, nextDue } from '../play/upkeep.ts';
import { type GameInfo, hostsOf } from '../state/game.ts';
import { dispatch } from '../state/live.ts';
import { lockGame, readLocked } from '../state/loading.ts';
import { type Arrival, settledUpTo } from './arrivals.ts';
import { changeAt, doJobs, type Job, type Outcome, type Work } from './jobs.ts';
import { save } from './saving.ts';
import { doInGroup } from './sharing.ts';
import { keepTime, stepBack } from './timekeeping.ts';

const MOST_DUE_AT_ONCE = 1000;
const ATTENDED_TOGETHER = 8;
const MOST_ROUNDS_OF_UPKEEP = 3;

/** Reads only the info, since the journal may be what is broken. */
function haltBroken({ store, clock }: Context, id: string): Promise<void> {
  return store.write(async (tx) => {
    await lockGame(tx, id);
    const row = await gameWithInfo(tx.db, id);
    if (!row) return;
    const info: GameInfo = JSON.parse(row.sheet);
    const halted = { ...info, clock: await brokenClock(tx.db, info, clock.now()) };
    await updateInfo(tx.db, id, { sheet: JSON.stringify(halted) });
    await updateGame(tx.db, id, { stamp: newId(), due: null });
    dispatch(tx, id, [{ to: 'all', event: { type: 'refresh' } }]);
    await notify(tx, {
      accounts: info.clock.halt === 'broken' ? [] : hostsOf(info).map(({ account }) => account),
      kind: 'host',
      game: { id, title: info.hosting.title },
      text: 'A fault on the server has halted the game. Nothing is lost. Tell whoever runs the server, then resume it.',
      path: `/games/${id}`,
      time: clock.now(),
    });
  });
}

/** Does what has fallen due in one game, in a write of its own. Of two nodes that come at once, one finds nothing. */
async function attend(context: Context, id: string): Promise<void> {
  await keepTime(context);
  try {
    await context.store.write(async (tx) => {
      const { game, due } = await readLocked(context, tx, id);
      const change = changeAt(context, tx, game, settledUpTo(context, id));
      if (due === null || due > change.now) return;
      await keepUp(change);
      await save(change, nextDue(change));
    });
  } catch (fault) {
    if (fault instanceof Refusal && (fault.code === 'unavailable' || fault.code === 'not-found')) throw fault;
    context.log.fault('game halted', fault, { game: id });
    await haltBroken(context, id);
  }
}

function attendOrLog(context: Context, id: string): Promise<void> {
  return attend(context, id).catch((fault) => context.log.fault('game not attended to', fault, { game: id }));
}

export async function attendDueGames(context: Context, stopping: AbortSignal): Promise<void> {
  const due = await dueGames(context.store.db, context.clock.now(), MOST_DUE_AT_ONCE);
  while (due.length > 0 && !stopping.aborted) {
    await Promise.all(due.splice(0, ATTENDED_TOGETHER).map((id) => attendOrLog(context, id)));
  }
}

async function doAlone(context: Context, id: string, job: Job): Promise<Outcome> {
  for (let round = 0; round < MOST_ROUNDS_OF_UPKEEP; round++) {
    const outcomes = await context.store.write(async (tx) =>
      doJobs(context, tx, await readLocked(context, tx, id), [job]),
    );
    const outcome = outcomes.get(job);
    if (outcome) return outcome;
    await job.arrival?.earlier();
    await attend(context, id);
  }
  throw new Refusal('unavailable', 'The game is busy changing phase. Try again in a moment.');
}

/**
 * The one way to change a game: under its lock, and only once nothing in it is overdue. What was overdue is committed
 * first, so it stands even if `work` is refused. A phase that `work` settles is closed afterwards, so a fault in
 * closing it cannot lose the vote. Work with an `arrival` is done as of then, however long it has waited, and may
 * share its change with other such work.
 */
export async function changeGame<Result>(
  context: Context,
  id: string,
  work: Work<Result>,
  arrival?: Arrival,
): Promise<Result> {
  if (stepBack(context) > 0) await keepTime(context);
  const job = { work, arrival };
  const { result, isDue } = (arrival && (await doInGroup(context, id, job))) ?? (await doAlone(context, id, job));
  arrival?.leave();
  if (isDue) await attendOrLog(context, id);
  return result as Result;
}

/** Only for a practice game or an import: one that people played together is kept for good. */
export async function discard(tx: Tx, id: string): Promise<void> {
  await lockGame(tx, id);
  await deleteGame(tx.db, id);
  dispatch(tx, id, [{ to: 'all', event: null }]);
}
