import { duration } from '../../../protocol/wording.ts';
import { gamesAt, gameWithInfo } from '../../../store/games.ts';
import { deleteOutagesAfter, outagesAfter } from '../../../store/heartbeat.ts';
import type { Store } from '../../../store/transaction.ts';
import { type Context, HOUR, MINUTE } from '../../context.ts';
import { createPause } from '../../workers/slices.ts';
import { leadOfHeartbeat, takeHeartbeat } from '../clock/heartbeat.ts';
import { nextDue } from '../play/upkeep.ts';
import { GameChange } from '../state/change.ts';
import { type GameInfo, UNFINISHED } from '../state/game.ts';
import { readLocked } from '../state/loading.ts';
import { save } from './saving.ts';

/** A game's time does not run back past its last post, unless that is so far ahead that its date was wrong. */
export const LONGEST_LEAD = 6 * HOUR;

const lastReadings = new WeakMap<Store, number>();
const rewindings = new WeakMap<Store, Promise<void>>();

/** How far this node's clock has been set back since it last kept time. Up to a minute is waited out. */
export function stepBack({ store, clock }: Context): number {
  const now = clock.now();
  const step = (lastReadings.get(store) ?? now) - now;
  if (step > MINUTE) return step;
  lastReadings.set(store, now);
  return 0;
}

/** Whether a game's clock was last set at a time that, it now turns out, has not come. */
function isAhead({ clock }: GameInfo, now: number): boolean {
  return clock.reckoned > now;
}

/** The open phase keeps the time that it had left. */
function rewind(change: GameChange, step: number): void {
  const { now, info, counters } = change;
  const { deadline, remindAt, listeningSince } = info.clock;
  const past = (time: number): number => Math.min(time, now);
  change.amendClock({
    deadline: deadline && Math.max(deadline - step, now + MINUTE),
    remindAt: remindAt && remindAt - step,
    listeningSince: past(listeningSince),
    reckoned: now,
  });
  for (const member of info.members) {
    change.amendMember(member, { seatedAt: past(member.seatedAt), proddedAt: past(member.proddedAt) });
  }
  counters.time = now;
  for (const [account, { posts, last }] of Object.entries(counters.activity)) {
    counters.activity[account] = { posts, last: past(last) };
  }
  if (deadline === null) return;
  const length = duration(Math.round(step / MINUTE));
  change.note('clock-set-back', `The server's clock was set back by ${length}, and the deadline has moved with it.`);
}

async function rewindGames(context: Context, step: number): Promise<void> {
  const { store, clock, log } = context;
  const pause = createPause();
  // A leap forward is recorded as an outage. A short step that undoes none is waited out.
  const undoesLeap = (await outagesAfter(store.db, clock.now())).length > 0;
  for (const id of undoesLeap || step > LONGEST_LEAD ? await gamesAt(store.db, UNFINISHED) : []) {
    await pause();
    const row = await gameWithInfo(store.db, id);
    if (!row || !isAhead(JSON.parse(row.sheet), clock.now())) continue;
    await store
      .write(async (tx) => {
        const { game } = await readLocked(context, tx, id);
        const change = new GameChange(context, tx, { ...game, counters: { ...game.counters, time: 0 } });
        if (!isAhead(game.info, change.now)) return;
        rewind(change, step);
        await save(change, nextDue(change));
      })
      .catch((fault) => log.fault('game not set back', fault, { game: id }));
  }
  if (undoesLeap) await store.write((tx) => deleteOutagesAfter(tx.db, clock.now()));
  lastReadings.delete(store);
}

/** Takes the heartbeat. If the clock has been set back, games that it had carried into the future come back first. */
export async function keepTime(context: Context): Promise<void> {
  const { store } = context;
  // If the database is away, the heartbeat below is what finds that out.
  const step = stepBack(context) || (await leadOfHeartbeat(context).catch(() => 0));
  if (step > 0 && !rewindings.has(store)) {
    const rewinding = rewindGames(context, step).finally(() => rewindings.delete(store));
    rewindings.set(store, rewinding);
  }
  await rewindings.get(store);
  await takeHeartbeat(context);
}

export function keepTimeOrLog(context: Context): Promise<void> {
  return keepTime(context).catch((fault) => context.log.fault('heartbeat not taken', fault));
}
